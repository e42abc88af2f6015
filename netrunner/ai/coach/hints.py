"""A hint: the expert's action, unless playouts show a better one."""

from collections.abc import Callable

from attrs import frozen

from netrunner.ai.coach import reasons
from netrunner.ai.coach.playouts import Gap, Position

EFFORT = 380
"""About half a second. It may be passed by one pair of playouts."""
_SAFE = 0.95
_FEWEST_PAIRS = 2


@frozen
class Hint:
    action: str
    chance: float
    reason: str

    @property
    def points(self) -> int:
        """Never certain either way."""
        return min(99, max(1, round(100 * self.chance)))


def hint(position: Position, progress: Callable[[float], None]) -> Hint:
    """`progress` is told the share that is done, and may raise to stop it."""
    usual, doctrine = position.usual
    gaps = dict.fromkeys(position.challengers if position.chance < _SAFE else (), Gap())
    while gaps and position.effort < EFFORT:
        progress(position.effort / EFFORT)
        action = max(gaps, key=lambda each: (not gaps[each].samples, gaps[each].mean))
        wider = position.widened(gaps.pop(action), (action,), (usual,))
        if wider and wider.is_real and len(wider.samples) >= _FEWEST_PAIRS:
            return Hint(action, position.chance, reasons.by_playouts(usual, wider.mean))
        gaps |= {action: wider} if wider and wider.mean > 0 else {}
    return Hint(usual, position.chance, reasons.by_doctrine(position.now, usual, doctrine))
