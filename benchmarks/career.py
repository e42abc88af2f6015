"""How often bots finish a career, and what a long one costs to keep and to resume. Exits with 1 on a miss."""

import sys
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import click

from benchmarks.markdown import print_headings, print_row
from netrunner.ai.bots import BOTS, careers
from netrunner.ai.bots.careers import CareerPlaythrough, Expert
from netrunner.career.state import new_career
from netrunner.core.luck import seed_key
from netrunner.session import saves
from netrunner.session.career_game import CareerGame
from netrunner.session.pool import over_items

TABLES = ("balance", "journal")
PLAYERS = {
    "expert": ("expert", Expert()),
    "expert, with no legwork": ("expert", Expert(does_legwork=False)),
    "expert, renewing no program": ("expert", Expert(renews=False)),
    "novice": ("novice", careers.novice),
}
EXPERT_FINISHES, NOVICE_FINISHES, MOST_BYTES, MOST_EXTRA_S = (0.25, 0.6), 0.02, 10_000_000, 1


def live(player: str, seed: int) -> CareerPlaythrough:
    bot, plan = PLAYERS[player]
    return careers.play_career(
        new_career(seed_key(str(seed)), "3d6").career, careers.with_plan(plan, BOTS[bot], str(seed))
    )


def result(player: str, seed: int) -> str:
    return live(player, seed).result


def print_balance(seeds: range) -> bool:
    print_headings(["Player", "Finishes", "The rest"])
    shares = []
    for player in PLAYERS:
        results = Counter(over_items(partial(result, player), seeds))
        shares.append(results.pop("won", 0) / len(seeds))
        print_row([player, f"{shares[-1]:.0%}", ", ".join(f"{count} {name}" for name, count in results.most_common())])
    expert, idle, stale, novice = shares
    least, most = EXPERT_FINISHES
    return least <= expert <= most and max(idle, stale) <= expert / 2 and novice <= NOVICE_FINISHES


def resume_s(save: Path) -> float:
    started = perf_counter()
    with saves.resume(save) as game:
        game.message()
    return perf_counter() - started


def print_journal(seeds: range) -> bool:
    """The longest of the first five careers that the expert finishes."""
    finished = (each for each in ((seed, live("expert", seed)) for seed in seeds) if each[1].result == "won")
    seed, lived = max((next(finished) for _ in range(5)), key=lambda each: len(each[1].actions))
    with TemporaryDirectory() as folder, CareerGame.start(str(seed), "3d6", Path(folder, "all.jsonl")) as game:
        first, last, saved = Path(folder, "first.jsonl"), Path(folder, "last.jsonl"), {}
        assert game.path is not None
        for action in lived.actions:
            if game.job:
                saved[game.career.life.round] = game.path.stat().st_size
            game.act(action)
        whole = game.path.read_bytes()
        first.write_bytes(whole[: saved[0]])
        last.write_bytes(whole[: saved[max(saved)]])
        first_s, last_s = (min(resume_s(save) for _ in range(3)) for save in (first, last))
    print_headings(["Actions", "Journal", "Resuming job 1", "Resuming the finale"])
    print_row([f"{len(lived.actions):,}", f"{len(whole) / 10**6:.1f} MB", f"{first_s:.2f} s", f"{last_s:.2f} s"])
    return len(whole) < MOST_BYTES and last_s - first_s <= MOST_EXTRA_S


@click.command(context_settings={"show_default": True})
@click.option("--table", "tables", multiple=True, type=click.Choice(TABLES), default=TABLES)
@click.option("--first", default=4001, help="The first seed. The career was tuned below 4001.")
@click.option("--count", type=click.IntRange(min=1), default=100)
def main(tables: Sequence[str], first: int, count: int) -> None:
    printers = {"balance": print_balance, "journal": print_journal}
    if missed := [table for table in tables if not printers[table](range(first, first + count))]:
        sys.exit(f"\nMissed: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
