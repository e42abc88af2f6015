"""Opens a game and keeps its journal."""

from typing import TYPE_CHECKING

from netrunner import lazy
from netrunner.host.saves import latest_save
from netrunner.storage.journal import SaveError

if TYPE_CHECKING:
    from netrunner.host.game import Game
else:
    # The title screen should not wait for the engine.
    __getattr__ = lazy.exports(__name__, {"Game": ".game"})

__all__ = ["Game", "SaveError", "latest_save"]
