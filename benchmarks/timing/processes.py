"""`netrunner sim` from outside, start included: what a second process gains, and whether memory grows."""

import os
import subprocess
import sys
from time import perf_counter

from benchmarks.timing import Beside

SHARED_RUNS, MANY_RUNS = 80, 20


def sim(first_seed: int, runs: int, jobs: int) -> tuple[float, float]:
    """Its seconds, and its peak memory in MB."""
    seeds = f"--seeds={first_seed}-{first_seed + runs - 1}"
    command = [sys.executable, "-m", "netrunner", "sim", "--bot=expert", "--tier=3", seeds, f"--jobs={jobs}"]
    began = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        _, status, used = os.wait4(process.pid, 0)
        if status:
            sys.exit(process.stderr.read())
    return perf_counter() - began, used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def measure(seed: int) -> dict[str, Beside]:
    (shared_s, _), (alone_s, _) = (sim(seed, SHARED_RUNS, jobs) for jobs in (2, 1))
    (_, many_mb), (_, one_mb) = (sim(seed, runs, 1) for runs in (MANY_RUNS, 1))
    return {"jobs": Beside(SHARED_RUNS / shared_s, SHARED_RUNS / alone_s), "memory": Beside(many_mb, one_mb)}
