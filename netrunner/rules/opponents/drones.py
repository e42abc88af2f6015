"""Drones, and the hired partner who counts as one: launching them, and their return."""

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.rules.deck.components import Copy, Deck, Decker, Loadout
from netrunner.rules.detection import presence
from netrunner.rules.files.components import Haul
from netrunner.rules.ice.components import Snared
from netrunner.rules.knowledge.components import Keyring, KnownMap
from netrunner.rules.net.components import Line, Place
from netrunner.rules.opponents import sides
from netrunner.rules.opponents.components import Baseline, Contacts, Drone, Mind, Partner, Persona
from netrunner.rules.turns import tasks
from netrunner.rules.turns.components import RollKey, Tries
from netrunner.rules.turns.turn import DEADLINE, Turn


def find(world: World, launcher: Entity, kind: str) -> Entity | None:
    own = (each for each, drone in world.each(Drone) if drone.launcher == launcher)
    return next((each for each in own if world.get(each, Persona).kind == kind), None)


def launch(turn: Turn, launcher: Entity, copy: Copy, order: str) -> Entity:
    """Starts a drone where its launcher stands, with his line, his map and his logins."""
    world, kind, head = turn.world, copy.program, turn.world.get(launcher, Persona)
    name = kind if sides.is_player(world, launcher) else f"{head.name}-{kind}"
    drone = find(world, launcher, kind) or world.spawn(RollKey(f"{world.get(launcher, RollKey).name}/{kind}"), Tries())
    programs = tuple(Copy(each, copy.skill) for each in content.opponents().kinds[kind].programs)
    deck = evolve(world.get(launcher, Deck), specialty="", cards=(), improvises=False)
    fresh = Baseline(Decker(1, copy.skill, copy.skill), deck, Loadout(programs))
    world.put(drone, Persona(kind, name, head.side, fate="present"), Drone(launcher, order), Mind(), Contacts())
    world.put(drone, fresh, fresh.decker, fresh.deck, fresh.loadout, Haul(), Keyring())
    world.put(drone, world.get(launcher, Place), world.get(launcher, Line), world.get(launcher, KnownMap))
    turn.schedule("fade", drone, content.fights().drone_ms, DEADLINE)
    tasks.give_turn(turn, drone, 0)
    presence.moved(turn, drone)
    return drone


def report_back(turn: Turn, drone: Entity) -> None:
    """Returns a finished drone's undelivered cargo to its launcher."""
    world, launcher = turn.world, sides.principal(turn.world, drone)
    world.update(launcher, Haul, cargo=(*world.get(launcher, Haul).cargo, *world.get(drone, Haul).cargo))
    world.put(drone, Haul())
    turn.tell(launcher, "drone-ends", who=sides.name_of(world, drone), fate=world.get(drone, Persona).fate)


PARTNER = "partner"


def hire_partner(turn: Turn, player: Entity, name: str, skill: int) -> None:
    partner = launch(turn, player, Copy(PARTNER, skill), order="")
    turn.cancel(partner, "fade")
    turn.world.put(partner, Partner())
    turn.world.update(partner, Persona, name=name)


def bring_partner(turn: Turn, decker: Entity) -> None:
    world = turn.world
    for partner, _ in world.each(Partner):
        if partner in sides.drones_of(world, decker):
            tasks.abort(turn, partner, lambda _task: True)
            world.remove(partner, Snared)
            world.put(partner, world.get(decker, Place), world.get(decker, Line))
            presence.moved(turn, partner, chased=False)
