"""The public surface, which only grows once it is released. To accept a change:

python -m tests.surface.test_surface
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.surface.listing import surface

SNAPSHOT = Path(__file__).with_name("surface.txt")


def kept():
    return set(SNAPSHOT.read_text(encoding="utf-8").splitlines())


def test_the_surface_is_that_of_the_snapshot():
    offered = surface()
    assert sorted(kept() - offered) == [], "A program that was written against these would break."
    assert sorted(offered - kept()) == [], __doc__


if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["NETRUNNER_HOME"]:
        offered = surface()
    for line in sorted(offered ^ kept()):
        print("new " if line in offered else "GONE", line)
    SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted(offered)), encoding="utf-8")
