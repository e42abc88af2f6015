from collections.abc import Iterator

from netrunner.engine.components import Copy, Task
from netrunner.engine.programs.launching import gate_offer, targets, try_gate
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.turn import Turn


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    for datalock in targets(scene, copy):
        yield gate_offer(scene, copy, datalock)


def land(turn: Turn, task: Task) -> None:
    try_gate(turn, task, "skeleton-key")


EFFECT = Effect(offers, land)
