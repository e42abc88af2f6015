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
from netrunner.protocol.ciphers import decrypt_ms
from netrunner.protocol.view import FLOOR, VAULT

CERTAIN = 1_000_000
TICK_MS = 500
MOST_TRIES = 10
HOPELESS = CERTAIN // 10
ADMIN = "admin"

Spread = tuple[tuple[int, int], ...]
"""Ticks taken, each with its chance. What is missing from a certainty is failure."""


@frozen
class Lock:
    program: str
    """Or `admin`, for the climb that some jobs need."""
    skill: int
    secure: bool
    login: bool = False
    integral: bool = False
    age_months: int = 0
    guess: int | None = 0
    """What its key adds to Webster; None where that cannot guess it."""
    complexity: int = 0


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
    job, prize = net.job, net.prize
    vital = ["driver"] * bool(net.target.protocol) + ["cipher"] * bool(prize and prize.pad)
    holders: dict[str, str] = {
        key.kind: key.kept_at for key in reversed(job.heading) if key.system == job.system and key.door != VAULT
    }
    if any(kind not in holders for kind in ("password", *vital)):
        return []
    first = [name for name in (job.briefed, job.fence, job.mirror, *(holders[kind] for kind in vital)) if name]
    last = [name for name in (job.fence, job.mirror, *(cue[0] for cue in job.cues[-1:])) if name]
    direct = cheapest_way(net, HOME, job.system)
    outside = [name for name in direct if net.systems[name].owner != net.target.owner]
    short, around = (
        _tour(net, [*first, job.system, *last]),
        _tour(net, [*first, holders["password"], job.system, *last]),
    )
    if not (short and around and has_detour(net, direct[: len(outside) + 1])) or _hops(net, around) <= _hops(
        net, direct
    ):
        return []
    safe = _way(net, "key", around, keyed=True)
    return [_way(net, "force", short, keyed=False), safe] if 2 * safe.chance_ppm >= CERTAIN else []


def _tour(net: NetPlan, stops: list[str]) -> list[str]:
    """Empty if any leg has no way."""
    way = [HOME]
    for stop in stops:
        leg = cheapest_way(net, way[-1], stop, tuple(way))
        if not leg:
            return []
        way += leg[1:]
    return way


def _hops(net: NetPlan, systems: list[str]) -> int:
    return sum(dict(net.lines_of(this))[that].hops for this, that in pairwise(systems))


def _way(net: NetPlan, name: str, systems: list[str], *, keyed: bool) -> Way:
    hops = _hops(net, systems)
    locks = [_lock(system, piece) for system, piece in _gates(net, systems, keyed=keyed)]
    if content.jobs()[net.job.kind].needs_admin:
        target = net.target
        resists = target.ice_skill + content.rules().tuning[target.tuning]
        locks.append(Lock(ADMIN, resists, target.security == "secure", complexity=target.complexity))
    # Each system costs a move inside it and an action there, besides the hops to it.
    phases, left_ms = hops + 2 * len(systems), net.window_ms - _work_ms(net)
    chance = min(_chance(net.tier, kit, dice, locks, phases, left_ms) for kit, dice in product(content.kits(), MODELS))
    return Way(name, tuple(systems), hops, chance)


def _work_ms(net: NetPlan) -> int:
    """The job's own steps, at their slowest."""
    row, tier, prize = content.jobs()[net.job.kind], content.tiers()[net.tier], net.prize
    deck = content.gear().decks[tier.deck].complexity
    sealed_ms = decrypt_ms(content.rules().decrypt_ms, prize.cipher, deck, 1) if prize and prize.cipher else 0
    waiting_ms = row.calls.every_ms + row.calls.length_ms if row.calls else sum(cue.after_ms for cue in row.cues[-1:])
    return tier.download_ms + sealed_ms + waiting_ms


def _lock(system: SystemPlan, piece: PiecePlan) -> Lock:
    rules = content.rules()
    guess = rules.ratings[piece.rating] if rules.locks[piece.lock].guessable else None
    is_login = piece.guards == FLOOR
    return Lock(
        piece.program, piece.skill, system.security == "secure", is_login, piece.integral, system.ice_age_months, guess
    )


