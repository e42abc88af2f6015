"""Step 3: home and the loose systems, with loops, so that there is more than one way to anywhere."""

from collections import Counter
from itertools import combinations, cycle, pairwise

from netrunner import content
from netrunner.netgen.outline import Shape, Sites
from netrunner.netgen.plan import HOME, JobPlan, LineKind, NetPlan, SystemPlan
from netrunner.netgen.plan import LinkPlan as Link
from netrunner.netgen.roller import Roller
from netrunner.protocol.view import Security

LOCAL_MILES = 10
MOST_REROLLS = 30
MOST_LINES = 4
"""More than this at one system, and the map stops being readable."""


def lay(roller: Roller, tier: int, shape: Shape, sites: Sites) -> NetPlan:
    net = NetPlan(tier, JobPlan(shape.kind, shape.prize, twist=shape.twist))
    net.systems[HOME] = SystemPlan(
        HOME, content.system_tables().kinds[HOME].label, HOME, "public", "You", sites.cities[0]
    )
    _lay_trunk(roller, net, sites)
    for kind in (*content.jobs()[shape.kind].landmarks, *_landmarks(roller, net)):
        _attach(roller, net, roller.pick(f"city of the {kind}", sites.cities[:-1]), (kind,))
    # The target's city gets the first and most of the rest, since that is where the choices matter.
    order = [sites.target_city, *sites.cities]
    for city in cycle(order):
        if (room := shape.loose + 1 - len(net.systems)) <= 0:
            break
        _give_purpose(roller, net, sites, _attach(roller, net, city, is_last=room == 1))
    _join_uplinks(net, sites)
    for (city, next_city), miles in zip(pairwise(sites.cities), sites.miles, strict=True):
        _add_loop(roller, net, through_routes(net, city), through_routes(net, next_city), miles)
    for city in sites.cities:
        _add_loop(roller, net, through_routes(net, city), through_routes(net, city), LOCAL_MILES)
    _add_loop(roller, net, [net.systems[HOME]], through_routes(net, sites.cities[0]), LOCAL_MILES)
    _add_second_lines(roller, net, sites)
    return net


def _lay_trunk(roller: Roller, net: NetPlan, sites: Sites) -> None:
    tables = content.system_tables()
    hubs = [_add_loose(roller, net, city, tables.hubs, "public") for city in sites.cities]
    join(net, HOME, hubs[0].name)
    for (hub, next_hub), miles in zip(pairwise(hubs), sites.miles, strict=True):
        trunk = join(net, hub.name, next_hub.name, miles)
        if content.tiers()[net.tier].odd_lines and roller.at_most("an old switch", tables.old_switch_on):
            trunk.delay = tables.old_switch_phases
    if sites.mile_of(sites.target_city) >= tables.uplink_miles and (uplinks := _kinds(net, "uplink")):
        for hub in (hubs[0], hubs[sites.cities.index(sites.target_city)]):
            join(net, hub.name, _add_loose(roller, net, hub.city, uplinks).name)


def _join_uplinks(net: NetPlan, sites: Sites) -> None:
    for this, that in combinations((each for each in net.systems.values() if each.kind in _kinds(net, "uplink")), 2):
        if that.name not in dict(net.lines_of(this.name)):
            net.links.append(Link(this.name, that.name, _miles(sites, this, that), hops=1, carrier="uplink"))


def _add_second_lines(roller: Roller, net: NetPlan, sites: Sites) -> None:
    for system in net.systems.values():
        if kind := content.system_tables().kinds[system.kind].second_line:
            beside = (system.name, *dict(net.lines_of(system.name)))
            routes = [each for city in sites.cities for each in through_routes(net, city) if each.name not in beside]
            if routes:
                end = roller.pick(f"second line of {system.name}", routes, "name")
                join(net, system.name, end.name, _miles(sites, system, end), kind)


def _give_purpose(roller: Roller, net: NetPlan, sites: Sites, system: SystemPlan) -> None:
    """A gateway needs something behind it, and the first uplink another to call."""
    row = content.system_tables().kinds[system.kind]
    if row.door_to:
        behind = _add_loose(roller, net, system.city, row.door_to)
        behind.owner, behind.trusts = system.owner, [system.name]
        join(net, system.name, behind.name)
    elif _needs_company(net, system.kind, placed=1):
        _attach(roller, net, max(sites.cities, key=lambda city: _span(sites, city, system.city)), (system.kind,))


