"""Files that a decker carries: unsealing, lifting and delivering them, and parking loot in a haven."""

from collections.abc import Iterator
from itertools import pairwise

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.actions import Note
from netrunner.rules import queries
from netrunner.rules.deck.launching import succeeds
from netrunner.rules.detection import evidence
from netrunner.rules.files import handling, storage
from netrunner.rules.files.components import File, Haul
from netrunner.rules.ice.components import Gate
from netrunner.rules.jobs import prize
from netrunner.rules.jobs.components import Fencing
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier, KnownMap
from netrunner.rules.net import access, movement
from netrunner.rules.net.components import Contents, Down, Line
from netrunner.rules.opponents import rivals, sides
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb, fizzle
from netrunner.rules.turns.turn import Turn


def sealed(world: World, decker: Entity) -> list[tuple[Entity, File]]:
    return [(each, file) for each in world.get(decker, Haul).cargo if (file := world.get(each, File)).cipher]


def unseal(turn: Turn, decker: Entity, file: Entity) -> None:
    _unload(turn, decker, file)
    storage.cash_in(turn, decker, turn.world.get(file, File))


def bound_for(world: World, decker: Entity, system: Entity) -> list[Entity]:
    """The commodities in hand that a system would take. The prize goes only to the job's own fence."""
    fencing = world.find(ROOT, Fencing)
    if system != world.get(decker, Line).systems[0] and not queries.offers_service(world, system, "fence"):
        return []
    goods = [(each, world.get(each, File)) for each in world.get(decker, Haul).cargo]
    is_the_fence = fencing is not None and fencing.fence == system
    return [each for each, file in goods if file.kind == "commodity" and (is_the_fence or not file.prize)]


def cut_percent(world: World, system: Entity) -> int:
    return content.rules().fence_cut_percent if queries.offers_service(world, system, "fence") else 0


def deliver(turn: Turn, decker: Entity, system: Entity) -> None:
    """A fence takes a cut. Home takes none, and its address goes into the log of whoever was robbed."""
    world = turn.world
    for entity in bound_for(world, decker, system):
        _unload(turn, decker, entity)
        head = sides.principal(world, decker)
        storage.cash_in(turn, head, world.get(entity, File), cut_percent(world, system))
        if not cut_percent(world, system):
            evidence.leave(turn, head, world.get(entity, File).system)
        turn.publish("delivered", entity)


def lose(turn: Turn, decker: Entity, system: Entity) -> None:
    for entity in bound_for(turn.world, decker, system):
        _unload(turn, decker, entity)
        turn.tell(decker, "cargo-lost", file=turn.world.get(entity, File).label)
        if turn.world.get(entity, File).prize:
            prize.lose(turn, "prize-erased")


def has_route(world: World, decker: Entity, start: Entity, goal: Entity, *, truly: bool) -> bool:
    """Whether a way leads through systems that the decker has opened: as he believes, or `truly`."""
    reached, ways_back = [start], list(pairwise(world.get(decker, Line).systems))
    seen, open_links = {start}, set(world.get(decker, KnownMap).links) - access.walls(world).keys()
    for system in reached:
        known = dossiers.dossier(world, decker, system)
        for link in world.get(system, Contents).links:
            far = queries.other_end(world, link, system)
            if far in seen or link not in open_links:
                continue
            beyond = dossiers.dossier(world, decker, far)
            is_down = world.has(far, Down) if truly else beyond.down
            is_shut = (far, system) not in ways_back and (
                not dossiers.routes(world, known)
                or access.known_bar(world, known, Gate(link=link))
                or not movement.answers(world, beyond, system)
            )
            if dossiers.routes(world, beyond) and not is_down and not is_shut:
                seen.add(far)
                reached.append(far)
    return goal in reached


def _unload(turn: Turn, decker: Entity, file: Entity) -> None:
    cargo = turn.world.get(decker, Haul).cargo
    turn.world.update(decker, Haul, cargo=tuple(each for each in cargo if each != file))
    turn.cancel(file, "job")


def _lift_offers(context: ActionContext) -> Iterator[Offer]:
    for note in context.dossier.files:
        file = context.world.get(note.file, File)
        if file.kind == "commodity" and note.state == "intact":
            attempt = context.edged(context.attempt(context.decker.hacking))
            recalled = [Note("recalled-in", amount=content.rules().recall_ms)] if file.prize else []
            yield evolve(
                handling.offer(context, "lift", note.file, file.download_ms),
                background=True,
                attempt=context.retried(attempt, "lift", note.file),
                notes=(*recalled, *context.evidence("evidence")),
            )


def _lift(turn: Turn, task: Task) -> None:
    if not succeeds(turn, task, "lift"):
        return
    storage.take_out(turn.world, task.subject)
    turn.world.update(task.actor, Haul, cargo=(*turn.world.get(task.actor, Haul).cargo, task.subject))
    prize.secure(turn, task.subject)
    turn.publish("lifted", task.subject)


def terms_of_delivery(context: ActionContext, system: Entity) -> tuple[Note, ...]:
    """A note on the cost of delivering here. The prize needs none: the fence takes no cut of the job's pay."""
    goods = (context.world.get(each, File) for each in bound_for(context.world, context.actor, system))
    cut = cut_percent(context.world, system)
    terms = Note("fence-cut", amount=cut) if cut else Note("source-evidence")
    return (terms,) if any(file.value for file in goods) else ()


def destinations(context: ActionContext) -> Iterator[tuple[Entity, Note | None]]:
    """The other systems that would take the commodities in hand, and what stands in the way."""
    world = context.world
    for name, entity in (
        world.get(context.actor, KnownMap).dossiers.items() if world.get(context.actor, Haul).cargo else ()
    ):
        system = world.get(entity, Dossier).system
        if system != context.here and bound_for(world, context.actor, system):
            is_open = has_route(world, context.actor, context.here, system, truly=False)
            yield system, None if is_open else Note("no-open-route", name)


def _deliver_offers(context: ActionContext) -> Iterator[Offer]:
    if rivals.is_at_the_drop(context.world, context.actor):
        yield context.offer(
            "deliver",
            context.here,
            content.fights().handover_ms,
            background=True,
            blocked=context.unless_idle("deliver"),
        )
    elif bound_for(context.world, context.actor, context.here):
        yield context.offer(
            "deliver",
            context.here,
            notes=terms_of_delivery(context, context.here),
            blocked=None if context.can_route else Note("needs-access", "user"),
        )


def _land_deliver(turn: Turn, task: Task) -> None:
    if rivals.is_at_the_drop(turn.world, task.actor):
        rivals.hand_over(turn, task.actor)
    elif bound_for(turn.world, task.actor, task.system):
        deliver(turn, task.actor, task.system)
    else:
        fizzle(turn, task)


def _park_offers(context: ActionContext) -> Iterator[Offer]:
    haul = context.world.get(context.actor, Haul)
    if haul.loot > haul.parked and queries.offers_service(context.world, context.here, "haven"):
        yield context.offer(
            "park",
            context.here,
            notes=(Note("keeps-safe", amount=haul.loot),),
            blocked=None if context.can_route else Note("needs-access", "user"),
        )


def _park(turn: Turn, task: Task) -> None:
    loot = turn.world.get(task.actor, Haul).loot
    turn.world.update(task.actor, Haul, parked=loot)
    turn.tell(task.actor, "parked", value=loot)


LIFT = Verb(_lift_offers, _lift, handling.tamper)
DELIVER = Verb(_deliver_offers, _land_deliver)
PARK = Verb(_park_offers, _park)
