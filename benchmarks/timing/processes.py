"""`netrunner sim` from outside, start included: what a second process gains, and whether memory grows. Linux only."""

import re
import subprocess
import sys
from time import perf_counter

from benchmarks.timing import Beside

SHARED_RUNS, MANY_RUNS = 80, 20
TELLING_ITS_STATUS = """
import os
from netrunner.cli import main

out = os.dup(2)
try:
    main()
finally:
    os.write(out, open("/proc/self/status", "rb").read())
"""
"""The peak that a parent is told of a child is never less than its own, so the child has to say."""


def sim(first_seed: int, runs: int, jobs: int) -> tuple[float, float]:
    """Its seconds, and its peak memory in MB."""
    arguments = ["sim", "--bot=expert", "--tier=3", f"--seeds={first_seed}-{first_seed + runs - 1}", f"--jobs={jobs}"]
    began = perf_counter()
    done = subprocess.run([sys.executable, "-c", TELLING_ITS_STATUS, *arguments], capture_output=True, check=True)
    return perf_counter() - began, int(re.findall(rb"VmHWM:\s*(\d+) kB", done.stderr)[0]) / 1024


def measure(seed: int) -> dict[str, Beside]:
    (shared_s, _), (alone_s, _) = (sim(seed, SHARED_RUNS, jobs) for jobs in (2, 1))
    (_, many_mb), (_, one_mb) = (sim(seed, runs, 1) for runs in (MANY_RUNS, 1))
    return {"jobs": Beside(SHARED_RUNS / shared_s, SHARED_RUNS / alone_s), "memory": Beside(many_mb, one_mb)}
