"""One step of a lesson: its text and question on the left, its run on the right."""

import streamlit as st

from playground.course.exercises import task
from playground.course.lessons import Lesson, Step
from playground.ui.course import library
from playground.ui.course.component import show
from playground.ui.course.keeping import kept
from playground.ui.course.stage import show_stage
from playground.ui.problem import show_ignored


def show_step(lesson: Lesson, action: list[str]) -> None:
    progress, step = kept().progress, _chosen(lesson)
    match action:
        case ["answer", number] if number.isdecimal() and int(number) < len(step.text.options):
            kept().set("steps", step.key, int(number))
    if not step.text.options and step.key not in progress.steps:
        kept().set("steps", step.key, None)
    if progress.last.get("step") != step.key:
        kept().set("last", "step", step.key)

    at = lesson.steps.index(step)
    answered = step.key in progress.steps or st.query_params.get("show") == "answer"
    following = lesson.steps[at + 1 : at + 2]
    onwards = f"lesson/{following[0].key}" if following else library.after(lesson, progress)
    staged = step.settings.shows_something
    left, right = st.columns([5, 8], gap="large") if staged else (st.container(), None)
    with left:
        show(
            "step",
            "lesson",
            lesson=lesson,
            title=library.numbered(lesson),
            step=step,
            at=at,
            progress=progress,
            answered=answered,
            onwards=onwards,
            task=task,
            staged=staged,
        )
    if right:
        with right:
            show_stage(step, answered)


def _chosen(lesson: Lesson) -> Step:
    """The link's, or else the first that is not done. The address then names it."""
    wanted = st.query_params.get("step")
    step = next((each for each in lesson.steps if each.key == f"{lesson.id}/{wanted}"), None)
    if step is None:
        if wanted:
            show_ignored([f"step={wanted}"])
        undone = (each for each in lesson.steps if each.key not in kept().progress.steps)
        step = next(undone, lesson.steps[0])
        st.query_params["step"] = step.key.partition("/")[2]
    return step
