"""Standard output and standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper

import click

from netrunner.core.text import printable


def echo(text: str, *, err: bool = False, nl: bool = True) -> None:
    # Left to choose the stream, click would take ASCII for a mistake, and write UTF-8.
    click.echo(text, sys.stderr if err else sys.stdout, nl=nl)


def warn(line: str) -> None:
    """One line on standard error, with anything that a terminal would obey spelt out."""
    with suppress(OSError):
        echo(printable(line), err=True)


def write_utf8() -> None:
    """For output that must be UTF-8 whatever the locale. On Windows, a redirected stream is not."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def keep_to_ascii() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="ascii", errors="backslashreplace")


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """A bar on standard error, if that is a terminal. Yields a function to call with the share that is done."""
    if not sys.stderr.isatty():
        yield lambda _share: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    # No refreshing thread, since workers are forked once the bar is up.
    with Progress(console=Console(stderr=True), auto_refresh=False, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(escape(printable(label)), total=1)
        yield lambda share: bar.update(task, completed=share, refresh=True)
