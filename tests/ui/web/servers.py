"""A real `netrunner serve`, and ways to see what its games do that need nothing from their screens."""

import asyncio
import json
import os
import signal
from contextlib import contextmanager, suppress
from pathlib import Path

from netrunner.session.game import Game
from netrunner.session.loading import SaveError
from tests.cli.driving import finish, netrunner, start

PATIENCE_S = 60

PROBE = """
from textual import events
from netrunner.ui.tui.app import NetrunnerApp

handle = NetrunnerApp.on_event

async def on_event(app, event):
    match event:
        case events.Key():
            note("key", event.key)
        case events.Resize():
            note("size", list(event.size))
        case events.AppBlur():
            note("blur", True)
        case events.Paste():
            app.copy_to_clipboard(event.text.upper())
        case events.Mount():
            settings = app.preferences.settings
            note("game", [os.getpid(), settings.module, settings.ascii, any(app.terminal), app.no_color])
    await handle(app, event)

NetrunnerApp.on_event = on_event
"""
"""Notes what reaches each game's app, and copies what is pasted, in capitals."""

_PRELUDE = """
import json, os, sys

def note(kind, what):
    with open({notes!r}, "a") as file:
        print(json.dumps([kind, what]), file=file)

if "serve" not in sys.orig_argv:
    exec({plant!r})
"""


class Server:
    def __init__(self, process, notes):
        self.process, self._notes = process, notes
        self.address = process.stdout.readline().decode().strip()
        self.port = int(self.address.rpartition(":")[2])

    def noted(self, kind):
        return [what for each, what in whole_lines(self._notes) if each == kind]

    def game_ids(self):
        return [game[0] for game in self.noted("game")]

    async def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return await asyncio.to_thread(finish, self.process)


@contextmanager
def serving(folder, *arguments, plant=PROBE, env=None):
    """Each game runs `plant` first. The home has a finished run, so that Enter on the title starts another."""
    netrunner("play", "--json", typed=["jack out"])
    (notes := folder / "notes").touch()
    (folder / "sitecustomize.py").write_text(_PRELUDE.format(notes=str(notes), plant=plant))
    env = {"PYTHONPATH": os.pathsep.join(filter(None, (str(folder), os.getenv("PYTHONPATH")))), **(env or {})}
    with start(*arguments, "serve", "--port=0", prepare=os.setsid, env=env) as process:
        try:
            yield Server(process, notes)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


async def until(holds, meanwhile=None):
    async with asyncio.timeout(PATIENCE_S):
        while not (found := holds()):
            if meanwhile:
                await meanwhile()
            await asyncio.sleep(0.5 if meanwhile else 0.02)
    return found


def whole_lines(path):
    return [json.loads(line) for line in path.read_text().split("\n")[:-1]]


def run_in_play(home):
    saves = ((save, whole_lines(save)) for save in home.glob("saves/*.jsonl"))
    return next((save for save, lines in saves if lines and lines[-1]["type"] != "end"), None)


def waits_in(save):
    return sum(line.get("action", "").startswith("wait") for line in whole_lines(save))


def is_locked(save):
    try:
        Game.resume(save).close()
    except SaveError as error:
        assert "another process" in str(error)  # noqa: PT017
        return True
    return False


def is_running(process_id):
    """A process whose parent was killed may stay a zombie, where nothing reaps orphans."""
    with suppress(OSError):
        return "zombie" not in Path(f"/proc/{process_id}/status").read_text()
    return False
