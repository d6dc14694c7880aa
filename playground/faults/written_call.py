"""Find a well-formed call in a reply, in either protocol, and write it back changed."""

from collections.abc import Callable
from dataclasses import dataclass

from playground.trace import json_text
from playground.trace.json_text import dumps
from playground.trace.turns import Message, text_of


@dataclass(frozen=True)
class WrittenCall:
    name: str
    arguments: str
    cut_off: bool = False  # the reply ends with these arguments


def rewritten(message: Message, change: Callable[[WrittenCall], WrittenCall]) -> Message | None:
    """The message with its first call changed, or None if it has no call to change."""
    match message.get("tool_calls"):
        case [{"function": {"name": str(name), "arguments": arguments}} as first, *others]:
            text = arguments if isinstance(arguments, str) else dumps(arguments)
            call = change(WrittenCall(name, text.strip()))
            function = {"name": call.name, "arguments": call.arguments}
            return {**message, "tool_calls": [{**first, "function": function}, *others]}

    if message.get("tool_calls"):
        return None
    reasoning, end, text = text_of(message).rpartition("</think>")
    thought, tag, rest = text.partition("<action>")
    try:
        action, length = json_text.first_value(rest)
        call = change(WrittenCall(action["name"], dumps(action.get("args", {}))))
    except (ValueError, TypeError, KeyError):
        return None
    ending = "" if call.cut_off else "}" + rest[length:]
    written = f'{{"name": {dumps(call.name)}, "args": {call.arguments}{ending}'
    return {**message, "content": reasoning + end + thought + tag + written}
