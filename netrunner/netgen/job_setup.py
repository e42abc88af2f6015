"""Rolls the job, and adds to a net what it needs: the target, the prize, and any copy, fence, devices or caller."""

from collections.abc import Callable

from attrs import evolve

from netrunner import content
from netrunner.netgen import roster, topology
from netrunner.netgen.plan import HOME, DevicePlan, FilePlan, JobPlan, KeyPlan, NetPlan, SystemPlan
from netrunner.netgen.rng import LoggedRng
from netrunner.protocol.view import FLOOR, LOGIN, VAULT

CIPHER_EDGE = 1
"""Added to the tier's Complexity. Decrypting is then slow on the deck, bearable on the target, quick on a campus."""
SUBSCRIBERS = 4
TARGET_DANGER = {"normal": 2, "secure": 3}


def roll_kind(rng: LoggedRng, tier: int) -> str:
    weighted = [name for name, row in content.jobs().items() if row.tier <= tier for _ in range(row.weight)]
    return rng.pick("kind", weighted)


def roll_twist(rng: LoggedRng, number: int, kind: str) -> str | None:
    book, tier = content.job_book(), content.tiers()[number]
    for name, row in book.twists.items():
        if row.rival and row.tier <= number and book.kinds[kind].prize == "data" and rng.at_most(name, book.rival_on):
            return name
    if not rng.at_most("a twist", tier.twist_on):
        return None
    row = book.twists[twist := rng.table("twist", book.twist_table)]
    # Only a file can turn out to be somewhere else.
    return None if row.tier > number or (row.misleads and not book.kinds[kind].prize) else twist


def begin(rng: LoggedRng, number: int, job: JobPlan, layout: topology.Layout, owner: tuple[str, str]) -> NetPlan:
    """A net of home and the target alone. `owner` is an address and a label."""
    net, row, tier, twist = NetPlan(number, job), content.jobs()[job.kind], content.tiers()[number], job.twist_row
    label = content.system_tables().kinds[HOME].label
    net.systems[HOME] = SystemPlan(HOME, label, HOME, "public", "You", layout.cities[0], band=0, lane=0, danger=0)
    target = roster.member(*owner, rng.pick("target", row.target_kinds or tier.target_kinds), layout.cities[-1])
    target.security = "secure" if rng.at_most("target is secure", tier.secure_on) else "normal"
    target.band, target.lane, target.danger = layout.last + 1, 0, TARGET_DANGER[target.security]
    net.systems[target.name], job.system, job.staff_login_ms = target, target.name, tier.login_every_ms
    job.charted = not (twist and twist.uncharted)
    if twist and twist.protocol:
        target.protocol = rng.stream.pick(content.names().protocols)
    if row.prize:
        prize = FilePlan(job.file, job.prize, VAULT, kind=row.prize, grade=tier.prize_grade, edits=row.edits)
        target.files.append(prize)
        if row.prize == "data" and rng.at_most("the prize is encrypted", tier.cipher_on):
            prize.cipher, prize.pad = tier.complexity + CIPHER_EDGE, rng.at_most("with a one-time pad", tier.pad_on)
    return net


def set_up(rng: LoggedRng, net: NetPlan) -> None:
    job, twist, members = net.job, net.job.twist_row, topology.bands_of(net)[-2]
    office = next(each for each in members if each.kind == content.system_tables().members[0])
    job.office = job.backup = office.name
    net.target.trusts = [office.name]
    if setup := _SETUPS.get(job.kind):
        setup(rng, net)
    if twist and twist.misleads:
        job.briefed = rng.pick("system named in the briefing", [each for each in members if each.danger], "name").name
    for system in net.systems.values():
        if "exchange" in system.row.services:
            system.subscribers = _subscribers(rng, net, system)


def _contact(rng: LoggedRng, net: NetPlan) -> SystemPlan:
    """The job's second system, which is two links from the target."""
    kinds = content.jobs()[net.job.kind].contacts
    return rng.pick("contact", [each for each in topology.bands_of(net)[-3] if each.kind in kinds], "name")


def _choose_fence(rng: LoggedRng, net: NetPlan) -> None:
    net.job.fence = _contact(rng, net).name
    net.job.held.append(KeyPlan("password", net.job.fence, LOGIN, "front-door", HOME))


def _place_copy(rng: LoggedRng, net: NetPlan) -> None:
    holder, prize = _contact(rng, net), net.target.files[0]
    net.job.mirror = holder.name
    copy = FilePlan(f"{prize.name}-copy", f"{prize.label} copy", FLOOR, "The other copy. Wipe it too.")
    holder.files.append(evolve(copy, download_ms=content.job_book().download_ms[0], kind="record", edits=prize.edits))


def _place_cue_devices(rng: LoggedRng, net: NetPlan) -> None:
    for cue in content.jobs()[net.job.kind].cues:
        system = net.target if cue.at_target else net.systems[net.job.office]
        free = [pair for pair in content.devices()[cue.device].names if pair[0] not in system.names_taken()]
        name, label = rng.stream.pick(free)
        grade = content.tiers()[net.tier].prize_grade if cue.at_target else "confidential"
        # A device is there for all to see, so it is never unlisted.
        grade = "top-secret" if content.rules().grades[grade].unlisted else grade
        system.devices.append(DevicePlan(name, label, cue.device, system.area_or_floor(cue.area), grade))
        net.job.cues.append((system.name, name, cue.after_ms))


def _choose_subscriber(rng: LoggedRng, net: NetPlan) -> None:
    net.job.subscriber = _contact(rng, net).name


def _subscribers(rng: LoggedRng, net: NetPlan, exchange: SystemPlan) -> list[str]:
    """The systems on an exchange: those that matter to the job, then others in its city."""
    wanted = [net.job.subscriber] if exchange is net.target else [net.job.office, net.job.system]
    local = [each.name for each in net.systems.values() if each.city == exchange.city and each.security != "public"]
    names = dict.fromkeys(name for name in (*wanted, *rng.stream.shuffled(local)) if name and name != exchange.name)
    # In the order of their names, which says nothing of which one matters.
    return sorted(list(names)[:SUBSCRIBERS])


_SETUPS: dict[str, Callable[[LoggedRng, NetPlan], None]] = {
    "divert": _choose_fence,
    "scrub": _place_copy,
    "overwatch": _place_cue_devices,
    "wiretap": _choose_subscriber,
}
