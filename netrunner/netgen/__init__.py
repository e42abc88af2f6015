"""From a seed and the tables to a plan of a net, and from a plan to a world."""

from netrunner import content
from netrunner.netgen import backbone, casting, defences, keys, outline, owners, proof, staging, stock
from netrunner.netgen.plan import NetPlan
from netrunner.netgen.roller import Roller
from netrunner.netgen.searching import Roads

MOST_ROLLS, MOST_HIDINGS = 200, 3


def generate(key: int, tier: int, kind: str | None = None, owner: str | None = None) -> NetPlan:
    """The same net for every kit and every dice model: the proof covers them all."""
    # Rolled once, or the jobs that are harder to prove would be rarer.
    once = Roller(key, (tier, "job"))
    kind = kind or outline.roll_kind(once.step("kind"), tier)
    twist = outline.roll_twist(once.step("twist"), tier, kind)
    for attempt in range(MOST_ROLLS):
        roller = Roller(key, (tier, attempt), list(once.rolls))
        net = _roll_net(roller, tier, kind, twist, owner)
        roads = Roads(net)
        if roads.has_second_road() and _fill_and_prove(roller, roads):
            casting.cast(roller.step("opponents"), roads)
            net.rolls = roller.rolls
            return net
    raise RuntimeError(f"no provable net in {MOST_ROLLS} rolls: the tables in assets/ are out of balance")


def _roll_net(roller: Roller, tier: int, kind: str, twist: str | None, owner: str | None) -> NetPlan:
    shape = outline.roll_job(roller.step("job"), content.tiers()[tier], kind, twist, owner)
    sites = outline.roll_sites(roller.step("sites"), shape)
    net = backbone.lay(roller.step("backbone"), tier, shape, sites)
    owners.add_clusters(roller.step("owners"), net, shape, sites)
    for system in net.systems.values():
        defences.lay_out(roller.step("systems", system.name), net, system)
    return net


def _fill_and_prove(roller: Roller, roads: Roads) -> bool:
    net = roads.net
    staging.stage(roller.step("staging"), roads)
    for system in net.systems.values():
        stock.stock(roller.step("contents", system.name), roads, system)
        defences.guard(roller.step("ice", system.name), net, system)
    defences.ensure_harm(roller.step("harm"), net)
    return _hide_and_prove(roller, roads)


def _hide_and_prove(roller: Roller, roads: Roads) -> bool:
    """Most failures are a key that lies too far off, and hiding keys again is far quicker than a new net."""
    net = roads.net
    rolled, stocked = len(roller.rolls), [len(system.files) for system in net.systems.values()]
    for hiding in range(MOST_HIDINGS):
        del roller.rolls[rolled:]
        for system, count in zip(net.systems.values(), stocked, strict=True):
            del system.files[count:]
        keys.hide(roller.step("keys", hiding), roads)
        net.ways = proof.prove(net)
        if net.ways:
            return True
    return False
