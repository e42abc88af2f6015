"""Who sees whom: from afar, in one area, through Stealth or a Disguise, and as they part."""

from netrunner import content
from netrunner.core.dice import Attempt
from netrunner.core.ecs import Entity, World, derived
from netrunner.rules import queries
from netrunner.rules.deck import arsenal
from netrunner.rules.deck.components import Deck, Decker, Loadout
from netrunner.rules.detection import alert, evidence
from netrunner.rules.detection.components import Spotted, Tripwire
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import KnownMap
from netrunner.rules.net import footholds
from netrunner.rules.net.components import Contents, Line, Link, Place
from netrunner.rules.opponents import contacts, keepers, sides
from netrunner.rules.opponents.components import Contacts, Drone, Home, Keeper, Riding
from netrunner.rules.turns import attempts
from netrunner.rules.turns.turn import Turn


def moved(turn: Turn, mover: Entity, *, chased: bool = True) -> None:
    """Resolves chases, tripwires and sightings after a decker has changed place."""
    world, place = turn.world, turn.world.get(mover, Place)
    for other, there in sides.strangers(world, mover):
        if there != place:
            _part(turn, mover, other, chased=chased)
    _trip(turn, mover, place)
    for other in _in_same_area(world, mover):
        # The player looks first, since he is told only of the looks of those whom he has seen.
        first, second = (other, mover) if sides.is_player(world, other) else (mover, other)
        look(turn, first, second)
        look(turn, second, first)


def uncloak(turn: Turn, decker: Entity) -> None:
    """Everyone in the decker's area looks at him again, since his Stealth or Disguise has closed."""
    for other in _in_same_area(turn.world, decker):
        look(turn, other, decker)


def sweep(turn: Turn, decker: Entity) -> bool:
    """Looks for hidden deckers in this area. Returns whether any was found."""
    hidden = [other for other in _in_same_area(turn.world, decker) if not contacts.is_close(turn.world, decker, other)]
    for other in hidden:
        look(turn, decker, other, sweeping=True)
    return any(contacts.is_close(turn.world, decker, other) for other in hidden)


def look(turn: Turn, observer: Entity, other: Entity, *, sweeping: bool = False) -> None:
    world = turn.world
    if contacts.is_close(world, observer, other) or world.find(other, Riding) == Riding(observer):
        return
    contacts.amend(world, observer, other, chasing=False)
    if not (_slips_past(turn, other, observer, sweeping) or _passes_for_staff(turn, other, observer)):
        spot(turn, observer, other)


def spot(turn: Turn, observer: Entity, other: Entity) -> None:
    """The observer sees the other in his own area. If a keeper sees an intruder, the Alert rises."""
    world = turn.world
    if contacts.is_close(world, observer, other):
        return
    place, who = world.get(other, Place), sides.name_of(world, other)
    if not contacts.is_in_sight(world, observer, other):
        turn.tell(observer, "spotted", who=who, kind=sides.kind_of(world, other).label)
    contacts.see(world, observer, other, close=True, chasing=False)
    if contacts.is_close(world, other, observer):
        side = "staff" if sides.is_staff(world, observer) else "intruder"
        turn.tell(other, "seen", who=sides.name_of(world, observer), side=side)
    if (head := sides.principal(world, observer)) != observer:
        _report(turn, head, other, by=sides.name_of(world, observer))
    keepers.wake(turn, observer)
    if sides.is_staff(world, observer) and sides.is_intruder(world, other):
        evidence.leave(turn, other, place.system)
        post = world.find(observer, Keeper)
        alert.raise_once(turn, post.system if post else place.system, observer, "seen")
    if not sides.kind_of(world, observer).drone:
        world.put(other, Spotted())
        turn.cue(other, "seen", observer)


def look_from_afar(turn: Turn, observer: Entity) -> None:
    """Updates whom the observer can see from a distance. It runs at the start of each of his turns."""
    world = turn.world
    strangers = sides.strangers(world, observer)
    watched = _systems_in_sight(world, observer) if strangers and not sides.is_staff(world, observer) else []
    for other, place in strangers:
        known, is_bugged = contacts.of(world, observer, other), is_monitored(world, observer, other)
        is_tracked = known is not None and known.tracked_ms >= turn.now_ms and not world.has(place.system, Home)
        is_followed = is_tracked or (known is not None and known.close)
        if is_followed or is_bugged or (place.system in watched and _shows(world, observer, other)):
            if known is None or known.gone:
                facts = {"kind": sides.kind_of(world, other).label, "system": queries.name_of(world, place.system)}
                turn.tell(observer, "sighted", who=sides.name_of(world, other), **facts)
            carried = [copy.program for copy in world.get(other, Loadout).slots if is_bugged]
            contacts.see(world, observer, other, programs=carried)
        elif known and known.in_sight:
            contacts.amend(world, observer, other, in_sight=False)


def is_monitored(world: World, observer: Entity, other: Entity) -> bool:
    return sides.is_staff(world, other) and footholds.has(world, observer, world.get(other, Place).system, "monitor")


def getaway(world: World, mover: Entity, chaser: Entity) -> Attempt:
    rules = content.fights()

    def sprint(decker: Entity) -> int:
        return rules.sprint_edge if arsenal.raised(world, decker, "outruns") else 0

    against = rules.speed_base + world.get(chaser, Deck).speed_index + sprint(chaser)
    return Attempt(rules.speed_base + world.get(mover, Deck).speed_index, against=against).plus("sprint", sprint(mover))


