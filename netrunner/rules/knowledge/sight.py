"""What a decker sees by standing somewhere, and by Recon."""

from netrunner import content
from netrunner.core.dice import Attempt
from netrunner.core.ecs import Entity, World
from netrunner.protocol.view import FLOOR
from netrunner.rules import queries
from netrunner.rules.deck import arsenal
from netrunner.rules.deck.components import Deck, Decker
from netrunner.rules.files.components import Device, File
from netrunner.rules.ice.components import Fake, FalsePieces, Gate, HidesLink, Ice
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier, FileNote, KnownMap
from netrunner.rules.net.components import Contents, Down, Link, Place, System
from netrunner.rules.opponents import sides
from netrunner.rules.turns import attempts
from netrunner.rules.turns.turn import Turn


def look_around(turn: Turn, decker: Entity) -> None:
    """Brings a decker's knowledge up to date with where it stands and the access that it has."""
    world = turn.world
    here = world.get(decker, Place).system
    _see_ice(turn, decker)
    if sides.is_staff(world, decker):
        if sides.kind_of(world, decker).roams == "net":
            _see_net(world, decker, here)
        return
    _see_things(world, decker)
    if dossiers.routes(world, dossiers.dossier(world, decker, here)):
        dossiers.tell_of(turn, decker, _see_net(world, decker, here))
        _scout_neighbours(turn, decker, here)
    if sides.is_intruder(world, decker):
        turn.publish("looked", decker)


def scan(turn: Turn, decker: Entity, system: Entity, effect: str, attempt: Attempt) -> int:
    """One secret check for each piece not yet read. Returns how many were read."""
    world, read = turn.world, 0
    masks = [
        mask
        for mask in queries.running_ice(world, system, "masks-ice")
        if not ((seen := dossiers.sighting_of(world, decker, mask)) and seen.studied)
    ]
    for piece in world.get(system, Contents).ice:
        sighting = dossiers.sighting_of(world, decker, piece)
        if sighting and sighting.mapped:
            continue
        prompts = queries.program_of(world, piece).gate == "password"
        depths = (mask_penalty(world.get(mask, Ice).skill) for mask in masks if mask != piece and not prompts)
        look = attempt.plus("mask", min(depths, default=0))
        if turn.throw(decker, effect, piece, look).success:
            dossiers.sight(world, decker, piece, measured=True, mapped=True)
            read += 1
        else:
            read += _plant_lie(turn, decker, system)
    return read


def read_all_ice(world: World, decker: Entity, system: Entity) -> None:
    dossiers.discover(world, decker, system)
    dossiers.amend(world, decker, system, scouted=True, trust_known=True)
    for piece in world.get(system, Contents).ice:
        dossiers.sight(world, decker, piece, measured=True, mapped=True)


