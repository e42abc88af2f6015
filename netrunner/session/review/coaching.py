"""A review and a drill's result, as the words and the graph that the screen and plain mode share."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from attrs import frozen

from netrunner.ai.coach import troubles
from netrunner.ai.coach.verdicts import FAULTS
from netrunner.protocol.events import Outcome
from netrunner.session.practice import drills
from netrunner.session.practice.hints import steps_of
from netrunner.session.racing import medals
from netrunner.session.replay import Replay
from netrunner.session.review.analysis import Decision, Review
from netrunner.session.review.timing import TimeLoss
from netrunner.text.narration import NarratedEvent, themed_text
from netrunner.text.words import clock, counted, seconds

MARKS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}
BIG_LUCK, _BIG_FALL = 5, 10
_PLURALS = {"inaccuracy": "inaccuracies", "mistake": "mistakes", "blunder": "blunders"}
_CHOICES = {
    "best": "The coach found nothing better.",
    "good": "The coach would have played {best}, but cannot show that it matters.",
    "unclear": "The coach did not compare this move with others.",
}
_CAUSES = {
    "idle": "idling",
    "detour": "detours",
    "pace": "slow paces",
    "chain": "missed chains",
    "located": "being located",
}
_MOST_NAMED, LEAST_NAMED_MS = 3, 100


def points(amount: float) -> str:
    return f"{round(amount):+}".replace("-", "−") if round(amount) else "0"


def tally(done: Review) -> str:
    counts = Counter(each.verdict for each in done.faults)
    parts = [f"{counts[name]} {name if counts[name] == 1 else _PLURALS[name]}" for name in FAULTS if counts[name]]
    return f"{', '.join(parts) or 'No faults found'} in {len(done.decisions)} decisions."


def balance(done: Review) -> str:
    choice, luck = sum(each.loss for each in done.faults), sum(each.luck for each in done.decisions)
    return f"Faults {points(-choice)}, luck {points(luck)}, in points of the chance to win."


def time_balance(losses: Sequence[TimeLoss]) -> str:
    by_cause = {name: sum(each.lost_ms for each in losses if each.cause == cause) for cause, name in _CAUSES.items()}
    parts = [f"{seconds(lost_ms)} to {name}" for name, lost_ms in by_cause.items() if lost_ms >= LEAST_NAMED_MS]
    return f"Time lost: {', '.join(parts)}." if parts else "No time lost that the coach can see."


def kept_as_puzzles(count: int) -> str:
    return (
        f"{counted(count, 'mistake')} of this run will come back as {'a puzzle' if count == 1 else 'puzzles'}."
        if count
        else ""
    )


def better_line(decision: Decision) -> tuple[str, ...]:
    """Empty where the coach has nothing else to suggest."""
    is_other = decision.best != decision.action or decision.verdict in FAULTS
    return steps_of(decision.line or [decision.best]) if is_other else ()


def slide_at(decisions: Sequence[Decision], place: int) -> int | None:
    """The place of the first decision of the slow slide that this one is part of."""
    slides = (first for first, each in enumerate(decisions[: place + 1]) if each.stretch > 1)
    return next((first for first in slides if place < first + decisions[first].stretch), None)


def _slide(decision: Decision) -> str:
    return (
        f"A slow slide: the {decision.stretch} decisions from here on share the blame. " if decision.stretch > 1 else ""
    )


def comment(decision: Decision) -> str:
    """In points."""
    if decision.verdict in FAULTS:
        lost = f"{decision.verdict.capitalize()}: it lost {decision.loss:.0f} ± {decision.error:.0f} points."
        return f"{lost} {_slide(decision)}Better: {', then '.join(better_line(decision))}. {decision.reason}"
    if abs(decision.luck) >= BIG_LUCK:
        return f"{_choice(decision)} {'Good' if decision.luck > 0 else 'Bad'} luck followed: {points(decision.luck)}."
    return f"{_choice(decision)} {_fall(decision)}".rstrip()


def explanation(decision: Decision, loss: TimeLoss, followed: Sequence[NarratedEvent]) -> str:
    """To go under the figures and the better move, which it does not repeat."""
    if decision.verdict in FAULTS:
        return f"{_slide(decision)}{decision.reason} {loss.sentence}".strip()
    tones = ("good",) if decision.luck > 0 else ("danger", "bad")
    told = [each for tone in tones for each in followed if each.tone == tone and abs(decision.luck) >= BIG_LUCK]
    luck = f"What followed: {themed_text(told[0])}" if told else ""
    return " ".join(filter(None, (loss.sentence, luck, _fall(decision)))) or _choice(decision)


def _choice(decision: Decision) -> str:
    if decision.verdict == "good" and decision.best == decision.action:
        return "The coach would have played it too, though others do as well."
    return _CHOICES[decision.verdict].format(best=decision.best)


def _fall(decision: Decision) -> str:
    is_unexplained = decision.change <= -_BIG_FALL and abs(decision.luck) < BIG_LUCK
    return (
        f"The chance fell {-decision.change:.0f} points, and not by the dice: look at what led here."
        if is_unexplained
        else ""
    )


def is_notable(decision: Decision) -> bool:
    return decision.verdict in FAULTS or abs(decision.luck) >= BIG_LUCK or decision.change <= -_BIG_FALL


def suggested_drill() -> str | None:
    return next((drills.about(trouble) for trouble, _ in drills.costs()), None)


def suggestion() -> str:
    costliest = ", ".join(f"{troubles.label(name)} ({lost})" for name, lost in drills.costs()[:_MOST_NAMED])
    if (name := suggested_drill()) is None:
        return ""
    return f"Try the drill {drills.options_for(name).seed} ({name}). What has cost you most points: {costliest}."


def drill_result(replay: Replay, outcome: Outcome) -> str:
    """Empty unless it was a drill."""
    drill = drills.drill_of(replay.options)
    if drill is None:
        return ""
    medal, par = medals.medal(drill.par_ms, outcome.ranked_ms), f"Par is {clock(drill.par_ms)} s."
    if medal is None:
        return par
    return f"{par} With help, there is no medal." if replay.was_helped else f"{medal.capitalize()} medal. {par}"


@frozen
class GraphColumn:
    places: range
    """The decisions that it stands for."""
    chance: float
    worst: str
    """The gravest fault among them, or nothing."""
    is_marked: bool
    """Of the columns that share a decision, only the middle one is."""

    @property
    def mark(self) -> str:
        return self.worst[0].upper() if self.worst and self.is_marked else ""


def graph_columns(decisions: Sequence[Decision], width: int) -> list[GraphColumn]:
    """The chance slopes from before each decision to after it, so the graph ends where the run did."""
    count = len(decisions)
    starts = [count * column // width for column in range(width + 1)]
    made = []
    for column, (start, end) in enumerate(pairwise(starts)):
        places = range(start, max(start + 1, end))
        first, sharing, last = starts.index(start), starts.count(start), decisions[places[-1]]
        chance = last.chance + last.change / 100 * (column - first + 1) / sharing
        worst = next((name for name in FAULTS if any(decisions[place].verdict == name for place in places)), "")
        made.append(GraphColumn(places, chance, worst, is_marked=column == first + sharing // 2))
    return made
