"""Every figure that the balance must reach, and then the details, as Markdown tables. Exits with 1 on a miss."""

import sys
from collections.abc import Sequence

import click

from benchmarks.balancing.bars import GROUPS, Seeds
from benchmarks.balancing.details import TABLES
from benchmarks.markdown import print_headings, print_row

PARTS = (*GROUPS, *TABLES)


@click.command(context_settings={"show_default": True})
@click.option("--only", "parts", multiple=True, type=click.Choice(PARTS), default=PARTS)
@click.option("--first", default=1001, help="The first seed. The game was tuned on seeds below 1001.")
@click.option("--count", type=click.IntRange(min=1), default=300, help="Seeds a tier.")
@click.option("--side", type=click.IntRange(min=1), default=100, help="Seeds for what replays a tier many times over.")
def main(parts: Sequence[str], first: int, count: int, side: int) -> None:
    seeds, misses = Seeds(range(first, first + count), range(first, first + side)), 0
    if groups := [GROUPS[part] for part in parts if part in GROUPS]:
        print_headings(("Figure", "Measured", "Must be"))
    for row in (row for group in groups for row in group(seeds)):
        print_row((row.figure, row.measured if row.holds else f"**{row.measured}: missed**", row.bar))
        misses += not row.holds
    for print_table in (TABLES[part] for part in parts if part in TABLES):
        print()
        print_table(seeds)
    sys.exit(bool(misses))


if __name__ == "__main__":
    main()
