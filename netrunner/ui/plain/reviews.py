"""A review as lines of text."""

from collections.abc import Iterator
from pathlib import Path

from netrunner.core.text import printable
from netrunner.session.review import coaching, graph
from netrunner.session.review.analysis import Review
from netrunner.text.words import clock
from netrunner.ui.plain.shell import as_argument
from netrunner.ui.plain.signs import ascii_signs

_WIDTH, _HEIGHT = 70, 10


def lines(done: Review, file: Path) -> Iterator[str]:
    yield from (printable(ascii_signs(line)).rstrip() for line in _lines(done))
    if done.decisions:
        yield f"To play on from decision N: netrunner resume {as_argument(file)} --from N"


def _lines(done: Review) -> Iterator[str]:
    if not done.decisions:
        yield "No turn has been taken, so there is nothing to review."
        return
    yield from (coaching.tally(done), coaching.balance(done), "", "The chance to win, with good play from there on:")
    columns = graph.columns(done.decisions, min(_WIDTH, 3 * len(done.decisions)))
    for level in range(_HEIGHT, 0, -1):
        bars = "".join("#" if each.chance * _HEIGHT >= level - 0.5 else " " for each in columns)
        yield f"{100 * level // _HEIGHT:>4}% {bars}"
    yield f"{'':6}{''.join(each.mark or ' ' for each in columns)}"
    for number, each in enumerate(done.decisions, start=1):
        if coaching.is_notable(each):
            mark = coaching.MARKS.get(each.verdict, "")
            yield f"{number}. At {clock(each.clock_ms)} s and {each.chance:.0%}: {each.action} {mark}"
            yield f"    {coaching.comment(each)}"
    yield from ("", coaching.suggestion()) if coaching.suggestion() else ("",)
