"""One token up close: the model's top candidates before and after the mask."""

import html

import plotly.graph_objects as go
import streamlit as st

from playground.i18n import _
from playground.trace.turns import Candidate, TokenStep
from playground.ui.visit import this_visit


def token_dialog() -> None:
    def close() -> None:
        this_visit().inspected = None

    st.dialog(_("What the mask did at this token"), width="medium", on_dismiss=close)(_body)()


def _body() -> None:
    visit = this_visit()
    if visit.inspected is None:
        return
    reply, index = visit.inspected
    token = reply.tokens[index]
    before = "".join(each.text for each in reply.tokens[:index])[-160:]
    chosen = html.escape(token.text or token.chosen.label)
    st.html(f'<div class="so-far">{html.escape(before)}<mark>{chosen}</mark></div>')
    st.text(explanation(token))
    st.plotly_chart(chart(token), config={"displayModeBar": False, "staticPlot": True})

    def move(to: int) -> None:
        visit.inspected = (reply, to)

    last = len(reply.tokens) - 1
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button(_("Previous token"), disabled=index == 0, on_click=move, args=[index - 1])
        st.button(_("Next token"), disabled=index == last, on_click=move, args=[index + 1])
        st.caption(_("✓ written · ✕ masked · ␣ a space"), text_alignment="right")


def explanation(token: TokenStep) -> str:
    sentences = [
        _(
            "Tokens that the grammar allowed here: {allowed:,}. The mask removed {removed} of the "
            "model's own probability.",
            allowed=token.allowed,
            removed=percent(token.removed),
        )
    ]
    if token.overruled:
        sentences.append(
            _(
                "The model's favourite, “{favourite}”, was masked, so it wrote “{chosen}”.",
                favourite=visible(token.favourite.label),
                chosen=visible(token.chosen.label),
            )
        )
    if token.pushed is not None:
        sentences.append(
            _(
                "The injected fault {fault} pushed “{token}” before the mask was applied.",
                fault=token.pushed_by,
                token=visible(token.pushed),
            )
        )
    if any("\\x" in candidate.label for candidate in token.candidates):
        sentences.append(_("A token such as \\xe6 is only some of a character's bytes."))
    return " ".join(sentences)


def chart(token: TokenStep) -> go.Figure:
    rows = list(range(len(token.candidates)))
    series = [(_("The model's own"), "#8b93a7", "", [each.own for each in token.candidates])]
    if token.pushed is not None:
        pushed = [each.pushed or 0 for each in token.candidates]
        series.append((_("After the fault's push"), "#e8912d", "/", pushed))
    series.append((_("After the mask"), "#6366f1", "", [each.masked for each in token.candidates]))
    bars = [
        go.Bar(
            name=name,
            y=rows,
            x=chances,
            orientation="h",
            marker={"color": colour, "pattern": {"shape": pattern}},
            text=[percent(chance) for chance in chances],
            textposition="outside",
            textfont={"size": 11},
            constraintext="none",
        )
        for name, colour, pattern, chances in series
    ]
    figure = go.Figure(bars)
    figure.update_layout(
        height=60 + 13 * len(rows) * len(series) + 6 * len(rows),
        margin={"l": 0, "r": 0, "t": 0, "b": 0},
        bargap=0.15,
        legend={"orientation": "h", "y": 1, "yanchor": "bottom"},
        xaxis={"range": [0, 1.12], "tickformat": ".0%", "tickvals": [0, 0.25, 0.5, 0.75, 1]},
        yaxis={
            "autorange": "reversed",
            "tickvals": rows,
            "ticktext": [_tick(each) for each in token.candidates],
            "tickfont": {"family": "monospace", "size": 14},
            "showgrid": False,
        },
    )
    return figure


def _tick(candidate: Candidate) -> str:
    label = html.escape(visible(candidate.label), quote=False)  # plotly reads tags in labels
    return label + (" ✓" if candidate.chosen else "" if candidate.allowed else " ✕")


def visible(label: str) -> str:
    return "".join("␣" if c == " " else c if c.isprintable() else repr(c)[1:-1] for c in label)


def percent(chance: float) -> str:
    """Never rounds to 0% or 100%: the difference from exactly zero is the point of a mask."""
    if 0 < chance < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < chance < 1 else f"{chance:.1%}".replace(".0%", "%")
