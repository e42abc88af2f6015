"""Lays out a net's systems and links.

First come its size and cities. Then the backbone: home and the loose systems, which have no owner but themselves, with
loops so that there is more than one way to anywhere. Last comes each owner's cluster, a front with members behind it.
"""

from collections import Counter
from itertools import combinations, cycle, pairwise

from attrs import evolve, frozen

from netrunner import content
from netrunner.content.nets import Tier
from netrunner.netgen.plan import HOME, JobPlan, LineKind, LinkPlan, NetPlan, SystemPlan
from netrunner.netgen.rng import LoggedRng
from netrunner.protocol.view import Security

LOCAL_MILES = 10
MOST_REROLLS = 30
MOST_LINES = 4
"""More than this at one system, and the map stops being readable."""


@frozen
class Cluster:
    address: str
    owner: str
    members: int


@frozen
class NetSpec:
    kind: str
    twist: str | None
    prize: str
    cities: int
    loose: int
    clusters: tuple[Cluster, ...]
    """The target's owner comes first."""


@frozen
class Trunk:
    """The cities of a net, which lie along one line."""

    cities: tuple[str, ...]
    """Home's city comes first."""
    miles: tuple[int, ...]
    """From each city to the next."""
    target_city: str

    def mile_of(self, city: str) -> int:
        return sum(self.miles[: self.cities.index(city)])

    def distance(self, city: str, other: str) -> int:
        return max(LOCAL_MILES, abs(self.mile_of(city) - self.mile_of(other)))


def roll_kind(rng: LoggedRng, tier: int) -> str:
    weighted = [name for name, row in content.jobs().items() if row.tier <= tier for _ in range(row.weight)]
    return rng.pick("kind", weighted)


def roll_twist(rng: LoggedRng, number: int, kind: str) -> str | None:
    book, tier = content.job_book(), content.tiers()[number]
    for name, row in book.twists.items():
        if row.rival and row.tier <= number and book.kinds[kind].prize == "data" and rng.at_most(name, book.rival_on):
            return name
    twist = rng.table("twist", book.twist_table) if rng.at_most("a twist", tier.twist_on) else None
    # Only a file can turn out to be somewhere else.
    return None if twist and book.twists[twist].misleads and not book.kinds[kind].prize else twist


def roll_spec(rng: LoggedRng, tier: Tier, kind: str, twist: str | None, owner: str | None = None) -> NetSpec:
    names = content.names()
    prize = rng.pick("prize", names.prizes)
    owners = sorted(rng.stream.shuffled(names.owners), key=lambda each: each[1] != owner)
    owners = owners[: 1 + rng.between("other owners", *tier.other_owners)]
    rng.record("owner", f"1d{len(names.owners)}", owners[0][1])
    clusters = [Cluster(*owners[0], rng.between("its members", *tier.members))]
    most = max(1, tier.members[0] - 1)
    clusters += [Cluster(*owner, rng.between(f"members of {owner[1]}", 1, most)) for owner in owners[1:]]
    # Home comes on top of the tier's least, and within its most.
    total = rng.between("systems", tier.systems[0] + 1, tier.systems[1])
    home_and_target = 2
    loose = total - home_and_target - sum(1 + cluster.members for cluster in clusters)
    return NetSpec(kind, twist, prize, rng.between("cities", *tier.cities), loose, tuple(clusters))


def roll_trunk(rng: LoggedRng, spec: NetSpec) -> Trunk:
    cities = tuple(rng.stream.shuffled(content.names().cities)[: spec.cities])
    miles = tuple(100 * rng.between(f"hundreds of miles to {city}", 3, 13) for city in cities[1:])
    return Trunk(cities, miles, rng.pick("target's city", cities[1:][-2:]))


