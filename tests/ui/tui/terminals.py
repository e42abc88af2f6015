"""The real program, in a pseudo-terminal."""

import os
import sys
import termios
import time

import pexpect
import pyte

PATIENCE_S = 30


class Terminal:
    def __init__(self, *arguments, program=("-m", "netrunner"), size=(80, 24), **variables):
        self.screen, self.raw = pyte.Screen(*size), b""
        self._stream = pyte.ByteStream(self.screen)
        env = {
            name: value
            for name, value in os.environ.items()
            if name not in ("COLUMNS", "LINES", "NO_COLOR", "COLORTERM")
        }
        env |= {"TERM": "xterm-256color", "LANG": "C.UTF-8"} | variables
        self.child = pexpect.spawn(sys.executable, [*program, *map(str, arguments)], dimensions=size[::-1], env=env)

    def see(self, text):
        self.until(lambda: text in "\n".join(self.screen.display))

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE_S
        while not holds():
            assert time.monotonic() < deadline, "\n".join(self.screen.display)
            self._read()

    def listen(self, seconds):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self._read()

    def finish(self):
        self.child.expect(pexpect.EOF, timeout=PATIENCE_S)
        self.raw += self.child.before
        self.is_cooked = bool(termios.tcgetattr(self.child.child_fd)[3] & termios.ICANON)
        self.child.wait()
        return self.child.exitstatus

    def _read(self):
        try:
            data = self.child.read_nonblocking(1 << 16, timeout=0.03)
        except pexpect.TIMEOUT:
            return
        self.raw += data
        self._stream.feed(data)
