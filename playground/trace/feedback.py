"""What the model is told about its calls. The worked examples use the very same words."""

from collections.abc import Iterable

from playground.errors import one_line
from playground.trace.json_text import dumps

TIMED_OUT = "timeout. Try again."


def success(result: str) -> str:
    return f"Success: {result}"


def error(problem: str) -> str:
    return f"Error: {problem}"


def unreadable(text: str) -> str:
    return f"the JSON is broken: {one_line(text, 300)}\nWrite the whole call. Try again."


def no_such_tool(names: Iterable[str], likely: str | None, arguments: object) -> str:
    """The wrong name is not repeated: a small model would copy it once more."""
    hint = dumps({"name": likely, "arguments": arguments}) if likely else "one of them"
    return f"no such tool (there are: {', '.join(names)}). Try again with {one_line(hint, 300)}"
