"""The public surface is all written down."""

import re

from attrs import fields

from netrunner import content
from netrunner.protocol.events import Outcome
from netrunner.protocol.view import View
from netrunner.rules.turns.actions import VERBS
from tests.cli.driving import netrunner
from tests.copies import ROOT
from tests.session.journal.test_schema import classes_in

DOCS = ROOT / "docs"


def ticked(page):
    return re.findall(r"`([^`\n]+)`", (DOCS / page).read_text(encoding="utf-8"))


def keys_in(data):
    inner = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return {*(data if isinstance(data, dict) else ()), *(key for each in inner for key in keys_in(each))}


def test_every_verb_has_its_text_form():
    forms = [f"{form} " for form in ticked("protocol.md")]
    assert [verb for verb in VERBS if not any(form.startswith(f"{verb} ") for form in forms)] == []


def test_every_key_of_a_view_an_outcome_and_a_net_report_is_named():
    names = {field.name for top in (View, Outcome) for kind in classes_in(top) for field in fields(kind)} - {"source"}
    names |= keys_in(netrunner("net", "--seed=1", "--tier=4", "--job=overwatch", "--explain", "--json").objects)
    assert names - set(ticked("protocol.md")) == set()


def test_every_job_and_kit_is_named():
    assert {*content.jobs(), *content.kits()} <= set(ticked("commands.md"))
