"""The course's own HTML. A click is heard before the page is drawn, so it costs one run."""

from pathlib import Path

import streamlit as st

from playground.ui.lanes.assets import LANES, joined
from playground.ui.lanes.markup import render
from playground.ui.modes import presenting

HERE = Path(__file__).parent
STYLES = joined(*LANES.glob("*.css")) + joined(HERE / "course.css")

_component = st.components.v2.component(
    "course",
    html='<div class="root course"></div>',
    css=STYLES,
    js=joined(LANES / "patch.js", *(HERE / name for name in ("storage.js", "course.js"))),
)


def show(key: str, template: str, **values: object) -> None:
    def heard() -> None:
        st.session_state.clicked = st.session_state[key].get("action")

    html = render(f"course/{template}.html", **values)
    _component(key=key, data={"html": html, "presenting": presenting()}, on_action_change=heard)


def clicked() -> list[str]:
    """The parts of the `data-action` that started this run. Links to other pages end here."""
    match action := str(st.session_state.pop("clicked", None) or "").split("/"):
        case ["lesson", *place]:
            go("course", **dict(zip(("lesson", "step", "show"), place, strict=False)))
        case ["present", lesson]:
            st.session_state.present = True
            st.query_params.from_dict({"lesson": lesson})
            st.rerun()
        case ["exercise", name]:
            go("exercises", exercise=name)
        case ["interview", part]:
            go("interview", part=part)
        case ["page", name]:
            go(name)
    return action


def go(page: str, **place: str) -> None:
    if st.session_state.pages[page].url_path == st.session_state.page.url_path:
        st.query_params.from_dict(place)
    else:
        st.switch_page(st.session_state.pages[page], query_params=place)
