"""Opens a game and keeps its journal."""

from netrunner.host.game import Game, latest_save
from netrunner.storage.journal import SaveError

__all__ = ["Game", "SaveError", "latest_save"]
