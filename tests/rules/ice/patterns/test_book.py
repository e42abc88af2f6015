"""Every pattern in the book has its scenes, and is a puzzle of its own."""

import re
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import pytest
from attrs import astuple, evolve

from netrunner import content
from tests.rules.ice.patterns.staging import MEANS

BOOK = content.pattern_book()
MODULES = [import_module(f"{__package__}.{path.stem}") for path in Path(__file__).parent.glob("test_*.py")]


def scenes_of(name):
    title = f"Test{name.title().replace('-', '')}"
    return next((vars(getattr(module, title)) for module in MODULES if hasattr(module, title)), {})


def means_of(name):
    return [test.means for test in scenes_of(name).values() if hasattr(test, "means")]


def wiring_of(name):
    """By what each piece is, so that a role under another name is no new wiring."""

    def piece(role):
        return role and (BOOK.roles[role].program, BOOK.roles[role].guise, BOOK.roles[role].guards)

    pattern = BOOK.patterns[name]
    wires = {
        astuple(evolve(wire, **{end: piece(getattr(wire, end)) for end in ("on", "launch", "asks", "alive")}))
        for wire in pattern.wires
    }
    return wires or map(piece, pattern.pieces)


def sharing(trait):
    groups = defaultdict(list)
    for name in BOOK.patterns:
        groups[frozenset(trait(name))].append(name)
    return [names for names in groups.values() if len(names) > 1]


def test_there_are_at_least_24():
    assert len(BOOK.patterns) >= 24


@pytest.mark.parametrize("name", BOOK.patterns)
def test_a_pattern_has_a_scene_in_which_it_bites_and_one_for_each_of_its_two_answers(name):
    assert any(scene.startswith("test_ignored") for scene in scenes_of(name))
    assert len(set(means_of(name))) == len(BOOK.patterns[name].answers) == 2
    for means, advice in zip(means_of(name), BOOK.patterns[name].answers, strict=True):
        assert re.search(MEANS.get(means, means), advice, re.IGNORECASE), "the scene plays another answer"


def test_no_two_share_their_wiring():
    assert sharing(wiring_of) == []


def test_no_two_share_both_answers():
    assert sharing(means_of) == []
