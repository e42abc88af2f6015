"""Reading a log, and deleting one whole."""

from collections.abc import Iterator

from netrunner import content
from netrunner.engine.components import Dossier, Log, System, Task
from netrunner.engine.rule import Offer, Verb
from netrunner.engine.scene import Scene
from netrunner.engine.systems import alert, evidence, knowledge
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import LOG


def unless_cleanable(scene: Scene, log: Log) -> Note | None:
    if log.printed:
        return Note("printed")
    return Note("needs-access", "guest") if scene.dossier.access == "denied" else scene.unless_in(log.area)


def through_backdoors(scene: Scene) -> Iterator[Dossier]:
    """The logs of earlier Steps that can be reached from here."""
    for step in scene.line[:-1]:
        known, log = knowledge.dossier(scene.world, scene.actor, step), scene.world.find(step, Log)
        if "backdoor" in known.footholds and log and not log.printed:
            yield known


def remote_ms(scene: Scene) -> int:
    return content.rules().remote_log_phases * scene.phase_ms


def read_offers(scene: Scene) -> Iterator[Offer]:
    if scene.dossier.log_unsure:
        blocked = unless_cleanable(scene, scene.world.get(scene.here, Log))
        yield Offer(Action("read", target=LOG), "log", scene.here, scene.phase_ms, blocked=blocked)


def read(turn: Turn, task: Task) -> None:
    count = evidence.read_log(turn.world, task.actor, task.subject)
    name = turn.world.get(task.subject, System).name
    turn.tell(task.actor, "log-dirty" if count else "log-clean", system=name, count=count)


def _purge_offers(scene: Scene) -> Iterator[Offer]:
    log, notes = scene.world.find(scene.here, Log), (Note("raises-alert"),)
    if log and scene.dossier.access == "admin":
        action, blocked = Action("purge", target=LOG), unless_cleanable(scene, log)
        yield Offer(action, "log", scene.here, scene.phase_ms, notes=notes, blocked=blocked)
    for known in through_backdoors(scene):
        action = Action("purge", target=scene.name_of(known.system))
        blocked = scene.unless_idle("purge")
        yield Offer(action, "system", known.system, remote_ms(scene), background=True, notes=notes, blocked=blocked)


def _purge(turn: Turn, task: Task) -> None:
    evidence.clean(turn, task.actor, task.subject, for_good=True)
    read(turn, task)
    alert.raise_alert(turn, task.subject)


PURGE = Verb(_purge_offers, _purge, admin_only=True)
