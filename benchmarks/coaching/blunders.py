"""Moves planted in the expert's runs, and what each loses when the expert plays the run out to its end."""

import random
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import cache, partial

from attrs import frozen

from benchmarks.coaching.handovers import MOST_TURNS
from netrunner.ai.bots import expert
from netrunner.ai.coach.determinize import determinize
from netrunner.ai.planner.context import Blackboard, DecisionContext
from netrunner.ai.run import Run, new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import JACK_OUT, WAIT, Action, Move, RefusedError, as_chain
from netrunner.protocol.view import View
from netrunner.rules.state import State
from netrunner.text.words import words

TIERS = (1, 2, 3, 4)
TURNS_A_RUN, MOVES_A_TURN = 2, 4
TRUTHS = ("view", "world")
"""Playouts start from worlds that agree with the view, other than the coach's own; or from the true one."""
SIEVES = ((range(100, 102), 1), (range(100, 108), 3))
"""Of these playouts, a move must lose so many more than the expert's own to go on."""
PLAYOUTS = range(200, 240)
"""Fresh ones, so that what passed the sieves by luck does not count for it."""
BLUNDER = 0.15


@frozen
class ExpertTurn:
    run: Run
    blackboard: Blackboard
    """Once it has chosen."""
    move: Move


@frozen
class Plant:
    seed: int
    turn: int
    action: str
    loss: float


def options_for(seed: int) -> RunOptions:
    return RunOptions(str(seed), TIERS[seed % len(TIERS)])


def expert_turns(seed: int) -> list[ExpertTurn]:
    run, blackboard, turns = new_run(options_for(seed)), Blackboard(), list[ExpertTurn]()
    while not run.outcome:
        move, _ = expert.choose(DecisionContext(run.view, run.menu, blackboard))
        turns.append(ExpertTurn(run, deepcopy(blackboard), move))
        run = _after(run, move)
    return turns


def _after(run: Run, move: Move) -> Run:
    return run.play(*as_chain(move), with_events=False).run


def is_decision(turns: list[ExpertTurn], index: int) -> bool:
    """Waits in a row count as one, and the loadout is not judged."""
    return turns[index].run.view.clock_ms > 0 and not turns[index].move == turns[index - 1].move == WAIT


def plant(truth: str, seed: int) -> list[Plant]:
    """At random decisions under pressure. At a quiet one, no single move loses much."""
    luck, turns = random.Random(f"plant {seed}"), expert_turns(seed)
    tense = [index for index, turn in enumerate(turns) if is_decision(turns, index) and _is_tense(turn.run.view)]
    picked = luck.sample(tense, min(TURNS_A_RUN, len(tense)))
    return [Plant(seed, index, *each) for index in picked for each in _losses(turns[index], truth, luck)]


def _is_tense(view: View) -> bool:
    return view.located or bool(view.traces) or any(moment.danger for moment in view.timeline)


def _losses(turn: ExpertTurn, truth: str, luck: random.Random) -> list[tuple[str, float]]:
    wins = cache(partial(_wins, turn, cache(partial(_start, turn, truth))))

    def lost(move: Action, keys: range) -> int:
        return sum(wins(turn.move, key) - wins(move, key) for key in keys)

    def passes(move: Action) -> bool:
        return not _after(turn.run, move).outcome and all(lost(move, keys) >= least for keys, least in SIEVES)

    moves = [each for each in turn.run.options if not each.blocked and each.action not in (turn.move, JACK_OUT)]
    # Half of the draws are from the moves that carry a warning, among which blunders are less rare.
    rash = [each for each in moves if each.threat or any(note.kind in words().grave for note in each.notes)]
    picked = dict.fromkeys(luck.choice(sort).action for sort in (moves, rash or moves) * (MOVES_A_TURN // 2))
    losses = []
    for move in picked:
        with suppress(RefusedError):
            losses += [(move.text, lost(move, PLAYOUTS) / len(PLAYOUTS))] if passes(move) else []
    return losses


def _start(turn: ExpertTurn, truth: str, key: int) -> Run:
    return (turn.run if truth == "world" else Run(State(determinize(turn.run.view, turn.run.options, key)))).unranked(
        key
    )


def _wins(turn: ExpertTurn, start: Callable[[int], Run], move: Move, key: int) -> bool:
    run, play = _after(start(key), move), expert.taking_over(deepcopy(turn.blackboard))
    for _ in range(MOST_TURNS):
        if run.outcome:
            return run.outcome.result == "won"
        run = _after(run, play(run.view, run.menu))
    return False
