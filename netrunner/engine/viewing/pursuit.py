"""Where each Trace is, and when it will get home."""

from fractions import Fraction

from attrs import evolve

from netrunner.dice import Attempt, odds
from netrunner.ecs import Entity, World
from netrunner.engine import queries
from netrunner.engine.components import Ice, System, Tracing
from netrunner.engine.systems import access, knowledge, traces
from netrunner.protocol.view import TraceView

_LONGEST_HOLD = Fraction(20)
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
    link = queries.link_between(world, *tracing.path[tracing.step : tracing.step + 2])
    wall = access.wall_on(world, link) if tracing.hop == 0 else None
    seen = wall is not None and knowledge.sighting_of(world, tracing.quarry, wall)
    return max((timer.due_ms for _, timer in queries.timers(world, "lapse", wall or 0)), default=0) if seen else 0


def _tries_to_home(world: World, trace: Entity, tracing: Tracing) -> tuple[int, Fraction | None]:
    model, fewest = queries.dice_model(world), 0
    expected, held = Fraction(0), False
    while tracing.step < len(tracing.path) - 1:
        if laid := traces.false_trail(world, tracing):
            chance = _hound_odds(world, trace, tracing.quarry, laid.skill)
            held = chance is None
            expected += min(1 / chance - 1, _LONGEST_HOLD) if chance else _LONGEST_HOLD
        still_there, trying = Fraction(1), tracing
        while check := traces.next_check(world, trace, trying):
            expected += still_there
            still_there *= 1 - odds(model, check)
            trying = evolve(trying, misses=trying.misses + 1)
        expected += still_there
        fewest += 1
        tracing = traces.moved_on(world, tracing)
    return fewest, None if held else expected


def _hound_odds(world: World, trace: Entity, quarry: Entity, misdirection: int) -> Fraction | None:
    """None when no Bloodhound is known."""
    for piece in knowledge.dossier(world, quarry, world.get(trace, Ice).system).ice:
        if piece.measured and piece.state == "running" and queries.program_of(world, piece.ice).sense == "hound":
            return odds(queries.dice_model(world), Attempt(queries.ice_skill(world, piece.ice), against=misdirection))
    return None
