"""Chooses a net's opponents and their posts: keepers, the owner's drone, the police, and perhaps a rival."""

from typing import Any

from netrunner import content
from netrunner.netgen import draws, loot
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.plan import HOME, NetPlan, OpponentPlan, SystemPlan
from netrunner.netgen.rng import LoggedRng
from netrunner.protocol.view import FLOOR, VAULT

BOX, POLICE, RIVAL = "sysop-in-a-box", "police", "rival"
NEAREST = 3
MODS_FROM_TIER = 3


def place_all(rng: LoggedRng, paths: Pathfinder) -> None:
    net, tier = paths.net, content.tiers()[paths.net.tier]
    for kind in _team(rng, net):
        add(rng, net, kind, net.target)
    for system in net.systems.values():
        if system.keeper and system is not net.target:
            add(rng, net, BOX, system)
    governed = [system for system in net.systems.values() if system.row.government]
    if governed and net.tier >= content.fights().police_tier:
        add(rng, net, POLICE, governed[-1])
    if tier.drones and rng.at_most("the owner has a drone", tier.drone_on):
        _add_drone(rng, net, rng.pick("its order", tier.drones))
    _roll_rival(rng, paths)


def _team(rng: LoggedRng, net: NetPlan) -> list[str]:
    team, ai = rng.stream.pick(content.tiers()[net.tier].keepers), content.jobs()[net.job.kind].ai
    rng.record("keepers", "the tier's", ", ".join(team))
    return [ai, *(kind for kind in team if not content.opponents().kinds[kind].will)] if ai else list(team)


def add(rng: LoggedRng, net: NetPlan, kind: str, system: SystemPlan, **rest: Any) -> None:
    book = content.opponents()
    pool, taken = book.pools[book.kinds[kind].names], [*net.systems, *(each.name for each in net.opponents)]
    free = [name for name in pool.names if name not in taken]
    if not free:
        return
    name = rng.stream.pick(free)
    if book.kinds[kind].mind == "sysop":
        tempers = [each for each in book.tempers if all(other.temper != each for other in net.opponents)]
        rest["temper"] = rng.pick(f"temper of {name}", tempers)
    if net.tier >= MODS_FROM_TIER and kind != BOX and not book.kinds[kind].drone:
        rest["mod"] = rng.pick(f"mod of {name}", _free_mods(net))
    net.opponents.append(OpponentPlan(kind, name, system.name, avatar=rng.stream.pick(pool.avatars), **rest))


def _free_mods(net: NetPlan) -> list[str | None]:
    taken = [each.mod for each in net.opponents] + [file.mod for each in net.systems.values() for file in each.files]
    mods = [name for name in draws.findable_mods(net.tier) if content.mods()[name].for_opponents and name not in taken]
    return [*mods] or [None]


def _add_drone(rng: LoggedRng, net: NetPlan, kind: str) -> None:
    """An armed drone guards the vault. Any other goes in the office, which the quiet route passes through."""
    if content.opponents().kinds[kind].programs:
        add(rng, net, kind, net.target, area=VAULT)
    else:
        add(rng, net, kind, net.systems[net.job.office], area=FLOOR)


def _roll_rival(rng: LoggedRng, paths: Pathfinder) -> None:
    net, twist = paths.net, paths.net.job.twist_row
    is_hired = content.jobs()[net.job.kind].rival
    if twist and twist.rival:
        add_rival(rng, paths, net.target, None)
    elif is_hired or rng.at_most("a rival", content.tiers()[net.tier].rival_on):
        elsewhere = [] if is_hired else _worth_stealing(paths)
        add_rival(rng, paths, *rng.stream.pick(elsewhere or [(net.target, loot.richer_file(rng, net))]))


def add_rival(rng: LoggedRng, paths: Pathfinder, system: SystemPlan, file: str | None) -> None:
    net, starts = paths.net, _public_systems_by_distance(paths, system)
    beside = rng.pick("line to his home", starts[len(starts) // 2 :])
    drop = rng.pick("his drop", [each for each in starts if each != beside][:NEAREST] or starts)
    kit = rng.pick("his kit", list(content.kits()))
    add(rng, net, RIVAL, system, temper=kit, file=file, beside=beside, drop=drop)


def _worth_stealing(paths: Pathfinder) -> list[tuple[SystemPlan, str]]:
    net = paths.net
    return [
        (system, file.name)
        for system in net.systems.values()
        for file in system.files
        if system.danger and file.kind == "data" and file.value and file.state == "intact" and not file.cipher
        if _public_systems_by_distance(paths, system)
    ]


def _public_systems_by_distance(paths: Pathfinder, system: SystemPlan) -> list[str]:
    """The public systems from which `system` can be reached, nearest first, except those of the target's owner."""
    net = paths.net
    public = (each for each in net.systems.values() if each.security == "public" and each.owner == each.label)
    ways = {each.name: paths.cheapest(each.name, system.name, shunned=HOME) for each in public}
    costs = {name: paths.cost(way) for name, way in ways.items() if way}
    return sorted(costs, key=costs.__getitem__)
