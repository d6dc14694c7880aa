"""Reading JSON that a model wrote. What is broken is reported, never completed by guessing."""

import re
from typing import Any

from playground.trace import json_text

_CALL_AS_JSON = re.compile(
    r"""\{\s*["'](name|tool)["']\s*:\s*["'][^"']*["']\s*,\s*["'](args|arguments|parameters)["']"""
)


def first_object(text: str) -> tuple[dict[str, Any] | None, int]:
    """The complete object at the first `{`, and where it ends. Slicing to the last `}` instead
    would break on any brace in the text that follows."""
    start = text.find("{")
    try:
        value, length = json_text.first_value(text[start:] if start >= 0 else "")
    except ValueError:
        return None, len(text)
    return value, start + length


def without_reasoning(text: str) -> str:
    """A call drafted inside <think> is not a call. Some templates open the block themselves."""
    return re.sub(r"\A\s*(<think>.*?(</think>|\Z)|[^{]*?</think>)", "", text, flags=re.S).strip()


def looks_like_a_call(text: str, tool_names: list[str]) -> bool:
    """True for a call in the wrong format, which must not be shown as the answer."""
    names = "|".join(map(re.escape, tool_names))
    return bool(
        _CALL_AS_JSON.search(text)
        or re.search(r"</?(action|tool_call|function_call)\b|<function=|\[TOOL_CALLS]", text, re.I)
        or re.search(rf"""["'](name|tool)["']\s*:\s*["']({names})["']""", text)
        or re.search(
            rf"^\W*(Action\W*:\W*(({names})\b|\{{)|({names})\s*[({{].*[)}}]\W*$)", text, re.M
        )
    )
