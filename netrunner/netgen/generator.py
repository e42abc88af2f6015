"""Generates the plan of a net from a seed: each step in order, and again until the job is proved possible."""

from contextlib import suppress

from netrunner import content
from netrunner.netgen import defences, job_setup, keys, loot, machines, place_opponents, proof, roster, timing, topology
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.plan import JobPlan, MisfitError, NetPlan
from netrunner.netgen.rng import LoggedRng

MOST_ROLLS = 400
STRETCH_PERCENT, ROLLS_A_STRETCH = 15, 8
"""A window that is too short for the proof is stretched once, and once more for each so many nets that have failed."""


def generate(key: int, tier: int, kind: str | None = None, owner: str | None = None) -> NetPlan:
    """Rolls nets until one passes the proof. The result is the same for every kit and dice model."""
    # Rolled once, or the jobs and sizes that are harder to prove would be rarer.
    once = LoggedRng(key, (tier, "job"))
    kind = kind or job_setup.roll_kind(once.step("kind"), tier)
    twist = job_setup.roll_twist(once.step("twist"), tier, kind)
    prize = once.step("prize").pick("prize", content.names().prizes)
    owners = [pair for pair in content.names().owners if owner in (None, pair[1])]
    victim = once.step("owner").stream.pick(owners)
    once.record("owner", f"1d{len(owners)}", victim[1])
    size = once.step("size").between("systems", *content.tiers()[tier].systems)
    for attempt in range(MOST_ROLLS):
        with suppress(MisfitError):
            rng = LoggedRng(key, (tier, attempt), list(once.rolls))
            paths = _roll_net(rng, tier, size, JobPlan(kind, prize, twist=twist), victim)
            for stretches in range(2 + attempt // ROLLS_A_STRETCH):
                timing.set_schedule(paths, 100 + STRETCH_PERCENT * stretches)
                paths.net.ways, paths.net.rolls = proof.prove(paths.net), rng.rolls
                if paths.net.ways:
                    rng.step("proof").record("window", "stretched", f"{STRETCH_PERCENT * stretches}%")
                    return paths.net
    raise RuntimeError(f"no provable net in {MOST_ROLLS} rolls: the tables in assets/ are out of balance")


def _roll_net(rng: LoggedRng, tier: int, size: int, job: JobPlan, owner: tuple[str, str]) -> Pathfinder:
    layout = topology.roll_layout(rng.step("layout"), content.tiers()[tier], size)
    net = job_setup.begin(rng.step("target"), tier, job, layout, owner)
    machines.lay_out(rng.step("machine", job.system), net, net.target)
    defences.guard_target(rng.step("ice", job.system), net)
    offers = roster.fill_bands(rng, net, layout, owner[0])
    topology.link_up(rng.step("links"), net, layout)
    paths = Pathfinder(net)
    _check_the_ways(paths)
    timing.time_the_download(paths)
    for name, offer in offers.items():
        machines.lay_out(rng.step("machine", name), net, net.systems[name])
        loot.stock(rng.step("contents", name), net, net.systems[name], offer)
    if rng.step("contents").at_most("the target has a richer file", content.system_tables().richer_on):
        loot.richer_file(rng.step("contents", job.system), net)
    job_setup.set_up(rng.step("staging"), net)
    keys.brief(rng.step("clues"), net)
    place_opponents.place_all(rng.step("opponents"), paths)
    loot.stock_mods(rng.step("mods"), net)
    defences.guard_the_rest(rng.step("ice"), net)
    return paths


def _check_the_ways(paths: Pathfinder) -> None:
    """Each answer to the threat can be had without the other. With more than one mod draw, most ways pass one."""
    net = paths.net
    ways = [[net.systems[name] for name in way] for way in paths.ways_in()]
    answers = {tuple(each.name for each in way if each.answers_threat) for way in ways}
    passing = [way for way in ways if any(each.draw == "mod" for each in way)]
    lacks_mods = content.tiers()[net.tier].mods > 1 and 2 * len(passing) <= len(ways)
    if lacks_mods or sum(len(each) == 1 for each in answers) < sum(
        each.answers_threat for each in net.systems.values()
    ):
        raise MisfitError
