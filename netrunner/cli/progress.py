"""A bar on standard error, if that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to tell the share that is done."""
    if not sys.stderr.isatty():
        yield lambda _share: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    from netrunner.core.text import printable

    # No refreshing thread, since workers are forked once the bar is up.
    with Progress(console=Console(stderr=True), auto_refresh=False, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(escape(printable(label)), total=1)
        yield lambda share: bar.update(task, completed=share, refresh=True)
