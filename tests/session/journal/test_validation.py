"""Files whose checksums and types are right, and whose parts do not fit together."""

import pytest

from netrunner.netgen.options import RunOptions
from netrunner.rules import version
from netrunner.session.journal.validation import REFERENCES
from tests.cli.driving import netrunner
from tests.session.journal.test_schema import schema
from tests.session.practice.samples import game_after
from tests.session.racing.samples import forged


@pytest.fixture
def save(tmp_path):
    with game_after(RunOptions("parts", tier=2, job="divert"), "wait", "rewind", save=tmp_path / "run.jsonl") as game:
        return game.path


def first(table):
    return next(iter(table.values()))


WORLDS = {
    "no clock": lambda world: world.pop("Clock"),
    "no contents": lambda world: world["Contents"].popitem(),
    "no fence": lambda world: world.pop("Fencing"),
    "no gate": lambda world: world.pop("Gate"),
    "no dossier": lambda world: first(world["Atlas"])["dossiers"].popitem(),
    "no line": lambda world: first(world["Line"]).update(systems=[]),
    "no such system": lambda world: first(world["Place"]).update(system=-1),
    "no such program": lambda world: first(world["Ice"]).update(program="teapot"),
    "no speed": lambda world: first(world["Deck"]).update(speed_index=0),
    "no such entity": lambda world: world["Clock"].update(x={"now_ms": 0}),
}
VIEWS = {
    "nowhere": lambda view: view.update(at="nowhere"),
    "a link to nowhere": lambda view: view["links"][0].update(to="nowhere"),
    "a system on no link": lambda view: view.update(links=[]),
    "no line": lambda view: view.update(line=[]),
    "no goal": lambda view: view["job"].update(goals=[]),
    "no such program": lambda view: view["deck"]["programs"][0].update(program="teapot"),
    "odds that are no number": lambda view: view["deck"].update(chain_odds=[float("nan")]),
}
LINES = {
    "a step first": lambda lines: lines.pop(1),
    "a rewind to no step": lambda lines: lines[3].update(step=9),
    "a patch past the end": lambda lines: lines[2]["view"].update({"systems/99/name": "x"}),
    "a patch into a number": lambda lines: lines[2]["view"].update({"body/x": 1}),
}


@pytest.mark.parametrize("name", WORLDS)
def test_a_world_with_a_part_missing_is_damage(name, save):
    file = forged(save, lambda lines: WORLDS[name](lines[1]["world"]))
    assert all(netrunner(command, file).is_refusal("is damaged") for command in ("resume", "review"))


@pytest.mark.parametrize("name", VIEWS)
def test_a_view_that_cannot_be_drawn_is_damage(name, save):
    file = forged(save, lambda lines: VIEWS[name](lines[1]["view"]))
    assert netrunner("export", "--format=cast", file).is_refusal("is damaged")


@pytest.mark.parametrize("name", LINES)
def test_a_line_that_does_not_fit_is_damage_to_every_command(name, save):
    file = forged(save, LINES[name])
    assert all(netrunner(each, file).is_refusal("is damaged") for each in ("resume", "replay", "race", "export"))


def test_a_later_release_is_named_as_the_cause_of_a_word_that_is_unknown(save):
    def make_newer(lines):
        lines[0]["rules"] = version.RULES_VERSION + 1
        lines[1]["view"]["systems"][0]["security"] = "sealed"

    assert netrunner("replay", forged(save, make_newer)).is_refusal("Upgrade the game")


def test_every_field_that_is_checked_is_one_that_is_stored():
    stored = {line.split()[0] for line in schema()}
    assert {field for listed in REFERENCES.values() for field in listed.split()} - stored == set()
