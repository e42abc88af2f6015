from collections.abc import Iterator

from netrunner import content
from netrunner.engine.components import Copy, Task
from netrunner.engine.programs.launching import gate_offer, targets, try_gate
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.turn import Turn


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    penalty = content.rules().secure_webster if scene.system.security == "secure" else 0
    for password in targets(scene, copy):
        yield gate_offer(scene, copy, password, ("secure", penalty))


def land(turn: Turn, task: Task) -> None:
    try_gate(turn, task, "webster")


EFFECT = Effect(offers, land)
