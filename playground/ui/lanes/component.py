"""Mount our own HTML in Streamlit, and hear what was clicked in it."""

import streamlit as st

from playground.ui.lanes.assets import LANES, joined
from playground.ui.modes import presenting

_component = st.components.v2.component(
    "lanes",
    html='<div class="root"></div>',
    css=joined(*LANES.glob("*.css")),
    js=joined(*LANES.glob("*.js")),
)


def mount(key: str, html: str) -> list[str]:
    """Returns the parts of the `data-action` that was just clicked, if any was."""
    data = {"html": html, "presenting": presenting(), "cursor": st.session_state.get("cursor")}
    result = _component(key=key, data=data, on_action_change=lambda: None)
    return str(result.get("action") or "").split("/")
