"""One run, pure: steps the engine and the opponents until the player's turn."""

from netrunner.play.run import Run, Step
from netrunner.play.setup import RunOptions, fresh_seed, new_run

__all__ = ["Run", "RunOptions", "Step", "fresh_seed", "new_run"]
