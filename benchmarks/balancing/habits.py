"""The expert, forced into one habit. In all else it plays as well as it can."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import TypeAlias

from netrunner import content
from netrunner.ai.bots import expert
from netrunner.ai.bots.expert import forks
from netrunner.ai.planner import pricing
from netrunner.ai.planner.context import Blackboard, DecisionContext
from netrunner.ai.run import Run
from netrunner.protocol.actions import WAIT, Action, Move, RefusedError, as_chain
from netrunner.protocol.events import Event
from netrunner.protocol.view import SystemView
from netrunner.rules.turns import resolving

Player: TypeAlias = Callable[[Run, tuple[Event, ...]], Move]

_BAND_WEIGHT, _MOST_BANDS = 100, 6
_SIDEWAYS = _BAND_WEIGHT ** (_MOST_BANDS + 1)


def _choose(run: Run, blackboard: Blackboard) -> Move:
    return expert.choose(DecisionContext(run.view, run.menu, blackboard))[0]


def always_the_highest_odds() -> Player:
    """Whenever it goes at a gate, it takes the answer and the pace with the highest odds, whatever that costs."""
    blackboard = Blackboard()

    def play(run: Run, _news: tuple[Event, ...]) -> Move:
        ctx = DecisionContext(run.view, run.menu, blackboard)
        move = expert.choose(ctx)[0]
        option = ctx.option(move)
        gate = ctx.here.piece(option.action.target) if option and option.about == "ice" else None
        answers = [each for each in ctx.ways_past(gate) if not each.blocked] if gate and gate.guards else []
        if option not in answers:
            return move
        odds = {each.action: pricing.chance(ctx, each) for each in (option, *answers) if each}
        for each in (each for each in answers if each.working and _is_legal(run, each.action.at_pace("patient"))):
            odds[each.action.at_pace("patient")] = pricing.chance(ctx, each, content.rules().paces["patient"].bonus)
        return max(odds, key=odds.__getitem__)

    return play


def always_the_fork(demerit: Callable[[DecisionContext, SystemView], int]) -> Player:
    """At each fork it takes the system with the least demerit, from 0 to 99. Later forks only break a tie."""

    def toll_ms(ctx: DecisionContext, system: SystemView) -> int:
        is_new = not system.visited and system.band > ctx.here.band
        weight = _BAND_WEIGHT ** max(0, _MOST_BANDS - system.band + ctx.here.band)
        return ctx.phase_ms * (demerit(ctx, system) * weight if is_new else 0 if system.visited else _SIDEWAYS)

    blackboard = Blackboard(way_toll_ms=toll_ms)
    return lambda run, _news: _choose(run, blackboard)


def _poverty(ctx: DecisionContext, system: SystemView) -> int:
    """By the expert's own idea of what a draw is worth."""
    return max(0, 99 - forks.best_gift(ctx, system)[0] // 200)


def never_a_draw() -> Player:
    """It still fetches a key that the job cannot be done without."""
    blackboard = Blackboard()

    def play(run: Run, _news: tuple[Event, ...]) -> Move:
        blackboard.passed_up = [system.name for system in run.view.systems]
        return _choose(run, blackboard)

    return play


def always_chain() -> Player:
    """Whenever its next two actions can share a Phase, they do. It is told the second, which errs in its favour."""
    blackboard = Blackboard()

    def play(run: Run, _news: tuple[Event, ...]) -> Move:
        nonlocal blackboard
        first = _choose(run, blackboard)
        option = DecisionContext(run.view, run.menu).option(first)
        is_quick = option is not None and first == option.action and 0 < option.time_ms <= run.view.deck.phase_ms
        if first == WAIT or not is_quick:
            return first
        ahead, then = deepcopy(blackboard), run.play(first).run
        if then.outcome or not _is_legal(run, chain := (first, *as_chain(_choose(then, ahead)))):
            return first
        blackboard = ahead
        return chain

    return play


def always_patient() -> Player:
    blackboard = Blackboard()

    def play(run: Run, _news: tuple[Event, ...]) -> Move:
        move = _choose(run, blackboard)
        patient = move.at_pace("patient") if isinstance(move, Action) and move.verb == "run" else None
        return patient if patient and _is_legal(run, patient) else move

    return play


HABITS: dict[str, Callable[[], Player]] = {
    "always the highest odds": always_the_highest_odds,
    "always the safest fork": partial(always_the_fork, lambda _ctx, system: system.danger),
    "always the richest fork": partial(always_the_fork, _poverty),
    "never a draw": never_a_draw,
    "always patient": always_patient,
    "always chaining": always_chain,
}


def _is_legal(run: Run, move: Move) -> bool:
    try:
        resolving.resolve(run.world, run.state.player, as_chain(move))
    except RefusedError:
        return False
    return True
