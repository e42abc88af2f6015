"""Netrunner's Python API is the names in `__all__`. Every module is internal."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from netrunner.ui.python import FileError, RefusalError, Session, load, start

__all__ = ["FileError", "RefusalError", "Session", "load", "start"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the command line does not wait for it.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from netrunner.ui import python

    return getattr(python, name)
