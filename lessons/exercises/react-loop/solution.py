import json


def run(question, chat, call_tool):
    messages = [{"role": "user", "content": question}]
    for _ in range(5):
        text = chat(messages)["content"]
        if "<action>" not in text:
            return text
        thought, _, rest = text.partition("<action>")
        body = rest.partition("</action>")[0]  # what follows is the model's own invention
        messages.append({"role": "assistant", "content": f"{thought}<action>{body}</action>"})
        messages.append({"role": "user", "content": "Observation: " + observe(body, call_tool)})
    return "I could not finish within five turns."


def observe(body, call_tool):
    try:
        action = json.loads(body)
        name, arguments = action["name"], action["args"]
    except (ValueError, KeyError, TypeError):
        return 'Error: write the action as JSON, with "name" and "args". Try again.'
    try:
        return call_tool(name, arguments)
    except Exception as error:
        return f"Error: {name} failed ({type(error).__name__})."
