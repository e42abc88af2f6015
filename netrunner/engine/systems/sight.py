"""What a decker sees by standing somewhere, and by Recon."""

from netrunner import content
from netrunner.dice import Attempt
from netrunner.ecs import Entity, World
from netrunner.engine import arsenal, attempts, queries
from netrunner.engine.components import (
    Atlas,
    Contents,
    Deck,
    Decker,
    Down,
    File,
    FileNote,
    Gate,
    Hides,
    Ice,
    Lies,
    Link,
    Place,
    Sham,
    System,
)
from netrunner.engine.systems import knowledge
from netrunner.engine.turn import Turn
from netrunner.protocol.view import FLOOR


def look_around(turn: Turn, decker: Entity) -> None:
    """Brings a decker's knowledge up to date with where it stands and the access that it has."""
    world = turn.world
    here = world.get(decker, Place).system
    _see_ice(turn, decker)
    _see_files(world, decker)
    if knowledge.routes(world, knowledge.dossier(world, decker, here)):
        if found := _see_net(world, decker, here):
            turn.tell(decker, "systems-seen", names=", ".join(world.get(each, System).name for each in found))
        _scout_neighbours(turn, decker, here)


def scan(turn: Turn, decker: Entity, system: Entity, effect: str, attempt: Attempt) -> int:
    """One secret check for each piece not yet read. Returns how many were read."""
    world, read = turn.world, 0
    masks = [
        mask
        for mask in queries.running_ice(world, system, sense="mask")
        if not ((seen := knowledge.sighting_of(world, decker, mask)) and seen.studied)
    ]
    for piece in world.get(system, Contents).ice:
        sighting = knowledge.sighting_of(world, decker, piece)
        if sighting and sighting.mapped:
            continue
        masked = any(mask != piece for mask in masks) and queries.program_of(world, piece).gate != "password"
        look = attempt.plus("mask", content.rules().mask_penalty if masked else 0)
        if turn.throw(decker, effect, piece, look).success:
            knowledge.sight(world, decker, piece, measured=True, mapped=True)
            read += 1
        else:
            read += _plant_lie(turn, decker, system)
    return read


def _plant_lie(turn: Turn, decker: Entity, system: Entity) -> bool:
    world = turn.world
    for liar in queries.running_ice(world, system, sense="lies"):
        unseen = [lie for lie in world.get(liar, Lies).pieces if not knowledge.sighting_of(world, decker, lie)]
        if unseen and turn.throw(liar, "lie", decker, attempts.by_ice(world, liar)).success:
            # From now on it is inspected, audited and repaired like any piece, or their absence would give it away.
            world.update(system, Contents, ice=(*world.get(system, Contents).ice, unseen[0]))
            knowledge.sight(world, decker, unseen[0], measured=True, mapped=True)
            return True
    return False


def scout(turn: Turn, decker: Entity, system: Entity, attempt: Attempt) -> int:
    knowledge.amend(turn.world, decker, system, scouted=True, trust_known=True)
    return scan(turn, decker, system, "recon", attempt)


def second_look(turn: Turn, decker: Entity, system: Entity) -> None:
    skill = turn.world.get(decker, Decker).deck_operation
    if read := scan(turn, decker, system, "look", attempts.own(turn.world, decker, skill)):
        turn.tell(decker, "second-look", count=read)


def _see_ice(turn: Turn, decker: Entity) -> None:
    world, place = turn.world, turn.world.get(decker, Place)
    known = knowledge.dossier(world, decker, place.system)
    for piece in world.get(place.system, Contents).ice:
        gate = world.find(piece, Gate)
        in_the_way = gate is not None and (
            knowledge.routes(world, known)
            if gate.link is not None and queries.is_running(world, piece)
            else world.get(piece, Ice).area == place.area and (gate.area or gate.file) is not None
        )
        if known.access == "admin":
            knowledge.sight(world, decker, piece, measured=True, mapped=True)
            if world.has(piece, Sham) and not knowledge.is_unmasked(world, piece):
                knowledge.unmask(turn, piece)
        elif in_the_way or known.sighting(piece):
            knowledge.sight(world, decker, piece)


def _see_files(world: World, decker: Entity) -> None:
    place = world.get(decker, Place)
    known = knowledge.dossier(world, decker, place.system)
    if known.access == "denied":
        return
    present = world.get(place.system, Contents).files
    notes = [note for note in known.files if note.file in present]
    noted = [note.file for note in notes]
    notes += [
        FileNote(file) for file in present if file not in noted and world.get(file, File).area in (FLOOR, place.area)
    ]
    knowledge.amend(world, decker, place.system, files=tuple(notes))


def _see_net(world: World, decker: Entity, here: Entity) -> list[Entity]:
    found: list[Entity] = []
    reach = world.get(decker, Deck).complexity
    distances, frontier = {here: 0}, [here]
    for system in frontier:
        for link in world.get(system, Contents).links:
            hops = distances[system] + world.get(link, Link).hops
            # A line out of the system that you are in shows however long it is.
            if (hops > reach and system != here) or _is_hidden(world, decker, link):
                continue
            found += knowledge.chart(world, decker, link)
            far = queries.other_end(world, link, system)
            open_to_us = knowledge.routes(world, knowledge.dossier(world, decker, far))
            if hops < distances.get(far, reach) and open_to_us and not world.has(far, Down):
                distances[far] = hops
                frontier.append(far)
    return found


def _is_hidden(world: World, decker: Entity, link: Entity) -> bool:
    if not world.get(link, Link).camouflaged or link in world.get(decker, Atlas).links:
        return False
    return any(hides.link == link and queries.is_running(world, piece) for piece, hides in world.each(Hides))


def _scout_neighbours(turn: Turn, decker: Entity, here: Entity) -> None:
    world = turn.world
    recon = arsenal.loaded(world, decker, "recon")
    if recon is None:
        return
    for link in world.get(here, Contents).links:
        far = queries.other_end(world, link, here)
        if (
            link in world.get(decker, Atlas).links
            and world.get(far, System).security != "secure"
            and not knowledge.dossier(world, decker, far).scouted
        ):
            scout(turn, decker, far, attempts.own(world, decker, recon.skill))
