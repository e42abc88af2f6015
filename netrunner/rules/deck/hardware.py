"""Figures derived from a decker's deck, rig and connection: lag, Phase, Memory and unplugging time."""

from netrunner import content
from netrunner.content.gear import Connection, Rig
from netrunner.core.ecs import Entity, World, derived
from netrunner.rules import queries
from netrunner.rules.deck.components import Deck, Decker, Loadout
from netrunner.rules.files.components import File
from netrunner.rules.net.components import Line, Place, System
from netrunner.rules.opponents import sides
from netrunner.rules.opponents.components import Keeper, Persona


def rig_of(world: World, decker: Entity) -> Rig:
    return content.gear().rigs[world.get(decker, Deck).rig]


def connection_of(world: World, decker: Entity) -> Connection:
    return content.gear().connections[world.get(decker, Deck).connection]


def lag_percent(world: World, decker: Entity, *onward: Entity) -> int:
    """With `onward`, as it would be once those systems were on the line too."""
    crowding = content.fights().crowding_percent if is_crowded(world, decker) else 0
    return _own_lag_percent(world, decker, *onward) + crowding


@derived(Deck, Decker, Line, Loadout, System)
def _own_lag_percent(world: World, decker: Entity, *onward: Entity) -> int:
    rules, steps = content.rules(), world.get(decker, Line).systems[1:] + onward
    lag = connection_of(world, decker).lag_percent + rules.step_lag_percent * max(0, len(steps) - rules.free_steps)
    for step in steps:
        lag += world.get(step, System).lag_percent
    for name in world.get(decker, Loadout).up:
        lag += content.programs()[name].lag_percent
    if numbed := world.get(decker, Decker).numbed:
        lag += content.fights().numbing_percent * numbed
    return lag


def is_crowded(world: World, decker: Entity) -> bool:
    """Whether the decker is a sysop who shares his system with another sysop."""
    if not world.has(decker, Keeper) or not sides.is_sysop(world, decker):
        return False
    here = world.get(decker, Place).system
    return sum(place.system == here and sides.is_sysop(world, each) for each, place in world.each(Place)) > 1


@derived(Deck, Decker, Keeper, Line, Loadout, Persona, Place, System)
def phase_ms(world: World, decker: Entity, *onward: Entity) -> int:
    deck, lag = world.get(decker, Deck), lag_percent(world, decker, *onward)
    rig = content.gear().rigs[deck.rig]
    return deck.base_ms * rig.phase_percent * (100 + lag) // (deck.speed_index * 100 * 100)


def unplug_range_ms(world: World, decker: Entity) -> tuple[int, int]:
    rig = rig_of(world, decker)
    if sides.kind_of(world, decker).machine:
        return 0, 0
    return rig.unplug_range_ms(queries.dice_model(world))


def memory_of(world: World, decker: Entity, programs: list[str]) -> int:
    """The deck's Memory, plus whatever those running programs add to it."""
    return world.get(decker, Deck).memory + sum(content.programs()[name].lends_memory for name in programs)


@derived(Deck, File)
def raid_ms(world: World, decker: Entity) -> int:
    """The time from being located to the raid. Each police record that has been tampered with adds to it."""
    lost = (file.raid_ms for _, file in world.each(File) if file.raid_ms and file.state != "intact")
    return connection_of(world, decker).raid_ms + sum(lost)
