from collections.abc import Iterator

from netrunner import content
from netrunner.engine.components import Copy, Log, System, Task
from netrunner.engine.programs.launching import launch
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.systems import evidence, knowledge
from netrunner.engine.turn import Turn
from netrunner.engine.verbs import logs
from netrunner.protocol.actions import Note
from netrunner.protocol.view import LOG


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    log, rung = scene.world.find(scene.here, Log), scene.dossier.access
    if log is None or not scene.dossier.visited:
        return
    attempt = (
        scene.attempt(copy.skill).plus("complexity", -scene.system.complexity).plus(rung, content.rules().access[rung])
    )
    attempt = scene.retried(attempt, copy.program, scene.here)
    blocked = logs.unless_cleanable(scene, log)
    yield launch(scene, copy, "log", scene.here, LOG, attempt, notes=(Note("secret"),), blocked=blocked)


def land(turn: Turn, task: Task) -> None:
    world = turn.world
    assert task.attempt is not None
    throw = turn.throw(task.actor, "erase", task.system, task.attempt)
    # Every try counts as a retry, since the next try's odds would otherwise give this result away.
    turn.count_miss(task.actor, task.action.program or "", task.system)
    if throw.success:
        evidence.clean(turn, task.system)
    if throw.critical:
        logs.read(turn, task)
    else:
        knowledge.amend(world, task.actor, task.system, log_unsure=True)
        turn.tell(task.actor, "erased", system=world.get(task.system, System).name)


EFFECT = Effect(offers, land)
