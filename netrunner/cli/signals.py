"""Ctrl+C, SIGTERM and SIGHUP: each ends the program quietly, with status 128 plus its number."""

import os
import signal
import sys
from collections.abc import Callable
from types import FrameType
from typing import NoReturn

INTERRUPTED = 128 + signal.SIGINT

_STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_received: list[int] = []


def exit_at_once() -> None:
    """A signal exits immediately. For while nothing is open that needs closing."""
    _handle(lambda number, _frame: os._exit(128 + number))


def unwind_first() -> None:
    """A signal raises KeyboardInterrupt, so that saves are closed and terminals restored."""
    sys.unraisablehook = _on_swallowed
    _handle(_interrupt)


def exit_status() -> int | None:
    """None unless a signal has come."""
    return 128 + _received[0] if _received else None


def _handle(handler: Callable[[int, FrameType | None], object]) -> None:
    for number in _STOPS:
        # What the caller chose to ignore, as `nohup` does, stays ignored.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, handler)


def _interrupt(number: int, _frame: FrameType | None) -> NoReturn:
    exit_at_once()
    _received.append(number)
    raise KeyboardInterrupt


def _on_swallowed(swallowed: "sys.UnraisableHookArgs") -> None:
    # An interrupt that lands in a finaliser cannot unwind: Python would print it and carry on.
    if status := exit_status():
        os._exit(status)
    sys.__unraisablehook__(swallowed)
