"""What each kind of job asks: one module for each row of `assets/jobs.toml`."""

from functools import cache
from importlib import import_module

from netrunner.ecs import ROOT, Entity, World
from netrunner.engine import sides
from netrunner.engine.components import Contract, Job, Timer
from netrunner.engine.jobs.terms import Deed, Terms
from netrunner.engine.systems import contracts
from netrunner.engine.turn import Turn
from netrunner.protocol.job import GoalView


def goals(world: World) -> tuple[GoalView, ...]:
    return tuple(_terms(world).goals(world, world.get(ROOT, Job)))


def goals_of(world: World, decker: Entity) -> tuple[GoalView, ...]:
    """A drone knows its launcher's. A keeper has none."""
    head = sides.principal(world, decker)
    if world.has(head, Contract):
        return tuple(contracts.goals(world, head))
    return goals(world) if sides.is_player(world, head) else ()


def seems_done(world: World) -> bool:
    return all(goal.done for goal in goals(world))


def is_done(world: World) -> bool:
    truth = _terms(world).truth
    return truth(world, world.get(ROOT, Job)) if truth else seems_done(world)


def begin(turn: Turn) -> None:
    notice(turn, "begin", ROOT)


def notice(turn: Turn, deed: Deed, subject: Entity) -> None:
    if reaction := _terms(turn.world).on_deed.get(deed):
        reaction(turn, subject)


def tick(turn: Turn, timer: Timer) -> None:
    _terms(turn.world).on_timer[timer.name](turn, timer.subject)


def _terms(world: World) -> Terms:
    return _terms_of(world.get(ROOT, Job).kind)


@cache
def _terms_of(kind: str) -> Terms:
    terms: Terms = import_module(f"{__name__}.{kind}").TERMS
    return terms
