"""Mines puzzles from bots' runs, and writes the best mix of them to `assets/puzzles.toml`."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from benchmarks.coaching.store import kept
from netrunner.content.convert import converter
from netrunner.session.puzzles.catalogue import Puzzle, as_toml
from tools.mining.lines import Mined
from tools.mining.runs import mine

PUZZLES = Path(__file__).parents[1] / "assets" / "puzzles.toml"
HEADING = "# Written by tools/mine_puzzles.py.\n\n"
_MOST_OF_A_THEME, _MOST_SURE = 0.2, 0.45
_PLAIN_THEMES = {"dash": 0.06, "unplug": 0.04}
"""The share for themes that teach little."""


def mined_as_data(seed: int) -> object:
    return json.loads(json.dumps(converter.unstructure(mine(seed))))


def chosen(found: Sequence[Mined], count: int) -> list[Mined]:
    """The rarest themes first. Under half have the card with the highest odds for an answer."""
    # Which of two ways through the net is the quicker is too hard to see on the board.
    found = [each for each in found if each.is_highest_odds or each.puzzle.themes[0] != "dash"]
    sizes, taken, themes = Counter(each.puzzle.themes[0] for each in found), list[Mined](), Counter[str]()
    traps = min(count, sum(not each.is_highest_odds for each in found))
    for each in sorted(found, key=lambda each: (sizes[each.puzzle.themes[0]], -len(each.puzzle.moves), -each.lead)):
        is_surplus = each.is_highest_odds and sum(one.is_highest_odds for one in taken) >= min(
            traps, _MOST_SURE * count
        )
        theme = each.puzzle.themes[0]
        if len(taken) < count and not is_surplus and themes[theme] < _PLAIN_THEMES.get(theme, _MOST_OF_A_THEME) * count:
            taken.append(each)
            themes[theme] += 1
    return taken


def in_order(taken: Sequence[Mined]) -> list[Puzzle]:
    return sorted((each.puzzle for each in taken), key=lambda each: (each.rating, each.name))


@click.command(context_settings={"show_default": True})
@click.argument("store", type=click.Path(path_type=Path, dir_okay=False))
@click.option("--seeds", type=click.IntRange(min=1), default=2200, help="Runs to search.")
@click.option("--count", type=click.IntRange(min=1), default=220, help="The most puzzles to keep.")
@click.option("--jobs", type=click.IntRange(min=1), help="The most processes. One a core by default.")
def main(store: Path, seeds: int, count: int, jobs: int | None) -> None:
    """STORE keeps each run's puzzles, so that mining can be stopped and go on. Delete it when the rules change."""
    runs = kept(store, mined_as_data, range(1, seeds + 1), jobs)
    found = [converter.structure(each, Mined) for run in runs for each in run]
    taken = chosen(found, count)
    PUZZLES.write_text(HEADING + as_toml(in_order(taken)), encoding="utf-8")
    traps, lead = sum(not each.is_highest_odds for each in taken), min(each.lead for each in taken)
    print(f"Kept {len(taken)} of {len(found)}. In {traps}, the answer is not the card with the highest odds.")
    print(f"The least lead is {lead} points.")
    for title, sort in (
        ("Themes", lambda each: each.themes[0]),
        ("Tiers", lambda each: each.options.tier),
        ("Moves", lambda each: len(each.moves)),
    ):
        print(f"{title}: {dict(Counter(sort(each.puzzle) for each in taken).most_common())}")


if __name__ == "__main__":
    main()
