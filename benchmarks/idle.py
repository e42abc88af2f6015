"""The share of a core that the game uses while nobody touches it, in a pseudo-terminal of 120×40. Linux only.

python -m benchmarks.idle
"""

import os
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pexpect

SETTLE_S, WATCH_S = 4, 20
RECORDING = str(Path(__file__).parents[1] / "saves/tier-3-won.jsonl")
SCREENS = {
    "title": ([], ""),
    "run": (["play", "--seed=7", "--tier=5"], "."),
    "race": (["daily"], "."),
    "paused replay": (["replay", RECORDING], " "),
    "watch": (["watch", RECORDING], ""),
}


def drain(child: pexpect.spawn, seconds: float) -> None:
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        with suppress(pexpect.TIMEOUT):
            child.read_nonblocking(1 << 16, timeout=0.2)


def busy_s(child: pexpect.spawn) -> float:
    user, system = Path(f"/proc/{child.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def main() -> None:
    for name, (arguments, keys) in SCREENS.items():
        with tempfile.TemporaryDirectory() as home:
            env = os.environ | {"NETRUNNER_HOME": home, "TERM": "xterm-256color", "COLUMNS": "120", "LINES": "40"}
            child = pexpect.spawn(sys.executable, ["-m", "netrunner", *arguments], env=env, dimensions=(40, 120))
            drain(child, SETTLE_S)
            child.send(keys)
            drain(child, SETTLE_S)
            before = busy_s(child)
            drain(child, WATCH_S)
            print(f"{name:<14}{(busy_s(child) - before) / WATCH_S:>7.2%}", flush=True)
            child.close(force=True)


if __name__ == "__main__":
    main()
