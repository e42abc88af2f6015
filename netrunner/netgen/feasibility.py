"""The chance that a stock kit gets past a row of obstacles in time.

Chances are whole parts per million, rounded down, and times are rounded up.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import takewhile

from attrs import frozen

from netrunner import content
from netrunner.core.dice import MODELS, Attempt, odds
from netrunner.netgen.outfit import outfit
from netrunner.rules.deck import arsenal

CERTAIN = 1_000_000
HOPELESS, NEGLIGIBLE = CERTAIN // 10, CERTAIN // 200
TICK_MS = 500
MOST_TRIES = 10
ROUNDS = 4
"""The three beats, at each of which misses are forgotten, cut the window into this many parts."""
LONGEST_D6_MS = 6000

Distribution = tuple[tuple[int, int], ...]
"""Numbers of ticks in rising order, each with its chance. The remaining chance is that of failure."""


@frozen
class GateObstacle:
    program: str
    skill: int
    secure: bool
    login: bool
    integral: bool
    age_months: int
    guess: int | None
    """The modifier to guess its key; None if the key cannot be guessed."""


@frozen
class JobRoll:
    """A roll that a step of the job needs."""

    program: str | None
    """None for bare Hacking."""
    modifier: int
    retry: int
    against: int | None = None
    phases: int = 1
    ms: int = 0


Obstacle = GateObstacle | tuple[JobRoll, ...]
"""A gate, or rolls of which any one will do."""


@frozen
class StockDecker:
    tier: int
    kit: str
    dice: str
    phase_ms: int
    beat_ms: int
    staff_login_ms: int


@frozen
class Method:
    attempt: Attempt
    retry: int
    try_ms: int
    after_ms: int = 0
    most: int = MOST_TRIES


def chance(decker: StockDecker, obstacles: list[Obstacle], spare_ms: int) -> int:
    so_far, most = {0: CERTAIN} if spare_ms >= 0 else {}, spare_ms // TICK_MS
    for obstacle in obstacles:
        after, distribution = [0] * (most + 1), _distribution(decker, obstacle)
        for spent, reached in so_far.items():
            for ticks, share in distribution:
                if (total := spent + ticks) > most:
                    break
                after[total] += reached * share // CERTAIN
        so_far = {spent: reached for spent, reached in enumerate(after) if reached}
    return sum(so_far.values())


@lru_cache(maxsize=4096)
def _distribution(decker: StockDecker, obstacle: Obstacle) -> Distribution:
    if isinstance(obstacle, tuple):
        methods = [_roll_method(decker, each) for each in obstacle]
    elif content.programs()[obstacle.program].gate == "wall":
        return ((content.rules().codewall_ms // TICK_MS, CERTAIN),)
    else:
        methods = list(_gate_methods(decker, obstacle))
    shares, still_shut = defaultdict[int, int](int), CERTAIN
    for done_ms, odds_ppm in _tries(decker, sorted(methods, key=lambda method: method.try_ms + method.after_ms)):
        if share := still_shut * odds_ppm // CERTAIN:
            shares[-(-done_ms // TICK_MS)] += share
        if (still_shut := still_shut - share) < NEGLIGIBLE:
            break
    return tuple(sorted(shares.items()))


def _tries(decker: StockDecker, methods: list[Method]) -> Iterator[tuple[int, int]]:
    """When each try would succeed, and its chance. Once every method is used up, the decker waits for a beat."""
    spent_ms = 0
    for _ in range(ROUNDS):
        for method in methods:
            for odds_ppm in _chances(decker.dice, method.attempt, method.retry)[: method.most]:
                spent_ms += method.try_ms
                yield spent_ms + method.after_ms, odds_ppm
        spent_ms += decker.beat_ms


@cache
def _chances(dice: str, attempt: Attempt, retry: int) -> tuple[int, ...]:
    """The chance of each try in turn, for as long as another is worth making."""
    model = MODELS[dice]
    step = model.retry_step(retry)
    tries = (Attempt(attempt.skill + step * misses, against=attempt.against) for misses in range(MOST_TRIES))
    chances = (int(CERTAIN * odds(model, each)) for each in tries)
    worthwhile = tuple(chances if step > 0 else takewhile(lambda each: each >= HOPELESS, chances))
    return worthwhile if any(worthwhile) else ()


def _roll_method(decker: StockDecker, roll: JobRoll) -> Method:
    """Programs are run at the patient pace, since a miss costs so much."""
    gear = outfit(decker.kit, decker.tier, (roll.program,) if roll.program else ())
    skill, phases = gear.decker.hacking, roll.phases
    if roll.program:
        pace = content.rules().paces["patient"]
        copy = next(copy for copy in gear.loadout.slots if copy.program == roll.program)
        skill = arsenal.skill_on(copy, gear.deck) + pace.bonus
        phases = content.programs()[roll.program].phases * pace.time_percent // 100
    skill += roll.modifier + content.gear().rigs[gear.deck.rig].rolls
    return Method(Attempt(skill, against=roll.against), roll.retry, max(roll.ms, phases * decker.phase_ms))


def _gate_methods(decker: StockDecker, lock: GateObstacle) -> Iterator[Method]:
    rules, edge = content.rules(), arsenal.age_edge(lock.age_months)
    for name, skill in _tools(decker.kit, decker.tier, lock.program):
        program = content.programs()[name]
        attempt, try_ms = Attempt(skill + edge, against=lock.skill), program.phases * decker.phase_ms
        if content.does(name, "corrodes"):
            if not (lock.integral or (lock.login and lock.secure)):
                yield Method(attempt, 0, try_ms, after_ms=LONGEST_D6_MS)
        elif content.does(name, "hides"):
            if lock.login:
                yield Method(attempt, rules.retry, decker.staff_login_ms, most=2)
        elif lock.guess is not None:
            shift = lock.guess + rules.secure_webster * (lock.secure and content.does(name, "guesses-passwords"))
            yield Method(Attempt(attempt.skill + shift, against=lock.skill), rules.retry, try_ms)


@cache
def _tools(kit: str, tier: int, gate: str) -> tuple[tuple[str, int], ...]:
    """Each program that might get past a gate, and its skill. Spares count, since the slots can be edited."""
    gear, rows = outfit(kit, tier), content.programs()
    return tuple(
        (copy.program, arsenal.skill_on(copy, gear.deck) + content.gear().rigs[gear.deck.rig].rolls)
        for copy in (*gear.loadout.slots, *gear.loadout.spares)
        if gate in rows[copy.program].targets or content.does(copy.program, "corrodes", "hides")
    )
