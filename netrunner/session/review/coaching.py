"""A review and a drill's result, as the words and the graph that the screen and plain mode share."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from attrs import frozen

from netrunner.ai.coach import reasons
from netrunner.ai.coach.advice import FAULTS
from netrunner.protocol.events import Outcome
from netrunner.session.practice import drills
from netrunner.session.racing import medals
from netrunner.session.replay import Replay
from netrunner.session.review.analysis import Decision, Review
from netrunner.text.words import clock

MARKS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}
BIG_LUCK, _BIG_FALL = 5, 10
_PLURALS = {"inaccuracy": "inaccuracies", "mistake": "mistakes", "blunder": "blunders"}
_MOST_NAMED = 3


def points(amount: float) -> str:
    return f"{round(amount):+}".replace("-", "−") if round(amount) else "0"


def tally(done: Review) -> str:
    counts = Counter(each.verdict for each in done.faults)
    parts = [f"{counts[name]} {name if counts[name] == 1 else _PLURALS[name]}" for name in FAULTS if counts[name]]
    return f"{', '.join(parts) or 'No faults found'} in {len(done.decisions)} decisions."


def balance(done: Review) -> str:
    choice, luck = sum(each.loss for each in done.faults), sum(each.luck for each in done.decisions)
    return f"Faults {points(-choice)}, luck {points(luck)}, in points of the chance to win."


def comment(decision: Decision) -> str:
    if decision.verdict in FAULTS:
        lost = f"{decision.verdict.capitalize()}: it lost {decision.loss:.0f} ± {decision.error:.0f} points."
        return f"{lost} Better: {decision.best}. {decision.reason}"
    choice = "The coach found nothing better."
    if decision.verdict == "good":
        choice = f"The coach would have played {decision.best}, but cannot show that it matters."
    if abs(decision.luck) >= BIG_LUCK:
        return f"{choice} {'Good' if decision.luck > 0 else 'Bad'} luck followed: {points(decision.luck)}."
    fall = f" The chance fell {-decision.change:.0f} points, and not by the dice: look at what led here."
    return choice + fall if decision.change <= -_BIG_FALL else choice


def is_notable(decision: Decision) -> bool:
    return decision.verdict in FAULTS or abs(decision.luck) >= BIG_LUCK or decision.change <= -_BIG_FALL


def suggested_drill() -> str | None:
    return next((drills.about(trouble) for trouble, _ in drills.costs()), None)


def suggestion() -> str:
    costliest = ", ".join(f"{reasons.label(name)} ({lost})" for name, lost in drills.costs()[:_MOST_NAMED])
    return f"Try the drill {suggested_drill()}. Costing you most: {costliest}." if costliest else ""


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
