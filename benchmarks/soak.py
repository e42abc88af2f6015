"""Random actions, random input through every screen, and kills at random moments. A fault stops it, and names its seed.

python -m benchmarks.soak [actions|inputs|kills] [COUNT]
"""

import asyncio
import os
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.soak.killer import killer
from tests.soak.monkey import monkey
from tests.soak.wanderer import wanderer

SOAKS = {
    "actions": (wanderer, 1_000_000, 20_000),
    "inputs": (lambda seed, count: asyncio.run(monkey(seed, count)), 100_000, 2000),
    "kills": (killer, 1000, 50),
}
"""Each with its usual count, and the size of a batch."""


def batch(name: str, seed: int) -> Counter[str]:
    soak, _, size = SOAKS[name]
    with tempfile.TemporaryDirectory() as home:
        os.environ["NETRUNNER_HOME"] = home
        try:
            return soak(seed, size)
        except Exception as error:
            error.add_note(f"The seed was {seed}.")
            raise


def main() -> None:
    for name in sys.argv[1:2] or SOAKS:
        _, count, size = SOAKS[name]
        batches = -(-int(sys.argv[2] if sys.argv[2:] else count) // size)
        with ProcessPoolExecutor() as pool:
            taken = sum(pool.map(partial(batch, name), range(batches)), Counter[str]())
        print(f"No fault in {taken.total():,} {name}: {', '.join(f'{what} {n:,}' for what, n in taken.most_common())}")


if __name__ == "__main__":
    main()
