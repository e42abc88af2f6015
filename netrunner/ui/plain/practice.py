"""The list of drills, a drill's solution, and a review, in lines."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from netrunner.core.text import printable
from netrunner.netgen.options import RunOptions
from netrunner.session.game import Game
from netrunner.session.messages import message
from netrunner.session.practice import drills
from netrunner.session.racing import medals
from netrunner.session.review import coaching
from netrunner.session.review.analysis import Review
from netrunner.text.words import clock
from netrunner.ui.plain.console import as_argument, ascii_signs


def drills_data() -> dict[str, Any]:
    best = drills.best_times()
    rows = [
        {
            "name": name,
            "title": drills.options_for(name).seed,
            "group": group,
            "teaches": drills.drill(name).teaches,
            "par_ms": drills.drill(name).par_ms,
            "best_ms": best.get(name),
            "medal": medals.medal(drills.drill(name).par_ms, best.get(name)),
        }
        for group, names in drills.groups().items()
        for name in names
    ]
    return {"drills": rows, "suggested": coaching.suggested_drill()}


def drills_lines() -> Iterator[str]:
    rows = drills_data()["drills"]
    for group in drills.groups():
        yield f"{group.capitalize()}:"
        for row in (row for row in rows if row["group"] == group):
            medal = f" Yours: {row['medal']}." if row["medal"] else ""
            yield ascii_signs(f"  {row['name']}: {row['teaches']} Par {clock(row['par_ms'])} s.{medal}")
    yield from filter(None, (coaching.suggestion(), "Play one with: netrunner practice NAME"))


def show_solution(options: RunOptions, *, as_json: bool) -> None:
    game, drill = Game.unsaved(options), drills.drill_of(options)
    assert drill is not None
    print(json.dumps(message(game.run, game.news)) if as_json else ascii_signs(drill.teaches))
    last = ""
    for step in drills.follow_script(game.run, drill.solution):
        news = game.act(step.action)
        lines = [] if step.action == last == "wait" else [f"> {step.action}"]
        lines += [f"  {clock(told.at_ms)}  {told.text}" for told in news]
        for line in [json.dumps(message(game.run, news))] if as_json else lines:
            print(printable(ascii_signs(line)))
        last = step.action
    if not as_json:
        print(ascii_signs(drill.moral))


_WIDTH, _HEIGHT = 70, 10


def review_lines(done: Review, file: Path) -> Iterator[str]:
    yield from (printable(ascii_signs(line)).rstrip() for line in _review_lines(done))
    if done.decisions:
        yield f"To play on from decision N: netrunner resume {as_argument(file)} --from N"


def _review_lines(done: Review) -> Iterator[str]:
    if not done.decisions:
        yield "No turn has been taken, so there is nothing to review."
        return
    yield from (coaching.tally(done), coaching.balance(done), "", "The chance to win, with good play from there on:")
    columns = coaching.graph_columns(done.decisions, min(_WIDTH, 3 * len(done.decisions)))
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
