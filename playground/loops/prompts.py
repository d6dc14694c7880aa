"""How each loop's conversation opens. After a change here, run `make recordings evaluation`."""

from dataclasses import replace

from playground.loops.react import FORMAT, KEYS
from playground.models.few_shot import INSTRUCTIONS, Spelling, few_shot
from playground.trace.feedback import OBSERVATION
from playground.trace.json_text import dumps
from playground.trace.turns import Json, Message

AS_OBSERVATION = (OBSERVATION + "{}").format


def react_opening(tools: list[Json]) -> list[Message]:
    def call(thought: str, _topic: str, name: str, arguments: Json) -> str:
        return f"Thought: {thought}\n<action>{dumps({'name': name, 'args': arguments})}</action>"

    def broken(said: str, _arguments: str) -> tuple[str, str]:
        return said.removesuffix('"}}</action>'), ""

    spelling = Spelling(KEYS, call, AS_OBSERVATION, lead="Answer: ", broken=broken)
    rules = f"To call a tool, write a short Thought, then {FORMAT}, and wait for the Observation."
    return few_shot(f"{INSTRUCTIONS} {rules}", tools, spelling)


def native_opening(tools: list[Json]) -> list[Message]:
    """No tools, format or examples: with native calling, those are the server's business."""
    return [{"role": "system", "content": INSTRUCTIONS}]


def constrained_opening(tools: list[Json]) -> list[Message]:
    rules = 'Reply in JSON: the "topic", then either "tool" and "arguments", or what to "say".'
    return few_shot(f"{INSTRUCTIONS} {rules}", tools, _whole_json("say"))


def opening_without_topics(tools: list[Json]) -> list[Message]:
    """For the constrained exercise, whose replies are plainer than our loop's."""
    spelling = replace(
        _whole_json("say"),
        call=lambda _thought, _topic, name, given: dumps({"tool": name, "arguments": given}),
        answer=lambda _topic, text: dumps({"say": text}),
    )
    rules = 'Reply in JSON: either "tool" and "arguments", or what to "say".'
    return few_shot(f"{INSTRUCTIONS} {rules}", tools, spelling)


def prompt_json_opening(tools: list[Json]) -> list[Message]:
    """The constrained loop's prompt, and the mistakes that only a grammar rules out."""
    spelling = replace(_whole_json("reply"), broken=lambda said, _: (said.removesuffix('"}}'), ""))
    rules = 'Write only JSON: the "topic", then either "tool" and "arguments", or your "reply".'
    return few_shot(f"{INSTRUCTIONS} {rules}", tools, spelling)


def _whole_json(answer_key: str) -> Spelling:
    def call(_thought: str, topic: str, name: str, arguments: Json) -> str:
        return dumps({"topic": topic, "tool": name, "arguments": arguments})

    def answer(topic: str, text: str) -> str:
        return dumps({"topic": topic, answer_key: text} if topic else {answer_key: text})

    return Spelling(("tool", "arguments"), call, AS_OBSERVATION, answer, ends_on_two_calls=True)


def without_examples(opening: list[Message]) -> list[Message]:
    """The instructions, and the real tools where a later message lists them."""
    instructions, *listings = [each for each in opening if each["role"] == "system"]
    return [instructions, *listings[-1:]]


def with_one_system_message(opening: list[Message]) -> list[Message]:
    """For an endpoint: some refuse later system messages, and others move them to the top."""
    messages = opening[:1]
    for message in opening[1:]:
        if message["role"] == "system":
            messages += [{**message, "role": "user"}, {"role": "assistant", "content": "Ready."}]
        else:
            messages.append(message)
    return messages
