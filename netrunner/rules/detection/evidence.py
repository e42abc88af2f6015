"""A system's log: leaving evidence in it, reading it, cleaning it, and the `purge` verb."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import LOG
from netrunner.rules.detection import alert, schedule
from netrunner.rules.detection.components import Log, LogEntry
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.net.components import Place, System
from netrunner.rules.opponents import sides
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb
from netrunner.rules.turns.turn import Turn


def leave(turn: Turn, decker: Entity, system: Entity) -> None:
    world = turn.world
    log, place = world.find(system, Log), world.get(decker, Place)
    if log and sides.is_intruder(world, decker):
        area = place.area if place.system == system else world.get(system, System).areas[0]
        entry = LogEntry(decker, area, turn.now_ms, schedule.noise_ms(world, decker, "log"))
        world.update(system, Log, entries=(*log.entries, entry), unaudited=True)
        dossiers.amend(world, decker, system, evidence=dossiers.dossier(world, decker, system).evidence + 1)
        schedule.make_noise(turn, decker, entry.noise_ms)
        turn.publish("logged", system)


def noise_in(world: World, decker: Entity, system: Entity) -> int:
    """What cleaning a log would win back."""
    entries = world.get(system, Log).on(decker) if schedule.hears(world, decker) else ()
    return sum(entry.noise_ms for entry in entries)


def clean(turn: Turn, decker: Entity, system: Entity, *, for_good: bool = False) -> None:
    """Removes the decker's own entries, recoverably. `for_good` deletes everyone's, beyond recovery."""
    log = turn.world.get(system, Log)
    schedule.push_back(turn, decker, noise_in(turn.world, decker, system))
    kept = () if for_good else tuple(entry for entry in log.entries if entry.by != decker)
    erased = () if for_good else (*log.erased, *(evolve(entry, noise_ms=0) for entry in log.on(decker)))
    unaudited = log.unaudited and bool(kept)
    turn.world.update(system, Log, entries=kept, unaudited=unaudited, cleaned_ms=turn.now_ms, erased=erased)
    read_log(turn.world, decker, system)


def read_log(world: World, decker: Entity, system: Entity) -> int:
    evidence = len(world.get(system, Log).on(decker))
    dossiers.amend(world, decker, system, evidence=evidence, log_edited=False)
    return evidence


def none_left(world: World, decker: Entity) -> bool:
    return not any(log.on(decker) for _, log in world.each(Log))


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


def read_offers(context: ActionContext) -> Iterator[Offer]:
    if context.dossier.log_edited:
        blocked = unless_cleanable(context, context.world.get(context.here, Log))
        yield Offer(Action("read", target=LOG), "log", context.here, context.phase_ms, blocked=blocked)


def report(turn: Turn, task: Task) -> None:
    count = read_log(turn.world, task.actor, task.subject)
    name = turn.world.get(task.subject, System).name
    turn.tell(task.actor, "log-dirty" if count else "log-clean", system=name, count=count)


def _purge_offers(context: ActionContext) -> Iterator[Offer]:
    log, notes = context.world.find(context.here, Log), (Note("raises-alert"),)
    if log and context.dossier.access == "admin":
        action, blocked = Action("purge", target=LOG), unless_cleanable(context, log)
        yield Offer(action, "log", context.here, context.phase_ms, notes=notes, blocked=blocked)
    remote_ms = content.rules().remote_log_phases * context.phase_ms
    for known in through_backdoors(context):
        blocked = context.unless_idle("purge")
        yield context.offer("purge", known.system, remote_ms, background=True, notes=notes, blocked=blocked)


def _purge(turn: Turn, task: Task) -> None:
    clean(turn, task.actor, task.subject, for_good=True)
    report(turn, task)
    alert.raise_alert(turn, task.subject, "purge")


PURGE = Verb(_purge_offers, _purge, admin_only=True)
