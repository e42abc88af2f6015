"""The example recordings in `saves/`."""

import pytest

from saves.remake import EXAMPLES, SAVES
from tests.cli.driving import netrunner


def test_each_is_listed():
    listing = (SAVES / "README.md").read_text(encoding="utf-8")
    assert sorted(path.stem for path in SAVES.glob("*.jsonl")) == sorted(EXAMPLES)
    assert all(f"`{name}.jsonl`" in listing for name in EXAMPLES)


@pytest.mark.parametrize("name", EXAMPLES)
def test_it_replays_and_is_never_taken_for_a_forgery(name):
    result = "arrested" if name.endswith("traced") else "won"
    assert netrunner("replay", SAVES / f"{name}.jsonl", "--json").objects[-1]["outcome"]["result"] == result
    verdict = netrunner("verify", SAVES / f"{name}.jsonl", "--json").objects[0]
    assert verdict["valid"] is not False, "Run python -m tools.regenerate."
