"""A journal on disk: JSON Lines, appended to under a lock. Each line's `sum` covers it and all before it."""

import codecs
import json
import os
import re
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from io import FileIO
from itertools import count
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Any, TypeAlias
from zlib import crc32

from netrunner.session.home.folders import lock, write_atomically
from netrunner.session.loading import DamagedError, SaveError

FORMAT = 1
MAX_BYTES = 64 * 1024 * 1024
_TYPE = re.compile(rb'{"type": ?"(\w+)"')
_LINE = re.compile(rb"\S[^\r\n]*")
"""Whatever line ends, indents and blank lines an editor has left."""

Entry: TypeAlias = dict[str, Any]


class Journal:
    def __init__(self, path: Path, mode: str) -> None:
        self.path, self._absolute = path, path.absolute()
        self.sums = list[int]()
        """The running checksum after each line."""
        self._file = FileIO(path, mode)
        self._data = bytearray()
        """Every whole line, so that the file can be written again if it is lost."""
        self._stamp: object = None
        """The file's size and times, as this process last left it."""

    @classmethod
    def create(cls, path: Path, opening: Sequence[Entry]) -> "Journal":
        with cls._created(path) as journal:
            journal.append(opening, sync=True)
        return journal

    @classmethod
    @contextmanager
    def _created(cls, path: Path) -> Iterator["Journal"]:
        """A new, empty, locked journal. Its file is removed again if anything goes wrong."""
        with _os_errors("create", path), ExitStack() as undo:
            refuse_existing(path)
            if not path.parent.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
            journal = cls(path, "x+")
            undo.callback(path.unlink)
            undo.callback(journal.close)
            # Waits, since whoever else has the new file will find it empty and let go.
            lock(journal._file, wait=True)
            yield journal
            undo.pop_all()

    @classmethod
    def reopen(cls, path: Path) -> tuple["Journal", list[Entry]]:
        with _os_errors("open", path), ExitStack() as undo:
            journal = cls(_existing(path), "r+")
            undo.callback(journal.close)
            if not lock(journal._file, wait=False):
                raise SaveError(f"{path} is being played by another process. Close that one first.")
            entries = journal._read()
            undo.pop_all()
        return journal, entries

    @classmethod
    def read(cls, path: Path) -> list[Entry]:
        """Takes no lock, so the file may be read-only, or in play."""
        with _os_errors("open", path), closing(cls(_existing(path), "r")) as journal:
            return journal._read()

    @classmethod
    def first_sum(cls, path: Path) -> int:
        """The checksum of the header, without reading the rest."""
        with _os_errors("open", path), _existing(path).open(encoding="utf-8-sig", errors="replace") as file:
            header = _parsed(next((line for line in file if line.strip()), "").encode()) or {}
        header.pop("sum", None)
        return _summed(header, 0)

    @classmethod
    def follow(cls, path: Path) -> Generator[list[Entry], None, None]:
        """Yields all the entries, and then, each time, those that have been added since."""
        with _os_errors("open", path), closing(cls(_existing(path), "r")) as journal:
            while True:
                yield journal._read()
                journal._follow_restored_file()

    @property
    def is_open(self) -> bool:
        return not self._file.closed

    @property
    def is_in_place(self) -> bool:
        """False if its file has been deleted, moved, replaced or written over."""
        with suppress(OSError):
            found = self._absolute.stat()
            if os.path.samestat(found, os.fstat(self._file.fileno())):
                return _stamp_of(found) == self._stamp or self._is_start_of(self._file)
        return False

    def restored(self, places: Iterable[Path]) -> "Journal":
        """Writes the journal again: under its own name if that is free, or else at the first of `places` that is."""
        for path in (self.path if self.path.absolute() == self._absolute else self._absolute, *places):
            with suppress(SaveError), self._created(path) as journal:
                journal._write(bytes(self._data), sync=True)
                journal.sums = self.sums
                self.close()
                return journal
        raise SaveError(f"{self.path} has been deleted, moved or replaced, and cannot be written again anywhere.")

    def append(self, entries: Sequence[Entry], *, sync: bool = False) -> None:
        """All of the entries reach the file, or none of them."""
        is_unended = self._data and not self._data.endswith((b"\n", b"\r"))
        lines, sums = [b"\n"] if is_unended else [], self.sums[-1:] or [0]
        for entry in entries:
            text = _dumped(entry)
            sums.append(_summed(entry, sums[-1], text))
            lines.append(b'%s,"sum":%d}\n' % (text[:-1], sums[-1]))
        data = b"".join(lines)
        if len(self._data) + len(data) > MAX_BYTES:
            raise SaveError(f"{self.path} would grow past {_limit()}.")
        with _os_errors("write to", self.path):
            try:
                self._write(data, sync=sync)
            except OSError:
                with suppress(OSError):
                    self._file.truncate(len(self._data))
                raise
        self.sums += sums[1:]

    def close(self) -> None:
        if self.is_open:
            with suppress(OSError), self._file:
                if self._file.writable():
                    os.fsync(self._file)

    def _write(self, data: bytes, *, sync: bool) -> None:
        # Cuts off a torn line, whether from a crash or from the last write that failed.
        if self._file.seek(0, os.SEEK_END) != len(self._data):
            self._file.truncate(self._file.seek(len(self._data)))
        rest = data
        while rest:
            rest = rest[self._file.write(rest) :]
        if sync:
            os.fsync(self._file)
        self._stamp = _stamp_of(os.fstat(self._file.fileno()))
        self._data += data

    def _is_start_of(self, file: FileIO) -> bool:
        file.seek(0)
        return file.read(len(self._data)) == self._data

    def _follow_restored_file(self) -> None:
        with suppress(OSError), ExitStack() as undo:
            if self._absolute.is_file() and not os.path.samestat(self._absolute.stat(), os.fstat(self._file.fileno())):
                file = undo.enter_context(FileIO(self._absolute))
                if self._is_start_of(file):
                    undo.pop_all()
                    self._file.close()
                    self._file = file

    def _read(self) -> list[Entry]:
        """The entries after those that have been read."""
        start = self._file.seek(len(self._data))
        data, entries = self._file.readall(), list[Entry]()
        end = len(data)
        for line in _LINE.finditer(data, len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0):
            entry = _parsed(line[0])
            if not self.sums:
                self._check_header(entry)
            if entry is None and line.end() == len(data):
                end = line.start()
            elif entry is not None and self._accept_sum(entry):
                entries.append(entry)
            else:
                self._file.seek(0)
                number = len(self._file.read(start + line.end()).splitlines())
                raise DamagedError(f"{self.path} is damaged at line {number}. It has been left as it is.")
        if not self.sums:
            raise SaveError(f"{self.path} is empty.")
        self._data += data[:end]
        return entries

    def _accept_sum(self, entry: Entry) -> bool:
        """Moves the entry's sum to `sums`, if it is the right one."""
        with suppress(RecursionError):
            if entry.pop("sum", None) == (running := _summed(entry, self.sums[-1] if self.sums else 0)):
                self.sums.append(running)
                return True
        return False

    def _check_header(self, entry: Entry | None) -> None:
        version = entry.get("format") if entry and entry.get("type") == "header" else None
        if type(version) is not int:
            raise SaveError(f"{self.path} is not a Netrunner save: its first line is not a header in UTF-8 JSON.")
        if version > FORMAT:
            raise SaveError(f"{self.path} has format {version}, and this game reads format {FORMAT}. Upgrade the game.")


