"""How soon the screen answers, beside an empty Textual app, in a pseudo-terminal of 120×40. In milliseconds."""

import os
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from time import perf_counter

import pexpect

from benchmarks.timing import Beside

PAUSE_S = 0.008
"""An answer is whole once output has stopped for this long. Motion that comes later does not count."""
REST_S, OPENING_S, PATIENCE_S = 0.05, 0.15, 0.3
KEYS = {"cursor": ["\x1b[C", "\x1b[B", "\t", "\x1b[D", "\x1b[A", "\t"] * 3, "turn": ["1", "."] * 6}
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("@")

    def on_key(self, event):
        self.query_one(Static).update(f"@ {event.time}")

Empty().run()
"""


class Terminal:
    def __init__(self, arguments: list[str], home: str) -> None:
        env = os.environ | {"NETRUNNER_HOME": home, "TERM": "xterm-256color", "COLUMNS": "120", "LINES": "40"}
        self._launched = perf_counter()
        self.child = pexpect.spawn(sys.executable, arguments, env=env, dimensions=(40, 120), maxread=1 << 16)
        self.child.delaybeforesend = self.child.delayafterread = None

    def start_ms(self, sign: str) -> float:
        """To the end of the first screen that shows the sign. It then lets the opening motion pass."""
        self.child.expect_exact(sign)
        seen = perf_counter()
        drawn = self._last_output(PAUSE_S, PAUSE_S) or seen
        self._last_output(OPENING_S, OPENING_S)
        return 1000 * (drawn - self._launched)

    def answer_ms(self, key: str) -> list[float]:
        """Empty for a key that changes nothing, such as an arrow at the map's edge."""
        pressed = perf_counter()
        self.child.send(key)
        answered = self._last_output(PATIENCE_S, PAUSE_S)
        self._last_output(REST_S, REST_S)
        return [1000 * (answered - pressed)] if answered else []

    def _last_output(self, first_within_s: float, pause_s: float) -> float | None:
        last = None
        try:
            while True:
                self.child.read_nonblocking(1 << 16, timeout=first_within_s if last is None else pause_s)
                last = perf_counter()
        except pexpect.TIMEOUT:
            return last


@contextmanager
def opened(*arguments: str) -> Iterator[Terminal]:
    with tempfile.TemporaryDirectory() as home:
        terminal = Terminal(list(arguments), home)
        try:
            yield terminal
        finally:
            terminal.child.close(force=True)


def measure(seeds: Sequence[str]) -> dict[str, Beside]:
    game, empty = defaultdict[str, list[float]](list), defaultdict[str, list[float]](list)
    for seed in seeds:
        with opened("-m", "netrunner") as terminal:
            game["title"].append(terminal.start_ms("Records"))
        with opened("-c", EMPTY_APP) as idle:
            empty["start"].append(idle.start_ms("@"))
            with opened("-m", "netrunner", "play", "--tier=5", f"--seed={seed}") as played:
                game["start"].append(played.start_ms("@"))
                for name, keys in KEYS.items():
                    for key in keys:
                        empty[name] += idle.answer_ms(key)
                        game[name] += played.answer_ms(key)
    empty["title"] = empty["start"]
    medians = {name: Beside(quantile(game[name], 0.5), quantile(empty[name], 0.5)) for name in game}
    return medians | {f"slow {name}": Beside(quantile(game[name], 0.95), quantile(empty[name], 0.95)) for name in KEYS}


def quantile(times: list[float], share: float) -> float:
    return sorted(times)[int(share * len(times))]
