"""Step 7: proof that the job can be done, by a search over locks, keys and exact odds.

It never runs a bot, whose tuning would then change seeds. Chances are whole parts per million, rounded
down, and times are rounded up, so the figure is a floor for the gates. It leaves out what alarms bring.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product

from attrs import frozen

from netrunner import content
from netrunner.dice import MODELS, Attempt, odds
from netrunner.engine import arsenal
from netrunner.netgen.outfit import outfit
from netrunner.netgen.plan import HOME, NetPlan, PiecePlan, SystemPlan, Way
from netrunner.netgen.searching import cheapest_way, has_detour
from netrunner.protocol.view import FLOOR, VAULT

CERTAIN = 1_000_000
TICK_MS = 500
MOST_TRIES = 10

Spread = tuple[tuple[int, int], ...]
"""Ticks taken, each with its chance. What is missing from a certainty is failure."""


@frozen
class Lock:
    program: str
    skill: int
    secure: bool
    login: bool
    integral: bool
    age_months: int


@frozen
class Method:
    """One way of forcing a lock, as often as it may be tried."""

    attempt: Attempt
    retry: int
    try_ms: int
    after_ms: int = 0
    most: int = MOST_TRIES


def prove(net: NetPlan) -> list[Way]:
    """The short way and the longer one with the key, if that gives every stock kit an even chance."""
    if not net.job.heading:
        return []
    short = cheapest_way(net, HOME, net.job.system)
    fetch = cheapest_way(net, HOME, net.job.heading[0].kept_at)
    onward = cheapest_way(net, net.job.heading[0].kept_at, net.job.system, tuple(fetch))
    outside = [name for name in short if net.systems[name].owner != net.target.owner]
    if not (fetch and onward and has_detour(net, short[: len(outside) + 1])):
        return []
    around = fetch + onward[1:]
    if _hops(net, around) <= _hops(net, short):
        return []
    safe = _way(net, "key", around, keyed=True)
    return [_way(net, "force", short, keyed=False), safe] if 2 * safe.chance_ppm >= CERTAIN else []


def _hops(net: NetPlan, systems: list[str]) -> int:
    return sum(dict(net.lines_of(this))[that].hops for this, that in pairwise(systems))


def _way(net: NetPlan, name: str, systems: list[str], *, keyed: bool) -> Way:
    hops = _hops(net, systems)
    locks = [
        Lock(
            piece.program,
            piece.skill,
            system.security == "secure",
            piece.guards == FLOOR,
            piece.integral,
            system.ice_age_months,
        )
        for system, piece in _gates(net, systems, keyed=keyed)
    ]
    # Each system costs a move inside it and an action there, besides the hops to it.
    phases = hops + 2 * len(systems)
    chance = min(_chance(net.tier, kit, dice, locks, phases) for kit, dice in product(content.kits(), MODELS))
    return Way(name, tuple(systems), hops, chance)


def _gates(net: NetPlan, systems: list[str], *, keyed: bool) -> Iterator[tuple[SystemPlan, PiecePlan]]:
    """The gates on a way that no key picked up earlier on it opens."""
    held: list[tuple[str, str]] = []
    steps = list(pairwise(systems))
    for name in dict.fromkeys(systems):
        system = net.systems[name]
        papers = [file for file in system.files if keyed and file.keys]
        needs_vault = system is net.target or any(file.area == VAULT for file in papers)
        for piece in system.ice.values():
            inner = needs_vault and piece.guards in (VAULT, "prize")
            on_line = piece.guards == "line" and (name, piece.line_to) in steps
            if (piece.guards == FLOOR or inner or on_line) and (name, piece.role) not in held:
                yield system, piece
        held += [(key.system, key.opens) for file in papers for key in file.keys]


def _chance(tier: int, kit: str, dice: str, locks: list[Lock], phases: int) -> int:
    row, gear = content.tiers()[tier], outfit(kit, tier)
    rig = content.gear().rigs[row.rig]
    spare_ms = row.window_ms - row.download_ms - rig.unplug_ms - 6000 * rig.unplug_dice - phases * gear.phase_ms
    so_far = Counter({0: CERTAIN})
    for lock in locks:
        after = Counter[int]()
        for (spent, chance), (ticks, share) in product(so_far.items(), _spread(tier, kit, dice, lock)):
            if share and (spent + ticks) * TICK_MS <= spare_ms:
                after[spent + ticks] += chance * share // CERTAIN
        so_far = after
    return so_far.total()


@cache
def _spread(tier: int, kit: str, dice: str, lock: Lock) -> Spread:
    """Each try is made with whichever method then has the best odds."""
    if content.programs()[lock.program].gate == "wall":
        return ((content.rules().codewall_ms // TICK_MS, CERTAIN),)
    methods = [
        (each, list(_chances(dice, each.attempt, each.retry)[: each.most])) for each in _methods(tier, kit, lock)
    ]
    spread, spent_ms, still_shut = list[tuple[int, int]](), 0, CERTAIN
    while len(spread) < MOST_TRIES and (left := [each for each in methods if each[1]]):
        best, chances = max(left, key=lambda each: (each[1][0], -each[0].try_ms))
        spent_ms += best.try_ms
        share = still_shut * chances.pop(0) // CERTAIN
        spread.append((-(-(spent_ms + best.after_ms) // TICK_MS), share))
        still_shut -= share
    return tuple(spread)


@cache
def _chances(dice: str, attempt: Attempt, retry: int) -> tuple[int, ...]:
    """Of the first try, the second, and so on."""
    model = MODELS[dice]
    skills = (attempt.total + model.retry_step(retry) * tries for tries in range(MOST_TRIES))
    exact = (odds(model, Attempt(skill, against=attempt.against)) for skill in skills)
    return tuple(CERTAIN * chance.numerator // chance.denominator for chance in exact)


def _methods(tier: int, kit: str, lock: Lock) -> Iterator[Method]:
    rules, row, gear = content.rules(), content.tiers()[tier], outfit(kit, tier)
    for copy in gear.loadout.slots:
        program = content.programs()[copy.program]
        attempt = Attempt(arsenal.sharpened(copy, gear.deck).skill, against=lock.skill)
        attempt = attempt.plus("rig", content.gear().rigs[row.rig].rolls).plus("age", arsenal.age_edge(lock.age_months))
        try_ms = program.phases * gear.phase_ms
        if lock.program in program.targets:
            secure = lock.secure and program.effect == "webster"
            yield Method(attempt.plus("secure", rules.secure_webster * secure), rules.retry, try_ms)
        elif program.effect == "corrode" and not (lock.integral or (lock.login and lock.secure)):
            yield Method(attempt, 0, try_ms, after_ms=6000)
        elif copy.program == "stealth" and lock.login:
            yield Method(attempt, rules.retry, row.staff_login_ms, most=2)
