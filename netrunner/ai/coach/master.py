"""The `master` bot: instinct, and a search wherever the run is in the balance. A hint is its move."""

from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import Bot, Play
from netrunner.ai.coach import search
from netrunner.ai.coach.playouts import Playouts
from netrunner.ai.coach.position import Plan, Position
from netrunner.ai.coach.search import Choice
from netrunner.ai.planner.context import Blackboard
from netrunner.protocol.actions import WAIT, Move
from netrunner.protocol.options import Menu
from netrunner.protocol.view import View

_HOPELESS, _SAFE = 0.03, 0.93


def decide(playouts: Playouts) -> Choice:
    position = playouts.position
    view = position.view
    is_waiting = position.usual == (WAIT,) and view.tasks and not any(each.danger for each in view.timeline)
    matters = view.clock_ms and not is_waiting and _HOPELESS < position.chance < _SAFE
    return search.search(playouts, search.EFFORT) if matters else Choice(position.usual)


class Master:
    def __init__(self, *, is_generated: bool = True) -> None:
        self._blackboard, self._is_generated = Blackboard(), is_generated
        self._promised: Plan = ()

    def __call__(self, view: View, menu: Menu) -> Move:
        position = Position(view, menu, self._blackboard, is_generated=self._is_generated, promised=self._promised)
        move, *rest = decide(Playouts(position)).plan
        self._blackboard, self._promised = position.blackboard_after(move), tuple(rest)
        return move


def bot(_seed: str) -> Play:
    return Master()


ALL_BOTS: dict[str, Bot] = BOTS | {"master": bot}
