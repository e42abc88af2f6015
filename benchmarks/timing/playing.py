"""The engine and the expert at tier 3, beside python-chess's random playouts. In processor time."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from random import Random
from time import process_time
from typing import TypeVar

import chess

from benchmarks.timing import Beside
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import Playthrough, play_out
from netrunner.ai.coach import instinct
from netrunner.ai.run import follow, move_opponent, new_run
from netrunner.netgen.options import RunOptions, new_state
from netrunner.rules import notation
from netrunner.rules.state import State

T = TypeVar("T")

TIER, PLIES = 3, 1500
_PLIES_A_ROUND = 2000


def play_decisions(state: State, move_player: Callable[[State], object]) -> int:
    """Plays to the end. Returns the turns that every actor took, those of a wait that was held included."""
    count = 0
    while not state.outcome:
        (move_player if state.actor == state.player else move_opponent)(state)
        count += 1
    return count + len(state.waited)


def by_line(actions: Sequence[str]) -> Callable[[State], object]:
    line = iter([notation.parse(action) for action in actions])
    return lambda state: state.apply(*next(line))


def by_instinct() -> Callable[[State], object]:
    play = instinct.bot("")
    return lambda state: follow(state, view := state.view(), play(view, state.menu()))


def expert_run(seed: str) -> Playthrough:
    return play_out(new_run(RunOptions(seed, TIER)), BOTS["expert"](seed), with_events=False)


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
    luck, counts, spent_s = Random(0), Counter[str](), defaultdict[str, float](float)

    def timed(name: str, work: Callable[..., T], *arguments: object) -> T:
        began = process_time()
        result = work(*arguments)
        spent_s[name] += process_time() - began
        return result

    for seed in seeds:
        counts["chess"] += timed("chess", play_chess, luck, _PLIES_A_ROUND)
        recorded = timed("run", expert_run, seed)
        for name, player in (("line", by_line(recorded.actions)), ("playout", by_instinct())):
            counts[name] += timed(name, play_decisions, new_state(RunOptions(seed, TIER)), player)
    plies_a_second = counts["chess"] / spent_s["chess"]
    rates = {name: Beside(counts[name] / spent_s[name], plies_a_second) for name in ("line", "playout")}
    return rates | {"run": Beside(1000 * spent_s["run"] / len(seeds), 1000 * PLIES / plies_a_second)}
