"""One browser tab, and the process that runs its game."""

import shlex
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from aiohttp import WSMsgType, web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from netrunner.core.text import printable

_RESET_TERMINAL = "\x1bc"
_HIDE_CURSOR = "\x1b[?25l"


class Tab(AppService):
    def __init__(
        self, websocket: web.WebSocketResponse, arguments: Sequence[str], errors: Path, warn: Callable[[str], None]
    ) -> None:
        """The game's standard error is kept in the file `errors`, and passed on when the game ends."""
        super().__init__(
            _shell_command(arguments, errors),
            write_bytes=self._show,
            write_str=_ignore,
            close=_ignore,
            download_manager=DownloadManager(),
        )
        self._websocket, self._errors, self._warn = websocket, errors, warn
        # Ctrl+C may stop the shell before it has made the file.
        errors.touch()

    async def relay_input(self) -> None:
        """Returns when the tab or the game has closed."""
        async for message in self._websocket:
            match message.json() if message.type == WSMsgType.TEXT else None:
                case ["stdin", str(typed)]:
                    await self.send_bytes(typed.encode(errors="replace"))
                case ["resize", {"width": int(width), "height": int(height)}]:
                    await self.set_terminal_size(width, height)

    async def ask_to_quit(self) -> None:
        """Unlike `stop`, it does not wait, and may be called at any time."""
        await self.send_meta({"type": "quit"})

    async def run(self) -> None:
        """Relays the game's screen, and then what a terminal would show after it: where the save is, or a bug."""
        await super().run()
        # The game lets go of its output as it finishes, but of its input only once the process has gone.
        with suppress(ConnectionError):
            await self.stdin.wait_closed()
        said = self._errors.read_text(encoding="locale", errors="replace")
        lines = [printable(line) for line in said.splitlines() if line]
        for line in lines:
            self._warn(line)
        await self._show("\r\n".join([_RESET_TERMINAL + _HIDE_CURSOR, *lines]).encode())
        await self._websocket.close()

    async def _show(self, output: bytes) -> None:
        # A closed tab's output is still read, or the game could block on a full pipe with its save locked.
        with suppress(ConnectionError):
            await self._websocket.send_bytes(output)


async def _ignore(*_message: str) -> None:
    """The game opens no links and offers no downloads, and `Tab.run` closes the websocket."""


def _shell_command(arguments: Sequence[str], errors: Path) -> str:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    # -P keeps the current folder off the import path, as it is for the `netrunner` command.
    return f"{join([sys.executable, '-P', '-m', 'netrunner', *arguments])} 2>{join([str(errors)])}"
