"""Moves planted in the expert's runs, and what each loses when the expert plays the run out to its end."""

import random
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import cache, partial

from attrs import frozen

from benchmarks.coaching.handovers import MOST_TURNS
from netrunner.ai.bots import expert
from netrunner.ai.coach.determinize import imagine
from netrunner.ai.planner.situation import JACK_OUT, WAIT, Notebook, Situation
from netrunner.ai.run import Run, new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import PastAction, RefusedError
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
class Turn:
    run: Run
    deeds: tuple[PastAction, ...]
    notebook: Notebook
    """Once it has chosen."""
    action: str


@frozen
class Plant:
    seed: int
    turn: int
    action: str
    loss: float


def options_for(seed: int) -> RunOptions:
    return RunOptions(str(seed), TIERS[seed % len(TIERS)])


def expert_turns(seed: int) -> list[Turn]:
    run, notebook = new_run(options_for(seed)), Notebook()
    turns, deeds = list[Turn](), list[PastAction]()
    while not run.outcome:
        action, _ = expert.choose(Situation(run.view, run.menu, notebook))
        turns.append(Turn(run, tuple(deeds), deepcopy(notebook), action))
        deeds.append(PastAction(run.view.at, action))
        run = run.act(action).run
    return turns


def is_decision(turns: list[Turn], index: int) -> bool:
    """Waits in a row count as one, and the loadout is not judged."""
    return turns[index].run.view.clock_ms > 0 and not turns[index].action == turns[index - 1].action == WAIT


def plant(truth: str, seed: int) -> list[Plant]:
    """At random decisions under pressure. At a quiet one, no single move loses much."""
    luck, turns = random.Random(f"plant {seed}"), expert_turns(seed)
    tense = [index for index, turn in enumerate(turns) if is_decision(turns, index) and _is_tense(turn.run.view)]
    picked = luck.sample(tense, min(TURNS_A_RUN, len(tense)))
    return [Plant(seed, index, *each) for index in picked for each in _losses(turns[index], truth, luck)]


def _is_tense(view: View) -> bool:
    return view.located or bool(view.traces) or any(moment.danger for moment in view.timeline)


def _losses(turn: Turn, truth: str, luck: random.Random) -> list[tuple[str, float]]:
    wins = cache(partial(_wins, turn, cache(partial(_start, turn, truth))))

    def lost(move: str, keys: range) -> int:
        return sum(wins(turn.action, key) - wins(move, key) for key in keys)

    def passes(move: str) -> bool:
        return not turn.run.act(move).run.outcome and all(lost(move, keys) >= least for keys, least in SIEVES)

    moves = [each for each in turn.run.options if not each.blocked and each.text not in (turn.action, JACK_OUT)]
    # Half of the draws are from the moves that carry a warning, among which blunders are less rare.
    rash = [each for each in moves if each.threat or any(note.kind in words().grave for note in each.notes)]
    picked = dict.fromkeys(luck.choice(sort).text for sort in (moves, rash or moves) * (MOVES_A_TURN // 2))
    losses = []
    for move in picked:
        with suppress(RefusedError):
            losses += [(move, lost(move, PLAYOUTS) / len(PLAYOUTS))] if passes(move) else []
    return losses


def _start(turn: Turn, truth: str, key: int) -> Run:
    return (turn.run if truth == "world" else Run(State(imagine(turn.run.view, turn.run.options, key)))).unranked(key)


def _wins(turn: Turn, start: Callable[[int], Run], action: str, key: int) -> bool:
    run, play = start(key).act(action).run, expert.taking_over(deepcopy(turn.notebook))
    for _ in range(MOST_TURNS):
        if run.outcome:
            return run.outcome.result == "won"
        run = run.act(play(run.view, run.menu)).run
    return False
