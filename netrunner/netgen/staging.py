"""What a kind of job puts in its net: the prize, and whatever else its steps need."""

from collections.abc import Callable

from attrs import evolve

from netrunner import content
from netrunner.netgen.plan import HOME, DevicePlan, FilePlan, KeyPlan, NetPlan, SystemPlan
from netrunner.netgen.roller import Roller
from netrunner.netgen.searching import Roads
from netrunner.protocol.view import FLOOR, LOGIN, VAULT

CIPHER_EDGE = 2
"""Slow on the deck, bearable on the target, and quick on a campus."""
SUBSCRIBERS = 4
NEAREST = 3


def stage(roller: Roller, roads: Roads) -> None:
    net = roads.net
    row, tier = content.jobs()[net.job.kind], content.tiers()[net.tier]
    if row.prize:
        size_ms = tier.download_ms * row.prize_percent // 100
        prize = FilePlan(net.job.file, net.job.prize, VAULT, download_ms=size_ms, kind=row.prize)
        net.target.files.append(evolve(prize, grade=tier.prize_grade, edits=row.edits))
    if stager := _STAGERS.get(net.job.kind):
        stager(roller, roads)
    _twist(roller, roads)
    for system in net.systems.values():
        if "exchange" in content.system_tables().kinds[system.kind].services:
            system.subscribers = _subscribers(roller, net, system)


def _soft_outsiders(roads: Roads) -> list[SystemPlan]:
    """Places of work, of other owners, that one Password opens. Every other owner's office is one."""
    net, kinds = roads.net, content.system_tables().kinds
    systems = (net.systems[name] for name in roads.before(net.job.system))
    return [
        system
        for system in systems
        if system.security == "normal"
        and system.owner != net.target.owner
        and kinds[system.kind].keeps
        and not kinds[system.kind].dead_end
    ]


def _near_the_way(roads: Roads, systems: list[SystemPlan]) -> list[SystemPlan]:
    """The few that are the least trouble to get to from the target, since the window has no time for a far one."""
    target = roads.net.job.system
    entered = tuple(roads.cheapest(HOME, target))
    return sorted(systems, key=lambda each: roads.cost(roads.cheapest(target, each.name, entered), entered))[:NEAREST]


def _encrypt(roller: Roller, roads: Roads) -> None:
    tier, prize = content.tiers()[roads.net.tier], roads.net.target.files[0]
    if roller.at_most("the prize is encrypted", tier.cipher_on):
        prize.cipher, prize.pad = tier.complexity + CIPHER_EDGE, roller.at_most("with a one-time pad", tier.pad_on)


def _name_the_fence(_roller: Roller, roads: Roads) -> None:
    net = roads.net
    fence = next(each for each in net.systems.values() if each.kind in content.jobs()[net.job.kind].landmarks)
    net.job.fence = fence.name
    net.job.held.append(KeyPlan("password", fence.name, LOGIN, "front-door", HOME))


def _mirror(roller: Roller, roads: Roads) -> None:
    net, prize = roads.net, roads.net.target.files[0]
    holder = roller.pick("holder of the copy", _near_the_way(roads, _soft_outsiders(roads)), "name")
    net.job.mirror = holder.name
    name, text = f"{prize.name}-copy", "The other copy. Wipe it too."
    holder.files.append(
        FilePlan(name, f"{prize.label} copy", FLOOR, text, prize.download_ms, kind="record", edits=prize.edits)
    )


def _lay_the_route(roller: Roller, roads: Roads) -> None:
    net = roads.net
    for cue in content.jobs()[net.job.kind].cues:
        system = net.target if cue.at_target else net.systems[net.job.office]
        name, label = roller.stream.pick(content.devices()[cue.device].names)
        grade = content.tiers()[net.tier].prize_grade if cue.at_target else "confidential"
        # A device is there for all to see, so it is never unlisted.
        grade = "top-secret" if content.rules().grades[grade].unlisted else grade
        system.devices.append(DevicePlan(name, label, cue.device, system.area_or_floor(cue.area), grade))
        net.job.cues.append((system.name, name, cue.after_ms))


def _pick_the_caller(roller: Roller, roads: Roads) -> None:
    roads.net.job.subscriber = roller.pick("caller", _soft_outsiders(roads), "name").name


def _twist(roller: Roller, roads: Roads) -> None:
    net = roads.net
    twist = content.job_book().twists.get(net.job.twist or "")
    if twist and twist.protocol:
        net.target.protocol = roller.stream.pick(content.names().protocols)
    if twist and twist.misleads:
        others = [each for each in _soft_outsiders(roads) if each.name != net.job.mirror]
        choices = _near_the_way(roads, others) or [net.systems[net.job.office]]
        net.job.briefed = roller.pick("system named in the briefing", choices, "name").name


def _subscribers(roller: Roller, net: NetPlan, exchange: SystemPlan) -> list[str]:
    """The lines that matter to the job, then others of its city."""
    wanted = [net.job.subscriber] if exchange is net.target else [net.job.office, net.job.system]
    local = [each.name for each in net.systems.values() if each.city == exchange.city and each.security != "public"]
    names = dict.fromkeys(name for name in (*wanted, *roller.stream.shuffled(local)) if name and name != exchange.name)
    # In the order of their names, which says nothing of which one matters.
    return sorted(list(names)[:SUBSCRIBERS])


_STAGERS: dict[str, Callable[[Roller, Roads], None]] = {
    "steal": _encrypt,
    "divert": _name_the_fence,
    "scrub": _mirror,
    "overwatch": _lay_the_route,
    "wiretap": _pick_the_caller,
}
