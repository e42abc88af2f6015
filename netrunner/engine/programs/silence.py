from collections.abc import Iterator

from netrunner.engine.components import Copy, Task
from netrunner.engine.programs.launching import breaking, strike, strike_offer, targets
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.systems import damage
from netrunner.engine.turn import Turn


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    for alarm in targets(scene, copy):
        yield breaking(scene, strike_offer(scene, copy, alarm), kills=False)


def land(turn: Turn, task: Task) -> None:
    throw = strike(turn, task, "silence")
    if throw and throw.success:
        damage.stop(turn, task.subject, "silenced", concealed=throw.critical)


EFFECT = Effect(offers, land)
