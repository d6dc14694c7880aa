"""What a provider does out of sight: tools become prompt text, and text becomes `tool_calls`."""

import hashlib
import re
from collections.abc import Sequence
from itertools import groupby

from playground.models.few_shot import INSTRUCTIONS, Spelling, few_shot
from playground.models.worked_examples import WITH_CLOSING_BRACKETS
from playground.trace import json_text
from playground.trace.json_text import dumps
from playground.trace.turns import Json, Message, text_of

OPEN, CLOSE = "<tool_call>", "</tool_call>"


def _call(name: str, arguments: str) -> str:
    return f'{OPEN}{{"name": {dumps(name)}, "arguments": {arguments}}}{CLOSE}'


def _broken(said: str, arguments: str) -> tuple[str, str]:
    return said.replace(arguments, "{}"), arguments.removesuffix('"}')


_SPELLING = Spelling(
    keys=("name", "arguments"),
    call=lambda thought, _topic, name, arguments: f"{thought}\n{_call(name, dumps(arguments))}",
    result="Tool result: {}".format,
    lead="Final answer: ",
    broken=_broken,
    demo_examples=WITH_CLOSING_BRACKETS,
)


def in_call_order(messages: Sequence[Message]) -> list[Message]:
    """Pair results with calls by id. A prompt has no ids, so the model pairs them by position."""
    ordered: list[Message] = []
    for are_results, group in groupby(messages, lambda message: message["role"] == "tool"):
        calls = ordered[-1].get("tool_calls") or () if are_results and ordered else ()
        places = {call["id"]: place for place, call in enumerate(calls)}
        ordered += sorted(group, key=lambda message: places.get(message.get("tool_call_id"), 0))
    return ordered


def tools_as_text(messages: Sequence[Message], tools: Sequence[Json]) -> list[Message]:
    """Plain chat messages, for a template that knows nothing of tools.

    Such a model was not trained to call them either, so worked examples stand in for training.
    """
    plain: list[Message] = []
    for message in messages:
        role, parts = message["role"], [text_of(message)]
        if role == "tool":
            role, parts = "user", [_SPELLING.result(parts[0])]
        for call in message.get("tool_calls") or ():
            parts.append(_call(call["function"]["name"], call["function"]["arguments"]))
        text = "\n".join(filter(None, parts))
        if plain and plain[-1]["role"] == role:
            plain[-1]["content"] += "\n" + text
        else:
            plain.append({"role": role, "content": text})
    if tools:
        instructions = plain.pop(0)["content"] if plain[0]["role"] == "system" else INSTRUCTIONS
        return few_shot(instructions, tools, _SPELLING) + plain
    return plain


def reply_as_message(text: str, salt: str) -> Message:
    """Lift the calls out of a reply. Arguments pass on as written, broken or not."""
    content, *blocks = text.split(OPEN)
    if not blocks and re.match(r'\s*\{\s*"name"\s*:\s*"[^"]*"\s*,\s*"parameters"', text):
        content, blocks = "", [text]  # Llama's templates ask for bare JSON
    functions = [each for block in blocks for each in _functions(block.split(CLOSE)[0])]
    if not functions:
        return {"role": "assistant", "content": text.removeprefix(_SPELLING.lead)}
    calls = [
        # The server makes the id, not the model. Ours is a hash, so that runs can be repeated.
        {"id": "call_" + _digest(f"{salt}{index}"), "type": "function", "function": function}
        for index, function in enumerate(functions)
    ]
    return {"role": "assistant", "content": content.strip() or None, "tool_calls": calls}


def _functions(block: str) -> list[Json]:
    try:
        value, _ = json_text.first_value(block)
    except ValueError:
        broken = re.match(r'\s*\{\s*"name"\s*:\s*"([^"]*)"(?:\s*,\s*"\w+"\s*:)?(.*)', block, re.S)
        return [{"name": broken[1], "arguments": broken[2].strip()}] if broken else []
    return [
        {
            "name": each["name"],
            "arguments": dumps(each.get("arguments", each.get("parameters", {}))),
        }
        for each in (value if isinstance(value, list) else [value])
        if isinstance(each, dict) and isinstance(each.get("name"), str)
    ]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]
