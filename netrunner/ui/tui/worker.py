"""Long work on a thread of its own, so that the screen stays alive and can cancel it."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import Generic, TypeVar

from textual.screen import Screen

T = TypeVar("T")

_POLL_EVERY_S = 0.04


class _CancelledError(Exception):
    pass


class Worker(Generic[T]):
    """`work` is given a function to report its progress to, and stops there once it is cancelled."""

    def __init__(
        self,
        page: Screen[None],
        work: Callable[[Callable[[float], None]], T],
        on_done: Callable[[T], None],
        on_progress: Callable[[], None],
    ) -> None:
        self.share = 0.0
        self._is_cancelled = False
        self._result = Future[T]()
        self._on_done, self._on_progress = on_done, on_progress
        self._timer = page.set_interval(_POLL_EVERY_S, self._poll)
        # Textual's own thread workers would make quitting wait for the work.
        Thread(target=self._run, args=(work,), daemon=True).start()

    def cancel(self) -> None:
        self._is_cancelled = True
        self._timer.stop()

    def _run(self, work: Callable[[Callable[[float], None]], T]) -> None:
        try:
            self._result.set_result(work(self._report))
        except Exception as error:
            self._result.set_exception(error)

    def _report(self, share: float) -> None:
        if self._is_cancelled:
            raise _CancelledError
        self.share = share

    def _poll(self) -> None:
        if self._result.done() and not self._is_cancelled:
            self.cancel()
            self._on_done(self._result.result())
        self._on_progress()


def bar(share: float, width: int) -> str:
    filled = round(min(1, share) * width)
    return "■" * filled + "□" * (width - filled)
