"""Reading a log, and deleting one whole."""

from collections.abc import Iterator

from netrunner.engine.components import Log, System, Task
from netrunner.engine.rule import Offer, Verb
from netrunner.engine.scene import Scene
from netrunner.engine.systems import alert, evidence
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import LOG


def unless_cleanable(scene: Scene, log: Log) -> Note | None:
    if log.printed:
        return Note("printed")
    return Note("needs-access", "guest") if scene.dossier.access == "denied" else scene.unless_in(log.area)


def read_offers(scene: Scene) -> Iterator[Offer]:
    if scene.dossier.log_unsure:
        blocked = unless_cleanable(scene, scene.world.get(scene.here, Log))
        yield Offer(Action("read", target=LOG), "log", scene.here, scene.phase_ms, blocked=blocked)


def read(turn: Turn, task: Task) -> None:
    count = evidence.read_log(turn.world, task.actor, task.system)
    name = turn.world.get(task.system, System).name
    turn.tell(task.actor, "log-dirty" if count else "log-clean", system=name, count=count)


def _purge_offers(scene: Scene) -> Iterator[Offer]:
    log = scene.world.find(scene.here, Log)
    if log and scene.dossier.access == "admin":
        action, blocked = Action("purge", target=LOG), unless_cleanable(scene, log)
        yield Offer(action, "log", scene.here, scene.phase_ms, notes=(Note("raises-alert"),), blocked=blocked)


def _purge(turn: Turn, task: Task) -> None:
    evidence.clean(turn, task.system)
    read(turn, task)
    alert.raise_alert(turn, task.system)


PURGE = Verb(_purge_offers, _purge)
