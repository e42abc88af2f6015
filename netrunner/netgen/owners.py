"""Step 4: each owner's cluster, a front with members behind it."""

from attrs import evolve

from netrunner import content
from netrunner.netgen.backbone import join, through_routes
from netrunner.netgen.outline import Cluster, Shape, Sites
from netrunner.netgen.plan import LineKind, NetPlan, SystemPlan
from netrunner.netgen.roller import Roller


def add_clusters(roller: Roller, net: NetPlan, shape: Shape, sites: Sites) -> None:
    tier, mark = content.tiers()[net.tier], shape.clusters[0]
    target_kind = roller.pick("target", content.jobs()[shape.kind].target_kinds or tier.target_kinds)
    backup_kinds = [kind for kind in tier.backup_kinds if kind != target_kind][:1]
    others = evolve(mark, members=mark.members - len(backup_kinds))
    front, office = _add_cluster(roller, net, others, sites.target_city, tier.fronts, (target_kind, *backup_kinds))
    target = _add_member(roller, net, mark, target_kind, sites.target_city)
    target.security = "secure" if roller.at_most("target is secure", tier.secure_on) else "normal"
    target.trusts = [office.name]
    net.job.system, net.job.backup, net.job.office, net.job.front = target.name, office.name, office.name, front.name
    # The short way calls the target as a stranger; the long way comes through the peer that it trusts.
    join(net, front.name, target.name, kind=_line_kind(roller, net, target)).carrier = "dedicated"
    join(net, office.name, target.name).carrier = "dedicated"
    for kind in backup_kinds:
        backup = _add_member(roller, net, mark, kind, sites.target_city)
        backup.trusts, net.job.backup = [office.name], backup.name
        join(net, office.name, backup.name).carrier = "dedicated"
    outside = [
        each for each in through_routes(net, sites.target_city) if each.name not in dict(net.lines_of(front.name))
    ]
    if outside:
        join(net, roller.pick("second line to the front", outside, "name").name, front.name)
    if tier.odd_lines:
        back_door = roller.pick("unlisted line", through_routes(net, sites.target_city), "name")
        join(net, back_door.name, office.name, kind="camouflaged")
    for cluster in shape.clusters[1:]:
        _add_cluster(roller, net, cluster, roller.pick(f"city of {cluster.owner}", sites.cities), tier.other_fronts)
    for system in net.systems.values():
        system.mile = sites.mile_of(system.city)


def _add_cluster(
    roller: Roller, net: NetPlan, cluster: Cluster, city: str, fronts: tuple[str, ...], without: tuple[str, ...] = ()
) -> tuple[SystemPlan, SystemPlan]:
    anchor = roller.pick(f"line to {cluster.owner}", through_routes(net, city), "name")
    front = _add_member(roller, net, cluster, roller.pick(f"front of {cluster.owner}", fronts), city)
    front.trusts = [anchor.name]
    join(net, anchor.name, front.name)
    tables = content.system_tables()
    first, *others = (kind for kind in tables.members if kind not in without and tables.kinds[kind].tier <= net.tier)
    office = _add_member(roller, net, cluster, first, city)
    office.trusts = [front.name]
    join(net, front.name, office.name)
    for kind in roller.stream.shuffled(others)[: cluster.members - 1]:
        member = _add_member(roller, net, cluster, kind, city)
        member.trusts = [office.name]
        parent = roller.pick(f"line to {member.name}", [front, office], "name")
        if parent is front and content.tiers()[net.tier].odd_lines and roller.at_most("trusted callers only", 9):
            member.trusted_only = True
            join(net, office.name, member.name)
        join(net, parent.name, member.name, kind="open" if member.trusted_only else _line_kind(roller, net, member))
    return front, office


def _line_kind(roller: Roller, net: NetPlan, to: SystemPlan) -> LineKind:
    odd = content.tiers()[net.tier].odd_lines and roller.at_most(f"line to {to.name} is passworded", 8)
    return "passworded" if odd else "open"


def _add_member(roller: Roller, net: NetPlan, cluster: Cluster, kind: str, city: str) -> SystemPlan:
    row = content.system_tables().kinds[kind]
    assert row.member is not None
    name, label = f"{cluster.address}-{row.member[0]}", f"{cluster.owner} {row.member[1]}"
    security = roller.pick(f"security of {name}", row.security)
    system = net.systems[name] = SystemPlan(name, label, kind, security, cluster.owner, city)
    return system
