TYPES = {"string": str, "integer": int}


def dispatch(tools, name, arguments):
    if name not in tools:
        return f"Error: no such tool. There are: {', '.join(tools)}."
    tool = tools[name]
    for key in tool["required"]:
        if key not in arguments:
            return f"Error: {key} is missing."
    for key, value in arguments.items():
        if key not in tool["parameters"]:
            return f"Error: {name} has no parameter {key}."
        wanted = tool["parameters"][key]
        if type(value) is not TYPES[wanted]:  # isinstance would take True for an integer
            return f"Error: {key} must be of type {wanted}."
    try:
        return tool["function"](**arguments)
    except Exception as error:
        return f"Error: {name} failed ({type(error).__name__})."
