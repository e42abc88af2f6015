"""The seed catalogue: once a rules version is released, nothing that a seed gives under it may change.

Until its release, `python -m tools.regenerate` writes the catalogue again.
"""

import json
import tomllib
from hashlib import blake2b
from itertools import cycle
from pathlib import Path

import pytest

from netrunner import content
from netrunner.ai.bots import BOTS, careers
from netrunner.career.state import new_career
from netrunner.content.convert import converter
from netrunner.core.dice import MODELS
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import RefusedError, chain_text
from netrunner.rules.version import RULES_VERSION
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.racing import catalogue
from netrunner.session.verify import essence

FILE = Path(__file__).with_name("catalogue.json")
KEPT = json.loads(FILE.read_text(encoding="utf-8")) if FILE.exists() else {"rules": 0, "tables": {}, "runs": []}
TABLES = (
    "devices gear handicaps holdings jobs kits mods names opponents patterns programs rules systems tiers "
    "challenges career"
)
PROSE = ("summary", "detail", "brief", "order", "done_when")
MOST_TURNS, MOST_CAREER_TURNS = 250, 700
RAISE_IT = "A seed now gives something else. Undo that, or regenerate, with RULES_VERSION raised if it is released."


def digest(data):
    return blake2b(json.dumps(data).encode(), digest_size=8).hexdigest()


def without_prose(value):
    if isinstance(value, dict):
        return {key: without_prose(each) for key, each in value.items() if key not in PROSE or " " not in str(each)}
    return [without_prose(each) for each in value] if isinstance(value, list) else value


def table_digests():
    return {name: digest(without_prose(tomllib.loads(content.asset_text(f"{name}.toml")))) for name in TABLES.split()}


def run_digest(run):
    """The actions are kept, since the bots are no part of the rules."""
    options = converter.structure(run["options"], RunOptions)
    game = (CareerGame if options.career else Game).unsaved(options)
    try:
        for action in run["actions"].split("; "):
            game.act(action)
    except RefusedError:
        return "refused"
    return digest([essence(line) for line in game.replay.entries[1:]])


def test_the_catalogue_is_of_these_rules_and_tables():
    assert KEPT["rules"] == RULES_VERSION, "Write the catalogue again."
    assert table_digests() == KEPT["tables"], RAISE_IT


@pytest.mark.parametrize("run", KEPT["runs"], ids=lambda run: run["options"]["seed"])
def test_a_seed_gives_what_it_gave(run):
    assert run_digest(run) == run["digest"], RAISE_IT


def new_runs():
    handicaps = cycle([(), *((name,) for name in content.handicaps())])
    mixes = zip([*content.jobs()] * 2, cycle([1, 2, 3, 4, 5, 3, 4]), cycle(content.kits()), cycle(MODELS), handicaps)
    options = [
        RunOptions(f"catalogue-{number}", tier, kit, dice, job, handicaps=handicap)
        for number, (job, tier, kit, dice, handicap) in enumerate(mixes)
    ]
    for each, bot in zip([catalogue.code_for("night-shift").options, *options], cycle(["expert", "novice", "random"])):
        game, play, actions = Game.unsaved(each), BOTS[bot](each.seed), []
        while not game.outcome and len(actions) < MOST_TURNS:
            actions.append(chain_text(play(game.run.view, game.run.menu)))
            game.act(actions[-1])
        run = {"options": converter.unstructure(each), "actions": "; ".join(actions)}
        yield run | {"digest": run_digest(run)}
    options = RunOptions("catalogue-career", career=True)
    player = careers.with_plan(careers.Expert(), BOTS["expert"], options.seed)
    actions = careers.play_career(new_career(options.luck, options.dice).career, player).actions
    run = {"options": converter.unstructure(options), "actions": "; ".join(actions[:MOST_CAREER_TURNS])}
    yield run | {"digest": run_digest(run)}


def new_text():
    runs = ",\n".join(map(json.dumps, new_runs()))
    return f'{{"rules": {RULES_VERSION},\n"tables": {json.dumps(table_digests())},\n"runs": [\n{runs}\n]}}\n'
