from collections.abc import Iterator

from netrunner.engine.components import Copy, Task
from netrunner.engine.programs.launching import launch
from netrunner.engine.rule import Effect, Offer, Spark
from netrunner.engine.scene import Scene
from netrunner.engine.systems import footholds, wires
from netrunner.engine.turn import Turn


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    if scene.dossier.access == "admin" and "monitor" not in scene.dossier.footholds:
        blocked, sparks = scene.unless_in(footholds.console_of(scene.system)), (Spark("touch", scene.here),)
        yield launch(scene, copy, "system", scene.here, scene.system.name, sparks=sparks, blocked=blocked)


def land(turn: Turn, task: Task) -> None:
    wires.fire_all(turn, task.system, "touch")
    footholds.gain(turn, task.actor, task.system, "monitor")
    footholds.listen(turn, task.actor, task.system, "monitor")


EFFECT = Effect(offers, land)
