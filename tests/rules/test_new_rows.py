"""A program or a pattern is a row, and at most one small effect. Nothing else is told of it."""

import sys
import tomllib

import pytest
from attrs import evolve

from netrunner import content
from netrunner.content.convert import converter
from netrunner.netgen import generator
from netrunner.netgen.outfit import outfit
from netrunner.rules.deck import run
from netrunner.rules.deck.launching import launch, targets
from netrunner.rules.ice import damage
from netrunner.rules.turns.offers import ProgramEffect
from netrunner.text import codex
from netrunner.text.options import option_label
from tests.scenes import Table, guarded_net, trapped_net

ROWS = """
[mallet]
label = "Mallet"
side = "decker"
effect = "mallet"
phases = 3
complexity = 2
targets = ["sever"]
summary = "Flattens a Sever."
detail = "No roll."

[scorcher]
label = "Scorcher"
side = "ice"
effect = "black_ice"
tags = ["surges"]
harms = true
phases = 1
complexity = 4
summary = "Burns."
detail = "Badly."
"""
MALLET = ProgramEffect(
    lambda context, copy: (launch(context, copy, "ice", piece.ice, piece.name) for piece in targets(context, copy)),
    lambda turn, task: damage.stop(turn, task.subject, "dead"),
)
PATTERN = """
label = "Knocker"
rolls = [5, 5, 7, 7, 9, 9]
summary = "Opening the login fires Sever."
answers = ["Raise a Shield.", "Hack a hole."]
wires = [{ on = "front-door", when = "open", launch = "sever" }]
"""


def forget_what_was_worked_out():
    """From the tables. Otherwise one test's programs would turn up in the next."""
    for module in [
        each for name, each in sys.modules.items() if name.startswith(("netrunner.netgen", "netrunner.rules"))
    ]:
        for each in vars(module).values():
            getattr(each, "cache_clear", lambda: None)()
    content.programs_that.cache_clear()


@pytest.fixture(autouse=True)
def _added(monkeypatch):
    monkeypatch.setitem(run._EFFECTS, "mallet", MALLET)
    asset_text, book = content.asset_text, content.pattern_book()
    monkeypatch.setattr(content, "asset_text", lambda path: asset_text(path) + ROWS * (path == "programs.toml"))
    rows = content.programs.__wrapped__()
    pattern = converter.structure(tomllib.loads(PATTERN), type(book.patterns["moat"]))
    book = evolve(book, patterns={**book.patterns, "knocker": pattern})
    monkeypatch.setattr(content, "programs", lambda: rows)
    monkeypatch.setattr(content, "pattern_book", lambda: book)
    forget_what_was_worked_out()
    yield
    forget_what_was_worked_out()


def test_a_program_in_no_kit_is_offered_run_and_explained():
    table = Table(trapped_net("sever"), skills={"mallet": 12}).on_floor()
    assert (option_label(table.option("run mallet sever")), table.option("run mallet sever").time_ms) == ("Mallet", 600)
    assert (table.attempt("run mallet sever").play_through().result, table.times("cut-off")) == ("won", [])
    assert "Mallet" in [entry.title for entry in codex.entries.__wrapped__()]


def test_a_job_can_bring_it():
    assert "mallet" in [copy.program for copy in outfit("ghost", 1, ("mallet",)).loadout.slots]


def test_new_ice_is_answered_by_what_answers_its_kin():
    assert Table(trapped_net("scorcher")).play_through().result == "flatlined"
    assert Table(trapped_net("scorcher")).play_through("run armour").result == "won"
    assert "scorcher" in content.programs()["armour"].targets


def test_a_pattern_is_rolled_and_bites():
    nets = (generator.generate(key, 1) for key in range(10))
    assert any("knocker" in system.patterns for net in nets for system in net.systems.values())
    assert "cut-off" in Table(guarded_net("knocker")).on_floor().wait_until(3000).kinds
