"""The game says what it did, and names the keys that are really bound."""

import re

import pytest

from netrunner import content
from netrunner.content.settings import commands_on
from netrunner.netgen.options import RunOptions
from netrunner.session import macros
from netrunner.session.game import Game
from netrunner.session.practice import drills
from netrunner.session.preferences import Preferences
from netrunner.text import codex
from netrunner.text.vocabulary import reword
from netrunner.ui.tui.appearance import Terminal, appearance_of, using_appearance
from netrunner.ui.tui.run_ui import RunUI
from tests.cli.driving import netrunner
from tests.ui.tui.seats import guarded_net, screen_of, ui_of
from tests.ui.tui.stage.pictures import FORKS


def test_plain_mode_says_where_and_why_a_journey_stopped():
    out = netrunner("play", "--scenario", FORKS, "--plain", typed=["go ash-lab"]).out
    assert re.search(r"^Stopped at [\w-]+, short of ash-lab: \w.+\.$", out, re.MULTILINE)


@pytest.mark.parametrize("seed", ["1", "2", "3"])
def test_every_journey_either_arrives_or_says_where_it_stopped(seed):
    game, stops = Game.unsaved(RunOptions(seed, tier=3)), 0
    for turn in range(30):
        view = game.run.view
        goal = view.systems[-1 - turn % 3].name
        if game.outcome or not (journey := macros.journey_in(view, f"go {goal}")):
            continue
        ui = RunUI(game, set())
        if ui.do(journey) and not game.outcome:
            stops += (is_short := game.run.view.at != goal)
            assert ui.notice.startswith(f"Stopped at {game.run.view.at}, short of {goal}: ") == is_short
    assert stops


def test_the_screen_gives_the_warning_that_stopped_a_journey(tmp_path):
    net = guarded_net()
    net.target.security = "secure"
    ui = ui_of(net, tmp_path, "go step-1")
    ui.type_action("go lab")
    assert "Stopped at step-2, short of lab: " in screen_of(ui)
    assert "scout" in ui.notice


def test_with_every_key_rebound_no_hint_lesson_or_codex_entry_names_a_usual_one():
    letters = map(chr, range(ord("α"), ord("α") + 200))
    keys = {name: tuple(next(letters) for _ in each.keys) for name, each in commands_on("run").items()}
    texts = [*content.load("text/hints", dict[str, str]).values(), *(each.text for each in codex.entries())]
    for drill in map(drills.drill, drills.names()):
        texts += [drill.teaches, drill.moral, *(tip.say for tip in drill.tips)]
    usual = re.compile(
        r"[Pp]ress [!-~](?!\w)|\([!-~]\)|\b(Tab|Enter|Esc|Backspace|a digit)\b|[Aa]rrows(,| pick)"
        r"|(?<![\w'’])(?<!\d )[b-z1] (goes|shows|lists|opens)"
    )
    assert len([text for text in texts if usual.search(text)]) > 40
    with using_appearance(appearance_of(Preferences(keys=keys), Terminal())):
        assert [found[0] for text in texts if (found := usual.search(reword(text)))] == []
        assert f"press {keys['option'][0]} to go" in reword(texts[0])
        assert "(↓)" in reword("Derez has worn a program (↓).")
