"""Lifting a commodity, handing it over, and parking loot in a haven."""

from collections.abc import Iterator

from netrunner import content
from netrunner.ecs import Entity
from netrunner.engine import jobs, queries
from netrunner.engine.components import Atlas, Dossier, File, Haul, Task
from netrunner.engine.programs.launching import botch
from netrunner.engine.rule import Offer, Verb, moot, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import cargo, contracts, prize, records
from netrunner.engine.turn import Turn
from netrunner.engine.verbs import things
from netrunner.protocol.actions import Action, Note
from netrunner.values import evolve


def _lift_offers(scene: Scene) -> Iterator[Offer]:
    for note in scene.dossier.files:
        file = scene.world.get(note.file, File)
        if file.kind == "commodity" and note.state == "intact":
            attempt = scene.edged(scene.attempt(scene.decker.hacking))
            recalled = [Note("recalled-in", amount=content.rules().recall_ms)] * file.prize
            yield evolve(
                things.offer(scene, "lift", note.file, file.download_ms),
                background=True,
                attempt=scene.retried(attempt, "lift", note.file),
                notes=(*recalled, *scene.evidence("evidence")),
            )


def _lift(turn: Turn, task: Task) -> None:
    throw = roll(turn, task, "lift")
    if not throw.success:
        botch(turn, task, throw)
        return
    records.take_out(turn.world, task.subject)
    turn.world.update(task.actor, Haul, cargo=(*turn.world.get(task.actor, Haul).cargo, task.subject))
    prize.secure(turn, task.subject)
    jobs.notice(turn, "lifted", task.subject)


def terms_of_delivery(scene: Scene, system: Entity) -> tuple[Note, ...]:
    """The prize earns the job's pay, of which the fence takes nothing."""
    goods = (scene.world.get(each, File) for each in cargo.bound_for(scene.world, scene.actor, system))
    cut = cargo.cut_percent(scene.world, system)
    terms = Note("fence-cut", amount=cut) if cut else Note("source-evidence")
    return (terms,) if any(file.value for file in goods) else ()


def destinations(scene: Scene) -> Iterator[tuple[Entity, Note | None]]:
    """The other systems that would take the commodities in hand, and what stands in the way."""
    world = scene.world
    for name, entity in world.get(scene.actor, Atlas).dossiers.items() if world.get(scene.actor, Haul).cargo else ():
        system = world.get(entity, Dossier).system
        if system != scene.here and cargo.bound_for(world, scene.actor, system):
            is_open = cargo.has_route(world, scene.actor, scene.here, system, truly=False)
            yield system, None if is_open else Note("no-open-route", name)


def _deliver_offers(scene: Scene) -> Iterator[Offer]:
    if contracts.is_at_the_drop(scene.world, scene.actor):
        action, time_ms = Action("deliver", target=scene.system.name), content.fights().handover_ms
        yield Offer(action, "system", scene.here, time_ms, background=True, blocked=scene.unless_idle("deliver"))
    elif cargo.bound_for(scene.world, scene.actor, scene.here):
        yield Offer(
            Action("deliver", target=scene.system.name),
            "system",
            scene.here,
            scene.phase_ms,
            notes=terms_of_delivery(scene, scene.here),
            blocked=None if scene.can_route else Note("needs-access", "user"),
        )


def _deliver(turn: Turn, task: Task) -> None:
    if contracts.is_at_the_drop(turn.world, task.actor):
        contracts.hand_over(turn, task.actor)
    elif cargo.bound_for(turn.world, task.actor, task.system):
        cargo.deliver(turn, task.actor, task.system)
    else:
        moot(turn, task)


def _park_offers(scene: Scene) -> Iterator[Offer]:
    haul = scene.world.get(scene.actor, Haul)
    if haul.loot > haul.parked and queries.offers_service(scene.world, scene.here, "haven"):
        yield Offer(
            Action("park", target=scene.system.name),
            "system",
            scene.here,
            scene.phase_ms,
            notes=(Note("keeps-safe", amount=haul.loot),),
            blocked=None if scene.can_route else Note("needs-access", "user"),
        )


def _park(turn: Turn, task: Task) -> None:
    loot = turn.world.get(task.actor, Haul).loot
    turn.world.update(task.actor, Haul, parked=loot)
    turn.tell(task.actor, "parked", value=loot)


LIFT = Verb(_lift_offers, _lift, things.tamper)
DELIVER = Verb(_deliver_offers, _deliver)
PARK = Verb(_park_offers, _park)
