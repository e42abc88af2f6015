"""One program that does the work of whichever other suits its target."""

from collections.abc import Iterator

from netrunner import content
from netrunner.engine.components import Copy, Ice, Task
from netrunner.engine.programs import effect_of
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.turn import Turn
from netrunner.values import evolve


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    for role in content.programs()[copy.program].stands_in:
        for offer in effect_of(role).offers(scene, evolve(copy, role=role)):
            if _role_for(copy.program, scene.world.find(offer.subject, Ice)) == role:
                yield offer


def land(turn: Turn, task: Task) -> None:
    effect_of(_role_for(task.action.program or "", turn.world.find(task.subject, Ice))).land(turn, task)


def _role_for(program: str, target: Ice | None) -> str:
    """With no target, the one that stays up; else the first made for the target, or for anything."""
    rows = {name: content.programs()[name] for name in content.programs()[program].stands_in}
    if target is None:
        return next(name for name, row in rows.items() if row.up)
    return next(name for name, row in rows.items() if not row.up and (target.program in row.targets or not row.targets))


EFFECT = Effect(offers, land)
