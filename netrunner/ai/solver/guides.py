"""The bots that the search asks for a way on. They see only the view, and know the jobs."""

from random import Random

from netrunner.ai.bots import expert, novice
from netrunner.ai.bots.playing import Play
from netrunner.ai.coach import instinct
from netrunner.ai.planner.context import Blackboard, Style
from netrunner.core.luck import keyed_number

_MOST_TOLL_MS = 8000


def plain_expert() -> Play:
    return expert.taking_over(Blackboard(keeps_its_gear=True))


def whimsical_expert(number: int, *, keeps_its_gear: bool = True) -> Play:
    return expert.taking_over(_whims(number, keeps_its_gear=keeps_its_gear))


def whimsical_coach(number: int) -> Play:
    return instinct.taking_over(_whims(number, keeps_its_gear=False))


def _whims(number: int, *, keeps_its_gear: bool) -> Blackboard:
    """Prices of its own for each system and each risk. The number picks them."""
    random = Random(number)
    style = Style(random.randint(0, 4000), random.randint(1000, 9000), random.randint(0, 150), takes_detours=False)
    board = Blackboard(style=style, keeps_its_gear=keeps_its_gear)
    board.way_toll_ms = lambda _ctx, system: keyed_number(number, system.name) % _MOST_TOLL_MS
    return board


def any_guide(random: Random) -> Play:
    return random.choice((novice.bot(""), plain_expert(), whimsical_expert(random.getrandbits(32))))
