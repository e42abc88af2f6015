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
from netrunner.session.review.comparing import WORTH_TELLING_MS, Comparison, Part
from netrunner.session.review.report import Report
from netrunner.text.words import clock, seconds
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


_WIDTH, _HEIGHT, _MOST_MOVES = 70, 10, 12


def review_lines(report: Report, file: Path, puzzles: int, comparison: Comparison | None) -> Iterator[str]:
    """`puzzles` is how many of its mistakes have become one."""
    lines = [*_review_lines(report), *(_comparison_lines(comparison) if comparison else ())]
    yield from (printable(ascii_signs(line)).rstrip() for line in lines)
    if puzzles:
        yield f"{coaching.kept_as_puzzles(puzzles)} Try with: netrunner puzzle"
    if report.review.decisions:
        yield f"To play on from decision N: netrunner resume {as_argument(file)} --from N"


def _review_lines(report: Report) -> Iterator[str]:
    done = report.review
    if not done.decisions:
        yield "No turn has been taken, so there is nothing to review."
        return
    yield from (coaching.tally(done), coaching.balance(done), coaching.time_balance(report.losses))
    yield from filter(None, [report.behind])
    yield from ("", "The chance to win, with good play from there on:")
    columns = coaching.graph_columns(done.decisions, min(_WIDTH, 3 * len(done.decisions)))
    for level in range(_HEIGHT, 0, -1):
        bars = "".join("#" if each.chance * _HEIGHT >= level - 0.5 else " " for each in columns)
        yield f"{100 * level // _HEIGHT:>4}% {bars}"
    yield f"{'':6}{''.join(each.mark or ' ' for each in columns)}"
    for place in report.turning_points:
        each, loss = done.decisions[place], report.losses[place]
        mark = coaching.MARKS.get(each.verdict, "")
        yield f"{place + 1}. At {clock(each.clock_ms)} s and {each.chance:.0%}: {each.action} {mark}"
        if coaching.is_notable(each):
            yield f"    {coaching.comment(each)}"
        if loss.lost_ms >= coaching.LEAST_NAMED_MS:
            yield f"    It lost {seconds(loss.lost_ms)}. {loss.sentence}"
    yield from ("", coaching.suggestion()) if coaching.suggestion() else ("",)


def _comparison_lines(comparison: Comparison) -> Iterator[str]:
    yield from ("", f"{comparison.summary} Results: {comparison.result} against {comparison.other_result}.")
    for leg in comparison.legs:
        gained_ms = leg.gained_ms or 0
        is_worth_telling = abs(gained_ms) >= WORTH_TELLING_MS
        gain = f" {'Gained' if gained_ms > 0 else 'Lost'} {seconds(abs(gained_ms))}." if is_worth_telling else ""
        times = f"{clock(leg.own.took_ms)} s against {clock(leg.other.took_ms)} s"
        yield f"{leg.own.first}. {leg.to[0].upper()}{leg.to[1:]}: {times}.{gain}"
        if is_worth_telling:
            yield from (f"    This run: {_moves_text(leg.own)}.", f"    The other: {_moves_text(leg.other)}.")
    yield ""


def _moves_text(part: Part) -> str:
    texts = [f"wait {seconds(each.took_ms)}" if each.action == "wait" else each.action for each in part.moves]
    return ", ".join(
        texts if len(texts) <= _MOST_MOVES else [*texts[:_MOST_MOVES], f"and {len(texts) - _MOST_MOVES} more"]
    )
