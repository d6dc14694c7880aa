"""Tool definitions and worked examples as chat turns, in the spelling of any protocol."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from playground.models import worked_examples
from playground.models.listing import listing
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
    call: Callable[[str, str, str, Json], str]  # from a thought, a topic, a name and arguments
    result: Callable[[str], str]
    answer: Callable[[str, str], str] = lambda _topic, text: text
    lead: str = ""  # one fixed way to begin an answer, so that it outbids one more call
    # From a call and its arguments to what the history holds, and the error quotes, if they break.
    # None where a grammar rules out bad calls, so that no example needs to show one.
    broken: Callable[[str, str], tuple[str, str]] | None = None
    # Put last, that example teaches some protocols a second call, and others a needless one.
    ends_on_two_calls: bool = False
    demo_examples: tuple[Example, ...] = worked_examples.WITH_DEMO_TOOLS


def few_shot(instructions: str, tools: Sequence[Json], spelling: Spelling) -> list[Message]:
    """Everything that comes before the first question."""
    signatures = {
        each["name"]: list(each.get("parameters", {}).get("properties", {}))
        for each in (tool["function"] for tool in tools)
    }
    if signatures == worked_examples.DEMO_TOOLS:
        turns = [("system", f"{instructions}\n\n{listing(tools)}")]
        examples = list(spelling.demo_examples)
        if spelling.ends_on_two_calls:
            examples.sort(key=lambda example: len(example.calls) > 1)
        for example in examples:
            turns += _turns(example, tools, spelling)
    else:
        turns = [("system", instructions)]
        for example in worked_examples.WITH_PRETEND_TOOLS:
            turns.append(("system", listing(example.tools)))
            turns += _turns(example, example.tools, spelling)
        turns.append(("system", listing(tools)))
    return [{"role": role, "content": text.strip()} for role, text in turns]


def _turns(example: Example, tools: Sequence[Json], spelling: Spelling) -> list[tuple[str, str]]:
    def written(thought: str, call: Call) -> str:
        return spelling.call(thought, call.topic, call.name, call.arguments)

    exchanges = []
    for index, call in enumerate(example.calls):
        thought = "Calling the next tool." if index else "Calling a tool."
        for failure in call.failures:
            if failure == "timeout":
                said, problem = written(thought, call), feedback.timed_out(call.name)
            elif spelling.broken is None:
                continue
            elif failure == "broken":
                said, quoted = spelling.broken(written(thought, call), dumps(call.arguments))
                problem = feedback.unreadable(call.name, quoted)
            else:
                said = written(thought, replace(call, name="ask_expert"))
                names = [tool["function"]["name"] for tool in tools]
                meant = dict(zip(spelling.keys, (call.name, call.arguments), strict=True))
                problem = feedback.no_such_tool(names, meant)
            exchanges.append((said, feedback.ERROR + problem))
            # Naming the tool first helps a small model not to repeat its mistake.
            thought = f"Retrying with {call.name}."
        exchanges.append((written(thought, call), feedback.SUCCESS + call.result))
    lead = spelling.lead if example.calls else ""
    turns = [("user", example.question)]
    for said, heard in exchanges:
        turns += [("assistant", said), ("user", spelling.result(heard))]
    return [*turns, ("assistant", spelling.answer(example.topic, lead + example.answer))]
