"""Whether recordings verify, and how quickly a long one seeks and many open. Exits with 1 on a miss."""

import asyncio
import gc
import os
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from importlib import import_module
from itertools import cycle, islice, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import click
from attrs import evolve

from benchmarks.markdown import print_headings, print_row
from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.cli import YOUNG_OBJECTS
from netrunner.core.dice import MODELS
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import chain_text
from netrunner.session.game import Game
from netrunner.session.pool import over_items
from netrunner.session.racing import races, results
from netrunner.session.racing.codes import Code
from netrunner.session.replay import Replay
from netrunner.session.verify import verify
from netrunner.ui.tui.app import NetrunnerApp
from netrunner.ui.tui.replay_view import ReplayView
from netrunner.ui.tui.stage.stage import Stage

TABLES = ("verify", "speed")
STEPS, SEEKS, SEEK_MS, RUNS, CODES, OPEN_MS = 2000, 300, 100, 5000, 1000, 1000
PLAYERS = ("novice", "expert", "novice", "random", "novice", "expert", "novice")
"""Seven, so that each meets every mix of options."""
MOST_DECISIONS = 150


def record(folder: Path, seed: int) -> tuple[str, bool]:
    mixes = list(product(content.tiers(), MODELS, content.jobs()))
    tier, dice, job = mixes[seed % len(mixes)]
    handicaps = list(content.handicaps())[seed % 23 :][:1]
    kit, bot = list(content.kits())[seed // len(mixes) % len(content.kits())], PLAYERS[seed % len(PLAYERS)]
    with Game.start(RunOptions(str(seed), tier, kit, dice, job, handicaps=handicaps), folder / f"{seed}.jsonl") as game:
        play = BOTS[bot](str(seed))
        while not game.outcome and (bot != "random" or len(game.replay.main_line) < MOST_DECISIONS):
            game.act(chain_text(play(game.run.view, game.run.menu)))
    verdict = verify(folder / f"{seed}.jsonl")
    is_right = verdict.valid is True and verdict.outcome == game.outcome
    return game.outcome.result if game.outcome else "unfinished", is_right


def print_verify(count: int, python: str | None) -> bool:
    with TemporaryDirectory() as folder:
        done = list(over_items(partial(record, Path(folder)), range(1001, 1001 + count)))
        print_headings(["Python", "Recordings", "Valid", "Results"])
        tally = ", ".join(f"{number} {result}" for result, number in Counter(each for each, _ in done).most_common())
        print_row([sys.version.split()[0], count, valid := sum(is_right for _, is_right in done), tally])
        if python is None:
            return valid == count
        some = sorted(Path(folder).iterdir())[::10]
        version = subprocess.check_output([python, "--version"], text=True).split()[1]
        ran = subprocess.run([python, "-m", "netrunner", "verify", *some], capture_output=True, text=True, check=False)
        print_row([version, len(some), ran.stdout.count(": valid: "), "every tenth of those"])
    return valid == count and ran.returncode == 0


def long_recording(path: Path) -> None:
    """The expert explores a tier-5 net, goes back to its start with fresh dice, and so on."""
    with Game.start(RunOptions("1001", tier=5), path) as game:
        while len(game.replay.entries) <= STEPS + 1:
            actions = play_out(game.run, BOTS["expert"]("")).actions[:-1]
            for action in (*actions, "rewind 9999 fresh")[: STEPS + 2 - len(game.replay.entries)]:
                game.act(action)


def seek_times(path: Path) -> tuple[float, list[float]]:
    started = perf_counter()
    viewer, luck, times = ReplayView(Replay.follow(path)), random.Random(0), []
    # The page loads it as it opens.
    import_module("netrunner.ui.tui.stage.router")
    stage, opened = Stage(), perf_counter() - started
    for place in (viewer.last, 0, *(luck.randrange(viewer.last) for _ in range(SEEKS - 2))):
        started = perf_counter()
        viewer.seek(place)
        viewer.draw_screen(stage, 140, 44)
        times.append(perf_counter() - started)
    return opened, times


def fill_records() -> None:
    """One real race, and then its line of the records again and again, under other codes and times."""
    with races.start(Code.of(RunOptions("1001", tier=2)).options) as game:
        game.remember()
        for action in play_out(game.run, BOTS["novice"]("")).actions:
            game.act(action)
    (real,), luck, start = results.indexed().values(), random.Random(0), datetime(2020, 1, 1, tzinfo=UTC)
    codes = cycle(Code.of(RunOptions(str(seed), tier=2)).text for seed in range(CODES))
    for number, code in enumerate(islice(codes, RUNS - 1)):
        when = (start + timedelta(hours=number)).isoformat()
        result = evolve(real, file=f"saves/{number}.jsonl", code=code, when=when, ranked_ms=luck.randrange(9000, 90000))
        result.path.hardlink_to(real.path)
        results.note(result)


async def opening_time() -> float:
    app = NetrunnerApp(lambda app: app.show_title())
    async with app.run_test(size=(140, 45)) as pilot:
        started = perf_counter()
        app.show_records()
        await pilot.pause()
        took = perf_counter() - started
        assert len(app.screen.results) == RUNS
    return took


def print_speed() -> bool:
    gc.set_threshold(YOUNG_OBJECTS)
    with TemporaryDirectory() as folder:
        os.environ["NETRUNNER_HOME"] = folder
        long_recording(Path(folder, "long.jsonl"))
        opened, seeks = seek_times(Path(folder, "long.jsonl"))
        fill_records()
        records_s = asyncio.run(opening_time())
    print_headings(["Figure", "Time", "Limit"])
    print_row([f"Opening a tier-5 recording of {STEPS:,} steps", f"{1000 * opened:.0f} ms", ""])
    for name, pick in (("median", median), ("slowest", max)):
        print_row(
            [f"Seeking in it and drawing at 140×45, {name} of {SEEKS}", f"{1000 * pick(seeks):.0f} ms", f"{SEEK_MS} ms"]
        )
    print_row(
        [f"The records screen, with {RUNS:,} runs of {CODES:,} codes", f"{1000 * records_s:.0f} ms", f"{OPEN_MS:,} ms"]
    )
    return 1000 * max(seeks) <= SEEK_MS and 1000 * records_s <= OPEN_MS


@click.command(context_settings={"show_default": True})
@click.option("--table", "tables", multiple=True, type=click.Choice(TABLES), default=TABLES)
@click.option("--count", type=click.IntRange(min=1), default=1000, help="Recordings to make and verify.")
@click.option("--python", help="Another Python with the game installed, to verify a tenth of them.")
def main(tables: Sequence[str], count: int, python: str | None) -> None:
    printers = {"verify": partial(print_verify, count, python), "speed": print_speed}
    if missed := [table for table in tables if not printers[table]()]:
        sys.exit(f"\nMissed: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
