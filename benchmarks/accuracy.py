"""How often the real model closes the loop on unseen questions: `make accuracy`.

The questions and their expected answers are model-written. None is in a prompt or a recording.
Tune prompts on other questions.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from playground.assembly import Lane, Setup
from playground.faults.catalogue import FAULTS
from playground.host.loader import load_tools
from playground.loops.catalogue import LOOPS
from playground.models.local import DEFAULT_MODEL, local_model
from playground.trace.events import Trace


@dataclass(frozen=True)
class Case:
    question: str
    tool: str | None  # None: nothing should be called
    fact: str  # a pattern that the tool's result and the answer must both contain


SETS = {
    "demo tools": (
        "demo",
        [
            Case("What's the weather in Sydney today?", "get_weather", "25"),
            Case("How cold is it in Toronto?", "get_weather", r"\b5"),
            Case("Is it raining in Singapore?", "get_weather", "rain"),
            Case("Tell me the temperature in Nairobi.", "get_weather", "26"),
            Case("成都今天多少度？", "get_weather", "16"),
            Case("What is 847 * 293?", "calc", "248171"),
            Case("Calculate (128 + 64) / 6.", "calc", "32"),
            Case("What's 9001 minus 4567?", "calc", "4434"),
            Case("A crate holds 48 bottles. How many bottles are in 37 crates?", "calc", "1776"),
            Case("请计算 76 * 54", "calc", "4104"),
        ],
    ),
    "unseen tools": (
        str(Path(__file__).parent / "fixtures" / "hotel.py"),
        [
            Case("How much is a double room?", "room_price", "127"),
            Case("What does a suite cost per night?", "room_price", "341"),
            Case("Tell me the price of a single room.", "room_price", "83"),
            Case("Which room is Alice staying in?", "find_guest", "412"),
            Case("I'm looking for a guest called Chen.", "find_guest", "318"),
            Case("When is the pool open?", "opening_hours", "7:15"),
            Case("What time does the gym open?", "opening_hours", "5:30"),
            Case("What are the restaurant's hours?", "opening_hours", "11:40"),
            Case("How many points does member 5521 have?", "loyalty_points", "947"),
            Case("Check the loyalty balance for member 88.", "loyalty_points", "716"),
        ],
    ),
    "no tool needed": (
        "demo",
        [
            Case("Who wrote Pride and Prejudice?", None, "Austen"),
            Case("Hi there!", None, r"\w"),
            Case("What language is spoken in Brazil?", None, "Portuguese"),
            Case("Which planet is the largest?", None, "Jupiter"),
            Case("Thanks for your help.", None, r"\w"),
        ],
    ),
    "two tools in turn": (
        "demo",
        [
            Case("Find the temperature in Mumbai and then multiply it by 7.", "calc", "224"),
            Case("Get the temperature in Dubai, then add 58.", "calc", "97"),
            Case("What is the temperature in London in Fahrenheit?", "calc", r"55\.4"),
            Case("What is twice the temperature in Shenzhen?", "calc", "58"),
            Case("Look up the temperature in Taipei and divide it by 2.", "calc", r"12\.5"),
        ],
    ),
}


def passed(case: Case, trace: Trace) -> bool:
    def has_fact(text: str) -> bool:
        return bool(re.search(case.fact, text.replace(",", "")))

    assert trace.outcome is not None
    called = any(
        each.call.name == case.tool
        and each.observation.error_type is None
        and has_fact(each.observation.text)
        for each in trace.attempts
    )
    right_calls = called if case.tool else not trace.attempts
    return trace.outcome.status == "done" and right_calls and has_fact(trace.outcome.answer or "")


def main() -> None:
    conditions: list[list[str]] = [[], *([name] for name in FAULTS)]
    print("| questions | loop | no fault |", " | ".join(FAULTS), "|")
    print("|---" * (2 + len(conditions)) + "|")
    misses = []
    for name, (tools, cases) in SETS.items():
        setup = Setup(load_tools(tools), DEFAULT_MODEL, local_model(DEFAULT_MODEL), deadline=1)
        for loop in LOOPS:
            counts = []
            for faults in conditions if name.endswith("tools") else [[]]:
                first = Lane(setup, loop, cases[0].question, faults).run()  # fills the cache
                lanes = [Lane(setup, loop, case.question, faults).start() for case in cases[1:]]
                traces = [first, *(lane.finished.result() for lane in lanes)]
                wrong = [t for case, t in zip(cases, traces, strict=True) if not passed(case, t)]
                counts.append(f"{len(cases) - len(wrong)}/{len(cases)}")
                misses += wrong
            print(f"| {name} | {loop} |", " | ".join(counts), "|", flush=True)
    print("\nMisses:")
    for trace in misses:
        assert trace.outcome is not None
        calls = [(each.call.name, each.call.arguments) for each in trace.attempts[:4]]
        print("-", trace.loop, *trace.faults, trace.question, calls, repr(trace.outcome.answer))


if __name__ == "__main__":
    main()
