"""Stopping work that is under way."""

from collections.abc import Callable

from netrunner.ecs import Entity, World
from netrunner.engine import queries
from netrunner.engine.components import File, Haul, System, Task
from netrunner.engine.turn import Turn


def abort(turn: Turn, decker: Entity, which: Callable[[Task], bool]) -> None:
    for timer, task in queries.tasks_of(turn.world, decker):
        if which(task):
            turn.drop(timer)
            if task.action.verb == "download":
                _keep_progress(turn, task)
            turn.tell(decker, "aborted", action=task.action.text)


def progress_key(world: World, file: Entity) -> str:
    """A backup has the name of its original, and none of its progress."""
    return f"{world.get(world.get(file, File).system, System).name}/{world.get(file, File).name}"


def _keep_progress(turn: Turn, task: Task) -> None:
    key, kept = progress_key(turn.world, task.subject), turn.world.get(task.actor, Haul).downloaded_ms
    turn.world.update(task.actor, Haul, downloaded_ms={**kept, key: kept.get(key, 0) + turn.now_ms - task.started_ms})
