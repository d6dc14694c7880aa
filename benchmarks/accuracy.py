"""How often the real model closes the loop on unseen questions: `make accuracy`.

The questions and their expected answers are model-written. None is in a prompt or a recording.
Tune prompts on other questions.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from playground.assembly import Lane, Setup
from playground.faults.catalogue import HEADLINE
from playground.host.loader import load_tools
from playground.loops.catalogue import MAIN_LOOPS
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
            Case("What is the weather in San Francisco?", "get_weather", "15"),
            Case("How warm is it in Shenzhen right now?", "get_weather", "29"),
            Case("Is it snowing in Harbin?", "get_weather", "snow|-9"),
            Case("I'd like today's temperature for Mumbai.", "get_weather", "32"),
            Case("苏州今天是什么天气？", "get_weather", "20"),
            Case("What is 582 * 647?", "calc", "376554"),
            Case("Evaluate 18 * (37 + 26).", "calc", "1134"),
            Case("Take 3719 away from 8260.", "calc", "4541"),
            Case(
                "A train has 12 coaches with 68 seats each. How many seats in all?", "calc", "816"
            ),
            Case("算一下 4872 / 56", "calc", "87"),
        ],
    ),
    "held back, demo tools": (
        "demo",
        [
            Case("How is the weather in Cairo today?", "get_weather", "33"),
            Case("Do I need an umbrella in Taipei?", "get_weather", "rain|25"),
            Case("Tell me how cold it is in Moscow.", "get_weather", "-6"),
            Case("Current conditions for Los Angeles, please.", "get_weather", "27"),
            Case("武汉现在多少度？", "get_weather", "24"),
            Case("What is 7391 + 2864?", "calc", "10255"),
            Case("Give the value of 640 / (19 + 13).", "calc", "20"),
            Case("Multiply 317 by 59.", "calc", "18703"),
            Case("Each crate weighs 43 kg. What do 27 crates weigh?", "calc", "1161"),
            Case("请计算 936 - 478", "calc", "458"),
        ],
    ),
    "unseen tools": (
        str(Path(__file__).parent / "fixtures" / "zoo.py"),
        [
            Case("When are the penguins fed?", "feeding_time", "11:20"),
            Case("What is the feeding time for the otters?", "feeding_time", "2:45"),
            Case("I want to watch the lions being fed. When is that?", "feeding_time", "4:10"),
            Case("How much is an adult ticket?", "ticket_price", "31"),
            Case("What does a child's ticket cost?", "ticket_price", "17"),
            Case("Tell me the price of a student ticket.", "ticket_price", "23"),
            Case("Who is the keeper of enclosure 7?", "find_keeper", "Priya"),
            Case("Find the keeper for enclosure 12.", "find_keeper", "Mateo"),
            Case("How long is the jungle trail?", "trail_length", "840"),
            Case("Give me the length of the desert trail.", "trail_length", "560"),
        ],
    ),
    "no tool needed": (
        "demo",
        [
            Case("Who wrote Oliver Twist?", None, "Dickens"),
            Case("Hey, how are you?", None, r"\w"),
            Case("What is the currency of Japan?", None, "[Yy]en"),
            Case("Which animal is the tallest?", None, "[Gg]iraffe"),
            Case("Goodbye for now.", None, r"\w"),
        ],
    ),
    "two tools in turn": (
        "demo",
        [
            Case("Find the temperature in Wuhan and then multiply it by 6.", "calc", "144"),
            Case("Get the temperature in Singapore, then add 46.", "calc", "77"),
            Case("What is the temperature in Suzhou in Fahrenheit?", "calc", "68"),
            Case("What is three times the temperature in Hong Kong?", "calc", "81"),
            Case("Look up the temperature in Nairobi and divide it by 4.", "calc", r"6\.5"),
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
    conditions: list[list[str]] = [[], *([name] for name in HEADLINE)]
    print("| questions | loop | no fault |", " | ".join(HEADLINE), "|")
    print("|---" * (2 + len(conditions)) + "|")
    misses = []
    for name, (tools, cases) in SETS.items():
        setup = Setup(load_tools(tools), DEFAULT_MODEL, local_model(DEFAULT_MODEL), deadline=1)
        for loop in MAIN_LOOPS:
            counts = []
            for faults in conditions if name.endswith("tools") else [[]]:
                lanes = [Lane(setup, loop, case.question, faults).start() for case in cases]
                traces = [lane.finished.result() for lane in lanes]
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