def lay_backbone(rng: LoggedRng, tier: int, spec: NetSpec, trunk: Trunk) -> NetPlan:
    net = NetPlan(tier, JobPlan(spec.kind, spec.prize, twist=spec.twist))
    home_label = content.system_tables().kinds[HOME].label
    net.systems[HOME] = SystemPlan(HOME, home_label, HOME, "public", "You", trunk.cities[0])
    _lay_trunk(rng, net, trunk)
    for kind in (*content.jobs()[spec.kind].landmarks, *_landmarks(rng, net)):
        _attach(rng, net, rng.pick(f"city of the {kind}", trunk.cities[:-1]), (kind,))
    # The target's city gets the first and most of the rest, since that is where the choices matter.
    order = [trunk.target_city, *trunk.cities]
    for city in cycle(order):
        if (room := spec.loose + 1 - len(net.systems)) <= 0:
            break
        _add_companion(rng, net, trunk, _attach(rng, net, city, is_last=room == 1))
    _join_uplinks(net, trunk)
    for (city, next_city), miles in zip(pairwise(trunk.cities), trunk.miles, strict=True):
        _add_loop(rng, net, _through_routes(net, city), _through_routes(net, next_city), miles)
    for city in trunk.cities:
        _add_loop(rng, net, _through_routes(net, city), _through_routes(net, city), LOCAL_MILES)
    _add_loop(rng, net, [net.systems[HOME]], _through_routes(net, trunk.cities[0]), LOCAL_MILES)
    _add_second_lines(rng, net, trunk)
    return net


def _lay_trunk(rng: LoggedRng, net: NetPlan, trunk: Trunk) -> None:
    tables = content.system_tables()
    hubs = [_add_loose(rng, net, city, tables.hubs, "public") for city in trunk.cities]
    join(net, HOME, hubs[0].name)
    for (hub, next_hub), miles in zip(pairwise(hubs), trunk.miles, strict=True):
        link = join(net, hub.name, next_hub.name, miles)
        if content.tiers()[net.tier].odd_lines and rng.at_most("an old switch", tables.old_switch_on):
            link.delay = tables.old_switch_phases
    if trunk.mile_of(trunk.target_city) >= tables.uplink_miles and (uplinks := _kinds(net, "uplink")):
        for hub in (hubs[0], hubs[trunk.cities.index(trunk.target_city)]):
            join(net, hub.name, _add_loose(rng, net, hub.city, uplinks).name)


def _join_uplinks(net: NetPlan, trunk: Trunk) -> None:
    for this, that in combinations((each for each in net.systems.values() if each.kind in _kinds(net, "uplink")), 2):
        if that.name not in dict(net.lines_of(this.name)):
            miles = trunk.distance(this.city, that.city)
            net.links.append(LinkPlan(this.name, that.name, miles, hops=1, carrier="uplink"))


def _add_second_lines(rng: LoggedRng, net: NetPlan, trunk: Trunk) -> None:
    for system in net.systems.values():
        if kind := system.row.second_line:
            beside = (system.name, *dict(net.lines_of(system.name)))
            routes = [each for city in trunk.cities for each in _through_routes(net, city) if each.name not in beside]
            if routes:
                end = rng.pick(f"second line of {system.name}", routes, "name")
                join(net, system.name, end.name, trunk.distance(system.city, end.city), kind)


def _add_companion(rng: LoggedRng, net: NetPlan, trunk: Trunk, system: SystemPlan) -> None:
    """A gateway needs something behind it, and the first uplink another to call."""
    if system.row.door_to:
        behind = _add_loose(rng, net, system.city, system.row.door_to)
        behind.owner, behind.trusts = system.owner, [system.name]
        join(net, system.name, behind.name)
    elif _needs_companion(net, system.kind, placed=1):
        _attach(rng, net, max(trunk.cities, key=lambda city: trunk.distance(city, system.city)), (system.kind,))


def _needs_companion(net: NetPlan, kind: str, placed: int = 0) -> bool:
    row = content.system_tables().kinds[kind]
    is_only_uplink = "uplink" in row.services and sum(each.kind == kind for each in net.systems.values()) == placed
    return bool(row.door_to) or is_only_uplink


