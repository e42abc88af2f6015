"""What a way through a net asks of a decker: its gates, the job's own rolls, and time."""

from collections.abc import Iterator
from itertools import zip_longest

from netrunner import content
from netrunner.netgen.feasibility import CERTAIN, Lock, Roll
from netrunner.netgen.plan import KeyPlan, LinkPlan, NetPlan, PiecePlan, SystemPlan
from netrunner.protocol.ciphers import decrypt_ms
from netrunner.protocol.view import FLOOR, VAULT


def locks(net: NetPlan, way: list[str], fetched: list[KeyPlan], *, keyed: bool) -> Iterator[Lock]:
    """The gates that must be forced. A keyed way also picks up whatever keys it passes."""
    opened = {(key.system, key.opens) for key in net.job.held}
    for name, onward in zip_longest(way, way[1:], fillvalue=""):
        system = net.systems[name]
        doors = _doors(net, system, fetched)
        for piece in system.ice.values():
            is_in_the_way = piece.guards in doors or (piece.guards == "line" and piece.line_to == onward)
            if is_in_the_way and (name, piece.role) not in opened:
                opened.add((name, piece.role))
                yield _lock(system, piece)
        papers = (file for file in system.files if keyed and file.area in doors and file.state == "intact")
        opened.update((key.system, key.opens) for file in papers for key in file.keys)


def _doors(net: NetPlan, system: SystemPlan, fetched: list[KeyPlan]) -> tuple[str, ...]:
    if system is net.target:
        return (FLOOR,) if content.jobs()[net.job.kind].needs_admin else (FLOOR, VAULT, "prize")
    is_inside = any(key in fetched for file in system.files if file.area == VAULT for key in file.keys)
    return (FLOOR, VAULT) if is_inside else (FLOOR,)


def _lock(system: SystemPlan, piece: PiecePlan) -> Lock:
    rules, secure = content.rules(), system.security == "secure"
    guess = rules.ratings[piece.rating] if rules.locks[piece.lock].guessable else None
    return Lock(piece.program, piece.skill, secure, piece.guards == FLOOR, piece.integral, system.ice_age_months, guess)


def rolls(net: NetPlan) -> Iterator[tuple[Roll, ...]]:
    """Each step of the job that takes a roll, as the rolls of which one must succeed."""
    rules, row, target, prize = content.rules(), content.jobs()[net.job.kind], net.target, net.prize
    if row.needs_admin:
        climb = rules.secure_promote * (target.security == "secure") - target.complexity
        hole = -rules.access["admin"] - rules.tuning[target.tuning]
        yield (
            Roll("promote", climb, rules.retry),
            Roll(None, hole, rules.hole_retry, target.ice_skill, rules.hole_phases),
        )
    for grade in [prize.grade] if prize else [device.grade for device in target.devices]:
        if (crack := rules.grades[grade].crack) is not None:
            yield (Roll(None, crack, rules.crack_retry),)
    if prize and prize.kind == "commodity":
        yield (Roll(None, 0, rules.retry, ms=prize.download_ms),)
    if net.job.subscriber:
        yield (Roll(None, rules.tap_penalty, rules.crack_retry),)
    if "erase" in row.programs:
        yield (Roll("erase", -target.complexity, rules.retry),)
    if "crash" in row.programs:
        wreck = rules.wreck_hardened_penalty if target.hardened else rules.wreck_penalty
        yield (
            Roll("crash", -target.complexity, content.programs()["crash"].retry or rules.retry),
            Roll(None, wreck, rules.retry, phases=rules.wreck_phases),
        )


def work_ms(net: NetPlan) -> int:
    """The job's steps that take time and no roll, at their slowest."""
    rules, row, prize = content.rules(), content.jobs()[net.job.kind], net.prize
    if row.calls:
        return row.calls.every_ms + row.calls.length_ms
    if prize is None:
        return sum(cue.after_ms for cue in row.cues[-1:])
    tier = content.tiers()[net.tier]
    sifting_ms = rules.grades[prize.grade].unlisted * tier.download_ms * rules.search_ratio // rules.copy_ratio
    deck = content.gear().decks[tier.deck].complexity
    sealed_ms = decrypt_ms(rules.decrypt_ms, prize.cipher, deck, 1) if prize.cipher and not prize.pad else 0
    return sifting_ms + prize.download_ms + sealed_ms


def phases(links: list[LinkPlan]) -> int:
    """Each system costs a move inside it and an action there, besides the hops to it."""
    return sum(link.hops + link.delay + 2 for link in links)


def busy_ms(net: NetPlan, way: list[str], links: list[LinkPlan]) -> int:
    """The mean wait for free lines."""
    called = (net.systems[name] for name, link in zip(way[1:], links, strict=True) if link.carrier != "dedicated")
    shares = (CERTAIN * system.busy_percent**system.lines // 100**system.lines for system in called)
    return sum(content.rules().busy_slot_ms * share // (CERTAIN - share) for share in shares)


def lag_percent(net: NetPlan, way: list[str]) -> int:
    """At its worst, as the line grows and shrinks."""
    rules, kinds, line, worst = content.rules(), content.system_tables().kinds, list[str](), 0
    for name in way:
        line = line[: line.index(name) + 1] if name in line else [*line, name]
        relays = sum(kinds[net.systems[step].kind].lag_percent for step in line)
        worst = max(worst, relays + rules.step_lag_percent * max(0, len(line) - 1 - rules.free_steps))
    return worst
