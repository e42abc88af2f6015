"""Programs that do their work by being up. The rules that they bend ask whether they are."""

from collections.abc import Iterator

from netrunner import content
from netrunner.engine import hardware
from netrunner.engine.components import Copy, Loadout, Task
from netrunner.engine.programs.launching import launch
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.turn import DEADLINE, Turn


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    if copy.program not in scene.loadout.up and not (content.programs()[copy.program].local and scene.at_home):
        yield launch(scene, copy, "deck", scene.actor)


def land(turn: Turn, task: Task) -> None:
    program = task.action.program or ""
    turn.world.update(task.actor, Loadout, up=(*turn.world.get(task.actor, Loadout).up, program))
    turn.tell(task.actor, "up", program=program)
    if phases := content.programs()[program].lasts_phases:
        turn.schedule(
            "expire", task.actor, phases * hardware.phase_ms(turn.world, task.actor), DEADLINE + 1, name=program
        )


EFFECT = Effect(offers, land)
