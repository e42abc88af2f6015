"""Aborting tasks, and scheduling a decker's next turn."""

from collections.abc import Callable

from netrunner.core.ecs import Entity, World
from netrunner.rules import queries
from netrunner.rules.files.components import File, Haul
from netrunner.rules.net.components import Place, System
from netrunner.rules.opponents import sides
from netrunner.rules.opponents.components import Persona, Standby
from netrunner.rules.turns.components import Task, Timer
from netrunner.rules.turns.turn import TURN, Turn


def abort(turn: Turn, decker: Entity, which: Callable[[Task], bool]) -> None:
    for timer, task in queries.tasks_of(turn.world, decker):
        if which(task):
            turn.drop(timer)
            if task.action.verb == "download":
                _keep_progress(turn, task)
            turn.tell(decker, "aborted", action=task.action.text)
            is_an_attack = (
                task.action.verb == "run" and task.subject != decker and turn.world.has(task.subject, Persona)
            )
            if is_an_attack and sides.is_player(turn.world, task.subject):
                turn.tell(task.subject, "called-off", program=task.program)


def progress_key(world: World, file: Entity) -> str:
    """The key of a download's progress. It includes the system, so that a backup starts from nothing."""
    return f"{world.get(world.get(file, File).system, System).name}/{world.get(file, File).name}"


def _keep_progress(turn: Turn, task: Task) -> None:
    key, kept = progress_key(turn.world, task.subject), turn.world.get(task.actor, Haul).downloaded_ms
    turn.world.update(task.actor, Haul, downloaded_ms={**kept, key: kept.get(key, 0) + turn.now_ms - task.started_ms})


def give_turn(turn: Turn, decker: Entity, in_ms: int) -> None:
    if turn.world.has(decker, Place) and not turn.world.has(decker, Standby):
        # The player goes last on a millisecond, so that everyone's next move is already on the timeline.
        turn.schedule("turn", decker, in_ms, TURN + sides.is_player(turn.world, decker))


def shift_turn(turn: Turn, decker: Entity, by_ms: int) -> None:
    for key, timer in queries.timers(turn.world, "turn", decker):
        turn.world.update(key, Timer, due_ms=timer.due_ms + by_ms)
