"""A whole review, in points and in seconds: making it, keeping it, and its JSON."""

from typing import Any

from attrs import frozen

from netrunner.session.puzzles import mistakes
from netrunner.session.racing import techniques
from netrunner.session.replay import Replay
from netrunner.session.review import analysis, coaching
from netrunner.session.review.analysis import Review
from netrunner.session.review.judging import ProgressCallback
from netrunner.session.review.timing import TimeLoss, time_losses

_KEYS = ("action", "best", "loss", "luck", "verdict", "error", "chance", "clock_ms", "at", "reason", "cause", "stretch")


@frozen
class Report:
    review: Review
    losses: tuple[TimeLoss, ...]
    """One for each of the review's decisions."""
    behind: str = ""
    """Of a race: where and how the author gains on it."""

    @property
    def turning_points(self) -> list[int]:
        """The places of the decisions that are worth a look."""
        pairs = enumerate(zip(self.review.decisions, self.losses, strict=True))
        return [place for place, (decision, loss) in pairs if coaching.is_notable(decision) or loss.is_flagged]


def report_on(replay: Replay, on_progress: ProgressCallback, jobs: int | None = None) -> Report:
    author = techniques.authors_run(replay)
    behind = f"{techniques.gaps(replay, author)} {techniques.advice(replay, author)}".strip() if author else ""
    return Report(analysis.review(replay, on_progress, jobs), tuple(time_losses(replay)), behind)


def keep(replay: Replay, report: Report) -> int:
    """Adds what the run cost to the records. Returns how many of its faults have become puzzles."""
    analysis.keep(replay, report.review)
    return mistakes.keep(replay, report.review)


def as_data(report: Report) -> dict[str, Any]:
    decisions = [
        {key: getattr(decision, key) for key in _KEYS}
        | {"line": list(coaching.better_line(decision))}
        | {"time_lost_ms": loss.lost_ms, "time_cause": loss.cause, "time_reason": loss.sentence}
        for decision, loss in zip(report.review.decisions, report.losses, strict=True)
    ]
    return {"decisions": decisions, "costs": report.review.costs}
