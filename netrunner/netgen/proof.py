"""Proves that the job can be done, by a search over locks, keys and exact odds.

It never runs a bot, whose tuning would then change seeds. It counts gates, rolls and time, and leaves out what
alarms bring.
"""

from collections.abc import Iterator
from itertools import zip_longest

from netrunner import content
from netrunner.core.dice import MODELS
from netrunner.netgen import feasibility
from netrunner.netgen.feasibility import CERTAIN, LONGEST_D6_MS, GateObstacle, JobRoll, Obstacle, StockDecker
from netrunner.netgen.outfit import outfit
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.plan import KeyPlan, LinkPlan, NetPlan, PiecePlan, SystemPlan, Way
from netrunner.protocol.view import FLOOR, VAULT


def prove(net: NetPlan) -> list[Way]:
    """The easiest way that forces the login, and the easiest that fetches its key.

    Empty unless one of them gives every stock kit at least an even chance.
    """
    paths, heading = Pathfinder(net), net.job.heading
    vital, logins = [key for key in heading if net.is_vital(key)], [key for key in heading if net.is_login(key)]
    if not logins or len(vital) < bool(net.target.protocol) + bool(net.prize and net.prize.pad):
        return []
    ways = []
    for name, fetched in (("force", vital), ("key", [*vital, *logins])):
        if not (way := itinerary(paths, [key.kept_at for key in fetched])):
            return []
        chance = _chance(paths, way, fetched) if _is_in_time(paths, way) else 0
        ways.append(Way(name, tuple(way), paths.hops(way), chance))
    return ways if any(2 * way.chance_ppm >= CERTAIN for way in ways) else []


def itinerary(paths: Pathfinder, holders: list[str]) -> list[str]:
    """The whole route of a job that fetches keys from `holders`.

    Its errands are run from the nearest band to the furthest. So a fence or a copy is opened before its clock starts.
    """
    net, job = paths.net, paths.net.job
    second, team = [name for name in (job.fence, job.mirror) if name], [cue[0] for cue in job.cues]
    errands = sorted(
        [*second, *holders, *filter(None, [job.briefed]), *team[:1]], key=lambda name: net.systems[name].band or 0
    )
    return paths.tour([*errands, job.system, *second, *team])


