"""Players that stand where the keyboard stands: each sees a view and its options, and answers with an action."""

from netrunner.ai.bots import aimless, expert, novice, styles
from netrunner.ai.bots.playing import Bot, Play, Playthrough, play_out

BOTS: dict[str, Bot] = {"random": aimless.bot, "novice": novice.bot, "expert": expert.bot}
BOTS |= {each.kit: each for each in styles.STYLISTS}
KITS = {each.kit: each.kit for each in styles.STYLISTS}
"""The kit that a bot is made for, where there is one."""

__all__ = ["BOTS", "KITS", "Bot", "Play", "Playthrough", "play_out"]
