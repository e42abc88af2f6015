"""How fast the screen answers, as a multiple of an empty Textual app, in a pseudo-terminal of 120×40.

python benchmarks/latency.py [SEED]
"""

import os
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from time import perf_counter

import pexpect

ROUNDS = 7
PAUSE_S = 0.008
"""A key is answered once output has stopped for this long."""
KEYS = {"cursor key": ["\x1b[C", "\x1b[B", "\t", "\x1b[D", "\x1b[A", "\t"] * 3, "turn": ["1", "."] * 6}
BASELINE = """
from textual.app import App
from textual.widgets import Label

class Baseline(App):
    def compose(self):
        yield Label("@")

    def on_key(self, event):
        self.query_one(Label).update(f"@ {event.time}")

Baseline().run()
"""


def last_output_at(child: pexpect.spawn, first_within_s: float) -> float | None:
    last = None
    try:
        while True:
            child.read_nonblocking(1 << 16, timeout=first_within_s if last is None else PAUSE_S)
            last = perf_counter()
    except pexpect.TIMEOUT:
        return last


def sample(arguments: list[str], into: dict[str, list[float]]) -> None:
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"NETRUNNER_HOME": home, "TERM": "xterm-256color", "COLUMNS": "120", "LINES": "40"}
        began = perf_counter()
        child = pexpect.spawn(sys.executable, arguments, env=env, dimensions=(40, 120), maxread=1 << 16)
        child.delaybeforesend = None
        child.expect_exact("@")
        into["start"].append(1000 * (perf_counter() - began))
        for name, keys in KEYS.items():
            for key in keys:
                while last_output_at(child, 0.06):
                    pass
                began = perf_counter()
                child.send(key)
                if answered := last_output_at(child, 0.4):
                    into[name].append(1000 * (answered - began))
        status = Path(f"/proc/{child.pid}/status")
        if status.exists():
            into["peak MB"].append(int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024)
        child.close(force=True)


def main() -> None:
    seed = sys.argv[1] if sys.argv[1:] else "7"
    empty, game = defaultdict(list), defaultdict(list)
    for _ in range(ROUNDS):
        sample(["-c", BASELINE], empty)
        sample(["-m", "netrunner", "play", "--seed", seed, "--tier", "5"], game)
    print(f"{'median (ms)':<12}{'empty':>8}{'game':>8}{'ratio':>7}")
    for name, figures in game.items():
        ours, theirs = median(figures), median(empty[name])
        print(f"{name:<12}{theirs:>8.1f}{ours:>8.1f}{ours / theirs:>7.2f}")


if __name__ == "__main__":
    main()
