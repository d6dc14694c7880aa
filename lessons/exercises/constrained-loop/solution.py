import json


def run(question, chat, call_tool, tools):
    calls = [exactly(tool={"const": t["name"]}, arguments=t["parameters"]) for t in tools]
    schema = {"anyOf": [*calls, exactly(say={"type": "string"})]}
    messages = [{"role": "user", "content": question}]
    for _ in range(5):
        message = chat(messages, schema)
        messages.append(message)
        try:
            step = json.loads(message["content"])  # the token limit can still cut it off
            if "say" in step:
                return step["say"]
            result = call_tool(step["tool"], step["arguments"])
        except Exception as error:
            result = f"Error: that failed ({type(error).__name__}). Try again."
        messages.append({"role": "user", "content": "Observation: " + result})
    return "I could not finish within five turns."


def exactly(**properties):
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
