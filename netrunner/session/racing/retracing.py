"""Plays the opening of an earlier run again, so that a retry begins where it is to differ."""

from netrunner.session.game import Game
from netrunner.session.macros import BlockedError
from netrunner.session.racing import races
from netrunner.session.replay import Replay


def next_moves(game: Game) -> list[str]:
    """The best run's, or with no win the last run's, as far as its next split. Raises BlockedError or SaveError."""
    standing = races.standing_before(game)
    if (earlier := standing.best() or next(reversed(standing.own), None)) is None:
        raise BlockedError("You have no earlier run of this race.")
    replay, done = Replay.open(earlier.path), len(game.replay.frames)
    actions = [frame.action for frame in replay.frames]
    if actions[:done] != [frame.action for frame in game.replay.frames] or done == len(actions):
        raise BlockedError("You have left the line of your earlier run.")
    split = min((frame for frame in replay.splits.frames.values() if frame >= done), default=len(actions))
    return list(filter(None, actions[done : split + 1]))
