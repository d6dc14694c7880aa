"""How a run went, worked out from its events and never from a fault's name."""

from typing import Literal

from playground.i18n import _
from playground.trace.events import CallAttempt, FaultStruck, Trace

FaultOutcome = Literal["prevented", "recovered", "gave-up", "not-applicable"]
Tone = Literal["good", "warning", "bad", "neutral"]


def fault_outcome(trace: Trace, fault: str) -> FaultOutcome:
    """Recovered means that a later call worked and the loop answered, not that it was right."""
    tokens = [token for turn in trace.turns for token in turn.reply.tokens]
    if any(each.pushed_by == fault and each.chosen.label != each.pushed for each in tokens):
        return "prevented"
    for index, event in enumerate(trace.events):
        if isinstance(event, FaultStruck) and event.fault == fault:
            later = [each for each in trace.events[index:] if isinstance(each, CallAttempt)]
            struck = later[0].call.name if later and event.how == "tool" else None
            worked = any(
                each.observation.error_type is None and struck in (None, each.call.name)
                for each in later
            )
            answered = trace.outcome is not None and trace.outcome.status == "done"
            return "recovered" if worked and answered else "gave-up"
    return "not-applicable"


def fault_verdict(trace: Trace, fault: str) -> tuple[Tone, str]:
    verdicts: dict[FaultOutcome, tuple[Tone, str]] = {
        "prevented": ("good", _("prevented")),
        "recovered": ("good", _("recovered")),
        "gave-up": ("bad", _("not recovered")),
        "not-applicable": ("neutral", _("no call to strike")),
    }
    return verdicts[fault_outcome(trace, fault)]


def verdict(trace: Trace) -> tuple[Tone, str]:
    if trace.outcome is None:
        return "neutral", _("Running")
    if trace.outcome.status == "stopped":
        return "warning", _("Stopped")
    if trace.outcome.status == "failed":
        return "bad", _("Failed")
    if not trace.attempts:
        return "neutral", _("Answered without a tool")
    if all(attempt.observation.error_type for attempt in trace.attempts):
        return "warning", _("Answered, but no call worked")
    return "good", _("Answered after tool use")


def totals(trace: Trace) -> str:
    """Steps, tokens and time on one line. A count that nobody reported is not guessed."""
    read = [turn.reply.prompt_tokens for turn in trace.turns]
    written = [turn.reply.completion_tokens for turn in trace.turns]
    parts = [_("1 step") if len(read) == 1 else _("{count} steps", count=len(read))]
    if None in read + written:
        parts.append(_("tokens not reported"))
    else:
        parts.append(
            _(
                "{read:,} tokens in, {written:,} out",
                read=sum(filter(None, read)),
                written=sum(filter(None, written)),
            )
        )
    if any(turn.reply.origin == "recorded" for turn in trace.turns):
        parts.append(_("{seconds:.1f} s as recorded", seconds=trace.seconds))
    else:
        parts.append(_("{seconds:.1f} s", seconds=trace.seconds))
    return " · ".join(parts)
