"""Built-ins that the sandbox lacks, or has only in part."""

from typing import Any as _Any

_next = next


def next(items: _Any, *default: _Any) -> _Any:
    """The sandbox makes a list of a generator expression."""
    if isinstance(items, list) and items:
        return items.pop(0)
    return _next(iter(items), *default)


def callable(value: _Any) -> bool:
    return type(value).__name__ in ("function", "builtin_function_or_method", "type")
