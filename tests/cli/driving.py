"""Ways to run the command line: in this process for speed, or as a real one."""

import io
import json
import os
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from itertools import islice
from unittest.mock import patch

from attrs import frozen

from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.ai.run import new_run
from netrunner.cli import root
from netrunner.netgen.options import RunOptions

COMMAND = [sys.executable, "-m", "netrunner"]
STOPS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]


@frozen
class Ran:
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]

    def is_refusal(self, cause):
        return self.status == 2 and self.out == "" and cause in self.err and "Traceback" not in self.err


def netrunner(*arguments, typed=b""):
    """`typed` is bytes, or a sequence of lines."""
    out, err = io.StringIO(), io.StringIO()
    stdin = io.TextIOWrapper(io.BytesIO(as_bytes(typed)))
    with patch("sys.stdin", stdin), redirect_stdout(out), redirect_stderr(err):
        status = root.run([str(argument) for argument in arguments])
    return Ran(status, out.getvalue(), err.getvalue())


def as_bytes(typed):
    return typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed).encode()


def start(*arguments, prepare=lambda: None, env=None, **streams):
    """A real process, with pipes. `prepare` runs in it first."""

    def before():
        # The test runner may have been started with some signals ignored.
        for number in STOPS:
            signal.signal(number, signal.SIG_DFL)
        prepare()

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
    environment = os.environ | {"PYTHONUNBUFFERED": ""} | (env or {})
    return subprocess.Popen([*COMMAND, *arguments], preexec_fn=before, env=environment, **pipes)


def finish(process, typed=b""):
    out, err = process.communicate(as_bytes(typed), timeout=60)
    return Ran(process.returncode, (out or b"").decode(), (err or b"").decode())


def answer(process, action):
    process.stdin.write(as_bytes([action]))
    process.stdin.flush()
    return process.stdout.readline().decode()


@frozen
class Script:
    """A whole game, as a bot plays it."""

    bot: str
    options: RunOptions

    def __str__(self):
        return f"{self.bot}-tier-{self.options.tier}"

    @property
    def arguments(self):
        given = self.options
        names = ("seed", "tier", "kit", "dice", "job")
        return ["play", *(f"--{name}={getattr(given, name)}" for name in names if getattr(given, name))]

    @property
    def actions(self):
        return _played(self)[0]


@cache
def _played(script):
    """Its actions and its result. A bot that takes too long is unplugged."""
    played = play_out(new_run(script.options), BOTS[script.bot](script.options.seed), max_decisions=120)
    actions, run = list(played.actions), played.run
    while not run.outcome:
        actions.append("jack out" if any(each.text == "jack out" for each in run.options) else "wait")
        run = run.act(actions[-1]).run
    return tuple(actions), played.result


def wins(job, tier):
    scripts = (Script("expert", RunOptions(f"hidden-seed-{number}", tier, job=job)) for number in range(1, 40))
    return (script for script in scripts if _played(script)[1] == "won")


def won(job):
    """The first game of that job that the expert wins, so that every step of it is in the script."""
    return next(wins(job, tier=2))


SHORT = min(islice(wins(None, tier=1), 4), key=lambda script: len(script.actions))
SCRIPTS = [
    SHORT,
    Script("novice", RunOptions("hidden-seed-2", tier=3, kit="breaker", dice="d10")),
    Script("random", RunOptions("hidden-seed-3", tier=5, kit="sprinter", dice="none")),
]
