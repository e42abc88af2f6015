"""A code's route and field, worked out by another process while the player goes on. One code is worked on at a time."""

import atexit
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

from netrunner.session.racing import authors
from netrunner.session.racing.codes import Code

_PROGRESS_S = 0.2


class Work:
    """`route` and `field` are None until they are known. Reading them costs nothing, so a page may poll."""

    def __init__(self, code: Code | None) -> None:
        self.code, self.share = code, 0.0
        self._process: subprocess.Popen[str] | None = None
        self._reader: Thread | None = None
        self._reload()

    def _reload(self) -> None:
        self.route = authors.route_of(self.code) if self.code else None
        self.field = authors.field_of(self.code) if self.code else None

    @property
    def is_running(self) -> bool:
        return self._reader is not None and self._reader.is_alive()

    def start(self) -> None:
        assert self.code is not None
        # It imports from where this process does, and not from the current folder.
        command = [sys.executable, "-P", "-m", f"{__package__}.setting", self.code.text]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        quiet = subprocess.DEVNULL
        # A race needs no medals, so it goes on if there is no room for another process.
        with suppress(OSError):
            self._process = subprocess.Popen(
                command, stdin=quiet, stdout=subprocess.PIPE, stderr=quiet, env=environment, text=True
            )
            self._reader = Thread(target=self._read, args=(self._process,), daemon=True)
            self._reader.start()

    def _read(self, process: "subprocess.Popen[str]") -> None:
        with process:
            for line in process.stdout or ():
                if line.strip():
                    self.share = float(line)
                else:
                    self._reload()

    def wait(self, on_progress: Callable[[float], None] = lambda _share: None) -> None:
        while self._reader and self._reader.is_alive():
            on_progress(self.share)
            self._reader.join(_PROGRESS_S)

    def stop(self) -> None:
        if self._process:
            self._process.terminate()


_latest: list[Work] = []


def work_on(code: Code | None) -> Work:
    """Starts on what is not known yet, and gives up any other code. A run with no code has no medals."""
    if _latest and _latest[0].code == code and _latest[0].is_running:
        return _latest[0]
    work = Work(code)
    if code and code.is_current and (work.route is None or work.field is None):
        stop()
        _latest.append(work)
        work.start()
    return work


@atexit.register
def stop() -> None:
    while _latest:
        _latest.pop().stop()
