"""Mount the lanes in Streamlit, and hear which token was clicked."""

from pathlib import Path

import streamlit as st

from playground.loops.catalogue import LOOPS
from playground.trace.turns import Reply
from playground.ui.lanes.markup import LaneView, lanes_html
from playground.ui.visit import Visit

_HERE = Path(__file__).parent

_component = st.components.v2.component(
    "lanes",
    html='<div class="lanes"></div>',
    css=(_HERE / "lanes.css").read_text(encoding="utf-8"),
    js=(_HERE / "lanes.js").read_text(encoding="utf-8"),
)


def show_lanes(visit: Visit, exact: bool) -> tuple[Reply, int] | None:
    """Draw the lanes. Returns the reply and the position of a chip that was just clicked."""
    views = [
        LaneView(
            name,
            loop,
            visit.conversation(name),
            visit.lanes[name].watch if visit.lanes else None,
            visit.lanes[name].setup if visit.lanes else visit.setup,
        )
        for name, loop in LOOPS.items()
    ]
    result = _component(
        key="lanes", data={"html": lanes_html(views, exact)}, on_chip_change=lambda: None
    )
    if not result.get("chip"):
        return None
    loop, question, turn, token = result["chip"].split("/")
    try:
        reply = visit.conversation(loop)[int(question)].turns[int(turn)].reply
    except IndexError:  # the chip belonged to a run that has just been replaced
        return None
    return (reply, int(token)) if int(token) < len(reply.tokens) else None
