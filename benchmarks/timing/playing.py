"""The engine and the expert at tier 3, beside python-chess's random playouts. In processor time."""

from collections.abc import Sequence
from random import Random
from time import process_time

import chess

from benchmarks.timing import Beside
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import Playthrough, play_out
from netrunner.ai.run import Run, move_opponent, new_run
from netrunner.netgen.options import RunOptions
from netrunner.rules import notation
from netrunner.rules.state import State

TIER, PLIES = 3, 30_000
_PLIES_A_ROUND = 2000


def count_decisions(state: State, actions: Sequence[str]) -> int:
    """The player's and the opponents'."""
    count = len(actions)
    for action in actions:
        state.apply(*notation.parse(action))
        while state.actor != state.player:
            move_opponent(state)
            count += 1
    return count + len(state.waited)


def expert_run(seed: str) -> Playthrough:
    return play_out(new_run(RunOptions(seed, TIER)), BOTS["expert"](seed))


def replay(run: Run, actions: Sequence[str]) -> Run:
    """As a front end would: with the whole view and every option, each turn."""
    for action in actions:
        _ = run.view, run.options
        run = run.act(action).run
    return run


def play_chess(luck: Random, plies: int) -> int:
    """Whole games, until there have been at least so many plies. Returns how many there were."""
    played = 0
    while played < plies:
        board = chess.Board()
        while not board.is_game_over():
            board.push(luck.choice(list(board.legal_moves)))
        played += board.ply()
    return played


def measure(seeds: Sequence[str]) -> dict[str, Beside]:
    """Decisions a second, beside plies a second; and the mean milliseconds of a run, beside those of `PLIES`."""
    expert_run("to load the tables")
    luck, plies, decisions = Random(0), 0, 0
    chess_s = expert_s = replay_s = 0.0
    for seed in seeds:
        began = process_time()
        plies += play_chess(luck, _PLIES_A_ROUND)
        chess_s += process_time() - began

        began = process_time()
        recorded = expert_run(seed)
        expert_s += process_time() - began

        start = new_run(RunOptions(seed, TIER))
        began = process_time()
        end = replay(start, recorded.actions)
        replay_s += process_time() - began
        assert end.outcome == recorded.run.outcome
        decisions += count_decisions(start.state.copy(), recorded.actions)
    return {
        "decisions": Beside(decisions / replay_s, plies / chess_s),
        "run": Beside(1000 * expert_s / len(seeds), 1000 * PLIES * chess_s / plies),
    }
