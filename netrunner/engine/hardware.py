"""What a decker's deck, rig and connection come to."""

from netrunner import content
from netrunner.content.gear import Connection, Rig
from netrunner.ecs import Entity, World
from netrunner.engine import queries
from netrunner.engine.components import Deck, File, Line, Loadout, System


def rig_of(world: World, decker: Entity) -> Rig:
    return content.gear().rigs[world.get(decker, Deck).rig]


def connection_of(world: World, decker: Entity) -> Connection:
    return content.gear().connections[world.get(decker, Deck).connection]


def lag_percent(world: World, decker: Entity) -> int:
    rules, steps = content.rules(), world.get(decker, Line).systems[1:]
    long_line = rules.step_lag_percent * max(0, len(steps) - rules.free_steps)
    programs = sum(content.programs()[name].lag_percent for name in world.get(decker, Loadout).up)
    return (
        long_line
        + programs
        + connection_of(world, decker).lag_percent
        + sum(world.get(step, System).lag_percent for step in steps)
    )


def phase_ms(world: World, decker: Entity) -> int:
    deck = world.get(decker, Deck)
    rig = content.gear().rigs[deck.rig]
    return 1000 * rig.phase_percent * (100 + lag_percent(world, decker)) // (deck.speed_index * 100 * 100)


def unplug_range_ms(world: World, decker: Entity) -> tuple[int, int]:
    rig = rig_of(world, decker)
    least, most = queries.dice_model(world).amount_range(rig.unplug_dice)
    return rig.unplug_ms + 1000 * least, rig.unplug_ms + 1000 * most


def memory_of(world: World, decker: Entity, programs: list[str]) -> int:
    """How much there is, with those programs in it."""
    return world.get(decker, Deck).memory + sum(content.programs()[name].lends_memory for name in programs)


def raid_ms(world: World, decker: Entity) -> int:
    """Later for each record on the decker that the police have lost."""
    lost = (file.raid_ms for _, file in world.each(File) if file.raid_ms and file.state != "intact")
    return connection_of(world, decker).raid_ms + sum(lost)
