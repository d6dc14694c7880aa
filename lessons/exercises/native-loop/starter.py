import json


def run(question, chat, call_tool):
    messages = [{"role": "user", "content": question}]
    message = chat(messages)
    for call in message.get("tool_calls") or []:
        function = call["function"]
        call_tool(function["name"], json.loads(function["arguments"]))
        # Where does the result go, and what happens next?
    return message["content"]
