"""Writing files safely, through a full disk, a kill, or another process."""

import os
import sys
from contextlib import suppress
from io import FileIO
from pathlib import Path

from filelock import lock_descriptor


def write_atomically(path: Path, data: bytes) -> None:
    """Raises OSError, and then whatever was there is as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


_PAST_ANY_SAVE = 2**30


def lock(file: FileIO, *, wait: bool) -> bool:
    """Returns False if another process has it. The lock needs no second file, and stops no reader."""
    if sys.platform == "win32":
        import msvcrt

        # Windows lets nobody else read a locked byte, and the one that filelock takes is the file's first.
        file.seek(_PAST_ANY_SAVE)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK if wait else msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True
    return lock_descriptor(file.fileno(), blocking=wait)
