"""The recordings in `saves/`."""

import json
from pathlib import Path

import pytest

from netrunner.host.game import Game
from tests.commands.driving import netrunner

SAVES = Path(__file__).parents[2] / "saves"
RESULTS = {"race-blind": "won", "tier-1-won": "won", "tier-2-traced": "arrested", "tier-3-won": "won"}


def test_each_is_listed():
    listing = (SAVES / "README.md").read_text(encoding="utf-8")
    assert sorted(path.stem for path in SAVES.glob("*.jsonl")) == sorted(RESULTS)
    assert all(f"`{name}.jsonl`" in listing for name in RESULTS)


@pytest.mark.parametrize(("name", "result"), RESULTS.items())
def test_resumed_before_its_last_step_it_ends_as_it_did(name, result, tmp_path):
    *before, last_step, end = (SAVES / f"{name}.jsonl").read_bytes().splitlines(keepends=True)
    copy = tmp_path / "copy.jsonl"
    copy.write_bytes(b"".join(before))
    with Game.resume(copy) as game:
        game.act(json.loads(last_step)["action"])
        assert game.run.outcome.result == json.loads(end)["outcome"]["result"] == result


@pytest.mark.parametrize(("name", "result"), RESULTS.items())
def test_it_replays_and_is_never_taken_for_a_forgery(name, result):
    assert netrunner("replay", SAVES / f"{name}.jsonl", "--json").objects[-1]["outcome"]["result"] == result
    assert netrunner("verify", SAVES / f"{name}.jsonl", "--json").objects[0]["valid"] is not False
