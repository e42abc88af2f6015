"""Ice that one decker runs at another. It stands in the system, and acts as any piece does, until it is done."""

from netrunner.core.dice import Attempt, Throw
from netrunner.core.ecs import Entity, World
from netrunner.rules.deck.components import Decker
from netrunner.rules.detection.components import Tracing
from netrunner.rules.ice.components import Condition, Ice, PlayerIce, Snared, Surging, Wiring
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import Place
from netrunner.rules.opponents import sides
from netrunner.rules.turns.components import RollKey
from netrunner.rules.turns.turn import Turn


def find(world: World, decker: Entity, program: str) -> Entity | None:
    pieces = (piece for piece, loose in world.each(PlayerIce) if loose.by == decker)
    return next((piece for piece in pieces if world.get(piece, Ice).program == program), None)


def is_standing(world: World, decker: Entity, program: str) -> bool:
    piece = find(world, decker, program)
    return piece is not None and world.get(piece, PlayerIce).standing


def place(world: World, decker: Entity, program: str, skill: int, victim: Entity) -> Entity:
    """Puts a launched program in the victim's area. The entity is reused, since its count of tries keys its rolls."""
    piece, place = find(world, decker, program), world.get(victim, Place)
    if piece is None:
        piece = world.spawn(RollKey(f"{world.get(decker, RollKey).name}/{program}"), Wiring())
    else:
        _forget(world, piece)
    world.put(piece, Ice(place.system, place.area, program, skill), Condition(), PlayerIce(decker, victim))
    return piece


def runner_of(world: World, piece: Entity) -> Entity | None:
    loose = world.find(piece, PlayerIce)
    return loose.by if loose else None


def report(turn: Turn, piece: Entity, attempt: Attempt, throw: Throw) -> None:
    """Reports a roll of this piece to the decker who launched it, and counts a miss as his."""
    world, loose = turn.world, turn.world.find(piece, PlayerIce)
    if loose:
        program, who = world.get(piece, Ice).program, sides.name_of(world, loose.victim)
        turn.tell_roll(loose.by, attempt, throw, mine=True, shown=True, what="strike", program=program, who=who)
        if not throw.success:
            turn.count_miss(loose.by, program, loose.victim)
            turn.cue(loose.by, "misses-foe", loose.victim)


def tidy(turn: Turn) -> None:
    world = turn.world
    holding = [snared.by for _, snared in world.each(Snared)]
    for piece, loose in world.each(PlayerIce):
        if loose.standing and not (world.has(piece, Tracing) or world.has(piece, Surging) or piece in holding):
            end(turn, piece)


def end_all(turn: Turn, decker: Entity) -> None:
    for piece, loose in turn.world.each(PlayerIce):
        if loose.standing and decker in (loose.by, loose.victim):
            end(turn, piece)


def end(turn: Turn, piece: Entity) -> None:
    world = turn.world
    turn.cancel(piece, "trace", "surge", "corrode")
    world.remove(piece, Tracing, Surging)
    world.put(piece, Condition("dead"))
    world.update(piece, PlayerIce, standing=False)
    for decker, snared in world.each(Snared):
        if snared.by == piece:
            world.remove(decker, Snared)
    _forget(world, piece)


def _forget(world: World, piece: Entity) -> None:
    """Takes a piece out of everyone's dossier on the system that it stood in."""
    system = world.get(piece, Ice).system
    for decker, _ in world.each(Decker):
        if (known := dossiers.find_dossier(world, decker, system)) and known.sighting(piece):
            dossiers.amend(world, decker, system, ice=tuple(each for each in known.ice if each.ice != piece))
