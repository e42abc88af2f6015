"""A lock on an open file. It needs no second file, holds under any name, stops no reader, and dies with the process."""

import sys
from io import FileIO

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
