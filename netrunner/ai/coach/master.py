"""The `master` bot: instinct, and a search wherever the run is in the balance. A hint is its move."""

from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import Bot, Play
from netrunner.ai.coach import search
from netrunner.ai.coach.playouts import Playouts
from netrunner.ai.coach.position import Plan, Position
from netrunner.ai.coach.search import Choice
from netrunner.ai.planner.context import Blackboard, has_note
from netrunner.protocol.actions import WAIT, Move
from netrunner.protocol.options import Menu
from netrunner.protocol.view import View

_HOPELESS, _SAFE = 0.03, 0.93


def decide(playouts: Playouts) -> Choice:
    position = playouts.position
    return search.search(playouts, search.EFFORT) if _matters(position) else Choice(position.usual)


def _matters(position: Position) -> bool:
    view, move = position.view, position.usual[0]
    if not view.clock_ms or (move == WAIT and view.tasks and not any(each.danger for each in view.timeline)):
        return False
    # However good the chance, it rests on the work that is under way.
    is_rash = (option := position.ctx.option(move)) is not None and has_note(option, "aborts")
    return is_rash or _HOPELESS < position.chance < _SAFE


class Master:
    def __init__(self) -> None:
        self._blackboard = Blackboard()
        self._promised: Plan = ()

    def __call__(self, view: View, menu: Menu) -> Move:
        # A bot is not told where its net came from, but only a generated one must have lanes.
        is_generated = view.systems[0].lane is not None
        position = Position(view, menu, self._blackboard, is_generated=is_generated, promised=self._promised)
        move, *rest = decide(Playouts(position)).plan
        self._blackboard, self._promised = position.blackboard_after(move), tuple(rest)
        return move


def bot(_seed: str) -> Play:
    return Master()


ALL_BOTS: dict[str, Bot] = BOTS | {"master": bot}