def join(net: NetPlan, source: str, to: str, miles: int = LOCAL_MILES, kind: LineKind = "open") -> LinkPlan:
    net.links.append(LinkPlan(source, to, miles, -(-miles // content.rules().miles_per_hop), kind))
    return net.links[-1]


def _through_routes(net: NetPlan, city: str) -> list[SystemPlan]:
    """A city's loose systems that can carry another line: those with room for one, if any have."""
    loose = (system for system in net.systems.values() if system.city == city and system.owner == system.label)
    routes = [system for system in loose if not system.row.dead_end and system.security != "secure"]
    lines = Counter([end for link in net.links for end in (link.source, link.to)])
    return [system for system in routes if lines[system.name] < MOST_LINES] or routes


def _add_loop(rng: LoggedRng, net: NetPlan, these: list[SystemPlan], those: list[SystemPlan], miles: int) -> None:
    beside = {this.name: (this.name, *dict(net.lines_of(this.name))) for this in these}
    pairs = [(this.name, that.name) for this in these for that in those if that.name not in beside[this.name]]
    if pairs:
        join(net, *rng.pick("loop", pairs), miles)


def _kinds(net: NetPlan, service: str) -> tuple[str, ...]:
    kinds = content.system_tables().kinds
    return tuple(name for name, kind in kinds.items() if service in kind.services and kind.tier <= net.tier)


def _landmarks(rng: LoggedRng, net: NetPlan) -> list[str]:
    tables, taken = content.system_tables(), content.jobs()[net.job.kind].landmarks
    known = [kind for kind in tables.landmarks if tables.kinds[kind].tier <= net.tier]
    kinds = rng.stream.shuffled([kind for kind in known if kind not in taken])
    return kinds[: max(0, content.tiers()[net.tier].landmarks - len(taken))]


def _attach(
    rng: LoggedRng, net: NetPlan, city: str, kinds: tuple[str, ...] = (), *, is_last: bool = False
) -> SystemPlan:
    """Adds a loose system of one of `kinds`, or of a rolled kind if none is given, and links it into its city."""
    anchors = _through_routes(net, city)
    system = _add_loose(rng, net, city, kinds or (_roll_kind(rng, net, city, is_last=is_last),))
    public = [anchor for anchor in anchors if anchor.security == "public"]
    join(net, rng.pick(f"line to {system.name}", anchors + public, "name").name, system.name)
    return system


def _roll_kind(rng: LoggedRng, net: NetPlan, city: str, *, is_last: bool) -> str:
    """Rolls again if the tier lacks the kind, its names are used up, or there is no room for its companion."""
    tables = content.system_tables()
    for _ in range(MOST_REROLLS):
        kind = rng.table(f"system in {city}", tables.loose)
        row = tables.kinds[kind]
        has_names = all(_free_names(net, each) for each in (kind, *row.door_to))
        if row.tier <= net.tier and has_names and not (is_last and _needs_companion(net, kind)):
            return kind
    return tables.hubs[0]


def _free_names(net: NetPlan, kind: str) -> list[tuple[str, str]]:
    names = content.system_tables().kinds[kind].names
    homes = ((name.lower(), f"{name}'s Home") for name in content.names().staff)
    return [pair for pair in names or homes if pair[0] not in net.systems]


def _add_loose(
    rng: LoggedRng, net: NetPlan, city: str, kinds: tuple[str, ...], security: Security | None = None
) -> SystemPlan:
    kind = rng.pick(f"system in {city}", kinds)
    row = content.system_tables().kinds[kind]
    name, label = rng.stream.pick(_free_names(net, kind))
    security = security or rng.pick(f"security of {name}", row.security)
    system = net.systems[name] = SystemPlan(name, label, kind, security, label, city)
    system.resident = None if row.names else name.title()
    return system


def add_clusters(rng: LoggedRng, net: NetPlan, spec: NetSpec, trunk: Trunk) -> None:
    tier, victim = content.tiers()[net.tier], spec.clusters[0]
    target_kind = rng.pick("target", content.jobs()[spec.kind].target_kinds or tier.target_kinds)
    backup_kinds = [kind for kind in tier.backup_kinds if kind != target_kind][:1]
    others = evolve(victim, members=victim.members - len(backup_kinds))
    front, office = _add_cluster(rng, net, others, trunk.target_city, tier.fronts, (target_kind, *backup_kinds))
    target = _add_member(rng, net, victim, target_kind, trunk.target_city)
    target.security = "secure" if rng.at_most("target is secure", tier.secure_on) else "normal"
    target.trusts = [office.name]
    net.job.system, net.job.backup, net.job.office, net.job.front = target.name, office.name, office.name, front.name
    # The short way calls the target as a stranger; the long way comes through the peer that it trusts.
    join(net, front.name, target.name, kind=_line_kind(rng, net, target)).carrier = "dedicated"
    join(net, office.name, target.name).carrier = "dedicated"
    for kind in backup_kinds:
        backup = _add_member(rng, net, victim, kind, trunk.target_city)
        backup.trusts, net.job.backup = [office.name], backup.name
        join(net, office.name, backup.name).carrier = "dedicated"
    neighbours = dict(net.lines_of(front.name))
    if outside := [each for each in _through_routes(net, trunk.target_city) if each.name not in neighbours]:
        join(net, rng.pick("second line to the front", outside, "name").name, front.name)
    if tier.odd_lines:
        back_door = rng.pick("unlisted line", _through_routes(net, trunk.target_city), "name")
        join(net, back_door.name, office.name, kind="camouflaged")
    for cluster in spec.clusters[1:]:
        _add_cluster(rng, net, cluster, rng.pick(f"city of {cluster.owner}", trunk.cities), tier.other_fronts)
    for system in net.systems.values():
        system.mile = trunk.mile_of(system.city)


def _add_cluster(
    rng: LoggedRng, net: NetPlan, cluster: Cluster, city: str, fronts: tuple[str, ...], without: tuple[str, ...] = ()
) -> tuple[SystemPlan, SystemPlan]:
    anchor = rng.pick(f"line to {cluster.owner}", _through_routes(net, city), "name")
    front = _add_member(rng, net, cluster, rng.pick(f"front of {cluster.owner}", fronts), city)
    front.trusts = [anchor.name]
    join(net, anchor.name, front.name)
    tables = content.system_tables()
    first, *others = (kind for kind in tables.members if kind not in without and tables.kinds[kind].tier <= net.tier)
    office = _add_member(rng, net, cluster, first, city)
    office.trusts = [front.name]
    join(net, front.name, office.name)
    for kind in rng.stream.shuffled(others)[: cluster.members - 1]:
        member = _add_member(rng, net, cluster, kind, city)
        member.trusts = [office.name]
        parent = rng.pick(f"line to {member.name}", [front, office], "name")
        if parent is front and content.tiers()[net.tier].odd_lines and rng.at_most("trusted callers only", 9):
            member.trusted_only = True
            join(net, office.name, member.name)
        join(net, parent.name, member.name, kind="open" if member.trusted_only else _line_kind(rng, net, member))
    return front, office


def _line_kind(rng: LoggedRng, net: NetPlan, to: SystemPlan) -> LineKind:
    odd = content.tiers()[net.tier].odd_lines and rng.at_most(f"line to {to.name} is passworded", 8)
    return "passworded" if odd else "open"


def _add_member(rng: LoggedRng, net: NetPlan, cluster: Cluster, kind: str, city: str) -> SystemPlan:
    row = content.system_tables().kinds[kind]
    assert row.member is not None
    name, label = f"{cluster.address}-{row.member[0]}", f"{cluster.owner} {row.member[1]}"
    security = rng.pick(f"security of {name}", row.security)
    system = net.systems[name] = SystemPlan(name, label, kind, security, cluster.owner, city)
    return system
