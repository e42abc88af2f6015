"""What Crash and wrecking have in common. Both reach a neighbour, since nobody should be inside at the time."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Note
from netrunner.protocol.job import GoalView
from netrunner.rules import queries
from netrunner.rules.deck.launching import botch
from netrunner.rules.detection import alert
from netrunner.rules.ice import black_ice
from netrunner.rules.jobs import ending, prize, progress
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.net import outages
from netrunner.rules.net.components import Down, Line
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.context import ActionContext
from netrunner.rules.turns.offers import fizzle, roll
from netrunner.rules.turns.turn import Turn


def within_reach(context: ActionContext) -> Iterator[tuple[Dossier, Note | None]]:
    """Each system where the decker is admin, and what stands in the way."""
    if context.dossier.access == "admin":
        yield context.dossier, None
    for _, known in context.neighbours:
        if known.access == "admin" and not known.down:
            yield known, None if context.can_route else Note("no-route")


def warnings(context: ActionContext, known: Dossier) -> Iterator[Note]:
    if known.system in context.line:
        yield Note("cuts-you-off")
    yield Note("raises-alert")
    yield from context.evidence("miss-evidence", known.system)


def attempt(turn: Turn, task: Task, effect: str) -> bool:
    world, there = turn.world, evolve(task, system=task.subject)
    if world.has(task.subject, Down) or dossiers.dossier(world, task.actor, task.subject).access != "admin":
        fizzle(turn, task)
        return False
    throw = roll(turn, there, effect)
    if not throw.success:
        botch(turn, there, throw)
    return throw.success


def crash(turn: Turn, decker: Entity, system: Entity) -> None:
    _bring_down(turn, decker, system, content.rules().crash_ms)


def wreck(turn: Turn, decker: Entity, system: Entity) -> None:
    world = turn.world
    burnt = [each for each, line in world.each(Line) if system in line.systems]
    dossiers.amend(world, decker, system, wrecked=True)
    _bring_down(turn, decker, system, None)
    for victim in burnt:
        if world.has(victim, Line):
            black_ice.burn(turn, system, victim)
    if queries.prize_at_stake(world, system):
        prize.lose(turn, "prize-erased")
    if goals_resting_on(world, system):
        ending.end(turn, "late", "wrecked")


def goals_resting_on(world: World, system: Entity) -> list[GoalView]:
    """The goals that losing this system would ruin: unfinished ones, a plant, and devices that a team may need again."""
    there = [goal for goal in progress.goals(world) if goal.system == queries.name_of(world, system)]
    lasting = ("plant",) if progress.seems_done(world) else ("plant", "switch")
    return [goal for goal in there if goal.kind in lasting or not (goal.done or goal.kind == "decrypt")]


def _bring_down(turn: Turn, decker: Entity, system: Entity, for_ms: int | None) -> None:
    turn.publish("crashed", system)
    dossiers.amend(turn.world, decker, system, down=True)
    outages.take_down(turn, system, for_ms)
    alert.raise_alert(turn, system)
