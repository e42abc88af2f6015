"""The public surface is all written down."""

import json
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


def is_part(part, whole):
    if isinstance(part, dict):
        return all(key in whole and is_part(value, whole[key]) for key, value in part.items())
    if isinstance(part, list):
        return len(part) <= len(whole) and all(map(is_part, part, whole))
    return part == whole


def test_the_protocols_example_is_what_the_game_answers():
    page = (DOCS / "protocol.md").read_text(encoding="utf-8")
    typed, command = re.search(r"\$ printf '(.*)\\n' \| netrunner (.*)", page).groups()
    turn, rest = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    *_, waited, refused, last = netrunner(*command.split(), typed=typed.split(r"\n")).objects
    assert is_part(json.loads(turn), waited), waited["events"]
    assert [json.loads(line) for line in rest.splitlines()] == [refused, last["outcome"]]


def test_a_mods_name_follows_from_its_label():
    spelt = [row.label.lower().replace("'", "").replace(" ", "-") for row in content.mods().values()]
    assert spelt == list(content.mods())


def test_every_job_and_kit_is_named():
    assert {*content.jobs(), *content.kits()} <= set(ticked("commands.md"))
