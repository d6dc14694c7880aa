"""The rules of the chat completions protocol, as a strict server applies them."""

import re
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from playground.errors import one_line
from playground.trace.turns import Json, Message, Request

NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")
LONGEST_ID = 40
MAX_TOOLS = 128


def _object(*required: str, **properties: Any) -> Json:
    return {"type": "object", "required": list(required), "properties": properties}


def _list(of: Json, **limits: int) -> Json:
    return {"type": "array", "items": of, "minItems": 1, **limits}


_STRING = {"type": "string"}
_NAME = {"type": "string", "pattern": rf"^{NAME.pattern}\Z"}
_ID = {"type": "string", "minLength": 1, "maxLength": LONGEST_ID}
_FUNCTION = {"const": "function"}
_CALL = _object(
    "id",
    "type",
    "function",
    id=_ID,
    type=_FUNCTION,
    function=_object("name", "arguments", name=_NAME, arguments=_STRING),
)
_MESSAGE = _object(
    "role",
    role={"enum": ["system", "developer", "user", "assistant", "tool"]},
    content={
        "type": ["string", "array", "null"],
        "items": _object("type", "text", type={"const": "text"}, text=_STRING),
    },
    tool_calls=_list(_CALL) | {"type": ["array", "null"]},
    tool_call_id=_ID,
)
_TOOL = _object(
    "type",
    "function",
    type=_FUNCTION,
    function=_object(
        "name",
        name=_NAME,
        description=_STRING,
        parameters=_object(properties={"type": "object"}),
        strict={"enum": [False, None]},
    ),
)
_TOKENS = {"type": "integer", "minimum": 1}
_BODY = _object(
    "model",
    "messages",
    model=_STRING,
    messages=_list(_MESSAGE),
    tools=_list(_TOOL, maxItems=MAX_TOOLS),
    tool_choice={"enum": ["auto", "none"]},
    parallel_tool_calls={"const": True},
    max_tokens=_TOKENS,
    max_completion_tokens=_TOKENS,
    temperature={"type": "number", "minimum": 0, "maximum": 2},
    top_p={"type": "number", "minimum": 0, "maximum": 1},
    seed={"type": "integer"},
    stream={"const": False},
    n={"const": 1},
    frequency_penalty={"const": 0},
    presence_penalty={"const": 0},
    user=_STRING,
) | {"additionalProperties": False}  # what we would ignore, we refuse


class Refusal(Exception):
    """A request that gets a 400."""

    def __init__(self, param: str | None, message: str) -> None:
        super().__init__(message)
        self.param = param


def read_request(body: Any) -> Request:
    if isinstance(body, dict):
        body = {name: value for name, value in body.items() if value is not None}
    if error := best_match(Draft202012Validator(_BODY).iter_errors(body)):
        param = error.json_path.removeprefix("$").removeprefix(".") or None
        raise Refusal(
            param, f"Invalid or unsupported {param or 'request'}: {one_line(error.message)}."
        )
    _check_history(body["messages"])
    sampling = {name: body[name] for name in ("temperature", "top_p") if name in body}
    return Request(
        messages=tuple(body["messages"]),
        tools=() if body.get("tool_choice") == "none" else tuple(body.get("tools", ())),
        max_tokens=int(
            body.get("max_completion_tokens") or body.get("max_tokens") or Request.max_tokens
        ),
        seed=int(body["seed"]) if "seed" in body else None,
        **sampling,
    )


def _check_history(messages: list[Message]) -> None:
    """Every call is answered, under its id, before anything else is said."""
    unanswered: list[str] = []
    for index, message in enumerate(messages):
        where = f"messages[{index}]"
        calls = [call["id"] for call in message.get("tool_calls") or ()]
        if calls and message["role"] != "assistant":
            raise Refusal(where, f"{where}: only an assistant message may have tool_calls.")
        if message.get("content") is None and not calls:
            raise Refusal(where, f"{where}: content must be a string, not null.")
        if message["role"] == "tool":
            if message.get("tool_call_id") not in unanswered:
                raise Refusal(
                    where,
                    f"{where}: a tool message must answer an open call of the message before.",
                )
            unanswered.remove(message["tool_call_id"])
        elif unanswered:
            break
        elif len(set(calls)) < len(calls):
            raise Refusal(where, f"{where}: a tool call id is repeated.")
        else:
            unanswered = calls
    if unanswered:
        raise Refusal("messages", f"No tool message answers the call {', '.join(unanswered)}.")
