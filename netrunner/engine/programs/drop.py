"""Ice that a decker runs: it is left behind on a line, on a door or in an area."""

from collections.abc import Iterator

from netrunner import content
from netrunner.engine import arsenal, attempts, queries
from netrunner.engine.components import Copy, Dropped, Place, Task
from netrunner.engine.programs.launching import launch
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.systems import dropped
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Note
from netrunner.protocol.routes import can_dial_from
from netrunner.protocol.view import FLOOR


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    where = content.programs()[copy.program].drops
    if not scene.can_route or (scene.came_from is None and not scene.dossier.staff):
        return
    replaces = dropped.replaced(scene.world, scene.actor, copy.program)
    if where == "line" and scene.came_from is not None:
        link = queries.link_between(scene.world, scene.here, scene.came_from)
        blocked = None if can_dial_from(scene.area) else Note("elsewhere", FLOOR)
        notes = (Note("toward", scene.name_of(scene.came_from)), *replaces)
        yield launch(scene, copy, "deck", link, notes=notes, blocked=blocked)
    elif where == "area" or (where == "door" and not can_dial_from(scene.area)):
        yield launch(scene, copy, "deck", scene.here, notes=replaces)


def land(turn: Turn, task: Task) -> None:
    world, copy = turn.world, arsenal.copy_of(turn.world, task.actor, task.action.program)
    assert copy is not None
    skill, area = attempts.own(world, task.actor, copy.skill).total, world.get(task.actor, Place).area
    link = None if task.subject == task.system else task.subject
    dropped.leave(turn, Dropped(task.actor, copy.program, skill, task.system, area, link))
    turn.tell(task.actor, "dropped", what=content.programs()[copy.program].drops or "", program=copy.program, area=area)


EFFECT = Effect(offers, land)
