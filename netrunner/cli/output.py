"""Standard output and standard error."""

import sys
from io import TextIOWrapper

import click


def echo(text: str, *, err: bool = False, nl: bool = True) -> None:
    # Left to choose the stream, click would take ASCII for a mistake, and write UTF-8.
    click.echo(text, sys.stderr if err else sys.stdout, nl=nl)


def keep_to_ascii() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="ascii", errors="backslashreplace")