def _stamp_of(found: os.stat_result) -> object:
    return found.st_size, found.st_mtime_ns, found.st_ctime_ns


def _existing(path: Path) -> Path:
    if not path.is_file():
        raise SaveError(f"{path} is not a file." if path.exists() else f"There is no save at {path}.")
    if path.stat().st_size > MAX_BYTES:
        raise SaveError(f"{path} is larger than {_limit()}.")
    return path


def copy(source: Path, destination: Path) -> None:
    """The copy is there whole, or not at all."""
    with _os_errors(f"copy {source} to", destination):
        write_atomically(destination, source.read_bytes())


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise SaveError(f"{path} already exists. Choose another name, or go on with `netrunner resume`.")


def back_up(save: Path, rules: int) -> None:
    """Copies a save as it was left under those rules, unless such a copy exists."""
    names = (f"{save.name}.rules-{rules}{f'-{number}' if number else ''}.bak" for number in count())
    with _os_errors("back up", save):
        data = save.read_bytes()
        for backup in map(save.with_name, names):
            if not os.path.lexists(backup):
                write_atomically(backup, data)
            if backup.is_file() and (kept := backup.read_bytes()) and data.startswith(kept):
                return


def has_ended(path: Path) -> bool:
    return last_type(path) == "end"


def last_type(path: Path) -> object:
    """The type of the last line, read without the lock and without the rest. None if it cannot be told."""
    with suppress(OSError, ValueError), path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as data:
        start = data.rfind(b'{"type":')
        return (found := _TYPE.match(data, max(0, start))) and found[1].decode()
    return None


@contextmanager
def _os_errors(doing: str, path: Path) -> Iterator[None]:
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
