"""How each loop's conversation opens. After a change here, run `make recordings`."""

from playground.loops.react import FORMAT
from playground.models.few_shot import INSTRUCTIONS, Spelling, few_shot
from playground.models.worked_examples import Call
from playground.trace.json_text import dumps
from playground.trace.turns import Json, Message


def react_opening(tools: list[Json]) -> list[Message]:
    def broken(action: str, _: Call) -> tuple[str, str]:
        kept = action.removesuffix('"}}</action>')
        return kept, kept.partition("<action>")[2]

    spelling = Spelling(
        keys=("name", "args"),
        call="Thought: {}\n<action>{}</action>".format,
        result="Observation: {}".format,
        lead="Answer: ",
        broken=broken,
    )
    rules = f"To call a tool, write a short Thought, then {FORMAT}, and wait for the Observation."
    return few_shot(f"{INSTRUCTIONS} {rules}", tools, spelling)


def native_opening(tools: list[Json]) -> list[Message]:
    """No tools, format or examples: with native calling, those are the server's business."""
    return [{"role": "system", "content": INSTRUCTIONS}]


def constrained_opening(tools: list[Json]) -> list[Message]:
    spelling = Spelling(
        keys=("tool", "arguments"),
        call=lambda _thought, call: call,
        result="Observation: {}".format,
        answer=lambda text: dumps({"say": text}),
    )
    rules = 'Reply {"tool": "...", "arguments": {...}} to call a tool, or {"say": "..."} to answer.'
    return few_shot(f"{INSTRUCTIONS} {rules}", tools, spelling)


def with_one_system_message(opening: list[Message]) -> list[Message]:
    """For an endpoint: some refuse later system messages, and others move them to the top."""
    messages = opening[:1]
    for message in opening[1:]:
        if message["role"] == "system":
            messages += [{**message, "role": "user"}, {"role": "assistant", "content": "Ready."}]
        else:
            messages.append(message)
    return messages
