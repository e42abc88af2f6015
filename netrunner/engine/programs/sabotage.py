"""What Crash and wrecking have in common. Both reach a neighbour, since nobody should be inside at the time."""

from collections.abc import Iterator

from netrunner import content
from netrunner.ecs import Entity, World
from netrunner.engine import jobs, queries
from netrunner.engine.components import Dossier, Down, Line, Task
from netrunner.engine.programs.launching import botch
from netrunner.engine.rule import moot, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import alert, ending, harm, knowledge, outages, prize
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Note
from netrunner.protocol.job import GoalView
from netrunner.values import evolve


def within_reach(scene: Scene) -> Iterator[tuple[Dossier, Note | None]]:
    """Each system where the decker is admin, and what stands in the way."""
    if scene.dossier.access == "admin":
        yield scene.dossier, None
    for _, known in scene.neighbours:
        if known.access == "admin" and not known.down:
            yield known, None if scene.can_route else Note("no-route")


def warnings(scene: Scene, known: Dossier) -> Iterator[Note]:
    if known.system in scene.line:
        yield Note("cuts-you-off")
    yield Note("raises-alert")
    yield from scene.evidence("miss-evidence", known.system)


def attempt(turn: Turn, task: Task, effect: str) -> bool:
    world, there = turn.world, evolve(task, system=task.subject)
    if world.has(task.subject, Down) or knowledge.dossier(world, task.actor, task.subject).access != "admin":
        moot(turn, task)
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
    knowledge.amend(world, decker, system, wrecked=True)
    _bring_down(turn, decker, system, None)
    for victim in burnt:
        if world.has(victim, Line):
            harm.burn(turn, system, victim)
    if queries.prize_at_stake(world, system):
        prize.lose(turn, "prize-erased")
    if goals_resting_on(world, system):
        ending.end(turn, "late", "wrecked")


def goals_resting_on(world: World, system: Entity) -> list[GoalView]:
    """Those still to be done there, a bug that must stay, and any door that a team may need again."""
    there = [goal for goal in jobs.goals(world) if goal.system == queries.name_of(world, system)]
    lasting = ("plant",) if jobs.seems_done(world) else ("plant", "switch")
    return [goal for goal in there if goal.kind in lasting or not (goal.done or goal.kind == "decrypt")]


def _bring_down(turn: Turn, decker: Entity, system: Entity, for_ms: int | None) -> None:
    jobs.notice(turn, "crashed", system)
    knowledge.amend(turn.world, decker, system, down=True)
    outages.take_down(turn, system, for_ms)
    alert.raise_alert(turn, system)