def _needs_company(net: NetPlan, kind: str, placed: int = 0) -> bool:
    row = content.system_tables().kinds[kind]
    return bool(row.door_to) or (
        "uplink" in row.services and sum(each.kind == kind for each in net.systems.values()) == placed
    )


def _span(sites: Sites, city: str, other: str) -> int:
    return abs(sites.mile_of(city) - sites.mile_of(other))


def _miles(sites: Sites, this: SystemPlan, that: SystemPlan) -> int:
    return max(LOCAL_MILES, _span(sites, this.city, that.city))


def join(net: NetPlan, source: str, to: str, miles: int = LOCAL_MILES, kind: LineKind = "open") -> Link:
    net.links.append(Link(source, to, miles, -(-miles // content.rules().miles_per_hop), kind))
    return net.links[-1]


def is_loose(system: SystemPlan) -> bool:
    return system.owner == system.label


def through_routes(net: NetPlan, city: str) -> list[SystemPlan]:
    """A city's loose systems that can carry another line: those with room for one, if any have."""
    kinds = content.system_tables().kinds
    routes = [
        system
        for system in net.systems.values()
        if system.city == city and is_loose(system) and not kinds[system.kind].dead_end and system.security != "secure"
    ]
    lines = Counter([end for link in net.links for end in (link.source, link.to)])
    return [system for system in routes if lines[system.name] < MOST_LINES] or routes


def _add_loop(roller: Roller, net: NetPlan, these: list[SystemPlan], those: list[SystemPlan], miles: int) -> None:
    beside = {this.name: (this.name, *dict(net.lines_of(this.name))) for this in these}
    pairs = [(this.name, that.name) for this in these for that in those if that.name not in beside[this.name]]
    if pairs:
        join(net, *roller.pick("loop", pairs), miles)


def _kinds(net: NetPlan, service: str) -> tuple[str, ...]:
    kinds = content.system_tables().kinds
    return tuple(name for name, kind in kinds.items() if service in kind.services and kind.tier <= net.tier)


def _landmarks(roller: Roller, net: NetPlan) -> list[str]:
    tables, taken = content.system_tables(), content.jobs()[net.job.kind].landmarks
    known = [kind for kind in tables.landmarks if tables.kinds[kind].tier <= net.tier]
    kinds = roller.stream.shuffled([kind for kind in known if kind not in taken])
    return kinds[: max(0, content.tiers()[net.tier].landmarks - len(taken))]


def _attach(
    roller: Roller, net: NetPlan, city: str, kinds: tuple[str, ...] = (), *, is_last: bool = False
) -> SystemPlan:
    """One of `kinds`, or with none given, what the system table says."""
    anchors = through_routes(net, city)
    system = _add_loose(roller, net, city, kinds or (_roll_kind(roller, net, city, is_last=is_last),))
    public = [anchor for anchor in anchors if anchor.security == "public"]
    join(net, roller.pick(f"line to {system.name}", anchors + public, "name").name, system.name)
    return system


def _roll_kind(roller: Roller, net: NetPlan, city: str, *, is_last: bool) -> str:
    """Rolled again if the tier lacks it, its names are used up, or there is no room for its companion."""
    tables = content.system_tables()
    for _ in range(MOST_REROLLS):
        kind = roller.table(f"system in {city}", tables.loose)
        row = tables.kinds[kind]
        has_names = all(_free_names(net, each) for each in (kind, *row.door_to))
        if row.tier <= net.tier and has_names and not (is_last and _needs_company(net, kind)):
            return kind
    return tables.hubs[0]


def _free_names(net: NetPlan, kind: str) -> list[tuple[str, str]]:
    names = content.system_tables().kinds[kind].names
    homes = ((name.lower(), f"{name}'s Home") for name in content.names().staff)
    return [pair for pair in names or homes if pair[0] not in net.systems]


def _add_loose(
    roller: Roller, net: NetPlan, city: str, kinds: tuple[str, ...], security: Security | None = None
) -> SystemPlan:
    kind = roller.pick(f"system in {city}", kinds)
    row = content.system_tables().kinds[kind]
    name, label = roller.stream.pick(_free_names(net, kind))
    security = security or roller.pick(f"security of {name}", row.security)
    system = net.systems[name] = SystemPlan(name, label, kind, security, label, city)
    system.resident = None if row.names else name.title()
    return system
