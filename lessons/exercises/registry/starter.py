TYPES = {"string": str, "integer": int}


def dispatch(tools, name, arguments):
    tool = tools[name]
    # What must be true before this line may run?
    return tool["function"](**arguments)
