"""Standard output and standard error."""

import sys
from contextlib import suppress
from io import TextIOWrapper

import click


def echo(text: str, *, err: bool = False, nl: bool = True) -> None:
    # Left to choose the stream, click would take ASCII for a mistake, and write UTF-8.
    click.echo(text, sys.stderr if err else sys.stdout, nl=nl)


def warn(line: str) -> None:
    """One line on standard error, with anything that a terminal would obey spelt out."""
    from netrunner.core.text import printable

    with suppress(OSError):
        echo(printable(line), err=True)


def write_utf8() -> None:
    """For a kind of file that is UTF-8 whatever the locale, as on Windows a redirected stream is not."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def keep_to_ascii() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="ascii", errors="backslashreplace")
