"""The public surface, which only grows once it is released. `python -m tools.regenerate` lists what is new."""

from pathlib import Path

from tests.surface.listing import surface

SNAPSHOT = Path(__file__).with_name("surface.txt")


def kept():
    return set(SNAPSHOT.read_text(encoding="utf-8").splitlines())


def test_the_surface_is_that_of_the_snapshot():
    offered = surface()
    assert sorted(kept() - offered) == [], "A program that was written against these would break."
    assert sorted(offered - kept()) == [], __doc__
