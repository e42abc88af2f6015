"""What an admin leaves in a system: false accounts, backdoors, Monitors and taps."""

from netrunner import content
from netrunner.core.dice import Attempt
from netrunner.core.ecs import Entity, World
from netrunner.protocol.view import CONTROL, FLOOR, LOGIN, Foothold
from netrunner.rules import queries
from netrunner.rules.ice.components import Gate
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net import access
from netrunner.rules.net.components import Contents, Key, Owner, System
from netrunner.rules.opponents import sides
from netrunner.rules.turns.components import Timer
from netrunner.rules.turns.turn import DEADLINE, Turn


def has(world: World, decker: Entity, system: Entity, foothold: Foothold) -> bool:
    known = dossiers.find_dossier(world, decker, system)
    return known is not None and foothold in known.footholds


def gain(turn: Turn, decker: Entity, system: Entity, foothold: Foothold) -> None:
    held = dossiers.dossier(turn.world, decker, system).footholds
    dossiers.amend(turn.world, decker, system, footholds=tuple(dict.fromkeys((*held, foothold))))
    turn.tell(decker, "foothold", foothold=foothold, system=queries.name_of(turn.world, system))


def lose(world: World, decker: Entity, system: Entity, foothold: Foothold) -> None:
    held = dossiers.dossier(world, decker, system).footholds
    dossiers.amend(world, decker, system, footholds=tuple(each for each in held if each != foothold))


def console_of(system: System) -> str:
    """The area in which an admin installs things."""
    return CONTROL if CONTROL in system.areas else FLOOR


def hunt_for_accounts(turn: Turn, owner: Entity) -> None:
    world = turn.world
    for decker in sides.intruders(world):
        for system in world.get(owner, Owner).systems:
            check = Attempt(content.rules().account_search[world.get(system, System).security])
            if has(world, decker, system, "account") and turn.throw(system, "account", decker, check).success:
                lose(world, decker, system, "account")
                turn.tell(decker, "account-found", system=queries.name_of(world, system))


def listen(turn: Turn, decker: Entity, system: Entity, how: Foothold) -> None:
    """A tap or a Monitor waits for the system's next staff login."""
    in_ms = queries.next_staff_login_ms(turn.world, system, turn.now_ms) - turn.now_ms
    turn.schedule("capture", system, in_ms, DEADLINE, by=decker, name=how)


def capture(turn: Turn, timer: Timer) -> None:
    """A tap hears staff log in to its system. A Monitor sees them go on from it, to a system that trusts it."""
    world, decker, bugged = turn.world, timer.by, timer.subject
    assert decker is not None
    peers = [peer for peer, system in world.each(System) if bugged in system.trusts]
    shut = [peer for peer in peers if not _is_open(world, decker, peer)]
    biggest_first = sorted(shut, key=lambda peer: -world.get(peer, System).complexity)
    for system in [bugged] if timer.name == "tap" else biggest_first:
        if (login := _overheard_login(world, system)) is not None and not access.key_for(world, decker, login):
            access.take_key(turn, decker, world.spawn(Key("password", system, LOGIN, login, bugged)))
            return
    turn.tell(decker, "nothing-captured", system=queries.name_of(world, bugged))


def _is_open(world: World, decker: Entity, system: Entity) -> bool:
    known = dossiers.find_dossier(world, decker, system)
    is_keyed = any(key.system == system and key.door == LOGIN for key in access.keys_held(world, decker, "password"))
    return is_keyed or (known is not None and dossiers.routes(world, known))


def _overheard_login(world: World, system: Entity) -> Entity | None:
    for piece in world.get(system, Contents).ice:
        gate = world.find(piece, Gate)
        if gate and gate.area == FLOOR and content.rules().locks[gate.lock].overheard:
            return piece
    return None
