"""Which effects play, and for how long: after a turn, on jacking in, and at the end."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from netrunner import content
from netrunner.protocol.events import Outcome
from netrunner.protocol.view import LOCKDOWN, View
from netrunner.text.narration import NarratedEvent
from netrunner.text.words import percent, program_label
from netrunner.ui.tui.panes.line import hops_left
from netrunner.ui.tui.panes.mods import mod_title, mods_fired
from netrunner.ui.tui.stage import effects
from netrunner.ui.tui.stage.circuit import Circuit
from netrunner.ui.tui.stage.effects import Effect
from netrunner.ui.tui.targets import Target

FRAME_S = 1 / 25
_BRIEF_S, _MOMENT_S, _LONG_S = 0.45, 0.8, 1.4
_MOST_PULSES = 8


class Animation(NamedTuple):
    seconds: float
    effect: Effect


def for_jacking_in() -> list[Animation]:
    return [Animation(_BRIEF_S, effects.ring), Animation(_MOMENT_S, partial(effects.ribbon, "jacked in", "cursor"))]


def for_ending(outcome: Outcome) -> list[Animation]:
    if outcome.result == "flatlined":
        return [Animation(_LONG_S, effects.flatline)]
    if outcome.result == "arrested":
        return [Animation(_MOMENT_S, partial(effects.shutters, "raid"))]
    return [Animation(_MOMENT_S, effects.gleam)] if outcome.result == "won" else []


def for_turn(before: View, after: View, news: Sequence[NarratedEvent]) -> list[Animation]:
    return [
        *_of_the_ice(before, after, news),
        *_of_traces(before, after),
        *_of_the_roll(news),
        *_headline(before, after, news),
    ]


def _of_the_ice(before: View, after: View, news: Sequence[NarratedEvent]) -> Iterator[Animation]:
    """A pulse goes down each wire from a piece that was in the news to one that has begun to launch."""
    system, circuit = after.here, Circuit(after.here)
    named = {told.facts.get(fact) for told in news for fact in ("ice", "target")}
    launches = (each for each in after.timeline if each.kind == "launch" and each not in before.timeline)
    started = {each.name for each in launches if each.system == after.at} | {told.facts.get("ice") for told in news}
    for ends in [ends for ends in circuit.wires if ends[0] in named and ends[1] in started][:_MOST_PULSES]:
        yield Animation(_BRIEF_S, partial(effects.pulse, ends))
    for piece in system.ice if before.at == after.at else ():
        if piece.state == "dead" and (was := before.here.piece(piece.name)) and was.state != "dead":
            yield Animation(_BRIEF_S, partial(effects.crumble, Target("ice", system.name, piece.name, piece.area)))


def _of_traces(before: View, after: View) -> Iterator[Animation]:
    for trace in after.traces if _nearest_trace(before) != _nearest_trace(after) else ():
        for ends in list(pairwise(trace.path[: trace.step + 1]))[-1:]:
            yield Animation(_BRIEF_S, partial(effects.pulse, ends))


def _of_the_roll(news: Sequence[NarratedEvent]) -> Iterator[Animation]:
    """The player's last roll, if its odds were known and in doubt."""
    for told in reversed(news):
        if (roll := told.roll) and roll.mine and roll.odds is not None and 0 < roll.odds < 1:
            what = str(told.facts.get("what", ""))
            label = program_label(what) if what in content.programs() else what.replace("-", " ").title()
            yield Animation(_MOMENT_S, partial(effects.roll, f"{label} {percent(roll.odds)}", roll.odds, roll.success))
            return


def _headline(before: View, after: View, news: Sequence[NarratedEvent]) -> Iterator[Animation]:
    if any(owner.alert == LOCKDOWN > before.alert(owner.name) for owner in after.owners):
        yield Animation(_MOMENT_S, partial(effects.shutters, "lockdown"))
        return
    kinds = {told.kind for told in news}
    is_last_hop = _nearest_trace(after) == 1 != _nearest_trace(before) and not after.located
    warnings = {"located": "located" in kinds, "one hop from home": is_last_hop, "alarm": "alarm" in kinds}
    if words := next((words for words, holds in warnings.items() if holds), None):
        yield Animation(_MOMENT_S, partial(effects.ribbon, words, "alarm"))
    elif "splice-sprung" in kinds:
        yield Animation(_MOMENT_S, partial(effects.ribbon, "splice", "friend"))
    elif fired := mods_fired(news):
        yield Animation(_MOMENT_S, partial(effects.ribbon, mod_title(fired[-1]), "flash"))


def _nearest_trace(view: View) -> int | None:
    return min((hops_left(view, each) for each in view.traces if each.likely_ms), default=None)
