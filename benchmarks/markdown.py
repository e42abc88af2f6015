"""Tables as the docs hold them, printed a row at a time."""

from collections.abc import Iterable, Sequence


def print_row(cells: Iterable[object]) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_headings(headings: Sequence[str]) -> None:
    print_row(headings)
    print("|" + "---|" * len(headings))
