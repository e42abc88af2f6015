"""Players that stand where the keyboard stands: each sees a view and its options, and answers with an action."""

from netrunner.bots import aimless, expert, novice
from netrunner.bots.playing import Bot, Play, Playthrough, play_out

BOTS: dict[str, Bot] = {"random": aimless.bot, "novice": novice.bot, "expert": expert.bot}

__all__ = ["BOTS", "Bot", "Play", "Playthrough", "play_out"]
