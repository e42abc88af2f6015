"""Step 3: home and the loose systems, with loops, so that there is more than one way to anywhere."""

from itertools import pairwise

from netrunner import content
from netrunner.netgen.outline import Shape, Sites
from netrunner.netgen.plan import HOME, JobPlan, LineKind, NetPlan, SystemPlan
from netrunner.netgen.plan import LinkPlan as Link
from netrunner.netgen.roller import Roller

LOCAL_MILES = 10
MOST_LINES = 4
"""More than this at one system, and the map stops being readable."""


def lay(roller: Roller, tier: int, shape: Shape, sites: Sites) -> NetPlan:
    net = NetPlan(tier, JobPlan("steal", shape.prize))
    tables = content.system_tables()
    net.systems[HOME] = SystemPlan(HOME, tables.kinds[HOME].label, HOME, "public", "You", sites.cities[0])
    hubs = [_add_loose(roller, net, city, hub=True) for city in sites.cities]
    join(net, HOME, hubs[0].name)
    for (hub, next_hub), miles in zip(pairwise(hubs), sites.miles, strict=True):
        join(net, hub.name, next_hub.name, miles)
    # The target's city gets the first and most of the rest, since that is where the choices matter.
    order = [sites.target_city, *sites.cities]
    for index in range(shape.loose - len(hubs)):
        city = order[index % len(order)]
        anchors = through_routes(net, city)
        system = _add_loose(roller, net, city, hub=False)
        public = [anchor for anchor in anchors if anchor.security == "public"]
        join(net, roller.pick(f"line to {system.name}", anchors + public, "name").name, system.name)
    for (city, next_city), miles in zip(pairwise(sites.cities), sites.miles, strict=True):
        _add_loop(roller, net, through_routes(net, city), through_routes(net, next_city), miles)
    for city in sites.cities:
        _add_loop(roller, net, through_routes(net, city), through_routes(net, city), LOCAL_MILES)
    _add_loop(roller, net, [net.systems[HOME]], through_routes(net, sites.cities[0]), LOCAL_MILES)
    return net


def join(net: NetPlan, source: str, to: str, miles: int = LOCAL_MILES, kind: LineKind = "open") -> None:
    net.links.append(Link(source, to, miles, -(-miles // content.rules().miles_per_hop), kind))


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
    return [system for system in routes if len(list(net.lines_of(system.name))) < MOST_LINES] or routes


def _add_loop(roller: Roller, net: NetPlan, these: list[SystemPlan], those: list[SystemPlan], miles: int) -> None:
    pairs = [
        (this.name, that.name)
        for this in these
        for that in those
        if this is not that and that.name not in dict(net.lines_of(this.name))
    ]
    if pairs:
        join(net, *roller.pick("loop", pairs), miles)


def _add_loose(roller: Roller, net: NetPlan, city: str, *, hub: bool) -> SystemPlan:
    tables = content.system_tables()
    while True:
        kind = roller.pick(f"hub of {city}", tables.hubs) if hub else roller.table(f"system in {city}", tables.loose)
        homes = tuple((name.lower(), f"{name}'s Home") for name in content.names().staff)
        free = [pair for pair in tables.kinds[kind].names or homes if pair[0] not in net.systems]
        if free:
            break
    name, label = roller.stream.pick(free)
    security = "public" if hub else roller.pick(f"security of {name}", tables.kinds[kind].security)
    system = net.systems[name] = SystemPlan(name, label, kind, security, label, city)
    return system
