"""Every figure of speed beside its baseline and its bar, as a Markdown table. Exits with 1 if a bar is missed.

python -m benchmarks.speed [--seed N] [PART]...
"""

import compileall
import sys
from math import inf
from pathlib import Path
from typing import NamedTuple

import click

import netrunner
from benchmarks.timing import Beside, large, playing, processes, scale, screen

SCREEN_SEEDS, PLAYED_SEEDS = 9, 20


class Row(NamedTuple):
    label: str
    baseline: str
    shape: str
    """How a figure is written."""
    most: float = inf
    least: float = 0
    ceiling: float = inf
    """For the figure itself, where `most` and `least` are for its ratio to the baseline."""

    def holds(self, found: Beside) -> bool:
        return self.least <= found.figure / found.baseline <= self.most and found.figure < self.ceiling

    def cells(self, found: Beside) -> list[str]:
        bar = f"at least {self.least:g}×" if self.least else f"at most {self.most:g}×" if self.most < inf else "–"
        if self.ceiling < inf:
            bar = f"{bar}, and under {self.shape.format(self.ceiling)}".removeprefix("–, and ")
        return [
            self.label,
            self.shape.format(found.figure),
            f"{self.baseline}: {self.shape.format(found.baseline)}",
            f"{found.figure / found.baseline:#.3g}×",
            bar if self.holds(found) else f"{bar}: **missed**",
        ]


ROWS = {
    "title": Row("Start, to the title", "Empty app", "{:,.0f} ms"),
    "start": Row("`play`, to its drawn map", "Empty app", "{:,.0f} ms", most=3),
    "cursor": Row("Cursor key, median", "Its key", "{:.1f} ms", most=3),
    "turn": Row("Turn, median", "Its key", "{:.1f} ms", most=6),
    "slow cursor": Row("Cursor key, 95th percentile", "Its key's", "{:.1f} ms", most=8),
    "slow turn": Row("Turn, 95th percentile", "Its key's", "{:.1f} ms", most=8),
    "star": Row("A hub with 2,000 systems on it, from launch to its map", "A hub with 20", "{:,.0f} ms", ceiling=3000),
    "crowd": Row("A system with 200 wired pieces, from launch to its board", "With 10", "{:,.0f} ms", ceiling=3000),
    "line": Row("Decisions a second, playing out a given line", "Chess plies", "{:,.0f}", least=0.15),
    "playout": Row("The same, with the coach's instinct choosing", "Chess plies", "{:,.0f}", least=0.15),
    "run": Row("An `expert` run, net included", f"{playing.PLIES:,} plies", "{:,.0f} ms", most=1),
    "large net": Row("A turn in ten nets joined", "In one", "{:.1f} ms", most=2),
    "large staff": Row("The same, with ten times the keepers too", "In one", "{:.1f} ms"),
    "jobs": Row("Runs a second, `sim --jobs 2`", "`--jobs 1`", "{:.1f}", least=1.7),
    "memory": Row(f"Memory after {processes.MANY_RUNS} runs", "After one", "{:.0f} MB", most=1.2, ceiling=200),
}
PARTS = {
    "screen": lambda seed: screen.measure([str(seed + more) for more in range(SCREEN_SEEDS)]),
    "large": large.measure,
    "playing": lambda seed: playing.measure([str(seed + more) for more in range(PLAYED_SEEDS)]),
    "scale": scale.measure,
    "processes": processes.measure,
}


def print_row(cells: list[str]) -> None:
    print("|", " | ".join(cells), "|", flush=True)


@click.command(help=__doc__)
@click.option("--seed", default=1001, show_default=True, help="The first of the seeds.")
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(seed: int, parts: tuple[str, ...]) -> None:
    # An installed game is compiled, as Textual is; a checkout may not be.
    compileall.compile_dir(Path(netrunner.__file__).parent, quiet=1)
    print_row(headings := ["Figure", "Measured", "Baseline", "Ratio", "Must be"])
    print("|" + "---|" * len(headings))
    all_hold = True
    for part in parts or PARTS:
        for name, found in PARTS[part](seed).items():
            print_row(ROWS[name].cells(found))
            all_hold &= ROWS[name].holds(found)
    sys.exit(not all_hold)


if __name__ == "__main__":
    main()
