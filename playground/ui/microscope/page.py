"""The page: the reply and its masks on the left, things to try on the right."""

import math
from functools import cache, partial

import streamlit as st

from playground.examples import MASK_EXAMPLES, MaskExample
from playground.i18n import _
from playground.models.local import DEFAULT_MODEL, local_model
from playground.models.recorded import recorded
from playground.models.why import Why
from playground.record import mask_example
from playground.ui.lanes.component import mount
from playground.ui.lanes.markup import render
from playground.ui.microscope import bench, outline
from playground.ui.microscope.chart import explanation
from playground.ui.microscope.specimen import Specimen
from playground.ui.visit import this_visit

NEARBY = 40  # tokens whose reasons are sent ahead, so that a click needs no round trip


def microscope() -> None:
    this_visit()
    if "specimen" not in st.session_state:
        _open(MASK_EXAMPLES[0])
    specimen: Specimen = st.session_state.specimen
    _examples_row(specimen)
    left, right = st.columns([13, 7], gap="medium")
    with right:
        typed = bench.show(specimen)
    with left:
        action = mount("microscope", microscope_html(specimen, typed))
    slide = specimen.slide
    match action:
        case ["token", slide.id, index] if int(index) != slide.selected:
            slide.selected = int(index)
            st.rerun()
        case ["pick", slide.id, index, number]:
            data = slide.reply.tokens[int(index)].candidates[int(number)].data
            with right:
                bench.go_on(specimen, int(index), data)
        case ["original"]:
            specimen.redone = None
            st.rerun()


def _examples_row(specimen: Specimen) -> None:
    points = [example.point for example in MASK_EXAMPLES]
    st.session_state["mask-example"] = points.index(specimen.point) if specimen.point else None

    def pick() -> None:
        if (number := st.session_state["mask-example"]) is not None:
            specimen.stop()
            _open(MASK_EXAMPLES[number])

    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(_("Examples"), width=70)
        st.pills(
            _("Examples"),
            range(len(MASK_EXAMPLES)),
            format_func=lambda number: str(MASK_EXAMPLES[number].label),
            key="mask-example",
            label_visibility="collapsed",
            on_change=pick,
        )
        st.caption(_("Or click any token on the Compare page."))


def _open(example: MaskExample) -> None:
    lane = mask_example(example, recorded(DEFAULT_MODEL, local_model(DEFAULT_MODEL)))
    lane.run()
    specimen = st.session_state.specimen = Specimen.after(example.after, lane)
    specimen.point = example.point


def microscope_html(specimen: Specimen, typed: Why | None = None, picks: bool = True) -> str:
    slide = specimen.slide
    tokens, lines = slide.reply.tokens, list(outline.lines_of(slide.explainer.schema))
    middle = round(slide.selected / NEARBY) * NEARBY
    most = max(token.allowed for token in tokens)
    return render(
        "microscope.html",
        specimen=specimen,
        slide=slide,
        nearby=range(len(tokens))[max(0, middle - NEARBY) : middle + NEARBY],
        lines=lines,
        lit=cache(partial(outline.lit, lines)),
        typed=typed,
        picks=picks,
        explanation=explanation,
        height=lambda count: math.log(max(count, 1)) / math.log(max(most, 2)),
    )
