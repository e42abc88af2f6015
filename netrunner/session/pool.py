"""Work shared among the cores."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import active_children, parent_process
from threading import Thread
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
    pool, queued = ProcessPoolExecutor(workers, initializer=_become_worker), deque[Future[T]]()
    try:
        for item in items:
            queued.append(pool.submit(work, item))
            if len(queued) > workers * _QUEUED_PER_WORKER:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)
    except BaseException:
        for worker in active_children() if is_urgent else ():
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _become_worker() -> None:
    """A worker leaves Ctrl+C to the parent, dies without a word when told to, and never outlives the parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
