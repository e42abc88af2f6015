"""Finding and holding keys."""

from netrunner.core.ecs import Entity, World
from netrunner.protocol.view import KeyKind
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Keyring
from netrunner.rules.net.components import Key, System
from netrunner.rules.turns.turn import Turn


def key_for(world: World, decker: Entity, gate: Entity) -> Key | None:
    """The best key that the decker holds to a gate."""
    fitting = [key for each in world.get(decker, Keyring).held if (key := world.get(each, Key)).opens == gate]
    return max(fitting, key=lambda key: key.kind == "admin", default=None)


def held(world: World, decker: Entity, kind: KeyKind) -> list[Key]:
    return [key for each in world.get(decker, Keyring).held if (key := world.get(each, Key)).kind == kind]


def learn_of(world: World, decker: Entity, key: Entity) -> None:
    known = world.get(decker, Keyring).known
    if key not in known:
        world.update(decker, Keyring, known=(*known, key))


def take(turn: Turn, decker: Entity, entity: Entity) -> None:
    world, key = turn.world, turn.world.get(entity, Key)
    ring = world.get(decker, Keyring).held
    if entity in ring:
        return
    learn_of(world, decker, entity)
    world.update(decker, Keyring, held=(*ring, entity))
    if key.kind == "address":
        dossiers.chart(world, decker, key.opens)
    if known := dossiers.find_dossier(world, decker, key.system):
        dossiers.amend(world, decker, key.system, **dossiers.taught_by(key, known))
    system = world.get(key.system, System).name
    turn.tell(decker, "key-found", key=key.kind, door=key.door, system=system, edge=key.strength)
