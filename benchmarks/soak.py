"""Random actions, input through every screen, kills and scenarios. A fault stops it, and names its seed.

python -m benchmarks.soak [actions|inputs|kills|scenarios] [COUNT] [--seed N] [--jobs N]
"""

import argparse
import asyncio
import faulthandler
import gc
import os
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from netrunner.cli import YOUNG_OBJECTS
from tests.soak.killer import killer
from tests.soak.monkey import monkey
from tests.soak.scenario_player import mutants
from tests.soak.wanderer import wanderer

SOAKS = {
    "actions": (wanderer, 1_000_000, 20_000),
    "inputs": (lambda seed, count: asyncio.run(monkey(seed, count)), 100_000, 5000),
    "kills": (killer, 1000, 50),
    "scenarios": (mutants, 3000, 250),
}
"""Each with its usual count, and the size of a batch."""
HANG_S = 900
"""A batch that takes this long has hung, and is stopped with a traceback."""


def batch(name: str, seed: int, size: int) -> Counter[str]:
    soak = SOAKS[name][0]
    gc.set_threshold(YOUNG_OBJECTS)
    with tempfile.TemporaryDirectory() as home:
        os.environ["NETRUNNER_HOME"] = home
        faulthandler.dump_traceback_later(HANG_S, exit=True)
        try:
            return soak(seed, size)
        except Exception as error:
            error.add_note(f"To see it again: python -m benchmarks.soak {name} {size} --seed {seed}")
            raise
        finally:
            faulthandler.cancel_dump_traceback_later()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("soak", nargs="?", choices=list(SOAKS), help="all by default")
    parser.add_argument("count", nargs="?", type=int)
    parser.add_argument("--seed", type=int, default=0, help="of the first batch")
    parser.add_argument("--jobs", type=int, help="one a core by default")
    given = parser.parse_args()
    for name in [given.soak] if given.soak else SOAKS:
        _, usual, most = SOAKS[name]
        count, before = given.count or usual, os.times()
        sizes = [min(most, count - done) for done in range(0, count, most)]
        with ProcessPoolExecutor(given.jobs) as pool:
            batches = pool.map(partial(batch, name), range(given.seed, given.seed + len(sizes)), sizes)
            taken = sum(batches, Counter[str]())
        minutes = (sum(os.times()[:4]) - sum(before[:4])) / 60
        print(f"No fault in {taken.total():,} {name}, in {minutes:.1f} core-minutes:")
        print(", ".join(f"{what} {times:,}" for what, times in taken.most_common()), flush=True)


if __name__ == "__main__":
    main()
