"""Writing a file so that a full disk, a kill or another process never leaves a part of it in its place."""

import os
import sys
from contextlib import suppress
from io import FileIO
from pathlib import Path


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
    """False if another has it."""
    if sys.platform == "win32":
        import msvcrt

        # Windows lets nobody else read a locked byte, and the one that filelock takes is the file's first.
        file.seek(_PAST_ANY_SAVE)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK if wait else msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True
    # The title screen locks nothing, and should not wait for this import.
    from filelock import lock_descriptor

    return lock_descriptor(file.fileno(), blocking=wait)
