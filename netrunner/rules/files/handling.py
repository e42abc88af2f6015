"""What files and devices have in common: a place, a grade to get past, and wires to set off."""

from collections.abc import Iterator

from netrunner import content
from netrunner.core.ecs import Entity
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.options import TargetKind
from netrunner.rules.deck.launching import succeeds
from netrunner.rules.detection import evidence
from netrunner.rules.files import draws
from netrunner.rules.files.components import Device, File
from netrunner.rules.ice import wires
from netrunner.rules.ice.components import Gate
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.net import access
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb, WireTrigger
from netrunner.rules.turns.turn import Turn


def is_cleared(known: Dossier, entity: Entity, grade: str) -> bool:
    return content.rules().grades[grade].crack is None or known.access == "admin" or entity in known.cracked


def offer(context: ActionContext, verb: str, entity: Entity, time_ms: int) -> Offer:
    thing = draws.thing_of(context.world, entity)
    lock = access.known_bar(context.world, context.dossier, Gate(file=entity))
    blocked = (
        context.unless_idle(verb)
        or (Note("under-way") if any(task.subject == entity and _clash(task, verb) for task in context.tasks) else None)
        or (
            Note("protected", thing.grade)
            if context.can_route and not is_cleared(context.dossier, entity, thing.grade)
            else None
        )
        or _unless_within_reach(context, thing)
        or (Note("barred", lock.name) if lock else None)
    )
    triggers = (WireTrigger("touch", context.here, at_start=True),) if draws.is_wired(context.world, entity) else ()
    return Offer(Action(verb, target=thing.name), _about(thing), entity, time_ms, triggers=triggers, blocked=blocked)


def touch(turn: Turn, task: Task) -> None:
    if draws.is_wired(turn.world, task.subject):
        wires.fire_all(turn, task.system, "touch")


def tamper(turn: Turn, task: Task) -> None:
    evidence.leave(turn, task.actor, task.system)
    touch(turn, task)


def _about(thing: File | Device) -> TargetKind:
    return "file" if isinstance(thing, File) else "device"


def _clash(task: Task, verb: str) -> bool:
    """Whether a task under way on a file excludes `verb`. Only copying can overlap with other work."""
    return "copy" not in (task.action.verb, verb)


def _unless_within_reach(context: ActionContext, thing: File | Device) -> Note | None:
    may_use = context.can_route or content.rules().grades[thing.grade].guests
    return context.unless_in(thing.area) if may_use else Note("needs-access", "user")


def _crack_offers(context: ActionContext) -> Iterator[Offer]:
    rules = content.rules()
    for entity in (*(note.file for note in context.dossier.files), *context.dossier.devices):
        thing = draws.thing_of(context.world, entity)
        if is_cleared(context.dossier, entity, thing.grade):
            continue
        grade = rules.grades[thing.grade]
        attempt = context.edged(context.attempt(context.decker.hacking).plus(grade.label, grade.crack or 0))
        yield Offer(
            Action("crack", target=thing.name),
            _about(thing),
            entity,
            context.phase_ms,
            attempt=context.retried(attempt, "crack", entity, rules.crack_retry),
            notes=context.evidence("miss-evidence"),
            blocked=_unless_within_reach(context, thing),
        )


def _crack(turn: Turn, task: Task) -> None:
    if succeeds(turn, task, "crack"):
        cracked = dossiers.dossier(turn.world, task.actor, task.system).cracked
        dossiers.amend(turn.world, task.actor, task.system, cracked=(*cracked, task.subject))


CRACK = Verb(_crack_offers, _crack)
