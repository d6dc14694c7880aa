"""Every loop, as one entry each."""

from collections.abc import Callable
from dataclasses import dataclass

from playground.host.host import Host
from playground.i18n import Text
from playground.loops import prompts
from playground.loops.constrained import constrained
from playground.loops.native import native
from playground.loops.react import react
from playground.models.port import Model
from playground.trace.events import Outcome
from playground.trace.turns import Json, Message


@dataclass(frozen=True)
class Loop:
    run: Callable[[list[Message], Model, Host], Outcome]
    opening: Callable[[list[Json]], list[Message]]
    title: Text
    summary: Text
    needs_logits: bool = False  # so it cannot run on an endpoint


LOOPS = {
    "react": Loop(
        react,
        prompts.react_opening,
        Text("ReAct tags"),
        Text("The model writes a tag; our code parses it."),
    ),
    "native": Loop(
        native,
        prompts.native_opening,
        Text("Native function calling"),
        Text("The server parses; we answer each call by id."),
    ),
    "constrained": Loop(
        constrained,
        prompts.constrained_opening,
        Text("Constrained decoding"),
        Text("A grammar masks every token that does not fit."),
        needs_logits=True,
    ),
}
