"""A system goes down and comes back: by its own order, by Crash, or for good by `wreck`."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Note
from netrunner.protocol.job import GoalView
from netrunner.rules import queries
from netrunner.rules.deck.components import Decker
from netrunner.rules.deck.launching import succeeds
from netrunner.rules.detection import alert
from netrunner.rules.detection.components import Tracing
from netrunner.rules.ice import black_ice
from netrunner.rules.ice.components import Gate
from netrunner.rules.jobs import ending, prize, progress
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.net.components import Contents, Down, Line, Place, System
from netrunner.rules.opponents import exits
from netrunner.rules.turns.components import Task, Timer
from netrunner.rules.turns.offers import ActionContext, fizzle
from netrunner.rules.turns.turn import DEADLINE, Turn


def take_down(turn: Turn, system: Entity, for_ms: int | None) -> None:
    """Cuts every line through it. With no time given, it never comes back."""
    world = turn.world
    world.put(system, Down())
    turn.cancel(system, "reboot")
    if for_ms is not None:
        turn.schedule("reboot", system, for_ms, DEADLINE)
    for piece in world.get(system, Contents).ice:
        turn.cancel(piece, "trace")
        world.remove(piece, Tracing)
        # A wall on a door goes on being renewed, or the restart would leave it down for good.
        if not world.has(piece, Gate):
            turn.cancel(piece, "launch")
    for decker in dossiers.watchers(world, system):
        dossiers.amend(world, decker, system, down=True)
        if world.has(decker, Place):
            exits.cut_off(turn, decker)


def reboot(turn: Turn, timer: Timer) -> None:
    world, system = turn.world, timer.subject
    world.remove(system, Down)
    for decker, _ in world.each(Decker):
        if (known := dossiers.find_dossier(world, decker, system)) and known.down:
            dossiers.amend(world, decker, system, down=False)
            turn.tell(decker, "rebooted", system=queries.name_of(world, system))


def slow(turn: Turn, by: Entity, system: Entity, percent: int) -> None:
    world = turn.world
    phase_ms = world.get(system, System).phase_ms * percent // 100
    world.update(system, System, phase_ms=phase_ms)
    for decker, _ in world.each(Decker):
        if dossiers.find_dossier(world, decker, system):
            dossiers.amend(world, decker, system, slowed=True)
    turn.tell(by, "system-slowed", system=queries.name_of(world, system), phase_ms=phase_ms)


def within_reach(context: ActionContext) -> Iterator[tuple[Dossier, Note | None]]:
    """This system and its neighbours, where the decker is admin, each with whatever blocks sabotaging it."""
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


def roll_sabotage(turn: Turn, task: Task, effect: str) -> bool:
    world, there = turn.world, evolve(task, system=task.subject)
    if world.has(task.subject, Down) or dossiers.dossier(world, task.actor, task.subject).access != "admin":
        fizzle(turn, task)
        return False
    return succeeds(turn, there, effect)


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
        prize.destroy(turn)
    if goals_resting_on(world, system):
        ending.end(turn, "late", "wrecked")


def goals_resting_on(world: World, system: Entity) -> list[GoalView]:
    """The goals that wrecking it would ruin: unfinished ones, a plant, and devices that a team may need again."""
    there = [goal for goal in progress.goals(world) if goal.system == queries.name_of(world, system)]
    lasting = ("plant",) if progress.is_done(world) else ("plant", "switch")
    return [goal for goal in there if goal.kind in lasting or not (goal.done or goal.kind == "decrypt")]


def _bring_down(turn: Turn, decker: Entity, system: Entity, for_ms: int | None) -> None:
    turn.publish("crashed", system)
    dossiers.amend(turn.world, decker, system, down=True)
    take_down(turn, system, for_ms)
    alert.raise_alert(turn, system, "outage")
