"""Stopping work that is under way."""

from collections.abc import Callable

from netrunner.ecs import Entity
from netrunner.engine import queries
from netrunner.engine.components import File, Haul, Task
from netrunner.engine.turn import Turn


def abort(turn: Turn, decker: Entity, which: Callable[[Task], bool]) -> None:
    for timer, task in queries.tasks_of(turn.world, decker):
        if which(task):
            turn.drop(timer)
            if task.action.verb == "download":
                _keep_progress(turn, task)
            turn.tell(decker, "aborted", action=task.action.text)


def _keep_progress(turn: Turn, task: Task) -> None:
    name, kept = turn.world.get(task.subject, File).name, turn.world.get(task.actor, Haul).downloaded_ms
    turn.world.put(task.actor, Haul({**kept, name: kept.get(name, 0) + turn.now_ms - task.started_ms}))
