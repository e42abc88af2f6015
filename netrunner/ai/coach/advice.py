"""Hints, and verdicts on recorded moves. Both use playouts to compare a move with the expert's."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from attrs import field, frozen

from netrunner.ai.coach import reasons
from netrunner.ai.coach.playouts import FAR_MS, NEAR_MS, Gap, Position
from netrunner.protocol.actions import Move, chain_text
from netrunner.rules import notation

Verdict: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

FAULTS: dict[Verdict, float] = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}
_ENOUGH_FOR_OTHERS, LONG_PLAYOUT_EFFORT = 700, 2500
"""The effort at which other moves than the expert's are tried, and that at which playouts are long."""
_FEWEST_PAIRS = {False: 2, True: 20}
_PAIRS_TO_BE_SURE, _MOST_PAIRS, _LEAST_SHARE = 6, 80, 4
_NOTHING = 0.01


@frozen
class Judgement:
    best: str
    """The text of the best move found, which may be the one that was played."""
    gap: Gap = field(factory=Gap)
    effort: int = 0
    open_against: Move | None = None
    """The better move, if effort ran out before the playouts could tell."""

    @property
    def loss(self) -> float:
        return max(0.0, self.gap.mean)

    def verdict(self, action: str) -> Verdict:
        """Nothing is a fault that is within its own sampling error."""
        faults = (name for name, least in FAULTS.items() if self.gap.is_real and self.loss >= least)
        return "best" if action == self.best else next(faults, "good")


def judge(
    position: Position,
    texts: tuple[str, ...],
    most_effort: int,
    tick: Callable[[], None],
    so_far: Judgement | None = None,
) -> Judgement:
    """Judges a recorded move, or several waits. `tick` may raise, to stop the work.

    `so_far` is an open judgement to add playouts to. Its effort and this one must both be enough for long playouts.
    """
    # A lone action is not left in a tuple, so that it equals a doctrine's.
    way = tuple(chain if len(chain) > 1 else chain[0] for chain in map(notation.parse, texts))
    best = (so_far.open_against or way[0]) if so_far else _best_move(position, way[0], most_effort)
    gap, is_rich, open_against = so_far.gap if so_far else Gap(), most_effort >= LONG_PLAYOUT_EFFORT, None
    position.horizon_ms = FAR_MS if is_rich else NEAR_MS
    while way[0] != best and len(gap.samples) < _MOST_PAIRS:
        is_settled = _is_settled(gap, _FEWEST_PAIRS[is_rich])
        # Where playouts are cheap, a rare disaster is worth looking for a little longer.
        if position.effort >= (most_effort // _LEAST_SHARE if is_settled else most_effort):
            open_against = None if is_settled else best
            break
        tick()
        if (wider := position.widened(gap, (best,), way)) is None:
            break
        gap = wider
    return Judgement(chain_text(best if gap.mean > _NOTHING else way[0]), gap, position.effort, open_against)


def _best_move(position: Position, played: Move, most_effort: int) -> Move:
    others = [each for each in position.challengers if each != played] if most_effort >= _ENOUGH_FOR_OTHERS else []
    return position.likeliest([position.expert_move, *others]) if others else position.expert_move


def _is_settled(gap: Gap, fewest: int) -> bool:
    count = len(gap.samples)
    if count < fewest:
        return False
    is_harmless = max(gap.samples) < _NOTHING or gap.mean + 2 * gap.error < min(FAULTS.values())
    return is_harmless or (count >= _PAIRS_TO_BE_SURE and gap.is_real)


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
