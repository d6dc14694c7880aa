"""A tool is a plain function. Its schema comes from its signature and its docstring."""

import asyncio
import inspect
import typing
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import docstring_parser
from jsonschema import Draft202012Validator
from pydantic import ConfigDict, Field, create_model
from pydantic.json_schema import GenerateJsonSchema

from playground.errors import one_line
from playground.trace.turns import Json

DEEPEST_SCHEMA = 16


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: Json
    run: Callable[[Json], object]

    @property
    def definition(self) -> Json:
        """The tool as an entry of OpenAI's `tools` parameter."""
        function = {
            "name": self.name,
            "description": self.description,
            "parameters": self.parameters,
        }
        return {"type": "function", "function": function}

    def problem_with(self, arguments: Any) -> str | None:
        """What is wrong with these arguments, in words that a model can act on."""
        problems = [
            f"{error.json_path.replace('$', 'arguments', 1)}: {one_line(error.message)}"
            for error in Draft202012Validator(self.parameters).iter_errors(arguments)
        ]
        return "; ".join(problems[:3]) or None


def tool_from(function: Callable[..., Any], name: str | None = None) -> Tool:
    doc = docstring_parser.parse(inspect.getdoc(function) or "")
    notes = {each.arg_name: each.description for each in doc.params}
    hints = typing.get_type_hints(function, include_extras=True)
    signature = inspect.signature(function).parameters.values()
    parameters = [
        each for each in signature if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]

    # Fields go by an alias, because a parameter may be called `schema` or `_id`; a field may not.
    fields: dict[str, Any] = {}
    for index, each in enumerate(parameters):
        note: Any = {"description": _unwrapped(notes[each.name])} if notes.get(each.name) else {}
        hint = typing.Annotated[hints.get(each.name, Any), Field(alias=each.name, **note)]  # type: ignore[valid-type]
        fields[f"p{index}"] = (hint, ... if each.default is each.empty else each.default)
    arguments_model = create_model("arguments", __config__=ConfigDict(extra="forbid"), **fields)

    def run(arguments: Json) -> object:
        # JSON has no dataclasses, enums or dates: build the values that the signature asks for.
        values = dict(arguments_model.model_validate(arguments)).values()
        bound = list(zip(parameters, values, strict=True))
        result = function(
            *(value for each, value in bound if each.kind is each.POSITIONAL_ONLY),
            **{each.name: value for each, value in bound if each.kind is not each.POSITIONAL_ONLY},
        )
        result = asyncio.run(result) if inspect.iscoroutine(result) else result
        return list(result) if inspect.isgenerator(result) else result

    schema = arguments_model.model_json_schema(schema_generator=_Untitled)
    parameters_schema = _inlined(schema, schema.pop("$defs", {}))
    return Tool(name or function.__name__, _unwrapped(doc.description), parameters_schema, run)


def _unwrapped(text: str | None) -> str:
    return " ".join((text or "").split())


class _Untitled(GenerateJsonSchema):
    """Titles only repeat the names, and the model pays for every token."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _inlined(schema: Any, definitions: Json, depth: int = 0) -> Any:
    """Put definitions where they are used, so that the schema can be nested in another."""
    if isinstance(schema, list):
        return [_inlined(each, definitions, depth) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if depth > DEEPEST_SCHEMA:
        raise ValueError(f"its schema is recursive, or more than {DEEPEST_SCHEMA} deep")
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]] | schema
    result: Json = {}
    for keyword, value in schema.items():
        if keyword == "properties":
            result[keyword] = {
                n: _inlined(each, definitions, depth + 1) for n, each in value.items()
            }
        elif keyword in ("default", "const", "enum", "examples"):
            result[keyword] = value
        elif keyword not in ("$ref", "title", "discriminator"):
            result[keyword] = _inlined(value, definitions, depth + 1)
    return result
