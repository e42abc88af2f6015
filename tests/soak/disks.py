"""Disks that take nothing. File modes would not stop root, whom the tests may run as."""

import errno
import io
import os
import resource
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from netrunner.session.journal import store


@contextmanager
def full():
    """A file can be made, but nothing can be written to one."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@contextmanager
def read_only():
    def for_reading(opener):
        return lambda path, mode="r", *more, **named: (refuse if set(mode) & set("wax+") else opener)(
            path, mode, *more, **named
        )

    def refuse(*_, **__):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    with ExitStack() as patches:
        patches.enter_context(patch("io.open", for_reading(io.open)))
        patches.enter_context(patch.object(store, "FileIO", for_reading(io.FileIO)))
        for name in ("mkdir", "replace", "unlink", "utime"):
            patches.enter_context(patch.object(os, name, refuse))
        yield
