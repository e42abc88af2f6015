"""Unsaved practice games that start in the middle of a run."""

from collections.abc import Sequence

from attrs import evolve

from netrunner.ai.run import Run
from netrunner.netgen.options import RunOptions
from netrunner.session.game import Game
from netrunner.session.replay import Replay
from netrunner.text.narration import NarratedEvent


def game_at(options: RunOptions, run: Run, history: Sequence[NarratedEvent], fresh: int = 0) -> Game:
    """The last `fresh` events of the history are its news."""
    game = Game.unsaved(evolve(options, practice=True, format=None), run.unranked())
    game.history, game.news = list(history), tuple(history[len(history) - fresh :])
    return game


def history_at(replay: Replay, step: int) -> list[NarratedEvent]:
    return [told for frame in replay.main_line[: step + 1] for told in frame.line.events]


def variation(replay: Replay, step: int) -> Game:
    """It has the recording's own dice."""
    fresh = len(replay.main_line[step].line.events)
    return game_at(replay.net_options, replay.run_at(step), history_at(replay, step), fresh)
