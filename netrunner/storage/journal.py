"""A journal on disk: JSON Lines, appended to under a lock. Each line's `sum` covers it and all before it."""

import codecs
import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from io import FileIO
from pathlib import Path
from typing import Any, TypeAlias
from zlib import crc32

from filelock import lock_descriptor

FORMAT = 1
MAX_BYTES = 64 * 1024 * 1024
_TAIL_BYTES = 4096
_LINE = re.compile(rb"\S[^\r\n]*")
"""Whatever line ends, indents and blank lines an editor has left."""

Entry: TypeAlias = dict[str, Any]


class SaveError(Exception):
    """A save cannot be used. The message says why, and the file is as it was."""


class Journal:
    """The lock is on the open file itself: it needs no second file, holds under any name, and dies with the process."""

    def __init__(self, path: Path, mode: str) -> None:
        self.path = path
        self._file = FileIO(path, mode)
        self._size = 0
        self._sum = 0
        self._unended = False

    @classmethod
    def create(cls, path: Path, opening: Sequence[Entry]) -> "Journal":
        with _explained("create", path), ExitStack() as undo:
            if os.path.lexists(path):
                raise SaveError(f"{path} already exists. Choose another name, or go on with `netrunner resume`.")
            if not path.parent.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
            journal = cls(path, "x")
            undo.callback(path.unlink)
            undo.callback(journal.close)
            # Waits, since whoever else has the new file will find it empty and let go.
            lock_descriptor(journal._file.fileno())
            journal.append(opening, sync=True)
            undo.pop_all()
        return journal

    @classmethod
    def reopen(cls, path: Path) -> tuple["Journal", list[Entry]]:
        with _explained("open", path), ExitStack() as undo:
            journal = cls(_existing(path), "r+")
            undo.callback(journal.close)
            if not lock_descriptor(journal._file.fileno(), blocking=False):
                raise SaveError(f"{path} is being played by another process. Close that one first.")
            entries = journal._read()
            undo.pop_all()
        return journal, entries

    @classmethod
    def read(cls, path: Path) -> list[Entry]:
        """With no lock, so it may be read-only, or in play."""
        with _explained("open", path), closing(cls(_existing(path), "r")) as journal:
            return journal._read()

    def append(self, entries: Sequence[Entry], *, sync: bool = False) -> None:
        """All of the entries reach the file, or none of them."""
        lines, running = [b"\n"] if self._unended else [], self._sum
        for entry in entries:
            text = _dumped(entry)
            running = crc32(text, running)
            lines.append(b'%s,"sum":%d}\n' % (text[:-1], running))
        data = b"".join(lines)
        if self._size + len(data) > MAX_BYTES:
            raise SaveError(f"{self.path} would grow past {_limit()}.")
        with _explained("write to", self.path):
            try:
                self._write(data, sync=sync)
            except OSError:
                with suppress(OSError):
                    self._file.truncate(self._size)
                raise
        self._size, self._sum, self._unended = self._size + len(data), running, False

    def close(self) -> None:
        if not self._file.closed:
            with suppress(OSError), self._file:
                os.fsync(self._file)

    def _write(self, data: bytes, *, sync: bool) -> None:
        # Cuts off a torn line, whether from a crash or from the last write that failed.
        if self._file.seek(0, os.SEEK_END) != self._size:
            self._file.truncate(self._file.seek(self._size))
        while data:
            data = data[self._file.write(data) :]
        if sync:
            os.fsync(self._file)

    def _read(self) -> list[Entry]:
        data, entries = self._file.readall(), list[Entry]()
        self._size = len(data)
        for line in _LINE.finditer(data, len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0):
            entry = _parsed(line[0])
            if not entries:
                self._check_header(entry)
            if entry is None and line.end() == len(data):
                self._size = line.start()
            elif entry is not None and entry.pop("sum", None) == (running := crc32(_dumped(entry), self._sum)):
                entries.append(entry)
                self._sum = running
            else:
                number = len(data[: line.end()].splitlines())
                raise SaveError(f"{self.path} is damaged at line {number}. It has been left as it is.")
        if not entries:
            raise SaveError(f"{self.path} is empty.")
        self._unended = not data.endswith((b"\n", b"\r"), 0, self._size)
        return entries

    def _check_header(self, entry: Entry | None) -> None:
        version = entry.get("format") if entry and entry.get("type") == "header" else None
        if type(version) is not int:
            raise SaveError(f"{self.path} is not a Netrunner save: its first line is not a header in UTF-8 JSON.")
        if version > FORMAT:
            raise SaveError(f"{self.path} has format {version}, and this game reads format {FORMAT}. Upgrade the game.")


def _existing(path: Path) -> Path:
    if not path.is_file():
        raise SaveError(f"{path} is not a file." if path.exists() else f"There is no save at {path}.")
    if path.stat().st_size > MAX_BYTES:
        raise SaveError(f"{path} is larger than {_limit()}.")
    return path


def has_ended(path: Path) -> bool:
    """Whether the last line is an `end`, read without taking the lock."""
    with suppress(OSError, IndexError), path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _TAIL_BYTES))
        last = _parsed(_LINE.findall(file.read())[-1])
        return last is not None and last.get("type") == "end"
    return False


@contextmanager
def _explained(doing: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(f"Cannot {doing} {path}: {error.strerror}.") from error


def _limit() -> str:
    return f"{MAX_BYTES // 2**20} MB, the limit for a save"


def _dumped(entry: Entry) -> bytes:
    return json.dumps(entry, separators=(",", ":")).encode()


def _parsed(line: bytes) -> Entry | None:
    try:
        entry = json.loads(line.decode())
    except (ValueError, RecursionError):
        return None
    return entry if isinstance(entry, dict) else None
