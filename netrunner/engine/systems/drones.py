"""A decker's drones: launching one, and what its end brings."""

from netrunner import content
from netrunner.ecs import Entity, World
from netrunner.engine import sides
from netrunner.engine.components import (
    Atlas,
    Contacts,
    Copy,
    Deck,
    Decker,
    Drone,
    File,
    Fresh,
    Haul,
    Keyring,
    Line,
    Loadout,
    Mind,
    Persona,
    Place,
    Tag,
    Tries,
)
from netrunner.engine.systems import contacts, exits, line, presence, prize
from netrunner.engine.turn import DEADLINE, Turn
from netrunner.values import evolve


def find(world: World, launcher: Entity, kind: str) -> Entity | None:
    own = (each for each, drone in world.each(Drone) if drone.launcher == launcher)
    return next((each for each in own if world.get(each, Persona).kind == kind), None)


def launch(turn: Turn, launcher: Entity, copy: Copy, order: str) -> Entity:
    """It starts where its launcher stands, on his line, with his map and his logins."""
    world, kind, head = turn.world, copy.program, turn.world.get(launcher, Persona)
    name = kind if sides.is_player(world, launcher) else f"{head.name}-{kind}"
    drone = find(world, launcher, kind) or world.spawn(Tag(f"{world.get(launcher, Tag).name}/{kind}"), Tries())
    programs = tuple(Copy(each, copy.skill) for each in content.opponents().kinds[kind].programs)
    deck = evolve(world.get(launcher, Deck), specialty="", cards=(), improvises=False)
    fresh = Fresh(Decker(1, copy.skill, copy.skill), deck, Loadout(programs))
    world.put(drone, Persona(kind, name, head.side, fate="present"), Drone(launcher, order), Mind(), Contacts())
    world.put(drone, fresh, fresh.decker, fresh.deck, fresh.loadout, Haul(), Keyring())
    world.put(drone, world.get(launcher, Place), world.get(launcher, Line), world.get(launcher, Atlas))
    turn.schedule("fade", drone, content.fights().drone_ms, DEADLINE)
    line.give_turn(turn, drone, 0)
    presence.moved(turn, drone)
    return drone


def caught(turn: Turn, drone: Entity, victor: Entity | None) -> None:
    """What it carried is lost, and whoever caught it follows it back."""
    world, launcher = turn.world, sides.principal(turn.world, drone)
    cargo = [world.get(each, File) for each in world.get(drone, Haul).cargo]
    for each in world.get(drone, Haul).cargo:
        turn.cancel(each, "job")
    world.put(drone, Haul())
    exits.withdraw(turn, drone, "destroyed")
    if victor is not None and launcher != drone and not sides.are_allies(world, victor, launcher):
        contacts.glimpse(world, victor, launcher)
        turn.tell(launcher, "tracked-back", who=sides.name_of(world, victor))
    for file in cargo:
        turn.tell(launcher, "cargo-lost", file=file.label)
        if file.prize:
            prize.lose(turn, "prize-erased")


def report_back(turn: Turn, drone: Entity) -> None:
    """What it has not delivered goes back to its launcher."""
    world, launcher = turn.world, sides.principal(turn.world, drone)
    world.update(launcher, Haul, cargo=(*world.get(launcher, Haul).cargo, *world.get(drone, Haul).cargo))
    world.put(drone, Haul())
    turn.tell(launcher, "drone-ends", who=sides.name_of(world, drone), fate=world.get(drone, Persona).fate)
