from collections.abc import Iterator

from netrunner import content
from netrunner.engine.components import Copy, Gate, Task
from netrunner.engine.programs.launching import gate_offer, targets, try_gate
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Note
from netrunner.values import evolve


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    rules = content.rules()
    for password in targets(scene, copy):
        gate = scene.world.get(password.ice, Gate)
        secure = ("secure", rules.secure_webster if scene.system.security == "secure" else 0)
        offer = gate_offer(scene, copy, password, secure, (gate.rating, rules.ratings[gate.rating]))
        is_hopeless = not rules.locks[gate.lock].guessable and offer.blocked != Note("open")
        yield evolve(offer, blocked=Note("unguessable", gate.lock)) if is_hopeless else offer


def land(turn: Turn, task: Task) -> None:
    try_gate(turn, task, "webster")


EFFECT = Effect(offers, land)
