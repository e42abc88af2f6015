"""A scenario's own text comes out of `net` as it went in."""

import json
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
import tomli_w

from netrunner.ai.run import new_run
from netrunner.session.journal import patches
from netrunner.ui.reports.net import as_scenario
from tests.cli.driving import netrunner
from tests.netgen.test_odd_scenarios import PUBLIC
from tests.session.practice.samples import scenario

TEXTS = [
    "café",
    "図書館😀",
    'a"b',
    "a\\",
    '\\"',
    "\\n\\l",
    "\\N\\G",
    "a\\\\b",
    "&amp;",
    "&#65;",
    "r&d",
    "&x;",
    "<b>",
    "it’s—so…",
    "%1",
]
SVG, XLINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}"


def exported(tmp_path, text, form):
    system = {"links": ["home"], "label": text, "city": text, "files": {"note": {"text": text}}}
    data = {"job": {"system": text[:60], "prize": text[:60]}, "systems": {text[:60]: system}}
    (file := tmp_path / "net.toml").write_text(tomli_w.dumps(data), encoding="utf-8")
    return netrunner("net", "--scenario", file, "--format", form).out


def test_dot_has_letters_as_they_are_and_escapes_what_graphviz_would_expand(tmp_path):
    assert r"café \"\\N\" R&D &amp;lt;" in exported(tmp_path, r'café "\N" R&D &lt;', "dot")


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
@pytest.mark.parametrize("text", [*TEXTS, "😀" * 1000], ids=lambda text: ascii(text[:10]))
def test_graphviz_draws_it(tmp_path, text):
    drawn = subprocess.run(["dot", "-Tsvg"], input=exported(tmp_path, text, "dot").encode(), capture_output=True)
    assert drawn.returncode == 0
    svg = ElementTree.fromstring(drawn.stdout)
    labels = [each.text for each in svg.iter(f"{SVG}text")]
    assert text[:60].casefold() in labels
    assert text[:60] in labels[0]
    assert text in [each.get(f"{XLINK}title") for each in svg.iter(f"{SVG}a")]


@pytest.mark.parametrize("text", TEXTS, ids=ascii)
def test_json_and_toml_keep_it(tmp_path, text):
    system = json.loads(exported(tmp_path, text, "json"))["systems"][1]
    assert (system["label"], system["files"][1]["text"]) == (text, text)
    assert scenario(exported(tmp_path, text, "toml")).net().target.label == text


@pytest.mark.parametrize("changes", [{}, {"kit": "breaker", "dice": "d10"}])
@pytest.mark.parametrize(
    "extra",
    [
        'label = ""',
        'patterns = ["sleeping-dragon"]\nice.dragon.dormant = false',
        "ice.disinformation.lies = []",
        'city = "' + "\\u0001" * 1000 + '"\n[decker]\nprograms = {}',
        f'files."{"ß" * 60}".text = "x"',
    ],
    ids=lambda extra: extra[:12],
)
def test_a_scenario_written_out_is_the_same_world(extra, changes):
    options = scenario(PUBLIC + extra, **changes)
    assert patches.world_patch(new_run(scenario(as_scenario(options))).world) == patches.world_patch(
        new_run(options).world
    )
