"""Gates, the keys that open them, and the access that passing them gives."""

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.view import FLOOR, Access, KeyKind
from netrunner.rules import queries
from netrunner.rules.detection import alert
from netrunner.rules.ice import wires
from netrunner.rules.ice.components import Fake, Gate, Ice
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.knowledge.components import Dossier, Keyring, Sighting
from netrunner.rules.net.components import Contents, Key, Place, System
from netrunner.rules.turns import tasks
from netrunner.rules.turns.turn import Turn


def is_login(world: World, piece: Entity) -> bool:
    gate = world.find(piece, Gate)
    return gate is not None and gate.area == FLOOR and queries.program_of(world, piece).gate == "password"


def login_of(world: World, system: Entity) -> Entity | None:
    return next((piece for piece in world.get(system, Contents).ice if is_login(world, piece)), None)


def measure_login(world: World, decker: Entity, system: Entity) -> None:
    """A contest with a system shows its skill, which is that of its login."""
    if (login := login_of(world, system)) is not None:
        dossiers.sight(world, decker, login, measured=True)


def is_passed(world: World, known: Dossier, sighting: Sighting) -> bool:
    if queries.program_of(world, sighting.ice).gate != "password":
        return sighting.passed
    return sighting.passed or known.access == "admin" or (known.access == "user" and is_login(world, sighting.ice))


def known_bar(world: World, known: Dossier, door: Gate) -> Sighting | None:
    """The first gate known to bar a door."""
    if known.staff or (door.area == FLOOR and known.access != "denied"):
        return None
    for sighting in known.ice:
        gate = world.find(sighting.ice, Gate)
        if (
            gate is not None
            and (gate.area, sighting.link, gate.file) == (door.area, door.link, door.file)
            and sighting.state == "running"
            and not is_passed(world, known, sighting)
        ):
            return sighting
    return None


def walls(world: World) -> dict[Entity, Entity]:
    """Each link that a Codewall bars, with the first that does. It bars it from both ends, and to everyone."""
    return {
        gate.link: piece
        for piece, gate in reversed(world.each(Gate))
        if gate.link is not None
        and queries.program_of(world, piece).gate == "wall"
        and queries.is_running(world, piece)
    }


def wall_on(world: World, link: Entity) -> Entity | None:
    return walls(world).get(link)


def grant(turn: Turn, decker: Entity, system: Entity, access: Access) -> None:
    rungs = content.rules().access
    if rungs[access] > rungs[dossiers.dossier(turn.world, decker, system).access]:
        dossiers.amend(turn.world, decker, system, access=access)
        turn.tell(decker, "access", access=access, system=turn.world.get(system, System).name)
        if access != "guest":
            tasks.abort(turn, decker, lambda task: task.action.verb == "tailgate")
        sight.look_around(turn, decker)


def open_gate(turn: Turn, decker: Entity, gate: Entity, *, as_admin: bool) -> None:
    system = turn.world.get(gate, Ice).system
    dossiers.sight(turn.world, decker, gate, passed=True)
    if as_admin or is_login(turn.world, gate):
        grant(turn, decker, system, "admin" if as_admin else "user")
    wires.fire(turn, gate, "open")
    turn.cue(decker, "opens", gate)


def wrong_try(turn: Turn, decker: Entity, gate: Entity) -> None:
    sighting = dossiers.sighting_of(turn.world, decker, gate)
    count = (sighting.misses if sighting else 0) + 1
    dossiers.sight(turn.world, decker, gate, misses=count)
    wires.fire(turn, gate, "miss", nth=count)


def walk_in(turn: Turn, decker: Entity) -> None:
    """Grants access for broken ice: a login if the Password is stopped, and admin if every piece is."""
    world, system = turn.world, turn.world.get(decker, Place).system
    ice = [piece for piece in world.get(system, Contents).ice if not world.has(piece, Fake)]
    secure = world.get(system, System).security == "secure"
    if dossiers.dossier(world, decker, system).access == "admin":
        return
    if ice and all(queries.is_stopped(world, piece) for piece in ice):
        turn.tell(decker, "all-stopped", system=world.get(system, System).name)
        grant(turn, decker, system, "admin")
        if secure:
            alert.raise_alert(turn, system, "no-ice")
    elif (login := login_of(world, system)) is not None and queries.is_stopped(world, login):
        grant(turn, decker, system, "guest" if secure else "user")


def key_for(world: World, decker: Entity, gate: Entity) -> Key | None:
    """The best key that the decker holds to a gate."""
    fitting = [key for each in world.get(decker, Keyring).held if (key := world.get(each, Key)).opens == gate]
    return max(fitting, key=lambda key: key.kind == "admin", default=None)


def keys_held(world: World, decker: Entity, kind: KeyKind) -> list[Key]:
    return [key for each in world.get(decker, Keyring).held if (key := world.get(each, Key)).kind == kind]


def learn_of_key(world: World, decker: Entity, key: Entity) -> None:
    known = world.get(decker, Keyring).known
    if key not in known:
        world.update(decker, Keyring, known=(*known, key))


def take_key(turn: Turn, decker: Entity, entity: Entity) -> None:
    world, key = turn.world, turn.world.get(entity, Key)
    ring = world.get(decker, Keyring).held
    if entity in ring:
        return
    learn_of_key(world, decker, entity)
    world.update(decker, Keyring, held=(*ring, entity))
    if key.kind == "address":
        dossiers.chart(world, decker, key.opens)
    if known := dossiers.find_dossier(world, decker, key.system):
        dossiers.amend(world, decker, key.system, **dossiers.taught_by(key, known))
    system = world.get(key.system, System).name
    turn.tell(decker, "key-found", key=key.kind, door=key.door, system=system, edge=key.strength)
