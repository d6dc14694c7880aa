import pytest

from tests.endpoints import says

SUM = '{"tool": "calc", "arguments": {"expr": "2+3"}}'


@pytest.mark.parametrize(
    "reply",
    [
        SUM,
        f"Well, {{this}}:\n```json\n{SUM}\n```\nThen 99 goes in {{that}}.",
        f'{SUM}\nObservation: 99\n{{"reply": "99"}}',
        f'Given {{"x": 1}}, I send {SUM}',
        SUM.replace('"', "'"),
    ],
)
def test_the_first_call_runs_and_nothing_after_it_is_kept(against, reply):
    trace, server = against("prompt-json", says(reply), says('{"reply": "Five."}'))
    assert trace.outcome.answer == "Five."
    kept, result = [each["content"] for each in server.requests[1]["messages"][-2:]]
    assert "99" not in kept and result == "Observation: Success: 2+3 = 5"


@pytest.mark.parametrize(
    "reply",
    [
        SUM[:-3],
        '{"name": "calc", "args": {}}',
        '{"tool": calc} {"reply": "5"}',
        '{"reply": "Fi',
        "{}",
    ],
)
def test_broken_json_gets_a_correction_and_is_not_the_answer(against, reply):
    trace, _ = against("prompt-json", says(reply), says("Sorry."))
    assert (trace.outcome.answer, trace.attempts[0].observation.source) == ("Sorry.", "parser")
