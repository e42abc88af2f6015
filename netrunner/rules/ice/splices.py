"""Splices: which pieces can be turned, on whom, and laying and lifting one."""

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.rules import queries
from netrunner.rules.ice.components import Gate, Ice, PlayerIce, Spliced, Wiring
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.mods import passives
from netrunner.rules.opponents import sides
from netrunner.rules.opponents.components import Contacts, Keeper
from netrunner.rules.turns.turn import Turn

_FOR_PEOPLE = ("sever", "confuse", "black_ice")


def held_by(world: World, decker: Entity) -> list[Entity]:
    """The pieces that he has spliced, oldest first."""
    own = [(splice.since_ms, piece) for piece, splice in world.each(Spliced) if splice.by == decker]
    return [piece for _, piece in sorted(own)]


def _is_fired(world: World, piece: Entity) -> bool:
    return bool(queries.timers(world, "launch", piece) or queries.timers(world, "surge", piece))


def displaced(world: World, decker: Entity) -> list[Entity]:
    """The splices that one more would lift. A piece that is on its way keeps its splice."""
    held = [piece for piece in held_by(world, decker) if not _is_fired(world, piece)]
    most = content.rules().splices + passives.total(world, decker, "adds-splices")
    return held[: max(0, len(held) + 1 - most)]


def launched_by_known_wires(world: World, known: Dossier) -> list[Entity]:
    launched = (
        wire.launch
        for sighting in known.ice
        for index, wire in enumerate(world.get(sighting.ice, Wiring).wires)
        if sighting.mapped or index in sighting.fired
    )
    return [piece for piece in dict.fromkeys(launched) if piece is not None and known.sighting(piece)]


def can_take(world: World, piece: Entity) -> bool:
    """Whether a piece is one that gets launched, and has no splice yet."""
    is_own = world.has(piece, Ice) and not world.has(piece, PlayerIce)
    if not is_own or world.has(piece, Spliced) or queries.is_stopped(world, piece):
        return False
    gate = world.find(piece, Gate)
    return bool(queries.program_of(world, piece).effect) and not (gate and gate.area)


def victim_for(world: World, decker: Entity, piece: Entity) -> Entity | None:
    """Somebody whom the decker knows of and the piece can strike: one in its system first, and then its keeper."""
    system, job = world.get(piece, Ice).system, world.get(ROOT, Job)
    met = [each for each in world.get(decker, Contacts).known if not each.truce]
    near = [each.who for each in met if each.system == system and not each.gone]
    posted = [each.who for each in met if (post := world.find(each.who, Keeper)) and post.system == system]
    announced = sides.chief_keeper(world, system) if system == job.target else None
    rivals = [each.who for each in met if sides.is_intruder(world, each.who) and not each.gone]
    candidates = (each for each in (*near, *posted, announced, *rivals) if each is not None)
    return next((each for each in candidates if _works_on(world, piece, each)), None)


def _works_on(world: World, piece: Entity, victim: Entity) -> bool:
    program, kind = queries.program_of(world, piece), sides.kind_of(world, victim)
    if program.effect == "trace":
        return sides.is_intruder(world, victim)
    is_for_people = program.effect in _FOR_PEOPLE or program.harms
    return not kind.drone and (program.effect == "snare" or (is_for_people and not kind.machine))


def lay(turn: Turn, decker: Entity, piece: Entity, victim: Entity | None) -> None:
    world = turn.world
    for old in displaced(world, decker):
        lift(world, old)
    world.put(piece, Spliced(decker, victim, turn.now_ms))
    name = None if victim is None else sides.name_of(world, victim)
    dossiers.sight(world, decker, piece, spliced=True, splice_victim=name)
    _tell(turn, decker, "spliced", piece, victim)


def lift(world: World, piece: Entity) -> None:
    if splice := world.find(piece, Spliced):
        world.remove(piece, Spliced)
        dossiers.amend_sighting(world, splice.by, piece, spliced=False, splice_victim=None)


def announce(turn: Turn, piece: Entity) -> Entity | None:
    """Tells the splicer that the piece has fired. Returns its victim, if he is within its reach."""
    world, splice = turn.world, turn.world.get(piece, Spliced)
    victim = splice.victim if splice.victim in dossiers.watchers(world, world.get(piece, Ice).system) else None
    _tell(turn, splice.by, "splice-sprung", piece, victim)
    return victim


def _tell(turn: Turn, decker: Entity, kind: str, piece: Entity, victim: Entity | None) -> None:
    at = {"on": "nobody"} if victim is None else {"on": "somebody", "who": sides.name_of(turn.world, victim)}
    turn.tell(decker, kind, ice=dossiers.name_of(turn.world, decker, piece), **at)
