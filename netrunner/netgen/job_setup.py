"""Adds to a net what its kind of job needs: the prize, and any copy, fence, devices or caller."""

from collections.abc import Callable

from attrs import evolve

from netrunner import content
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.plan import HOME, DevicePlan, FilePlan, KeyPlan, NetPlan, SystemPlan
from netrunner.netgen.rng import LoggedRng
from netrunner.protocol.view import FLOOR, LOGIN, VAULT

CIPHER_EDGE = 2
"""Added to the tier's Complexity. Decrypting is then slow on the deck, bearable on the target, quick on a campus."""
SUBSCRIBERS = 4
NEAREST = 3


def set_up(rng: LoggedRng, paths: Pathfinder) -> None:
    net = paths.net
    row, tier = content.jobs()[net.job.kind], content.tiers()[net.tier]
    if row.prize:
        size_ms = tier.download_ms * row.prize_percent // 100
        prize = FilePlan(net.job.file, net.job.prize, VAULT, download_ms=size_ms, kind=row.prize)
        net.target.files.append(evolve(prize, grade=tier.prize_grade, edits=row.edits))
    if setup := _SETUPS.get(net.job.kind):
        setup(rng, paths)
    _apply_twist(rng, paths)
    for system in net.systems.values():
        if "exchange" in system.row.services:
            system.subscribers = _subscribers(rng, net, system)


def _soft_outsiders(paths: Pathfinder) -> list[SystemPlan]:
    """Other owners' workplaces that are behind only one Password. Each of their offices is one."""
    outsiders = (each for each in paths.systems_before(paths.net.job.system) if each.owner != paths.net.target.owner)
    return [each for each in outsiders if each.security == "normal" and each.row.keeps and not each.row.dead_end]


def _nearest_to_target(paths: Pathfinder, systems: list[SystemPlan]) -> list[SystemPlan]:
    """The few of these systems that are cheapest to reach from the target. The window has no time for a far one."""
    target = paths.net.job.system
    entered = tuple(paths.cheapest(HOME, target))
    return sorted(systems, key=lambda each: paths.cost(paths.cheapest(target, each.name, entered), entered))[:NEAREST]


def _encrypt_prize(rng: LoggedRng, paths: Pathfinder) -> None:
    tier, prize = content.tiers()[paths.net.tier], paths.net.target.files[0]
    if rng.at_most("the prize is encrypted", tier.cipher_on):
        prize.cipher, prize.pad = tier.complexity + CIPHER_EDGE, rng.at_most("with a one-time pad", tier.pad_on)


def _choose_fence(_rng: LoggedRng, paths: Pathfinder) -> None:
    net = paths.net
    fence = next(each for each in net.systems.values() if each.kind in content.jobs()[net.job.kind].landmarks)
    net.job.fence = fence.name
    net.job.held.append(KeyPlan("password", fence.name, LOGIN, "front-door", HOME))


def _place_copy(rng: LoggedRng, paths: Pathfinder) -> None:
    net, prize = paths.net, paths.net.target.files[0]
    holder = rng.pick("holder of the copy", _nearest_to_target(paths, _soft_outsiders(paths)), "name")
    net.job.mirror = holder.name
    copy = FilePlan(f"{prize.name}-copy", f"{prize.label} copy", FLOOR, "The other copy. Wipe it too.")
    holder.files.append(evolve(copy, download_ms=prize.download_ms, kind="record", edits=prize.edits))


def _place_cue_devices(rng: LoggedRng, paths: Pathfinder) -> None:
    net = paths.net
    for cue in content.jobs()[net.job.kind].cues:
        system = net.target if cue.at_target else net.systems[net.job.office]
        name, label = rng.stream.pick(content.devices()[cue.device].names)
        grade = content.tiers()[net.tier].prize_grade if cue.at_target else "confidential"
        # A device is there for all to see, so it is never unlisted.
        grade = "top-secret" if content.rules().grades[grade].unlisted else grade
        system.devices.append(DevicePlan(name, label, cue.device, system.area_or_floor(cue.area), grade))
        net.job.cues.append((system.name, name, cue.after_ms))


def _choose_subscriber(rng: LoggedRng, paths: Pathfinder) -> None:
    paths.net.job.subscriber = rng.pick("caller", _soft_outsiders(paths), "name").name


def _apply_twist(rng: LoggedRng, paths: Pathfinder) -> None:
    net, twist = paths.net, paths.net.job.twist_row
    if twist and twist.protocol:
        net.target.protocol = rng.stream.pick(content.names().protocols)
    if twist and twist.misleads:
        others = [each for each in _soft_outsiders(paths) if each.name != net.job.mirror]
        choices = _nearest_to_target(paths, others) or [net.systems[net.job.office]]
        net.job.briefed = rng.pick("system named in the briefing", choices, "name").name


def _subscribers(rng: LoggedRng, net: NetPlan, exchange: SystemPlan) -> list[str]:
    """The systems on an exchange: those that matter to the job, then others in its city."""
    wanted = [net.job.subscriber] if exchange is net.target else [net.job.office, net.job.system]
    local = [each.name for each in net.systems.values() if each.city == exchange.city and each.security != "public"]
    names = dict.fromkeys(name for name in (*wanted, *rng.stream.shuffled(local)) if name and name != exchange.name)
    # In the order of their names, which says nothing of which one matters.
    return sorted(list(names)[:SUBSCRIBERS])


_SETUPS: dict[str, Callable[[LoggedRng, Pathfinder], None]] = {
    "steal": _encrypt_prize,
    "divert": _choose_fence,
    "scrub": _place_copy,
    "overwatch": _place_cue_devices,
    "wiretap": _choose_subscriber,
}
