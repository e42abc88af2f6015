"""Netrunner's Python API is the names in `__all__`. Every module is internal."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from netrunner.ui.python import FileError, RefusalError, Session, load, start

__all__ = ["FileError", "RefusalError", "Session", "load", "start"]


def __getattr__(name: str) -> object:
    # Loaded on first use, since importing any module of the game runs this file first.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from netrunner.ui import python

    return getattr(python, name)
