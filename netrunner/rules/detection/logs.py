"""Reading a log, and deleting one whole."""

from collections.abc import Iterator

from netrunner import content
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import LOG
from netrunner.rules.detection import alert, evidence
from netrunner.rules.detection.components import Log
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.net.components import System
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.context import ActionContext
from netrunner.rules.turns.offers import Offer, Verb
from netrunner.rules.turns.turn import Turn


def unless_cleanable(context: ActionContext, log: Log) -> Note | None:
    if log.printed:
        return Note("printed")
    return Note("needs-access", "guest") if context.dossier.access == "denied" else context.unless_in(log.area)


def through_backdoors(context: ActionContext) -> Iterator[Dossier]:
    """The dossiers of earlier systems on the line whose logs can be reached through a backdoor."""
    for step in context.line[:-1]:
        known, log = dossiers.dossier(context.world, context.actor, step), context.world.find(step, Log)
        if "backdoor" in known.footholds and log and not log.printed:
            yield known


def remote_ms(context: ActionContext) -> int:
    return content.rules().remote_log_phases * context.phase_ms


def read_offers(context: ActionContext) -> Iterator[Offer]:
    if context.dossier.log_unsure:
        blocked = unless_cleanable(context, context.world.get(context.here, Log))
        yield Offer(Action("read", target=LOG), "log", context.here, context.phase_ms, blocked=blocked)


def read(turn: Turn, task: Task) -> None:
    count = evidence.read_log(turn.world, task.actor, task.subject)
    name = turn.world.get(task.subject, System).name
    turn.tell(task.actor, "log-dirty" if count else "log-clean", system=name, count=count)


def _purge_offers(context: ActionContext) -> Iterator[Offer]:
    log, notes = context.world.find(context.here, Log), (Note("raises-alert"),)
    if log and context.dossier.access == "admin":
        action, blocked = Action("purge", target=LOG), unless_cleanable(context, log)
        yield Offer(action, "log", context.here, context.phase_ms, notes=notes, blocked=blocked)
    for known in through_backdoors(context):
        action = Action("purge", target=context.name_of(known.system))
        blocked = context.unless_idle("purge")
        yield Offer(action, "system", known.system, remote_ms(context), background=True, notes=notes, blocked=blocked)


def _purge(turn: Turn, task: Task) -> None:
    evidence.clean(turn, task.actor, task.subject, for_good=True)
    read(turn, task)
    alert.raise_alert(turn, task.subject)


PURGE = Verb(_purge_offers, _purge, admin_only=True)
