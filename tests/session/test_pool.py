"""Work shared among the cores, from a thread as the screen does it."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from multiprocessing import active_children
from types import SimpleNamespace

from netrunner.session import pool


def test_a_pool_starts_from_a_thread_with_no_real_standard_error_and_stops_at_once(monkeypatch):
    monkeypatch.setattr(pool, "cores", lambda: 2)
    monkeypatch.setattr(sys, "stderr", SimpleNamespace(fileno=lambda: -1, flush=lambda: None))

    def first_of_some():
        with closing(pool.over_items(time.sleep, [0, 3600, 3600], is_urgent=True)) as results:
            return next(results), len(active_children())

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(first_of_some).result(timeout=120) == (None, 2)
    assert active_children() == []
