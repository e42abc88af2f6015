"""Which motion goes with what has just happened."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from netrunner.protocol.events import Outcome
from netrunner.protocol.routes import neighbours
from netrunner.protocol.view import TraceView, View
from netrunner.text.events import Told
from netrunner.ui.tui import motion
from netrunner.ui.tui.motion import Effect
from netrunner.ui.tui.rows import Span
from netrunner.ui.tui.targets import Target

_BLINK_S, _BRIEF_S, _MOMENT_S, _LAST_BREATH_S = 0.3, 0.45, 0.8, 1.6
_FIRING = ("barks", "alarm", "trace-starts", "winds-up")


def hops_left(view: View, trace: TraceView) -> int:
    """From the Trace to home."""
    hops = sum(dict(neighbours(view, this))[that] for this, that in pairwise(trace.path[trace.step :]))
    return max(1, hops - trace.hop)


def jacking_in() -> list[Effect]:
    return [motion.ring(lambda span: span.ink == "you", _BRIEF_S), motion.ribbon("jacked in", "cursor", _MOMENT_S)]


def ending(outcome: Outcome) -> list[Effect]:
    if outcome.result == "flatlined":
        return [motion.flatline(_LAST_BREATH_S)]
    if outcome.result == "arrested":
        return [motion.flash(_is_frame, "danger", _MOMENT_S)]
    return [motion.gleam(_MOMENT_S)] * (outcome.result == "won")


def turn(before: View, after: View, news: Sequence[Told]) -> Iterator[Effect]:
    kinds = {told.kind for told in news}
    if fired := {(told.facts.get("system", after.at), told.facts.get("ice")) for told in news if told.kind in _FIRING}:

        def is_fired(span: Span) -> bool:
            return isinstance(span.hit, Target) and (span.hit.system, span.hit.name) in fired

        yield motion.pulse(is_fired, "alarm", _BRIEF_S)
    was, now = (min((hops_left(view, each) for each in view.traces), default=None) for view in (before, after))
    if now is not None and now != was:
        yield motion.pulse(lambda span: "traced" in span.ink, "alarm", _BRIEF_S, leftward=True)
    is_last_hop = now == 1 and was != 1 and not after.located
    if (
        words := "located"
        if "located" in kinds
        else "one hop from home"
        if is_last_hop
        else "alarm" * ("alarm" in kinds)
    ):
        yield motion.flash(_is_frame, "danger", _BLINK_S)
        yield motion.ribbon(words, "alarm", _MOMENT_S)


def _is_frame(span: Span) -> bool:
    return span.ink in ("frame", "accent") and span.text[:1] in "╭╮╰╯│─"
