"""Worked examples of tool use, which a small model needs before it can call anything.

Such a model copies its nearest examples, so their order matters more than any instruction:
failures come early, and plain calls last. After a change here, run `make accuracy`,
`make recordings` and `make evaluation`.
"""

from dataclasses import dataclass
from typing import Literal

from playground.trace.turns import Json

Failure = Literal["broken", "misnamed", "timeout"]


@dataclass(frozen=True)
class Call:
    topic: str
    name: str
    arguments: Json
    result: str
    failures: tuple[Failure, ...] = ()  # before it works


@dataclass(frozen=True)
class Example:
    question: str
    answer: str
    calls: tuple[Call, ...] = ()
    topic: str = ""  # of an answer that needs no call
    tools: tuple[Json, ...] = ()


def _tool(name: str, description: str, optional: Json | None = None, **required: Json) -> Json:
    parameters = {"properties": required | (optional or {}), "required": list(required)}
    return {"function": {"name": name, "description": description, "parameters": parameters}}


def _input(kind: str, description: str) -> Json:
    return {"type": kind, "description": description}


_TEXT, _NUMBER = {"type": "string"}, {"type": "number"}
_BOOK = _tool("find_book", "Find the shelf of a book.", title=_TEXT)
_FARE = _tool("train_fare", "Get the price of a train ticket.", origin=_TEXT, destination=_TEXT)
_SCORE = _tool("match_score", "Get a team's latest result.", team=_TEXT)
_AREA = _tool("geometry", "Work out the area of a rectangle.", width=_NUMBER, height=_NUMBER)
_PHONE = _tool("directory", "Look up a phone number.", person=_TEXT)
_PRICE = _tool("share_price", "Get a company's share price.", company=_TEXT)
_PLANT = _tool(
    "watering_plan",
    "Get how often a plant needs water.",
    species=_input("string", "Such as rose or cactus."),
)
_LOCKER = _tool(
    "locker_code",
    "Get the code of a locker.",
    locker_id=_input("integer", "The locker's number."),
)
_CAMP = _tool(
    "reserve_pitch",
    "Reserve a pitch at a campsite.",
    campsite=_input("string", "The name of the campsite."),
    nights=_input("integer", "The number of nights."),
    deposit_rate=_input("number", "The deposit, as a fraction of the price."),
    optional={
        "power": _input("boolean", "Whether it has electricity."),
        "tents": _input("integer", "The number of tents."),
    },
)
_PARCEL = _tool(
    "quote_postage",
    "Quote the postage of a parcel.",
    weight=_input("number", "The weight in kg."),
    country=_input("string", "The country it goes to."),
    contents={"type": "array", "items": _TEXT, "description": "What is inside."},
    optional={"insured": _input("boolean", "Whether to insure it. Default is false.")},
)

