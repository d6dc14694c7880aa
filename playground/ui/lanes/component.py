"""Mount our own HTML in Streamlit, and hear what was clicked in it."""

from pathlib import Path

import streamlit as st

LANES = Path(__file__).parent


def joined(*paths: Path) -> str:
    """Scripts that are joined make one module, so they see each other's functions."""
    return "".join(path.read_text(encoding="utf-8") + "\n" for path in sorted(paths))


_component = st.components.v2.component(
    "lanes",
    html='<div class="root"></div>',
    css=joined(*LANES.glob("*.css")),
    js=joined(*LANES.glob("*.js")),
)


def mount(key: str, html: str) -> list[str]:
    """Returns the parts of the `data-action` that was just clicked, if any was."""
    result = _component(key=key, data={"html": html}, on_action_change=lambda: None)
    return str(result.get("action") or "").split("/")
