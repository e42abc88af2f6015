"""Who is in the net: each system's keepers, the owner's drone, the police, and perhaps a rival."""

from typing import Any

from netrunner import content
from netrunner.netgen.plan import HOME, NetPlan, OpponentPlan, SystemPlan
from netrunner.netgen.roller import Roller
from netrunner.netgen.searching import Roads
from netrunner.protocol.view import FLOOR, VAULT

BOX, POLICE, RIVAL = "sysop-in-a-box", "police", "rival"
NEAREST = 3


def cast(roller: Roller, roads: Roads) -> None:
    net, tier = roads.net, content.tiers()[roads.net.tier]
    for kind in _team(roller, net):
        add(roller, net, kind, net.target)
    for system in net.systems.values():
        if system.keeper and system is not net.target:
            add(roller, net, BOX, system)
        if content.system_tables().kinds[system.kind].government and net.tier >= content.fights().police_tier:
            add(roller, net, POLICE, system)
    if tier.drones and roller.at_most("the owner has a drone", tier.drone_on):
        _add_drone(roller, net, roller.pick("its order", tier.drones))
    _roll_rival(roller, roads)


def _team(roller: Roller, net: NetPlan) -> list[str]:
    team, ai = roller.stream.pick(content.tiers()[net.tier].keepers), content.jobs()[net.job.kind].ai
    roller.record("keepers", "the tier's", ", ".join(team))
    return [ai, *(kind for kind in team if not content.opponents().kinds[kind].will)] if ai else list(team)


def add(roller: Roller, net: NetPlan, kind: str, system: SystemPlan, **rest: Any) -> None:
    book = content.opponents()
    pool, taken = book.pools[book.kinds[kind].names], [*net.systems, *(each.name for each in net.opponents)]
    free = [name for name in pool.names if name not in taken]
    if not free:
        return
    name = roller.stream.pick(free)
    if book.kinds[kind].mind == "sysop":
        tempers = [each for each in book.tempers if all(other.temper != each for other in net.opponents)]
        rest["temper"] = roller.pick(f"temper of {name}", tempers)
    net.opponents.append(OpponentPlan(kind, name, system.name, avatar=roller.stream.pick(pool.avatars), **rest))


def _add_drone(roller: Roller, net: NetPlan, kind: str) -> None:
    """A guard stands over the vault. The others are in the office, which the quiet way goes through."""
    if content.opponents().kinds[kind].programs:
        add(roller, net, kind, net.target, area=VAULT)
    else:
        add(roller, net, kind, net.systems[net.job.office], area=FLOOR)


def _roll_rival(roller: Roller, roads: Roads) -> None:
    net, twist = roads.net, content.job_book().twists.get(roads.net.job.twist or "")
    richer = richer_file(net)
    if twist and twist.rival:
        system, file = net.target, None
    elif content.jobs()[net.job.kind].rival:
        system, file = richer
    elif roller.at_most("a rival", content.tiers()[net.tier].rival_on):
        elsewhere = _worth_stealing(roads) if roller.at_most("his job is elsewhere", 11) else []
        system, file = roller.stream.pick(elsewhere or [richer])
    else:
        return
    add_rival(roller, roads, system, file)


def richer_file(net: NetPlan) -> tuple[SystemPlan, str]:
    return net.target, net.target.files[bool(net.prize)].name


def add_rival(roller: Roller, roads: Roads, system: SystemPlan, file: str | None) -> None:
    net, starts = roads.net, _public_systems_by_distance(roads, system)
    beside = roller.pick("line to his home", starts[len(starts) // 2 :])
    drop = roller.pick("his drop", [each for each in starts if each != beside][:NEAREST] or starts)
    kit = roller.pick("his kit", list(content.kits()))
    add(roller, net, RIVAL, system, temper=kit, file=file, beside=beside, drop=drop)


def _worth_stealing(roads: Roads) -> list[tuple[SystemPlan, str]]:
    net = roads.net
    systems = (net.systems[name] for name in roads.before(net.job.system))
    return [
        (system, file.name)
        for system in systems
        for file in system.files
        if system.owner != net.target.owner and file.kind == "data" and file.state == "intact" and not file.admins_only
        if _public_systems_by_distance(roads, system)
    ]


def _public_systems_by_distance(roads: Roads, system: SystemPlan) -> list[str]:
    """Those from which it can be reached, nearest first. An owner's own front is no place to be seen."""
    net = roads.net
    public = (each for each in net.systems.values() if each.security == "public" and each.name != HOME)
    ways = {each.name: roads.cheapest(each.name, system.name) for each in public if each.owner != net.target.owner}
    return sorted(
        (name for name, way in ways.items() if way and HOME not in way), key=lambda name: roads.cost(ways[name])
    )
