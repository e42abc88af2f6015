"""Where each Trace is, and when it will get home."""

from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from netrunner import content
from netrunner.core.dice import Attempt, Model, odds
from netrunner.core.ecs import Entity, World
from netrunner.protocol.view import TraceView
from netrunner.rules import queries
from netrunner.rules.detection import traces
from netrunner.rules.detection.components import Tracing
from netrunner.rules.ice import dropped
from netrunner.rules.ice.components import Ice, PlayerIce
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net import access
from netrunner.rules.net.components import System

_Tries: TypeAlias = tuple[tuple[int, int | None], ...]
"""A series of attempts, each as its skill and the skill that it must beat."""
_LONGEST_HOLD = 20
"""Tries of a Bloodhound beyond which an estimate says nothing useful."""


def trace_view(world: World, trace: Entity, tracing: Tracing) -> TraceView:
    earliest_ms = likely_ms = None
    if ticks := queries.timers(world, "trace", trace):
        first_ms, hop_ms = ticks[0][1].due_ms, queries.trace_hop_ms(world, trace)
        first_ms = max(first_ms, _wall_falls_ms(world, tracing))
        fewest, expected = _tries_to_home(world, trace, tracing)
        earliest_ms = first_ms + (fewest - 1) * hop_ms
        likely_ms = None if expected is None else first_ms + (round(expected) - 1) * hop_ms
    path = tuple(world.get(system, System).name for system in tracing.path)
    return TraceView(path[0], path, tracing.step, tracing.hop, earliest_ms, likely_ms)


def _wall_falls_ms(world: World, tracing: Tracing) -> int:
    wall = access.wall_on(world, traces.next_link(world, tracing)) if tracing.hop == 0 else None
    seen = wall is not None and dossiers.sighting_of(world, tracing.quarry, wall)
    return max((timer.due_ms for _, timer in queries.timers(world, "lapse", wall or 0)), default=0) if seen else 0


def _tries_to_home(world: World, trace: Entity, tracing: Tracing) -> tuple[int, Fraction | None]:
    """The fewest and the mean ticks until it arrives. The mean is None if a false trail will hold it for good."""
    hound, hops, held = _known_hound(world, trace, tracing.quarry), 0, False
    sure, mean, model = 0, Fraction(0), queries.dice_model(world)
    while tracing.step < len(tracing.path) - 1:
        runs = [_checks(world, trace, tracing)]
        if traces.false_trail(world, tracing):
            held = hound is None
            runs += [_retried(world, traces.sniff(world, hound, tracing.quarry), _LONGEST_HOLD)] if hound else []
        if (wall := traces.dropped_wall(world, tracing)) is not None:
            tries_left = _tries_at(world, trace, wall) - hops - sure
            runs.append(_retried(world, dropped.battering(world, trace, wall), tries_left))
        for tries in filter(None, runs):
            sure_misses, mean_misses = _misses(model, tries)
            sure, mean = sure + sure_misses, mean + mean_misses
        hops, tracing = hops + 1, traces.moved_on(world, tracing)
    return hops + sure, None if held else hops + mean


def _tries_at(world: World, trace: Entity, wall: Entity) -> int:
    """How many times the Trace moves before a dropped wall lapses by itself."""
    left_ms = queries.timers(world, "dissolve", wall)[0][1].due_ms - queries.timers(world, "trace", trace)[0][1].due_ms
    return left_ms // queries.trace_hop_ms(world, trace) + 1


def _checks(world: World, trace: Entity, tracing: Tracing) -> _Tries:
    """Each check that it may have to make for its next hop."""
    rules, first = content.rules(), traces.next_check(world, trace, tracing)
    return _retried(world, first, rules.trace_tries - 1 - tracing.misses, rules.trace_retry) if first else ()


def _retried(world: World, first: Attempt, count: int, penalty: int = 0) -> _Tries:
    step, skill = queries.dice_model(world).retry_step(penalty), first.total
    return tuple((skill + step * misses, first.against) for misses in range(count))


@lru_cache(maxsize=1024)
def _misses(model: Model, tries: _Tries) -> tuple[int, Fraction]:
    """The misses before the first success: how many are certain, and the mean."""
    all_missed, sure, mean = Fraction(1), 0, Fraction(0)
    for skill, against in tries:
        all_missed *= 1 - odds(model, Attempt(skill, against=against))
        sure, mean = sure + (all_missed == 1), mean + all_missed
    return sure, mean


def _known_hound(world: World, trace: Entity, quarry: Entity) -> Entity | None:
    if world.has(trace, PlayerIce):
        return trace
    for piece in dossiers.dossier(world, quarry, world.get(trace, Ice).system).ice:
        if piece.measured and piece.state == "running" and queries.does(world, piece.ice, "sniffs-trails"):
            return piece.ice
    return None
