"""The list of drills, and a drill's solution, in lines."""

import json
from collections.abc import Iterator
from typing import Any

from netrunner.core.text import printable
from netrunner.netgen.options import RunOptions
from netrunner.session.game import Game
from netrunner.session.messages import message
from netrunner.session.practice import drills, progress, scripts
from netrunner.session.racing import medals
from netrunner.session.review import coaching
from netrunner.text.words import clock
from netrunner.ui.plain.signs import ascii_signs


def as_data() -> dict[str, Any]:
    best = progress.best_times()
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


def listing() -> Iterator[str]:
    rows = as_data()["drills"]
    for group in drills.groups():
        yield f"{group.capitalize()}:"
        for row in (row for row in rows if row["group"] == group):
            medal = f" Yours: {row['medal']}." * bool(row["medal"])
            yield ascii_signs(f"  {row['name']}: {row['teaches']} Par {clock(row['par_ms'])} s.{medal}")
    yield from filter(None, (coaching.suggestion(), "Play one with: netrunner practice NAME"))


def show_solution(options: RunOptions, *, as_json: bool) -> None:
    game, drill = Game.unsaved(options), drills.drill_of(options)
    assert drill is not None
    print(json.dumps(message(game.run, game.news)) if as_json else ascii_signs(drill.teaches))
    last = ""
    for step in scripts.follow(game.run, drill.solution):
        news = game.act(step.action)
        lines = [f"> {step.action}"] * (not step.action == last == "wait")
        lines += [f"  {clock(told.at_ms)}  {told.text}" for told in news]
        for line in [json.dumps(message(game.run, news))] if as_json else lines:
            print(printable(ascii_signs(line)))
        last = step.action
    if not as_json:
        print(ascii_signs(drill.moral))
