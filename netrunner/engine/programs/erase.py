from collections.abc import Iterator

from netrunner import content
from netrunner.engine.components import Copy, Dossier, Log, System, Task
from netrunner.engine.programs.launching import launch
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.systems import evidence, knowledge
from netrunner.engine.turn import Turn
from netrunner.engine.verbs import logs
from netrunner.protocol.actions import Note
from netrunner.protocol.options import TargetKind
from netrunner.protocol.view import LOG
from netrunner.values import evolve


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    log = scene.world.find(scene.here, Log)
    if log and scene.dossier.visited:
        yield evolve(_erasing(scene, copy, scene.dossier, "log", LOG), blocked=logs.unless_cleanable(scene, log))
    for known in logs.through_backdoors(scene):
        offer = _erasing(scene, copy, known, "system", scene.name_of(known.system))
        yield evolve(offer, time_ms=offer.time_ms * content.rules().remote_log_phases)


def _erasing(scene: Scene, copy: Copy, known: Dossier, about: TargetKind, target: str) -> Offer:
    attempt = (
        scene.attempt(copy.skill)
        .plus("complexity", -scene.world.get(known.system, System).complexity)
        .plus(known.access, content.rules().access[known.access])
    )
    attempt = scene.retried(scene.edged(attempt, known.system), copy.program, known.system)
    return launch(scene, copy, about, known.system, target, attempt, notes=(Note("secret"),))


def land(turn: Turn, task: Task) -> None:
    world, system = turn.world, task.subject
    assert task.attempt is not None
    throw = turn.throw(task.actor, "erase", system, task.attempt)
    # Every try counts as a retry, since the next try's odds would otherwise give this result away.
    turn.count_miss(task.actor, task.action.program or "", system)
    if throw.success:
        evidence.clean(turn, task.actor, system)
    if throw.critical:
        logs.read(turn, task)
    else:
        knowledge.amend(world, task.actor, system, log_unsure=True)
        turn.tell(task.actor, "erased", system=world.get(system, System).name)


EFFECT = Effect(offers, land)
