"""A journal on disk: JSON Lines, appended to under a lock. Each line's `sum` covers it and all before it."""

import codecs
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias
from zlib import crc32

from filelock import FileLock, Timeout

FORMAT = 1
MAX_BYTES = 64 * 1024 * 1024
_TAIL_BYTES = 4096

Entry: TypeAlias = dict[str, Any]


class SaveError(Exception):
    """A save cannot be used. The message says why, and the file is as it was."""


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._held = ExitStack()
        self._descriptor = -1
        self._size = 0
        self._sum = 0
        self._unended = False

    @classmethod
    def create(cls, path: Path, opening: Sequence[Entry]) -> "Journal":
        journal = cls(path)
        with journal._closing_on_error("create"):
            if os.path.lexists(path):
                raise SaveError(f"{path} already exists. Choose another name, or go on with `netrunner resume`.")
            path.parent.mkdir(parents=True, exist_ok=True)
            journal._take(os.O_CREAT | os.O_EXCL)
            try:
                journal.append(opening, sync=True)
            except SaveError:
                path.unlink()
                raise
        return journal

    @classmethod
    def reopen(cls, path: Path) -> tuple["Journal", list[Entry]]:
        journal = cls(path)
        with journal._closing_on_error("open"):
            if not path.is_file():
                raise SaveError(f"{path} is not a file." if path.exists() else f"There is no save at {path}.")
            if path.stat().st_size > MAX_BYTES:
                raise SaveError(f"{path} is larger than {MAX_BYTES // 2**20} MB, the limit for a save.")
            journal._take(0)
            return journal, journal._read()

    def append(self, entries: Sequence[Entry], *, sync: bool = False) -> None:
        """All of the entries reach the file, or none of them."""
        lines, running = [b"\n"] if self._unended else [], self._sum
        for entry in entries:
            text = _dumped(entry)
            running = crc32(text, running)
            lines.append(b'%s,"sum":%d}\n' % (text[:-1], running))
        data = b"".join(lines)
        try:
            # Cuts off a torn line, whether from a crash or from the last write that failed.
            if os.fstat(self._descriptor).st_size != self._size:
                os.ftruncate(self._descriptor, self._size)
            written = 0
            while written < len(data):
                written += os.write(self._descriptor, data[written:])
            if sync:
                os.fsync(self._descriptor)
        except OSError as error:
            with suppress(OSError):
                os.ftruncate(self._descriptor, self._size)
            raise SaveError(f"Cannot write to {self.path}: {error.strerror}.") from error
        self._size, self._sum, self._unended = self._size + len(data), running, False

    def close(self) -> None:
        if self._descriptor >= 0:
            with suppress(OSError):
                os.fsync(self._descriptor)
        self._descriptor = -1
        self._held.close()

    def _take(self, flags: int) -> None:
        real = self.path.resolve()
        try:
            self._held.enter_context(FileLock(real.with_name(f".{real.name}.lock"), blocking=False))
        except Timeout:
            raise SaveError(f"{self.path} is being played by another process. Close that one first.") from None
        self._descriptor = os.open(self.path, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0) | flags, 0o666)
        self._held.callback(os.close, self._descriptor)

    @contextmanager
    def _closing_on_error(self, doing: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.close()
            raise SaveError(f"Cannot {doing} {self.path}: {error.strerror}.") from error
        except SaveError:
            self.close()
            raise

    def _read(self) -> list[Entry]:
        data, entries = self.path.read_bytes(), list[Entry]()
        if not data.removeprefix(codecs.BOM_UTF8).strip():
            raise SaveError(f"{self.path} is empty.")
        lines = data.splitlines(keepends=True)
        for number, line in enumerate(lines, start=1):
            ended = line.endswith((b"\n", b"\r"))
            if line.removeprefix(codecs.BOM_UTF8).strip():
                entry = _parsed(line)
                if entry is None and entries and not ended:
                    break
                entries.append(self._checked(entry, number, is_first=not entries))
            self._size, self._unended = self._size + len(line), not ended
        return entries

    def _checked(self, entry: Entry | None, number: int, *, is_first: bool) -> Entry:
        if is_first:
            version = entry.get("format") if entry and entry.get("type") == "header" else None
            if type(version) is not int:
                raise SaveError(f"{self.path} is not a Netrunner save.")
            if version > FORMAT:
                raise SaveError(f"{self.path} has format {version}, and this game reads format {FORMAT}. Upgrade it.")
        stated = entry.pop("sum", None) if entry else None
        if entry is None or stated != crc32(_dumped(entry), self._sum):
            raise SaveError(f"{self.path} is damaged at line {number}. It has been left as it is.")
        self._sum = stated
        return entry


def has_ended(path: Path) -> bool:
    """Whether the last line is an `end`, read without taking the lock."""
    with suppress(OSError), path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _TAIL_BYTES))
        last = _parsed(file.read().strip().rpartition(b"\n")[2])
        return last is not None and last.get("type") == "end"
    return False


def _dumped(entry: Entry) -> bytes:
    return json.dumps(entry, separators=(",", ":")).encode()


def _parsed(line: bytes) -> Entry | None:
    try:
        entry = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return None
    return entry if isinstance(entry, dict) else None
