"""Programs that do their work by being up. The rules that they bend ask whether they are."""

from collections.abc import Iterator

from netrunner.engine.components import Copy, Loadout, Task
from netrunner.engine.programs.launching import launch
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.turn import Turn


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    if copy.program not in scene.loadout.up:
        yield launch(scene, copy, "deck", scene.actor)


def land(turn: Turn, task: Task) -> None:
    program = task.action.program or ""
    turn.world.update(task.actor, Loadout, up=(*turn.world.get(task.actor, Loadout).up, program))
    turn.tell(task.actor, "up", program=program)


EFFECT = Effect(offers, land)
