"""One run, pure: steps the engine and the opponents until the player's turn."""

from typing import TYPE_CHECKING

from netrunner import lazy
from netrunner.play.options import RunOptions, fresh_seed

if TYPE_CHECKING:
    from netrunner.play.run import Run, Step
    from netrunner.play.setup import new_run
else:
    # The title screen should not wait for the engine.
    __getattr__ = lazy.exports(__name__, {"Run": ".run", "Step": ".run", "new_run": ".setup"})

__all__ = ["Run", "RunOptions", "Step", "fresh_seed", "new_run"]
