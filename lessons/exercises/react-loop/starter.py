import json


def run(question, chat, call_tool):
    messages = [{"role": "user", "content": question}]
    text = chat(messages)["content"]
    if "<action>" in text:
        action = json.loads(text.split("<action>")[1].split("</action>")[0])
        return call_tool(action["name"], action["args"])  # The model never sees this result.
    return text