# For tools that we have never seen. Each example lists pretend tools of its own, so what it
# teaches is to choose from the list above the question. Two kinds are left out on purpose. After
# several calls in one turn, the default model cannot stop calling. After a tool that nearly fits
# and is passed over, it passes over those that do fit, and makes its answer up.
WITH_PRETEND_TOOLS = (
    Example(
        "Where can I find Moby Dick?",
        "Moby Dick is on shelf 41.",
        (
            Call(
                "the shelf of a book", "find_book", {"title": "Moby Dick"}, "shelf 41", ("broken",)
            ),
        ),
        tools=(_BOOK, _PRICE),
    ),
    Example(
        "从苏州到南京的火车票多少钱？",
        "二等座，99 元。",
        (
            Call(
                "the price of a train ticket",
                "train_fare",
                {"origin": "苏州", "destination": "南京"},
                "二等座，99 元",
                ("timeout",),
            ),
        ),
        tools=(_FARE, _BOOK),
    ),
    Example(
        "Who painted the Mona Lisa?",
        "Leonardo da Vinci painted the Mona Lisa.",
        topic="art",
        tools=(_SCORE, _PHONE),
    ),
    Example(
        "How big is a 12 by 31 field?",
        "The area of the field is 372.",
        (
            Call(
                "the area of a rectangle",
                "geometry",
                {"width": 12, "height": 31},
                "372",
                ("misnamed",),
            ),
        ),
        tools=(_PHONE, _AREA),
    ),
    Example(
        "Reserve a pitch with electricity at Pine Hollow for four nights, with a 15% deposit.",
        "Pitch 62 is reserved.",
        (
            Call(
                "reserving a pitch",
                "reserve_pitch",
                {"campsite": "Pine Hollow", "nights": 4, "deposit_rate": 0.15, "power": True},
                "pitch 62",
            ),
        ),
        tools=(_CAMP, _FARE),
    ),
    Example(
        "Good morning!", "Good morning! How can I help?", topic="small talk", tools=(_FARE, _PRICE)
    ),
    Example(
        "How much is it to post a 2.5 kg box of tea and mugs to Norway?",
        "The postage is 18 euros.",
        (
            Call(
                "the postage of a parcel",
                "quote_postage",
                {"weight": 2.5, "country": "Norway", "contents": ["tea", "mugs"]},
                "18 euros",
                ("misnamed", "timeout"),
            ),
        ),
        tools=(_PHONE, _PARCEL),
    ),
    Example(
        "I can't open locker 208.",
        "The code of locker 208 is 7719.",
        (Call("the code of a locker", "locker_code", {"locker_id": 208}, "7719"),),
        tools=(_LOCKER, _PRICE),
    ),
    Example(
        "When should I water the fern?",
        "Water the fern every 4 days.",
        (Call("watering a plant", "watering_plan", {"species": "fern"}, "every 4 days"),),
        tools=(_BOOK, _PLANT, _SCORE),
    ),
)


def _weather(city: str, report: str, *failures: Failure) -> Call:
    return Call("weather lookup", "get_weather", {"city": city}, report, failures)


def _calc(expression: str, value: str, *failures: Failure) -> Call:
    return Call("arithmetic task", "calc", {"expr": expression}, value, failures)


# Examples that use the real tools work better still, so the demo tools have their own.
DEMO_TOOLS = {"get_weather": ["city"], "calc": ["expr"]}
WITH_DEMO_TOOLS = (
    Example(
        "Should I take a coat in Seoul?",
        "Seoul is windy and 8°C.",
        (_weather("Seoul", "Seoul: windy, 8°C (simulated)", "broken", "misnamed", "timeout"),),
    ),
    Example("What is the capital of Peru?", "The capital of Peru is Lima.", topic="geography"),
    Example(
        "A ticket costs 46 dollars. How much are 19 tickets?",
        "874 dollars.",
        (_calc("46 * 19", "874", "timeout"),),
    ),
    Example("Good morning!", "Good morning! How can I help?", topic="small talk"),
    Example(
        "南京今天冷不冷？",
        "南京：有风，17°C。",
        (_weather("南京", "南京：有风，17°C（模拟数据）"),),
    ),
    Example(
        "What's the weather like in Berlin?",
        "Berlin is windy and 9°C.",
        (_weather("Berlin", "Berlin: windy, 9°C (simulated)"),),
    ),
    Example(
        "A bag holds 32 apples. How many apples are in 14 bags?",
        "448 apples.",
        (_calc("32 * 14", "448"),),
    ),
    Example("Who painted the Mona Lisa?", "Leonardo da Vinci painted the Mona Lisa.", topic="art"),
    Example(
        "Find the temperature in Madrid and then divide it by 4.",
        "7.5 is the result.",
        (
            _weather("Madrid", "Madrid: sunny, 30°C (simulated)"),
            Call("second step", "calc", {"expr": "30 / 4"}, "7.5"),
        ),
    ),
    Example("Calculate (96 - 24) / 9.", "8.", (_calc("(96 - 24) / 9", "8"),)),
)

# `)"` is one token. In a native call the model writes `"` for it, and so drops an expression's last
# bracket, unless examples end that way. ReAct does worse with these two than with those they oust.
WITH_CLOSING_BRACKETS = (
    *WITH_DEMO_TOOLS[:2],
    Example("Work out 46 * (12 + 7).", "874.", (_calc("46 * (12 + 7)", "874", "timeout"),)),
    *WITH_DEMO_TOOLS[3:-1],
    Example("Calculate (96 - 24) / (4 + 5).", "8.", (_calc("(96 - 24) / (4 + 5)", "8"),)),
)
