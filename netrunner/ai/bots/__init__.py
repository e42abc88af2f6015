"""The built-in bots, by name. Each sees the player's view and options, and answers with a move."""

from attrs import evolve, frozen

from netrunner import content
from netrunner.ai.bots import expert, novice
from netrunner.ai.bots.playing import Bot, Play
from netrunner.ai.planner.context import Blackboard, Style
from netrunner.core.luck import Stream, seed_key
from netrunner.protocol.actions import JACK_OUT, Action
from netrunner.protocol.options import Menu
from netrunner.protocol.view import View


def random_bot(seed: str) -> Play:
    """Takes any legal action, except that it unplugs only with the job done."""
    stream = Stream(seed_key(seed), "random bot")

    def play(view: View, menu: Menu) -> Action:
        legal = (option.action for option in menu if not option.blocked)
        return stream.pick([action for action in legal if view.job.done or action != JACK_OUT])

    return play


@frozen
class StyleBot:
    """The expert, with one kit's pack, prices and blind spots. It races, and takes no loot."""

    kit: str
    style: Style
    unused: set[str]
    """The verbs, and the tags of programs, that it never uses."""

    def __call__(self, _seed: str) -> Play:
        play = expert.taking_over(Blackboard(style=evolve(self.style, takes_detours=False), kit=self.kit))
        return lambda view, menu: play(view, menu.without(self._is_unused))

    def _is_unused(self, action: Action) -> bool:
        verb, program = action.verb, action.program
        return not self.unused.isdisjoint(content.programs()[program].tags if program and verb == "run" else [verb])


_STYLE_BOTS = (
    StyleBot("ghost", Style(miss_ms=2000, corrosion_ms=8000, key_detour_percent=10), {"tailgate"}),
    StyleBot(
        "breaker",
        Style(miss_ms=3000, corrosion_ms=2500, key_detour_percent=0),
        {"tailor", "tailgate", "disguises", "hides"},
    ),
    StyleBot("sprinter", Style(miss_ms=2000, key_detour_percent=50), {"tailor", "tailgate", "disguises"}),
)
BOTS: dict[str, Bot] = {"random": random_bot, "novice": novice.bot, "expert": expert.bot}
BOTS |= {each.kit: each for each in _STYLE_BOTS}
KITS = {each.kit: each.kit for each in _STYLE_BOTS}
"""The kit that a bot is made for, where there is one."""