def _gates(net: NetPlan, systems: list[str], *, keyed: bool) -> Iterator[tuple[SystemPlan, PiecePlan]]:
    """The gates on a way that no key picked up earlier on it opens."""
    held = [(key.system, key.opens) for key in net.job.held]
    steps = list(pairwise(systems))
    for name in dict.fromkeys(systems):
        system = net.systems[name]
        papers = [file for file in system.files if keyed and file.keys and file.state == "intact"]
        needs_vault = system is net.target or any(file.area == VAULT for file in papers)
        for piece in system.ice.values():
            inner = needs_vault and piece.guards in (VAULT, "prize")
            on_line = piece.guards == "line" and (name, piece.line_to) in steps
            if (piece.guards == FLOOR or inner or on_line) and (name, piece.role) not in held:
                yield system, piece
        held += [(key.system, key.opens) for file in papers for key in file.keys]


def _chance(tier: int, kit: str, dice: str, locks: list[Lock], phases: int, left_ms: int) -> int:
    row, gear = content.tiers()[tier], outfit(kit, tier)
    rig = content.gear().rigs[row.rig]
    spare_ms = left_ms - rig.unplug_ms - 6000 * rig.unplug_dice - phases * gear.phase_ms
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
    """Each try is made with whichever method then has the best odds. When none is worth making, an audit is awaited."""
    if lock.program != ADMIN and content.programs()[lock.program].gate == "wall":
        return ((content.rules().codewall_ms // TICK_MS, CERTAIN),)
    methods = list(_climbs(tier, kit, lock) if lock.program == ADMIN else _methods(tier, kit, lock))
    fresh = [_chances(dice, each.attempt, each.retry)[: each.most] for each in methods]
    spread, spent_ms, still_shut, tries = list[tuple[int, int]](), 0, CERTAIN, [list(each) for each in fresh]
    while len(spread) < MOST_TRIES and (left := [pair for pair in zip(methods, tries, strict=True) if pair[1]]):
        best, chances = max(left, key=lambda each: (each[1][0], -each[0].try_ms))
        if chances[0] < HOPELESS <= max(each[0] for each in fresh):
            spent_ms, tries = spent_ms + content.tiers()[tier].audit_ms, [list(each) for each in fresh]
            continue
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


def _climbs(tier: int, kit: str, lock: Lock) -> Iterator[Method]:
    """From user to admin: a patient Promote, or a hole."""
    rules, gear = content.rules(), outfit(kit, tier, ("promote",))
    rolls, pace = content.gear().rigs[gear.deck.rig].rolls, rules.paces["patient"]
    promote = arsenal.sharpened(next(copy for copy in gear.loadout.slots if copy.program == "promote"), gear.deck)
    skill = promote.skill + rolls + pace.bonus - lock.complexity + rules.secure_promote * lock.secure
    phases = content.programs()[promote.program].phases * pace.time_percent // 100
    yield Method(Attempt(skill), rules.retry, phases * gear.phase_ms)
    hole = Attempt(gear.decker.hacking + rolls - rules.access["admin"], against=lock.skill)
    yield Method(hole, rules.hole_retry, rules.hole_phases * gear.phase_ms)


def _methods(tier: int, kit: str, lock: Lock) -> Iterator[Method]:
    """With any program of the kit, since its slots can be edited."""
    rules, row, gear = content.rules(), content.tiers()[tier], outfit(kit, tier)
    for copy in (*gear.loadout.slots, *gear.loadout.spares):
        program = content.programs()[copy.program]
        attempt = Attempt(arsenal.sharpened(copy, gear.deck).skill, against=lock.skill)
        attempt = attempt.plus("rig", content.gear().rigs[row.rig].rolls).plus("age", arsenal.age_edge(lock.age_months))
        try_ms = program.phases * gear.phase_ms
        if lock.program in program.targets:
            if lock.guess is not None:
                secure = lock.secure and program.effect == "webster"
                yield Method(attempt.plus("key", rules.secure_webster * secure + lock.guess), rules.retry, try_ms)
        elif program.effect == "corrode" and not (lock.integral or (lock.login and lock.secure)):
            yield Method(attempt, 0, try_ms, after_ms=6000)
        elif copy.program == "stealth" and lock.login:
            yield Method(attempt, rules.retry, row.staff_login_ms, most=2)