def would_chase(world: World, chaser: Entity, mover: Entity) -> bool:
    """Whether `chaser` tries to follow. An intruder does so only if the mover is hidden from a distance."""
    needs_to = sides.is_staff(world, chaser) or arsenal.raised(world, mover, "hides") is not None
    known = contacts.of(world, chaser, mover)
    is_after_him = known is not None and (known.close or (known.chasing and contacts.is_in_sight(world, mover, chaser)))
    return needs_to and sides.kind_of(world, chaser).chases and is_after_him


def stride(world: World, decker: Entity) -> int:
    """The Phases that a move between areas takes. It is one during a chase."""
    is_chasing = any(each.chasing for each in world.get(decker, Contacts).known)
    return 1 if is_chasing else sides.kind_of(world, decker).stride


def _in_same_area(world: World, decker: Entity) -> list[Entity]:
    return [other for other, place in sides.strangers(world, decker) if place == world.get(decker, Place)]


@derived(Contents, Drone, KnownMap, Line, Link, Place)
def _systems_in_sight(world: World, observer: Entity) -> list[Entity]:
    """The systems on his line, those linked to the one he is in, and those that his drones are in."""
    line, charted = world.get(observer, Line).systems, set(world.get(observer, KnownMap).links)
    links = (link for link in world.get(line[-1], Contents).links if link in charted)
    beside = (queries.other_end(world, link, line[-1]) for link in links)
    return [*line, *beside, *(world.get(drone, Place).system for drone in sides.drones_of(world, observer))]


def _shows(world: World, observer: Entity, other: Entity) -> bool:
    is_beside = world.get(other, Place) == world.get(observer, Place)
    return not is_beside and not arsenal.raised(world, other, "hides")


def _slips_past(turn: Turn, hider: Entity, observer: Entity, sweeping: bool) -> bool:
    world, stealth = turn.world, arsenal.raised(turn.world, hider, "hides")
    if stealth is None:
        return False
    against = world.get(observer, Decker).hacking - (0 if sweeping else content.rules().stealth_edge)
    return _hides(turn, hider, observer, attempts.own(world, hider, stealth.skill, against), "stealth")


def _passes_for_staff(turn: Turn, decker: Entity, observer: Entity) -> bool:
    """Whether a Disguise fools a keeper. It needs a profile of the system, and does not work on machines."""
    world, disguise = turn.world, arsenal.raised(turn.world, decker, "disguises")
    system, known = world.get(decker, Place).system, contacts.of(world, observer, decker)
    is_gullible = sides.is_staff(world, observer) and not sides.kind_of(world, observer).machine and known is None
    if disguise is None or not is_gullible or not dossiers.dossier(world, decker, system).profiled:
        return False
    attempt = attempts.own(world, decker, disguise.skill, world.get(observer, Decker).wits)
    wariness = content.fights().disguise_per_alert * queries.alert_level(world, system)
    return _hides(turn, decker, observer, attempt.plus("alert", wariness), "passing")


def _hides(turn: Turn, hider: Entity, observer: Entity, attempt: Attempt, what: str) -> bool:
    throw = turn.throw(hider, what, observer, attempt)
    if contacts.is_close(turn.world, hider, observer):
        turn.tell_roll(hider, attempt, throw, mine=True, shown=True, what=what, who=sides.name_of(turn.world, observer))
    if throw.success:
        turn.cue(hider, "hides", observer)
    return throw.success


def _part(turn: Turn, mover: Entity, other: Entity, *, chased: bool) -> None:
    world, is_aware = turn.world, contacts.is_in_sight(turn.world, mover, other)
    if chased and would_chase(world, other, mover):
        attempt = getaway(world, mover, other)
        throw = turn.throw(mover, "getaway", other, attempt)
        if is_aware:
            who = sides.name_of(world, other)
            turn.tell_roll(mover, attempt, throw, mine=True, shown=True, what="getaway", who=who)
        turn.tell_roll(other, attempt, throw, mine=False, shown=True, what="chase", who=sides.name_of(world, mover))
        if not throw.success:
            contacts.glimpse(world, other, mover)
        contacts.amend(world, other, mover, chasing=not throw.success)
    else:
        contacts.amend(world, other, mover, chasing=False)
    for observer, seen in ((mover, other), (other, mover)):
        if contacts.is_close(world, observer, seen):
            # An intruder keeps him in sight until his next glance says otherwise.
            is_kept = not sides.is_staff(world, observer)
            contacts.amend(world, observer, seen, close=False, in_sight=is_kept, seen_ms=turn.now_ms)


def _trip(turn: Turn, mover: Entity, place: Place) -> None:
    world = turn.world
    for entity, wire in world.each(Tripwire):
        if Place(wire.system, wire.area) == place and not sides.are_allies(world, wire.by, mover):
            world.remove(entity, Tripwire)
            if mover in wire.seen_by:
                turn.tell(mover, "tripwire-tripped", who=sides.name_of(world, wire.by))
            _report(turn, wire.by, mover, by="tripwire")


def _report(turn: Turn, decker: Entity, other: Entity, by: str) -> None:
    world, place = turn.world, turn.world.get(other, Place)
    contacts.glimpse(world, decker, other)
    system = queries.name_of(world, place.system)
    turn.tell(decker, "reported", source=by, who=sides.name_of(world, other), system=system, area=place.area)
