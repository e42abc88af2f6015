"""Minds, bots and the coach go by what a program does, and never by its name."""

import ast
import json
import re
import subprocess
import sys
import tomllib
from typing import get_args

import tomli_w

from netrunner import content
from netrunner.content.gear import Capability
from tests.copies import ROOT, copy_of_the_game

GOALS = {"crash", "decrypt", "trace"}
OTHER_MEANINGS = {
    "bots/expert/break_in.py": {"password"},  # a kind of key
    "bots/expert/forks.py": {"password"},
    "coach/determinize/draws.py": {"password"},
    "bots/expert/goals/__init__.py": GOALS,
    "bots/expert/loadout.py": GOALS,
    "bots/expert/opponents.py": GOALS,
    "bots/novice.py": GOALS,
    "coach/determinize/net.py": GOALS | {"password", "alarm", "bloodhound"},  # a kind of key, and roles in a pattern
    "coach/determinize/opponents.py": GOALS,
    "coach/determinize/world.py": GOALS | {"corrode"},  # a timer
    "coach/features.py": GOALS | {"password", "erase"},  # a kind of key, and a feature
    "coach/consequences.py": {"alarm"},  # an event
    "coach/troubles.py": {"trace", "black-ice"},  # what drills are filed under
    "minds/security.py": {"trace"},  # a doctrine's reason
    "minds/sysop.py": {"trace"},
    "planner/keys.py": {"password"},
    "planner/context.py": GOALS,
}
"""Words that are spelled like a program, and name something else in that file."""

PLAY = """
import json
from netrunner import content
from netrunner.ai import minds
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import as_chain

launched, choose = {"expert": set(), "minds": set()}, minds.choose

def noted(who, move):
    launched[who] |= {action.program for action in as_chain(move) if action.verb == "run"}
    return move

def noting(*turn):
    move, memory = choose(*turn)
    return noted("minds", move), memory

minds.choose = noting
for job, kit in zip(content.jobs(), list(content.kits()) * 9):
    play = BOTS["expert"](job)
    played = play_out(new_run(RunOptions(job, 4, kit, job=job)), lambda *turn: noted("expert", play(*turn)), 150)
    assert played.error is None, played.error
print(json.dumps({who: sorted(names) for who, names in launched.items()}))
"""


def give_everybody_copies(assets):
    """Each program gets a copy of its row under a new name, which takes its place in every pack and loadout."""
    tables = {name: tomllib.loads(content.asset_text(f"{name}.toml")) for name in ("programs", "kits", "opponents")}
    rows, kinds = tables["programs"], tables["opponents"]["kinds"]
    new = {name: f"new-{name}" for name, row in content.programs().items() if row.carried_from}
    rows |= {new[name]: rows[name] for name in new}
    kinds |= {new[name]: dict(kinds[name]) for name in new if name in kinds}
    for kit in tables["kits"].values():
        kit["packs"] = [" ".join(map(new.get, pack.split())) for pack in kit["packs"]]
    for row in (*kinds.values(), *tables["opponents"]["tempers"].values()):
        row["programs"] = [new[name] for name in row.get("programs", ())]
    for name, table in tables.items():
        (assets / f"{name}.toml").write_text(tomli_w.dumps(table), encoding="utf-8")


def test_minds_and_the_expert_use_a_new_program_that_has_an_old_ones_row(tmp_path):
    give_everybody_copies(copy_of_the_game(tmp_path) / "assets")
    launched = json.loads(subprocess.check_output([sys.executable, "-c", PLAY], cwd=tmp_path))
    expected = {
        "expert": "recon webster corrode shield misdirection",
        "minds": "recon webster shield sever",
    }
    for who, names in expected.items():
        assert {f"new-{name}" for name in names.split()} <= set(launched[who])


def test_every_capability_has_a_program():
    assert [tag for tag in get_args(Capability) if not content.programs_that(tag)] == []


def test_no_program_is_named():
    named, folder = [], ROOT / "netrunner/ai"
    for path in folder.rglob("*.py"):
        file, source = path.relative_to(folder).as_posix(), path.read_text(encoding="utf-8")
        nodes = ast.walk(ast.parse(source))
        texts = [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
        # An action's text has at most four words, and anything longer is prose.
        words = {word for text in texts if len(text.split()) <= 4 for word in text.split()}
        named += [(file, word) for word in words & content.programs().keys() - OTHER_MEANINGS.get(file, set())]
        # Not even those words may be compared with a program.
        named += [(file, each) for each in re.findall(r'program (?:[=!]=|(?:not )?in) \(?".*', source)]
    assert named == []
