"""The code editor. Its draft is saved in the browser at every key, with no round trip."""

import streamlit as st

from playground.ui.course.component import HERE, STYLES
from playground.ui.lanes.assets import joined
from playground.ui.lanes.markup import render

_component = st.components.v2.component(
    "editor",
    html='<div class="root course"></div>',
    css=STYLES + joined(HERE / "editor.css"),
    js=joined(HERE / "storage.js", HERE / "editor.js"),
)


def editor(draft: str, starter: str, button: str, tall: bool = False, scope: str = "") -> None:
    """A draft that was saved under another `scope` is not shown."""

    def heard() -> None:
        st.session_state.handed_in = draft, str(st.session_state[key].get("code") or "")[1:]

    key = f"editor-{draft}"
    html = render("course/editor.html", button=button, starter=starter, tall=tall)
    data = {"html": html, "draft": draft, "starter": starter, "scope": scope}
    _component(key=key, data=data, on_code_change=heard)


def handed_in(draft: str) -> str | None:
    """The code, if this editor's button started this run."""
    whose, code = st.session_state.pop("handed_in", ("", None))
    return code if whose == draft else None
