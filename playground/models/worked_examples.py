"""Worked examples of tool use, which a small model needs before it can call anything.

Such a model copies its nearest example, so their order and wording matter more than any
instruction. After a change here, run `make accuracy` and `make recordings`.
"""

from dataclasses import dataclass
from typing import Literal

from playground.trace.turns import Json


@dataclass(frozen=True)
class Call:
    name: str
    arguments: Json
    result: str
    failures: tuple[Literal["broken", "misnamed", "timeout"], ...] = ()  # before it works


@dataclass(frozen=True)
class Example:
    question: str
    answer: str
    calls: tuple[Call, ...] = ()
    tools: tuple[Json, ...] = ()


def _tool(name: str, description: str, **types: str) -> Json:
    parameters = {"properties": {each: {"type": kind} for each, kind in types.items()}}
    return {"function": {"name": name, "description": description, "parameters": parameters}}


_BOOK = _tool("find_book", "Find the shelf of a book.", title="string")
_FARE = _tool(
    "train_fare", "Get the price of a train ticket.", origin="string", destination="string"
)
_SCORE = _tool("match_score", "Get a team's latest result.", team="string")
_AREA = _tool("geometry", "Work out the area of a rectangle.", width="number", height="number")
_PHONE = _tool("directory", "Look up a phone number.", person="string")
_PRICE = _tool("share_price", "Get a company's share price.", company="string")

# For tools that we have never seen. Each example lists pretend tools of its own, so what it
# teaches is to choose from the list above the question.
WITH_PRETEND_TOOLS = (
    Example(
        "Where can I find Moby Dick?",
        "Moby Dick is on shelf 41.",
        (Call("find_book", {"title": "Moby Dick"}, "shelf 41", ("broken",)),),
        (_BOOK, _PRICE),
    ),
    Example("Good morning!", "Good morning! How can I help?", tools=(_FARE, _PRICE)),
    Example(
        "从苏州到南京的火车票多少钱？",
        "二等座，99 元。",
        (
            Call(
                "train_fare",
                {"origin": "苏州", "destination": "南京"},
                "二等座，99 元",
                ("timeout",),
            ),
        ),
        (_FARE, _BOOK),
    ),
    Example(
        "Who painted the Mona Lisa?",
        "Leonardo da Vinci painted the Mona Lisa.",
        tools=(_SCORE, _PHONE),
    ),
    Example(
        "How big is a 12 by 31 field?",
        "The area of the field is 372.",
        (Call("geometry", {"width": 12, "height": 31}, "372", ("misnamed",)),),
        (_PHONE, _AREA),
    ),
    Example(
        "What is the longest river in Africa?",
        "The Nile is the longest river in Africa.",
        tools=(_AREA, _FARE),
    ),
    Example(
        "Did Arsenal win?",
        "Arsenal lost, and the score was 1-3.",
        (Call("match_score", {"team": "Arsenal"}, '{"result": "lost", "score": "1-3"}'),),
        (_PRICE, _SCORE),
    ),
)

# Examples that use the real tools work better still, so the demo tools have their own.
DEMO_TOOL_NAMES = ["get_weather", "calc"]
WITH_DEMO_TOOLS = (
    Example(
        "Should I take a coat in Seoul?",
        "It is windy and 8°C in Seoul.",
        (Call("get_weather", {"city": "Seoul"}, "Seoul: windy, 8°C (simulated)", ("broken",)),),
    ),
    Example(
        "A ticket costs 46 dollars. How much are 19 tickets?",
        "19 tickets cost 874 dollars.",
        (Call("calc", {"expr": "46 * 19"}, "874", ("misnamed",)),),
    ),
    Example("What is the capital of Peru?", "The capital of Peru is Lima."),
    Example(
        "What's the weather like in Berlin?",
        "It is windy and 9°C in Berlin.",
        (Call("get_weather", {"city": "Berlin"}, "Berlin: windy, 9°C (simulated)"),),
    ),
    Example(
        "南京今天冷不冷？",
        "南京：有风，17°C。",
        (
            Call(
                "get_weather",
                {"city": "南京"},
                "南京：有风，17°C（模拟数据）",
                ("misnamed", "timeout"),
            ),
        ),
    ),
    Example("Who painted the Mona Lisa?", "Leonardo da Vinci painted the Mona Lisa."),
    Example("Good morning!", "Good morning! How can I help?"),
    Example(
        "Find the temperature in Madrid and then divide it by 4.",
        "30 / 4 is 7.5.",
        (
            Call("get_weather", {"city": "Madrid"}, "Madrid: sunny, 30°C (simulated)"),
            Call("calc", {"expr": "30 / 4"}, "7.5"),
        ),
    ),
    Example(
        "How much is 912 divided by 16?",
        "912 divided by 16 is 57.",
        (Call("calc", {"expr": "912 / 16"}, "57", ("broken", "timeout")),),
    ),
    Example(
        "I save 85 euros a month. How much is that in 7 months?",
        "85 * 7 is 595.",
        (Call("calc", {"expr": "85 * 7"}, "595"),),
    ),
)
