from hypothesis import given
from hypothesis import strategies as st

from playground.course.grading import EXERCISES
from playground.course.interview import DEPTHS, OPENER, deck, follow_ups, questions, ratings
from playground.course.lessons import our_lessons
from playground.course.progress import Mock

CHECKS = {c.name: c.title for name in ("native-loop", "react-loop") for c in EXERCISES[name].checks}


def test_every_question_is_whole_in_both_languages_and_links_to_a_run():
    assert len(questions()) >= 30
    for question in questions().values():
        english, chinese = question.texts["en"], question.texts["zh"]
        assert len(english.points) == len(chinese.points) > 1
        assert all((english.answer, english.wrong, chinese.answer, chinese.wrong))
        assert our_lessons().steps[question.settings.proof].settings.shows_something


def test_every_check_of_the_two_loops_leads_to_a_question():
    assert {name for each in questions().values() for name in each.settings.after} == set(CHECKS)


def test_missed_questions_come_first_and_known_ones_last():
    order = deck({"evaluate": False, OPENER: True})
    assert (order[0], order[-1], len(order)) == ("evaluate", OPENER, len(questions()))


def test_follow_ups_start_from_what_broke():
    chosen = follow_ups(["tool-raises", "step-limit"], {})
    assert list(chosen.items())[:2] == [
        ("tool-throws", "tool-raises"),
        ("never-stops", "step-limit"),
    ]


@given(st.lists(st.sampled_from(sorted(CHECKS)), unique=True))
def test_whatever_broke_five_follow_ups_cover_all_three_depths(broken):
    chosen = follow_ups(broken, {})
    assert len(chosen) == 5 and OPENER not in chosen
    assert {questions()[id].settings.depth for id in chosen} == set(DEPTHS)


def test_the_report_keeps_checks_and_self_ratings_apart_and_links_each_miss():
    said = {OPENER: [0, 1, 2, 3], "never-stops": [1]}
    checks = {"no-tool": True, "step-limit": False}
    rated = ratings(Mock(exercise="native-loop", began=0, said=said, checks=checks), CHECKS)
    assert (rated["request"].share, rated["request"].misses) == (1, [])
    assert (rated["protocol"].checks, rated["protocol"].points) == ([False], [False, True, False])
    assert [miss.step for miss in rated["protocol"].misses] == ["10-stopping/budgets"] * 2
