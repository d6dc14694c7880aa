"""Tool definitions and worked examples as chat turns, in the spelling of any protocol."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from playground.models import worked_examples
from playground.models.worked_examples import Call, Example
from playground.trace import feedback
from playground.trace.json_text import dumps
from playground.trace.turns import Json, Message

INSTRUCTIONS = (
    "You answer questions with the help of tools. If a listed tool fits the question, call it. "
    "If none does, answer yourself."
)


@dataclass(frozen=True)
class Spelling:
    """How one protocol writes things."""

    keys: tuple[str, str]  # of a call's name and of its arguments
    call: Callable[[str, str], str]  # from a thought and the call's JSON
    result: Callable[[str], str]
    answer: Callable[[str], str] = str
    lead: str = ""  # one fixed way to begin an answer, so that it outbids one more call
    # A call with broken JSON as the history holds it, and the text that the error quotes.
    # None where a grammar rules out bad calls, so that no example needs to show one.
    broken: Callable[[str, Call], tuple[str, str]] | None = None


def few_shot(instructions: str, tools: Sequence[Json], spelling: Spelling) -> list[Message]:
    """Everything that comes before the first question."""
    listing = _listing(tools, spelling)
    if [tool["function"]["name"] for tool in tools] == worked_examples.DEMO_TOOL_NAMES:
        turns = [("system", f"{instructions}\n\n{listing}")]
        for example in worked_examples.WITH_DEMO_TOOLS:
            turns += _turns(example, tools, spelling)
    else:
        turns = [("system", instructions)]
        for example in worked_examples.WITH_PRETEND_TOOLS:
            turns.append(("system", _listing(example.tools, spelling)))
            turns += _turns(example, example.tools, spelling)
        turns.append(("system", listing))
    return [{"role": role, "content": text.strip()} for role, text in turns]


def _turns(example: Example, tools: Sequence[Json], spelling: Spelling) -> list[tuple[str, str]]:
    def written(thought: str, name: str, arguments: Json) -> str:
        return spelling.call(
            thought, dumps(dict(zip(spelling.keys, (name, arguments), strict=True)))
        )

    exchanges = []
    for index, call in enumerate(example.calls):
        thought = "Calling the next tool." if index else "Calling a tool."
        for failure in call.failures:
            said = written(thought, call.name, call.arguments)
            if failure == "timeout":
                problem = feedback.TIMED_OUT
            elif spelling.broken is None:
                continue
            elif failure == "broken":
                said, quoted = spelling.broken(said, call)
                problem = feedback.unreadable(quoted)
            else:
                said = written(thought, "ask_expert", call.arguments)
                names = [tool["function"]["name"] for tool in tools]
                problem = feedback.no_such_tool(names, call.name, call.arguments)
            exchanges.append((said, feedback.error(problem)))
            # Naming the tool first is what keeps a small model from repeating its mistake.
            thought = f"Retrying with {call.name}."
        exchanges.append(
            (written(thought, call.name, call.arguments), feedback.success(call.result))
        )
    lead = spelling.lead if example.calls else ""
    turns = [("user", example.question)]
    for said, heard in exchanges:
        turns += [("assistant", said), ("user", spelling.result(heard))]
    return [*turns, ("assistant", spelling.answer(lead + example.answer))]


def _listing(tools: Sequence[Json], spelling: Spelling) -> str:
    """Each tool in the shape of a call to it, which a small model copies better than a schema."""
    lines = ["Tools:"]
    for tool in tools:
        function = tool["function"]
        description, arguments = [function.get("description", "")], []
        parameters = function.get("parameters", {})
        for name, schema in parameters.get("properties", {}).items():
            arguments.append(f"{dumps(name)}: {_placeholder(schema)}")
            if isinstance(schema, dict) and schema.get("description"):
                description.append(f"{name}: {schema['description']}")
        lines.append(
            f'{{"{spelling.keys[0]}": {dumps(function["name"])}, '
            f'"description": {dumps(" ".join(description).strip())}, '
            f'"{spelling.keys[1]}": {{{", ".join(arguments)}}}}}'
        )
    return "\n".join(lines)


def _placeholder(schema: object) -> str:
    """Quoted only where the value will be: shown "number", a model writes its numbers in quotes."""
    if not isinstance(schema, dict):
        return "any"
    rest = {key: value for key, value in schema.items() if key not in ("description", "default")}
    match rest:
        case {"enum": list(values)}:
            text = " | ".join(map(dumps, values))
        case {"type": str(kind)} if len(rest) == 1:
            text = '"string"' if kind == "string" else kind
        case _:
            text = dumps(rest) if rest else "any"
    return f"{text} (default {dumps(schema['default'])})" if "default" in schema else text
