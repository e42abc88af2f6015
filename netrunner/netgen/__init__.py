"""From a seed and the tables to a plan of a net, and from a plan to a world."""

from netrunner import content
from netrunner.netgen import backbone, defences, keys, loot, outline, owners, proof
from netrunner.netgen.plan import NetPlan
from netrunner.netgen.roller import Roller

MOST_ROLLS, MOST_HIDINGS = 50, 3


def generate(key: int, tier: int) -> NetPlan:
    """The same net for every kit and every dice model: the proof covers them all."""
    row = content.tiers()[tier]
    for attempt in range(MOST_ROLLS):
        roller = Roller(key, (tier, attempt))
        shape = outline.roll_job(roller.step("job"), row)
        sites = outline.roll_sites(roller.step("sites"), shape)
        net = backbone.lay(roller.step("backbone"), tier, shape, sites)
        owners.add_clusters(roller.step("owners"), net, shape, sites)
        for system in net.systems.values():
            defences.equip(roller.step("systems", system.name), net, system)
            loot.stock(roller.step("loot", system.name), net, system)
        defences.ensure_harm(roller.step("harm"), net)
        laid_out = len(roller.rolls)
        # Most failures are a key that lies too far off, and hiding keys again is far quicker than a new net.
        for hiding in range(MOST_HIDINGS):
            del roller.rolls[laid_out:]
            keys.hide(roller.step("keys", hiding), net)
            net.ways = proof.prove(net)
            if net.ways:
                net.rolls = roller.rolls
                return net
    raise RuntimeError(f"no provable net in {MOST_ROLLS} rolls: the tables in assets/ are out of balance")
