"""Every figure that the balance must reach, as one Markdown table. Exits with 1 on a miss."""

import sys
from collections.abc import Sequence

import click

from benchmarks.balancing.bars import GROUPS
from benchmarks.markdown import print_headings, print_row


@click.command(context_settings={"show_default": True})
@click.option("--only", "parts", multiple=True, type=click.Choice(list(GROUPS)), default=list(GROUPS))
@click.option("--first", default=1001, help="The first seed. The game was tuned on seeds below 1001.")
@click.option("--count", type=click.IntRange(min=1), default=200, help="Seeds a row.")
def main(parts: Sequence[str], first: int, count: int) -> None:
    misses = 0
    print_headings(("Figure", "Measured", "Must be"))
    for row in (row for part in parts for row in GROUPS[part](range(first, first + count))):
        print_row((row.figure, row.measured if row.holds else f"**{row.measured}: missed**", row.bar))
        misses += not row.holds
    sys.exit(bool(misses))


if __name__ == "__main__":
    main()
