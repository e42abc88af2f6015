"""Files in hand: opening what is encrypted, and getting commodities to where they are worth something."""

from itertools import pairwise

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.rules import queries
from netrunner.rules.detection import evidence
from netrunner.rules.files import storage
from netrunner.rules.files.components import File, Haul
from netrunner.rules.ice.components import Gate
from netrunner.rules.jobs import prize
from netrunner.rules.jobs.components import Fencing
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import KnownMap
from netrunner.rules.net import access, calls
from netrunner.rules.net.components import Contents, Down, Line
from netrunner.rules.opponents import sides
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
            evidence.leave(world, head, world.get(entity, File).system)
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
                or not calls.answers(world, beyond, system)
            )
            if dossiers.routes(world, beyond) and not is_down and not is_shut:
                seen.add(far)
                reached.append(far)
    return goal in reached


def _unload(turn: Turn, decker: Entity, file: Entity) -> None:
    cargo = turn.world.get(decker, Haul).cargo
    turn.world.update(decker, Haul, cargo=tuple(each for each in cargo if each != file))
    turn.cancel(file, "job")
