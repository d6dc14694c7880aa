"""The example questions. Each is recorded under every combination of the headline faults."""

from dataclasses import dataclass

from playground.assembly import Lane, Setup
from playground.host.loader import bundled_tools
from playground.i18n import Text, language
from playground.models.port import Backend
from playground.trace.turns import Request

FORECAST = "Will it rain in London tomorrow? Use get_forecast."


@dataclass(frozen=True)
class Example:
    label: Text
    question: str
    language: str = "en"
    tool_set: str = "demo"
    only: tuple[str, ...] = ()  # of that set's tools


EXAMPLES = [
    Example(Text("One tool"), "What's the weather like in Tokyo?"),
    Example(Text("Arithmetic"), "What is 1234 * 5678?"),
    Example(Text("Two tools in turn"), "Find the temperature in Bangkok and then divide it by 8."),
    Example(Text("No tool needed"), "Who wrote Hamlet?"),
    Example(Text("In Chinese"), "杭州今天天气怎么样？", "zh"),
    Example(Text("The mask overrules the model"), FORECAST),
    Example(
        Text("A refund to approve"),
        "Can I get a refund for order SO001?",
        "en",
        "shop",
        ("create_refund",),
    ),
]


@dataclass(frozen=True)
class MaskExample:
    """For the microscope: the constrained loop alone, with the demo tools and no fault."""

    label: Text
    question: str
    point: Text  # what to see in its first reply; a test checks each
    after: str  # it opens at the token that follows this text
    max_tokens: int = Request.max_tokens

    def lane(self, local: Backend) -> Lane:
        setup = Setup(bundled_tools("demo"), local=local, max_tokens=self.max_tokens)
        return Lane(setup, "constrained", self.question)


MASK_EXAMPLES = [
    MaskExample(
        Text("The mask overrules the model"),
        FORECAST,
        Text("The model wants get_forecast, which does not exist. At ◆ the mask steers it away."),
        '"get_',
    ),
    MaskExample(
        Text("Valid, but wrong"),
        "What is 15% of 80?",
        Text("Every token is allowed, and the sum is the wrong one: a grammar checks form alone."),
        '"expr": "',
    ),
    MaskExample(
        Text("Cut off"),
        "What's the weather like in Tokyo?",
        Text(
            "A limit of 16 tokens ends the reply early. Each was allowed, yet the JSON is broken."
        ),
        '"get_weather",',
        max_tokens=16,
    ),
]


def first_example() -> str:
    return next(each.question for each in EXAMPLES if each.language == language.get())
