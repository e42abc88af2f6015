"""Whether a position has one move that beats every other by a wide margin."""

from collections.abc import Iterable

from attrs import frozen

from netrunner import content
from netrunner.ai.coach import plans
from netrunner.ai.coach.playouts import Playouts
from netrunner.ai.coach.position import Plan, Position
from netrunner.ai.run import Run
from netrunner.protocol.actions import NORMAL_PACE, WAIT, Action, as_chain
from netrunner.rules.state import State

MARGIN = 0.15
HORIZON_MS = 9000
"""Long enough for a download and the getaway, since the evaluator blurs a deadline."""
_LEAST_CHANCE, _SAFE = 0.3, 0.75
_SIEVES = ((range(3), 0.12), (range(3, 9), 0.15))
"""Samples, and the lead over a wait that a move must show in them to go on."""
_GLANCE, _LOOK, FRESH = range(9, 13), range(9, 21), range(1000, 1032)
_ALIKE, _DOUBT, _RIVALS = 0.04, 0.05, 3
_KINDS_TRIED = ("press-on", "other-way", "normal")
"""Of the coach's other plans, those that save time."""


class BothWorlds(Playouts):
    """Every other fresh sample is the true world under new dice, so that no puzzle rests on a wrong guess."""

    def __init__(self, position: Position, true: Run) -> None:
        super().__init__(position)
        self._true = true

    def start(self, sample: int) -> State:
        return self._true.state.unranked(sample) if sample >= FRESH.start and sample % 2 else super().start(sample)


@frozen
class OnlyMove:
    plan: Plan
    chance: float
    others: dict[Action, float]
    """The chance after each other action that takes time."""
    paces: tuple[Action, ...]
    """The same action at other paces, where it does about as well."""

    @property
    def action(self) -> Action:
        return as_chain(self.plan[0])[0]


def only_move(playouts: BothWorlds) -> OnlyMove | None:
    """Each sieve has samples of its own, so that what passes one by luck gains nothing at the next."""
    best = _beats_a_wait(playouts)
    if best is None:
        return None
    action = as_chain(best[0])[0]
    rivals = _rivals(playouts.position, action.at_pace(NORMAL_PACE))
    leads = _leads(playouts, best, rivals)
    if leads is None:
        return None
    chance = playouts.chance(best, FRESH, HORIZON_MS)
    if chance < _LEAST_CHANCE:
        return None
    others = {WAIT: chance - _confirmed_lead(playouts, best, (WAIT,))}
    # What is not played out afresh is placed against the wait, with which it shared its samples.
    guesses = {plan: others[WAIT] + leads[WAIT,] - lead for plan, lead in leads.items() if plan != (WAIT,)}
    closest = sorted((plan for plan in guesses if leads[plan] < leads[WAIT,]), key=leads.__getitem__)
    for plan in guesses:
        if chance - max(others.values()) < MARGIN:
            return None
        is_close = plan in closest[:_RIVALS] or guesses[plan] > chance - MARGIN
        value = chance - _confirmed_lead(playouts, best, plan) if is_close else guesses[plan]
        first = as_chain(plan[0])[0]
        others[first] = max(others.get(first, 0), value)
    if chance - max(others.values()) < MARGIN:
        return None
    return OnlyMove(best, chance, others, tuple(_other_paces(playouts, best)))


def _beats_a_wait(playouts: Playouts) -> Plan | None:
    """Where a Phase can be spared, so can most actions, and there is no one move."""
    position, (first, _) = playouts.position, _SIEVES[0]
    candidates = likely_answers(position)
    if not candidates or playouts.chance((WAIT,), first, HORIZON_MS) > _SAFE:
        return None
    best = max(candidates, key=lambda plan: playouts.chance(plan, first, HORIZON_MS))
    leads = (_lead_over_a_wait(playouts, best, samples) >= bar for samples, bar in _SIEVES)
    return best if all(leads) else None


def likely_answers(position: Position) -> list[Plan]:
    others = (plan for plan, kind in plans.challengers(position).items() if kind in _KINDS_TRIED)
    found = dict.fromkeys((position.usual, as_chain(position.usual[0])[:1], *others))
    return [plan for plan in found if _is_an_answer(position, plan)]


def _lead_over_a_wait(playouts: Playouts, plan: Plan, samples: range) -> float:
    """Instinct may give up after a wait, where the plan itself would still have been in time."""
    lead = playouts.gap(plan, (WAIT,), samples, HORIZON_MS).mean
    return min(lead, playouts.gap(plan, (WAIT, *plan), samples, HORIZON_MS).mean) if lead > 0 else lead


def _is_an_answer(position: Position, plan: Plan) -> bool:
    """One action that takes time. A chain is on no card."""
    option = position.ctx.option(plan[0])
    return option is not None and option.time_ms > 0 and plan[0] != WAIT


def _rivals(position: Position, answer: Action) -> list[Plan]:
    """A wait, the coach's other plans, and then every other open action: the likeliest to do as well come first."""
    singles = [(each.action,) for each in position.menu if not each.blocked and each.time_ms]
    found = dict.fromkeys(((WAIT,), position.usual, *plans.challengers(position), *singles))
    firsts = {plan: position.ctx.option(plan[0]) for plan in found}
    return [plan for plan, option in firsts.items() if option and option.time_ms and option.action != answer]


def _leads(playouts: Playouts, best: Plan, rivals: Iterable[Plan]) -> dict[Plan, float] | None:
    """Of the best plan over each rival. None as soon as one comes near it."""
    leads: dict[Plan, float] = {}
    for plan in rivals:
        over_a_wait = playouts.gap(plan, (WAIT,), _GLANCE, HORIZON_MS)
        if plan != (WAIT,) and max(over_a_wait.samples, default=0) < _ALIKE:
            leads[plan] = leads[WAIT,] - min(0, over_a_wait.mean)
        elif (lead := playouts.gap(best, plan, _LOOK, HORIZON_MS).mean) >= MARGIN - _DOUBT:
            leads[plan] = lead
        else:
            return None
    return leads


def _confirmed_lead(playouts: Playouts, best: Plan, rival: Plan) -> float:
    """0 unless it shows in the guessed worlds and in the true one."""
    halves = [playouts.gap(best, rival, FRESH[start::2], HORIZON_MS) for start in (0, 1)]
    is_in_both = all(half.mean >= MARGIN / 2 for half in halves if half.samples)
    return playouts.gap(best, rival, FRESH, HORIZON_MS).mean if is_in_both else 0


def _other_paces(playouts: Playouts, best: Plan) -> Iterable[Action]:
    action = as_chain(best[0])[0]
    paces = (action.at_pace(pace) for pace in content.rules().paces if pace != action.pace and action.verb == "run")
    gaps = {each: playouts.gap(best, (each, *best[1:]), _LOOK, HORIZON_MS) for each in paces}
    return (each for each, gap in gaps.items() if gap.samples and (gap.mean < MARGIN or each.pace == NORMAL_PACE))
