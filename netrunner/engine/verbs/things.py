"""What files and devices have in common: a place, a grade to get past, and wires to set off."""

from collections.abc import Iterator

from netrunner import content
from netrunner.ecs import Entity, World
from netrunner.engine.components import Device, Dossier, File, Gate, Task
from netrunner.engine.programs.launching import botch
from netrunner.engine.rule import Offer, Spark, Verb, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import access, evidence, knowledge, wires
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.options import TargetKind
from netrunner.protocol.view import VAULT


def thing_of(world: World, entity: Entity) -> File | Device:
    return world.find(entity, File) or world.get(entity, Device)


def is_cleared(known: Dossier, entity: Entity, grade: str) -> bool:
    return content.rules().grades[grade].crack is None or known.access == "admin" or entity in known.cracked


def offer(scene: Scene, verb: str, entity: Entity, time_ms: int) -> Offer:
    thing = thing_of(scene.world, entity)
    lock = access.known_bar(scene.world, scene.dossier, Gate(file=entity))
    blocked = (
        scene.unless_idle(verb)
        or (Note("under-way") if any(task.subject == entity and _clash(task, verb) for task in scene.tasks) else None)
        or (
            Note("protected", thing.grade)
            if scene.can_route and not is_cleared(scene.dossier, entity, thing.grade)
            else None
        )
        or _unless_within_reach(scene, thing)
        or (Note("barred", lock.name) if lock else None)
    )
    sparks = (Spark("touch", scene.here),) if _is_wired(thing) else ()
    return Offer(Action(verb, target=thing.name), _about(thing), entity, time_ms, sparks=sparks, blocked=blocked)


def touch(turn: Turn, task: Task) -> None:
    if _is_wired(thing_of(turn.world, task.subject)):
        wires.fire_all(turn, task.system, "touch")


def tamper(turn: Turn, task: Task) -> None:
    evidence.leave(turn.world, task.actor, task.system)
    touch(turn, task)


def _about(thing: File | Device) -> TargetKind:
    return "file" if isinstance(thing, File) else "device"


def _is_wired(thing: File | Device) -> bool:
    return isinstance(thing, Device) or thing.area == VAULT


def _clash(task: Task, verb: str) -> bool:
    """Only a copy can be made while something else is being done to a file."""
    return "copy" not in (task.action.verb, verb)


def _unless_within_reach(scene: Scene, thing: File | Device) -> Note | None:
    may_use = scene.can_route or content.rules().grades[thing.grade].guests
    return scene.unless_in(thing.area) if may_use else Note("needs-access", "user")


def _crack_offers(scene: Scene) -> Iterator[Offer]:
    rules = content.rules()
    for entity in (*(note.file for note in scene.dossier.files), *scene.dossier.devices):
        thing = thing_of(scene.world, entity)
        if is_cleared(scene.dossier, entity, thing.grade):
            continue
        grade = rules.grades[thing.grade]
        attempt = scene.edged(scene.attempt(scene.decker.hacking).plus(grade.label, grade.crack or 0))
        yield Offer(
            Action("crack", target=thing.name),
            _about(thing),
            entity,
            scene.phase_ms,
            attempt=scene.retried(attempt, "crack", entity, rules.crack_retry),
            notes=scene.evidence("miss-evidence"),
            blocked=_unless_within_reach(scene, thing),
        )


def _crack(turn: Turn, task: Task) -> None:
    throw = roll(turn, task, "crack")
    if throw.success:
        cracked = knowledge.dossier(turn.world, task.actor, task.system).cracked
        knowledge.amend(turn.world, task.actor, task.system, cracked=(*cracked, task.subject))
    else:
        botch(turn, task, throw)


CRACK = Verb(_crack_offers, _crack)
