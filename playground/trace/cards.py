"""A trace told as cards: each message, tied to its call, with a note on what happened to it."""

from dataclasses import dataclass, field
from typing import Literal

from playground.i18n import _
from playground.trace.events import CallAttempt, FaultStruck, ModelTurn, Trace
from playground.trace.turns import Message, TokenStep, text_of


@dataclass(frozen=True)
class Note:
    kind: Literal["injected", "caught", "prevented", "info"]
    text: str
    quote: str | None = None


@dataclass
class Card:
    message: Message
    labels: list[str] = field(default_factory=list)  # where a model turn came from
    calls: list[int] = field(default_factory=list)  # the calls that it makes, or answers
    notes: list[Note] = field(default_factory=list)
    turn: ModelTurn | None = None
    step: int = 0  # the turn's place in the trace
    attempt: CallAttempt | None = None

    @property
    def text(self) -> str:
        # A damaged native call is shown as it arrived; a note says what the history keeps.
        if self.turn and self.turn.reply.message.get("tool_calls"):
            return spelled(self.turn.reply.message, ids_from=self.message)
        return spelled(self.message)


def cards_of(trace: Trace) -> list[Card]:
    """The question and all that follows it."""
    cards = {i: Card(message) for i, message in enumerate(trace.messages) if i >= trace.asked_at}
    struck: list[FaultStruck] = []
    reply_at = at = calls = steps = 0
    for event in trace.events:
        if isinstance(event, FaultStruck):
            struck.append(event)
            continue
        if isinstance(event, ModelTurn):
            reply_at = at = len(event.request.messages)
        else:
            at, calls = at + 1, calls + 1
        if at not in cards:  # a running loop has not appended the message yet
            break
        if isinstance(event, ModelTurn):
            cards[at].step, steps = steps, steps + 1
            _tell_turn(cards[at], event, struck)
        else:
            _tell_attempt(cards[at], event, struck)
            cards[reply_at].calls.append(calls)
            cards[at].calls.append(calls)
        struck = []
    return list(cards.values())


def spelled(message: Message, ids_from: Message | None = None) -> str:
    """A message's text, then each of its calls as `id: name arguments`."""
    lines = [text_of(message)]
    if message.get("role") == "tool":
        return f"{message.get('tool_call_id')}: {lines[0]}"
    given = message.get("tool_calls") or []
    kept = (ids_from or message).get("tool_calls")
    for index, call in enumerate(given if isinstance(given, list) else [given]):
        match call:
            case {"function": {"name": name, "arguments": arguments}}:
                written = f"{name} {arguments}"
            case _:
                written = str(call)
        lines.append(f"{kept[index].get('id')}: {written}" if isinstance(kept, list) else written)
    return "\n".join(filter(None, lines))


def _tell_turn(card: Card, turn: ModelTurn, struck: list[FaultStruck]) -> None:
    reply = turn.reply
    card.turn = turn
    card.labels = [_("recorded") if reply.origin == "recorded" else _("live")]
    if struck:
        card.labels.append(_("injected"))
    for each in struck:
        if each.original is not None:
            text = _("Injected {fault}. The model itself wrote:", fault=each.fault)
            card.notes.append(Note("injected", text, spelled(each.original)))
    card.notes += [_push_note(token) for token in reply.tokens if token.pushed_by]
    if any(token.overruled for token in reply.tokens):
        text = _("At ◆ the mask refused the model's own favourite.")
        card.notes.append(Note("prevented", text))
    if reply.unenforced and not card.step:
        keywords = ", ".join(reply.unenforced)
        text = _("The grammar cannot enforce {keywords}; the host checks later.", keywords=keywords)
        card.notes.append(Note("info", text))
    if reply.cut_off:
        card.notes.append(Note("info", _("The reply was cut off at the token limit.")))
    if reply.content.strip() != text_of(card.message).strip():
        text = _("The loop trimmed this reply for the history. It arrived as:")
        card.notes.append(Note("info", text, reply.content))


def _push_note(token: TokenStep) -> Note:
    favoured = max(token.candidates, key=lambda candidate: candidate.pushed or 0)
    values = {"fault": token.pushed_by, "token": token.pushed, "chance": favoured.pushed}
    if favoured.allowed:
        text = _(
            "Injected {fault} at ⚡: “{token}” was pushed, and the grammar allows it.", **values
        )
        return Note("injected", text)
    text = _(
        "Injected {fault} at ⚡: “{token}” was pushed to {chance:.0%}, and the mask refused it.",
        **values,
    )
    return Note("prevented", text)


def _tell_attempt(card: Card, attempt: CallAttempt, struck: list[FaultStruck]) -> None:
    observation = attempt.observation
    card.attempt = attempt
    for each in struck:
        card.labels.append(_("injected"))
        card.notes.append(Note("injected", _("Injected {fault} in the tool.", fault=each.fault)))
    if observation.error_type is None:
        return
    if observation.error_type == "timeout":
        text = _(
            "Caught by the deadline: the host stopped waiting after {seconds:g} s.",
            seconds=observation.seconds,
        )
        if observation.simulated_clock:
            text += " " + _("The clock is simulated, so you did not wait.")
    else:
        text = {
            "parse": _("Caught by the parser: nothing ran, and the model is asked again."),
            "lookup": _(
                "Caught by the name lookup: nothing ran, and the model gets the real names."
            ),
            "validate": _("Caught by the schema check: nothing ran, and the model is told why."),
            "execute": _("The tool raised an error, and the model gets a summary of it:"),
        }[observation.stage]
    card.notes.append(Note("caught", text, observation.detail))
    if observation.stage == "parse" and attempt.call.id:
        text = _(
            "The history holds {{}} in place of the broken arguments, which some servers refuse."
        )
        card.notes.append(Note("info", text))
