"""A journal on disk: JSON Lines, appended to under a lock. Each line's `sum` covers it and all before it."""

import codecs
import json
import os
import re
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from io import FileIO
from itertools import count
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Any, TypeAlias
from zlib import crc32

from netrunner.storage.drafts import write_whole
from netrunner.storage.locks import lock

FORMAT = 1
MAX_BYTES = 64 * 1024 * 1024
_TYPE = re.compile(rb'{"type": ?"(\w+)"')
_LINE = re.compile(rb"\S[^\r\n]*")
"""Whatever line ends, indents and blank lines an editor has left."""

Entry: TypeAlias = dict[str, Any]


class SaveError(Exception):
    """A save cannot be used. The message says why, and the file is as it was."""


class DamagedError(SaveError):
    """It is a journal, but not as the game wrote it."""


class Journal:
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
            lock(journal._file, wait=True)
            journal.append(opening, sync=True)
            undo.pop_all()
        return journal

    @classmethod
    def reopen(cls, path: Path) -> tuple["Journal", list[Entry]]:
        with _explained("open", path), ExitStack() as undo:
            journal = cls(_existing(path), "r+")
            undo.callback(journal.close)
            if not lock(journal._file, wait=False):
                raise SaveError(f"{path} is being played by another process. Close that one first.")
            entries = journal._read()
            undo.pop_all()
        return journal, entries

    @classmethod
    def read(cls, path: Path) -> list[Entry]:
        """With no lock, so it may be read-only, or in play."""
        with _explained("open", path), closing(cls(_existing(path), "r")) as journal:
            return journal._read()

    @classmethod
    def follow(cls, path: Path) -> Generator[list[Entry], None, None]:
        """All that is there; and each time that it is asked again, whatever has been added since."""
        with _explained("open", path), closing(cls(_existing(path), "r")) as journal:
            while True:
                yield journal._read()

    def append(self, entries: Sequence[Entry], *, sync: bool = False) -> None:
        """All of the entries reach the file, or none of them."""
        lines, running = [b"\n"] if self._unended else [], self._sum
        for entry in entries:
            text = _dumped(entry)
            running = _summed(entry, running, text)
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
                if self._file.writable():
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
        """From where it last left off."""
        start = self._file.seek(self._size)
        data, entries = self._file.readall(), list[Entry]()
        self._size += len(data)
        for line in _LINE.finditer(data, len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0):
            entry = _parsed(line[0])
            if not (start or entries):
                self._check_header(entry)
            if entry is None and line.end() == len(data):
                self._size = start + line.start()
            elif entry is not None and entry.pop("sum", None) == (running := _summed(entry, self._sum)):
                entries.append(entry)
                self._sum = running
            else:
                self._file.seek(0)
                number = len(self._file.read(start + line.end()).splitlines())
                raise DamagedError(f"{self.path} is damaged at line {number}. It has been left as it is.")
        if not (start or entries):
            raise SaveError(f"{self.path} is empty.")
        self._unended = not data.endswith((b"\n", b"\r"), 0, self._size - start)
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


def copy(source: Path, destination: Path) -> None:
    """The copy is there whole, or not at all."""
    with _explained(f"copy {source} to", destination):
        write_whole(destination, source.read_bytes())


def back_up(save: Path, rules: int) -> None:
    """As it was left under those rules, unless it has been backed up since."""
    names = (f"{save.name}.rules-{rules}{f'-{number}' if number else ''}.bak" for number in count())
    with _explained("back up", save):
        data = save.read_bytes()
        for backup in map(save.with_name, names):
            if not os.path.lexists(backup):
                write_whole(backup, data)
            if backup.is_file() and (kept := backup.read_bytes()) and data.startswith(kept):
                return


def has_ended(path: Path) -> bool:
    return last_type(path) == "end"


def last_type(path: Path) -> object:
    """That of the last line, read without the lock and without the rest. None if it cannot be told."""
    with suppress(OSError, ValueError), path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as data:
        start = data.rfind(b'{"type":')
        return (found := _TYPE.match(data, max(0, start))) and found[1].decode()
    return None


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


def _summed(entry: Entry, before: int, text: bytes | None = None) -> int:
    """A header's rules version is left out: another one is answered for by name, and not as damage."""
    if entry.get("type") == "header":
        text = _dumped({key: value for key, value in entry.items() if key != "rules"})
    return crc32(text or _dumped(entry), before)


def _parsed(line: bytes) -> Entry | None:
    try:
        entry = json.loads(line.decode())
    except (ValueError, RecursionError):
        return None
    return entry if isinstance(entry, dict) else None
