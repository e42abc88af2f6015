"""How far the job has got, by the rules of its kind."""

from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.job import GoalView
from netrunner.rules.jobs import decker_jobs, file_jobs, system_jobs
from netrunner.rules.jobs.components import Job
from netrunner.rules.jobs.goals import JobRules
from netrunner.rules.opponents import rivals, sides
from netrunner.rules.opponents.components import Contract
from netrunner.rules.turns.components import Timer
from netrunner.rules.turns.turn import Signal, Turn

KINDS = file_jobs.KINDS | system_jobs.KINDS | decker_jobs.KINDS
"""An entry for each row of `assets/jobs.toml`."""


def goals(world: World) -> tuple[GoalView, ...]:
    return tuple(_rules(world).goals(world, world.get(ROOT, Job)))


def goals_of(world: World, decker: Entity) -> tuple[GoalView, ...]:
    """Any decker's goals. A drone has those of its launcher, and a keeper has none."""
    head = sides.principal(world, decker)
    if world.has(head, Contract):
        return tuple(rivals.goals(world, head))
    return goals(world) if sides.is_player(world, head) else ()


def seems_done(world: World) -> bool:
    return all(goal.done for goal in goals(world))


def is_done(world: World) -> bool:
    truth = _rules(world).truth
    return truth(world, world.get(ROOT, Job)) if truth else seems_done(world)


def on_signal(turn: Turn, signal: Signal, subject: Entity) -> None:
    if listener := _rules(turn.world).on_signal.get(signal):
        listener(turn, subject)


def on_timer(turn: Turn, timer: Timer) -> None:
    _rules(turn.world).on_timer[timer.name](turn, timer.subject)


def _rules(world: World) -> JobRules:
    return KINDS[world.get(ROOT, Job).kind]
