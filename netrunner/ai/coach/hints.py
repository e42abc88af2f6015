"""A hint: the expert's action, unless playouts show a better one."""

from collections.abc import Callable

from attrs import frozen

from netrunner.ai.coach import reasons
from netrunner.ai.coach.playouts import Gap, Position
from netrunner.protocol.actions import chain_text

EFFORT = 380
"""The budget of a hint: about half a second. One pair of playouts may overrun it."""
_SAFE = 0.95
_PAIRS_FOR_A_HINT = 2


@frozen
class Hint:
    action: str
    chance: float
    reason: str

    @property
    def points(self) -> int:
        """The chance as a percentage, which is never 0 or 100."""
        return min(99, max(1, round(100 * self.chance)))


def hint(position: Position, progress: Callable[[float], None]) -> Hint:
    """`progress` is told the share that is done, and may raise to stop it."""
    gaps = dict.fromkeys(position.challengers if position.chance < _SAFE else (), Gap())
    while gaps and position.effort < EFFORT:
        progress(position.effort / EFFORT)
        move = max(gaps, key=lambda each: (not gaps[each].samples, gaps[each].mean))
        wider = position.widened(gaps.pop(move), (move,), (position.expert_move,))
        if wider and wider.is_real and len(wider.samples) >= _PAIRS_FOR_A_HINT:
            return Hint(chain_text(move), position.chance, reasons.by_playouts(position.expert_text, wider.mean))
        if wider and wider.mean > 0:
            gaps[move] = wider
    return Hint(position.expert_text, position.chance, position.expert_reason)
