"""Long work in the background, so that the screen stays alive and can cancel it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from threading import Event, Thread
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Report: TypeAlias = Callable[[float], None]
"""Takes the share of the work that is done, from 0 to 1."""

_POLL_EVERY_S = 0.04


class _CancelledError(Exception):
    pass


async def in_background(work: Callable[[Report], T], on_progress: Report) -> T:
    """For a Textual worker to await. Once that is cancelled, the work stops at its next report.

    The thread is a daemon, since Textual's own thread workers make quitting wait for their work.
    """
    result, cancelled, share = Future[T](), Event(), 0.0

    def report(done: float) -> None:
        nonlocal share
        if cancelled.is_set():
            raise _CancelledError
        share = done

    def run() -> None:
        try:
            result.set_result(work(report))
        except Exception as error:
            result.set_exception(error)

    Thread(target=run, daemon=True).start()
    try:
        while not result.done():
            on_progress(share)
            await asyncio.sleep(_POLL_EVERY_S)
    finally:
        cancelled.set()
    return result.result()
