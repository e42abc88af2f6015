from collections.abc import Iterator

from netrunner.engine.components import Copy, Task
from netrunner.engine.programs.launching import breaking, strike, strike_offer, targets
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.systems import damage
from netrunner.engine.turn import Turn


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    for wall in targets(scene, copy):
        yield breaking(scene, strike_offer(scene, copy, wall), kills=True)


def land(turn: Turn, task: Task) -> None:
    throw = strike(turn, task, "crumble")
    if throw and throw.success:
        damage.stop(turn, task.subject, "dead")


EFFECT = Effect(offers, land)
