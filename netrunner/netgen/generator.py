"""Generates the plan of a net from a seed: each step in order, and again until the job is proved possible."""

from netrunner import content
from netrunner.netgen import defences, job_setup, keys, loot, place_opponents, proof, topology
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.plan import NetPlan
from netrunner.netgen.rng import LoggedRng

MOST_ROLLS, MOST_KEY_PLACEMENTS = 200, 3


def generate(key: int, tier: int, kind: str | None = None, owner: str | None = None) -> NetPlan:
    """Rolls nets until one passes the proof. The result is the same for every kit and dice model."""
    # Rolled once, or the jobs that are harder to prove would be rarer.
    once = LoggedRng(key, (tier, "job"))
    kind = kind or topology.roll_kind(once.step("kind"), tier)
    twist = topology.roll_twist(once.step("twist"), tier, kind)
    for attempt in range(MOST_ROLLS):
        rng = LoggedRng(key, (tier, attempt), list(once.rolls))
        net = _roll_net(rng, tier, kind, twist, owner)
        paths = Pathfinder(net)
        if paths.has_second_route() and _fill_and_prove(rng, paths):
            place_opponents.place_all(rng.step("opponents"), paths)
            net.rolls = rng.rolls
            return net
    raise RuntimeError(f"no provable net in {MOST_ROLLS} rolls: the tables in assets/ are out of balance")


def _roll_net(rng: LoggedRng, tier: int, kind: str, twist: str | None, owner: str | None) -> NetPlan:
    spec = topology.roll_spec(rng.step("job"), content.tiers()[tier], kind, twist, owner)
    trunk = topology.roll_trunk(rng.step("sites"), spec)
    net = topology.lay_backbone(rng.step("backbone"), tier, spec, trunk)
    topology.add_clusters(rng.step("owners"), net, spec, trunk)
    for system in net.systems.values():
        defences.lay_out(rng.step("systems", system.name), net, system)
    return net


def _fill_and_prove(rng: LoggedRng, paths: Pathfinder) -> bool:
    net = paths.net
    job_setup.set_up(rng.step("staging"), paths)
    for system in net.systems.values():
        loot.fill(rng.step("contents", system.name), paths, system)
        defences.add_ice(rng.step("ice", system.name), net, system)
    defences.ensure_harm(rng.step("harm"), net)
    # Most proofs fail on a key that is too far away, and placing the keys again is far quicker than a new net.
    rolled, stocked = len(rng.rolls), [len(system.files) for system in net.systems.values()]
    for placement in range(MOST_KEY_PLACEMENTS):
        del rng.rolls[rolled:]
        for system, count in zip(net.systems.values(), stocked, strict=True):
            del system.files[count:]
        keys.place(rng.step("keys", placement), paths)
        net.ways = proof.prove(net)
        if net.ways:
            return True
    return False