def _phase_ms(net: NetPlan, kit: str, way: list[str]) -> int:
    return -(-outfit(kit, net.tier).phase_ms * (100 + _lag_percent(net, way)) // 100)


def _is_in_time(paths: Pathfinder, way: list[str]) -> bool:
    """Whether the fence can be reached before the recall, or the copy wiped before the prize is restored."""
    net, rules = paths.net, content.rules()
    if net.prize is None or not (net.job.fence or net.job.mirror):
        return True
    leg = way[way.index(net.job.system) :]
    wiping_ms = net.prize.download_ms * rules.wipe_ratio // rules.copy_ratio
    left_ms = rules.recall_ms if net.job.fence else rules.restore_ms - wiping_ms
    # With every door open, a system on the way takes no more than its hops and one move.
    phases = _travel_phases(paths.links(leg)) - len(leg) + 2
    return phases * max(_phase_ms(net, kit, way) for kit in content.kits()) <= left_ms


def _chance(paths: Pathfinder, way: list[str], fetched: list[KeyPlan]) -> int:
    """The chance of finishing in time, for the kit and dice that fare worst."""
    net, links = paths.net, paths.links(way)
    tier = content.tiers()[net.tier]
    rig, beat_ms = content.gear().rigs[tier.rig], net.window_ms // feasibility.ROUNDS // 1000 * 1000
    obstacles: list[Obstacle] = [*gates_to_force(net, way, fetched), *_job_rolls(net)]
    unplug_ms = rig.unplug_ms + LONGEST_D6_MS * rig.unplug_dice
    left_ms = net.window_ms - _work_ms(net) - _busy_ms(net, way, links) - unplug_ms
    phases, worst = _travel_phases(links) + len(net.target.areas), CERTAIN
    for kit in content.kits():
        phase_ms = _phase_ms(net, kit, way)
        for dice in MODELS:
            decker = StockDecker(net.tier, kit, dice, phase_ms, beat_ms, net.job.staff_login_ms or tier.staff_login_ms)
            worst = min(worst, feasibility.chance(decker, obstacles, left_ms - phases * phase_ms))
            if not worst:
                return 0
    return worst


def gates_to_force(net: NetPlan, way: list[str], fetched: list[KeyPlan]) -> Iterator[GateObstacle]:
    """The gates that none of these keys opens, nor any that comes with the briefing."""
    opened = {(key.system, key.opens) for key in (*net.job.held, *fetched)}
    for name, onward in zip_longest(way, way[1:], fillvalue=""):
        system = net.systems[name]
        is_robbed = system is net.target and not content.jobs()[net.job.kind].needs_admin
        doors = (FLOOR, VAULT, "prize") if is_robbed else (FLOOR,)
        for piece in system.ice.values():
            is_in_the_way = piece.guards in doors or (piece.guards == "line" and piece.line_to == onward)
            if is_in_the_way and (name, piece.role) not in opened:
                opened.add((name, piece.role))
                yield _gate(system, piece)


def _gate(system: SystemPlan, piece: PiecePlan) -> GateObstacle:
    rules, secure = content.rules(), system.security == "secure"
    guess = rules.ratings[piece.rating] if rules.locks[piece.lock].guessable else None
    return GateObstacle(
        piece.program, piece.skill, secure, piece.guards == FLOOR, piece.integral, system.ice_age_months, guess
    )


def _job_rolls(net: NetPlan) -> Iterator[tuple[JobRoll, ...]]:
    """Each step of the job that takes a roll, as the rolls of which one must succeed."""
    rules, row, target, prize = content.rules(), content.jobs()[net.job.kind], net.target, net.prize
    if row.needs_admin:
        climb = rules.secure_promote * (target.security == "secure") - target.complexity
        hole = -rules.access["admin"] - rules.tuning[target.tuning]
        yield (
            JobRoll(content.programs_that("promotes")[0], climb, rules.retry),
            JobRoll(None, hole, rules.hole_retry, target.ice_skill, rules.hole_phases),
        )
    for grade in [prize.grade] if prize else [device.grade for device in target.devices]:
        if (crack := rules.grades[grade].crack) is not None:
            yield (JobRoll(None, crack, rules.crack_retry),)
    if prize and prize.kind == "commodity":
        yield (JobRoll(None, 0, rules.retry, ms=prize.download_ms),)
    if net.job.subscriber:
        yield (JobRoll(None, rules.tap_penalty, rules.crack_retry),)
    for name in row.programs:
        roll = JobRoll(name, -target.complexity, content.programs()[name].retry or rules.retry)
        if content.does(name, "erases-logs"):
            yield (roll,)
        elif content.does(name, "crashes"):
            wreck = rules.wreck_hardened_penalty if target.hardened else rules.wreck_penalty
            yield roll, JobRoll(None, wreck, rules.retry, phases=rules.wreck_phases)


def _work_ms(net: NetPlan) -> int:
    """The job's steps that take time and no roll, at their slowest."""
    rules, row, prize = content.rules(), content.jobs()[net.job.kind], net.prize
    if row.calls:
        return row.calls.every_ms + row.calls.length_ms
    if prize is None:
        return sum(cue.after_ms for cue in row.cues[-1:])
    tier = content.tiers()[net.tier]
    sifting_ms = rules.grades[prize.grade].unlisted * tier.download_ms * rules.search_ratio // rules.copy_ratio
    deck = content.gear().decks[tier.deck].complexity
    sealed_ms = rules.decryption_ms(prize.cipher, deck, 1) if prize.cipher and not prize.pad else 0
    return sifting_ms + prize.download_ms + sealed_ms


def _travel_phases(links: list[LinkPlan]) -> int:
    """Each system costs a move inside it and an action there, besides the hops to it."""
    return sum(link.hops + link.delay + 2 for link in links)


def _busy_ms(net: NetPlan, way: list[str], links: list[LinkPlan]) -> int:
    """The mean wait for free lines."""
    called = (net.systems[name] for name, link in zip(way[1:], links, strict=True) if link.carrier != "dedicated")
    shares = (CERTAIN * system.busy_percent**system.lines // 100**system.lines for system in called)
    return sum(content.rules().busy_slot_ms * share // (CERTAIN - share) for share in shares)


def _lag_percent(net: NetPlan, way: list[str]) -> int:
    """The worst lag on a route, as the line grows and shrinks."""
    rules, line, worst = content.rules(), list[str](), 0
    for name in way:
        line = line[: line.index(name) + 1] if name in line else [*line, name]
        relays = sum(net.systems[step].row.lag_percent for step in line)
        worst = max(worst, relays + rules.step_lag_percent * max(0, len(line) - 1 - rules.free_steps))
    return worst
