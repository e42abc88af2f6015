"""What a decision lost against the expert's, with no more playouts than it takes to tell."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from attrs import field, frozen

from netrunner.ai.coach.playouts import FAR_MS, NEAR_MS, Gap, Position

Verdict: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

FAULTS: dict[Verdict, float] = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}
_ENOUGH_FOR_HEATS, RICH = 700, 2500
_FEWEST_PAIRS = {False: 2, True: 20}
_PAIRS_TO_BE_SURE, _MOST_PAIRS, _LEAST_SHARE = 6, 80, 4
_NOTHING = 0.01


@frozen
class Judgement:
    best: str
    gap: Gap = field(factory=Gap)
    effort: int = 0
    open_against: str | None = None
    """The better action, if effort ran out before the playouts could tell."""

    @property
    def loss(self) -> float:
        return max(0.0, self.gap.mean)

    def verdict(self, action: str) -> Verdict:
        """Nothing is a fault that is within its own sampling error."""
        faults = (name for name, least in FAULTS.items() if self.gap.is_real and self.loss >= least)
        return "best" if action == self.best else next(faults, "good")


def judge(position: Position, way: tuple[str, ...], most_effort: int, tick: Callable[[], None]) -> Judgement:
    """`way` is an action, or several waits. `tick` may raise, to stop the work.

    With more effort, the expert's action must first beat its challengers; and with more still, playouts go further.
    """
    best = position.usual[0]
    if most_effort >= _ENOUGH_FOR_HEATS and (others := [each for each in position.challengers if each != way[0]]):
        best = position.likeliest([best, *others])
    return _weigh(position, best, way, Gap(), most_effort, tick)


def judge_further(
    position: Position, way: tuple[str, ...], most_effort: int, tick: Callable[[], None], so_far: Judgement
) -> Judgement:
    """Adds to the playouts of a judgement that is still open. Both efforts must be `RICH`."""
    return _weigh(position, so_far.open_against or way[0], way, so_far.gap, most_effort, tick)


def _weigh(
    position: Position, best: str, way: tuple[str, ...], gap: Gap, most_effort: int, tick: Callable[[], None]
) -> Judgement:
    is_rich, is_open = most_effort >= RICH, False
    position.look(FAR_MS if is_rich else NEAR_MS)
    while way[0] != best and len(gap.samples) < _MOST_PAIRS:
        is_settled = _is_settled(gap, _FEWEST_PAIRS[is_rich])
        # Where playouts are cheap, a rare disaster is worth looking for a little longer.
        if position.effort >= (most_effort // _LEAST_SHARE if is_settled else most_effort):
            is_open = not is_settled
            break
        tick()
        if (wider := position.widened(gap, (best,), way)) is None:
            break
        gap = wider
    return Judgement(best if gap.mean > _NOTHING else way[0], gap, position.effort, best if is_open else None)


def _is_settled(gap: Gap, fewest: int) -> bool:
    count = len(gap.samples)
    if count < fewest:
        return False
    is_harmless = max(gap.samples) < _NOTHING or gap.mean + 2 * gap.error < min(FAULTS.values())
    return is_harmless or (count >= _PAIRS_TO_BE_SURE and gap.is_real)
