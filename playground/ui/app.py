"""The script that Streamlit runs on every click: choose a language and a page."""

from pathlib import Path

import streamlit as st

from playground.i18n import LANGUAGES, _, language, language_of
from playground.ui import launch
from playground.ui.compare import compare
from playground.ui.course.exercises import exercises
from playground.ui.course.home import course
from playground.ui.course.interview import interview
from playground.ui.course.keeping import keep_in_browser, kept
from playground.ui.evaluation.page import evaluation
from playground.ui.lab import lab
from playground.ui.microscope.page import microscope
from playground.ui.workbench.page import workbench
from playground.ui.workbench.transcript import transcript

st.session_state.setdefault("language", language_of(st.context.locale))
language.set(st.session_state.language)

st.set_page_config(_("Tool Use Playground"), "🛠️", layout="wide", initial_sidebar_state="collapsed")
st.html(Path(__file__).with_name("page.css"))

pages = st.session_state.pages = {
    "compare": st.Page(compare, title=_("Compare"), default=True),
    "course": st.Page(course, title=_("Course"), url_path="course"),
    "exercises": st.Page(exercises, title=_("Exercises"), url_path="exercises"),
    "interview": st.Page(interview, title=_("Interview"), url_path="interview"),
    "microscope": st.Page(microscope, title=_("Token microscope"), url_path="microscope"),
    "lab": st.Page(lab, title=_("Failure lab"), url_path="lab"),
    "evaluation": st.Page(evaluation, title=_("Evaluation"), url_path="evaluation"),
    "workbench": st.Page(workbench, title=_("Tool workbench"), url_path="workbench"),
    "lint": st.Page(transcript, title=_("Transcript lint"), url_path="lint"),
}
menu = {
    "": ["compare", "course", "exercises", "interview"],
    _("More"): ["microscope", "lab", "evaluation", "workbench", "lint"],
}
sections = {title: [pages[name] for name in names] for title, names in menu.items()}
page = st.session_state.page = st.navigation(sections, position="top")

with st.container(horizontal=True, vertical_alignment="center", key="masthead"):
    st.title(_("Tool Use Playground"), anchor=False, width="content")
    st.caption(_("One question, hand-written loops side by side, one real model."))
    if page.url_path == "":
        returning = bool(kept().progress.last)
        label = _("Go on with the course") if returning else _("New here? Start the course")
        st.page_link(pages["course"], label=label, icon=":material/school:", width="content")
    st.segmented_control(
        _("Language"),
        LANGUAGES,
        format_func=LANGUAGES.__getitem__,
        required=True,
        key="language",
        label_visibility="collapsed",
    )

page.run()
keep_in_browser()
launch.first_screen.set()