def mask_penalty(skill: int) -> int:
    rules = content.rules()
    return max(rules.worst_mask, rules.mask_penalty - max(0, skill - rules.mask_skill) // 2)


def _plant_lie(turn: Turn, decker: Entity, system: Entity) -> bool:
    world = turn.world
    for liar in queries.running_ice(world, system, "plants-fakes"):
        unseen = [lie for lie in world.get(liar, FalsePieces).pieces if not dossiers.sighting_of(world, decker, lie)]
        if unseen and turn.throw(liar, "lie", decker, attempts.by_ice(world, liar, decker)).success:
            # From now on it is inspected, audited and repaired like any piece, or their absence would give it away.
            world.update(system, Contents, ice=(*world.get(system, Contents).ice, unseen[0]))
            dossiers.sight(world, decker, unseen[0], measured=True, mapped=True)
            return True
    return False


def scout(turn: Turn, decker: Entity, system: Entity, attempt: Attempt) -> int:
    dossiers.amend(turn.world, decker, system, scouted=True, scouted_at=attempt.skill, trust_known=True)
    return scan(turn, decker, system, "recon", attempt)


def second_look(turn: Turn, decker: Entity, system: Entity) -> None:
    skill = turn.world.get(decker, Decker).deck_operation
    if read := scan(turn, decker, system, "look", attempts.own(turn.world, decker, skill)):
        turn.tell(decker, "second-look", count=read)


def _see_ice(turn: Turn, decker: Entity) -> None:
    world, place = turn.world, turn.world.get(decker, Place)
    known = dossiers.dossier(world, decker, place.system)
    for piece in world.get(place.system, Contents).ice:
        gate = world.find(piece, Gate)
        in_the_way = gate is not None and (
            dossiers.routes(world, known)
            if gate.link is not None and queries.is_running(world, piece)
            else world.get(piece, Ice).area == place.area and (gate.area or gate.file) is not None
        )
        if known.access == "admin":
            dossiers.sight(world, decker, piece, measured=True, mapped=True)
            if world.has(piece, Fake) and not known.staff and not _is_seen_through(world, decker, piece):
                dossiers.unmask(turn, piece)
        elif in_the_way or known.sighting(piece):
            dossiers.sight(world, decker, piece)


def _is_seen_through(world: World, decker: Entity, piece: Entity) -> bool:
    sighting = dossiers.sighting_of(world, decker, piece)
    return sighting is not None and sighting.unmasked


def _see_things(world: World, decker: Entity) -> None:
    """Notes the files and devices of the main floor and the decker's area; after `sift`, those of every area."""
    place = world.get(decker, Place)
    known, contents = dossiers.dossier(world, decker, place.system), world.get(place.system, Contents)
    if known.access == "denied":
        return
    areas = world.get(place.system, System).areas if known.sifted else (FLOOR, place.area)
    noted = {*(note.file for note in known.files), *known.devices}
    files = [
        FileNote(entity, state=file.state)
        for entity in contents.files
        if entity not in noted and (file := world.get(entity, File)).area in areas and _is_listed(file, known)
    ]
    devices = [each for each in contents.devices if each not in noted and world.get(each, Device).area in areas]
    dossiers.amend(world, decker, place.system, files=(*known.files, *files), devices=(*known.devices, *devices))


def _is_listed(file: File, known: Dossier) -> bool:
    if file.admins_only and known.access != "admin":
        return False
    return known.sifted or not (file.state == "deleted" or content.rules().grades[file.grade].unlisted)


def _see_net(world: World, decker: Entity, here: Entity) -> list[Entity]:
    found: list[Entity] = []
    reach = world.get(decker, Deck).complexity
    distances, frontier = {here: 0}, [here]
    charted, new = set(world.get(decker, KnownMap).links), list[Entity]()
    hidden = _hidden_links(world, decker) - charted
    for system in frontier:
        for link in world.get(system, Contents).links:
            hops = distances[system] + world.get(link, Link).hops
            # A line out of the system that you are in shows however long it is.
            if (hops > reach and system != here) or link in hidden or dossiers.is_private(world, decker, link):
                continue
            if link not in charted:
                charted.add(link)
                new.append(link)
                found += dossiers.discover_ends(world, decker, link)
            far = queries.other_end(world, link, system)
            is_nearer = hops < distances.get(far, reach) and not world.has(far, Down)
            if is_nearer and dossiers.routes(world, dossiers.dossier(world, decker, far)):
                distances[far] = hops
                frontier.append(far)
    dossiers.add_links(world, decker, new)
    return found


def _hidden_links(world: World, decker: Entity) -> set[Entity]:
    if sides.is_staff(world, decker):
        return set()
    running = (hides.link for piece, hides in world.each(HidesLink) if queries.is_running(world, piece))
    return {link for link in running if world.get(link, Link).camouflaged}


def _scout_neighbours(turn: Turn, decker: Entity, here: Entity) -> None:
    world = turn.world
    recon = arsenal.that_does(world, decker, "scans")
    if recon is None or recon.improvised:
        return
    charted = set(world.get(decker, KnownMap).links)
    for link in world.get(here, Contents).links:
        far = queries.other_end(world, link, here)
        if (
            link in charted
            and world.get(far, System).security != "secure"
            and not dossiers.dossier(world, decker, far).scouted
        ):
            scout(turn, decker, far, attempts.own(world, decker, recon.skill))
