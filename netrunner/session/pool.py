"""Work shared among the cores."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import redirect_stderr
from multiprocessing import Pipe, active_children, get_context, parent_process
from multiprocessing.connection import Connection, wait
from threading import Thread, current_thread, main_thread
from typing import TypeVar

Item = TypeVar("Item")
T = TypeVar("T")

_MOST_WORKERS = 61
"""Windows refuses a larger pool."""
_QUEUED_PER_WORKER = 8
"""Enough to keep a worker busy behind one slow item, without ever listing a huge range."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def over_items(
    work: Callable[[Item], T], items: Sequence[Item], jobs: int | None = None, *, is_urgent: bool = False
) -> Generator[T, None, None]:
    """Results in the order of the items, however many processes share the work.

    If the caller stops early, work in hand is finished first, unless `is_urgent`.
    """
    workers = len(items[: min(jobs or cores(), cores(), _MOST_WORKERS)])
    if workers <= 1:
        yield from map(work, items)
        return
    (stop, ask_to_stop), queued = Pipe(duplex=False), deque[Future[T]]()
    pool = _new_pool(workers, stop)
    try:
        for item in items:
            queued.append(pool.submit(work, item))
            if len(queued) > workers * _QUEUED_PER_WORKER:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)
    except BaseException:
        if is_urgent:
            ask_to_stop.send(None)
        raise
    finally:
        pool.shutdown(cancel_futures=True)
        stop.close()
        ask_to_stop.close()


def stop_all() -> None:
    """Ends the work of every pool, which Python would otherwise wait for before it exits."""
    for worker in active_children():
        worker.terminate()


def _new_pool(workers: int, stop: Connection) -> ProcessPoolExecutor:
    # A fork copies the locks that other threads hold, so work in the background starts its workers afresh.
    context = get_context(None if current_thread() is main_thread() else "spawn")
    # Python hands standard error to a helper process, and the screen's stand-in for it is no file.
    with redirect_stderr(sys.__stderr__):
        return ProcessPoolExecutor(workers, context, initializer=_become_worker, initargs=(stop,))


def _become_worker(stop: Connection) -> None:
    """A worker leaves Ctrl+C to the parent, dies without a word when told to, and never outlives the parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    Thread(target=_follow_parent, args=(stop,), daemon=True).start()


def _follow_parent(stop: Connection) -> None:
    if parent := parent_process():
        wait([parent.sentinel, stop])
        os._exit(1)
