"""Motion passes over a page, and changes nothing of it."""

import pytest
from netrunner.ui.tui.run_layout import RunLayout
from rich.cells import cell_len

from netrunner.netgen.options import RunOptions
from netrunner.protocol.events import Outcome
from netrunner.session.game import Game
from netrunner.ui.tui import motion
from netrunner.ui.tui.boxes import filled
from netrunner.ui.tui.cursor import Target
from netrunner.ui.tui.panes.big_letters import verdict_banner
from tests.ui.tui.seats import app_of, guarded_net, text_of, ui_of
from tests.ui.tui.test_run_ui import TO_THE_VAULT

SHARES = [step / 10 for step in range(10)]


def frames(effects, rows):
    for share in SHARES:
        painted = rows
        for effect in effects:
            painted = effect.frame(painted, share)
        assert [cell_len(line) for line in text_of(painted).split("\n")] == [80] * 24
        yield painted


def test_an_alarm_its_wire_and_the_trace_each_move(tmp_path):
    ui, ribbons, pulses = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT), set(), 0
    ui.game.act(next(each.text for each in ui.options if each.action.verb == "download"))
    while not ui.view.located:
        before = ui.view
        ui.game.act("wait")
        ui.cursor.point_at(Target("ice", "lab", "alarm", "floor"))
        rows = RunLayout(ui).draw(80, 24, None)
        shown = list(frames(list(motion.for_turn(before, ui.view, ui.game.news)), rows))
        assert all(text_of(each[2:]) == text_of(rows[2:]) for each in shown)
        ribbons.add(text_of(shown[-1][1:2]).replace(" ", ""))
        pulses += len({tuple(each[2:]) for each in shown}) > 2
    assert {"ALARM", "ONEHOPFROMHOME", "LOCATED"} <= ribbons
    assert pulses >= 3


@pytest.mark.parametrize("result", ["won", "flatlined"])
def test_an_ending_is_a_moment(result):
    outcome = Outcome(result, clean=False, clock_ms=1000, ranked=True, ranked_ms=None, located=False, pay=0, cause="")
    rows = filled([(), *verdict_banner(outcome, [], 80)], 80, 24)
    assert len({tuple(each) for each in frames(motion.for_ending(outcome), rows)}) > 5


@pytest.mark.parametrize("is_on", [True, False])
async def test_jacking_in_moves_unless_motion_is_off_and_a_key_skips_it_and_still_acts(home, monkeypatch, is_on):
    monkeypatch.setattr("netrunner.ui.tui.screens.canvas_page.monotonic", lambda: 0)
    (home / "settings.toml").write_text(f"motion = {str(is_on).lower()}")
    app = app_of(Game.start(RunOptions("7")))
    async with app.run_test(size=(80, 24), motion=True) as pilot:
        canvas = app.screen.canvas
        assert ("J A C K E D" in text_of(canvas.painted)) == is_on
        await pilot.press("full_stop")
        assert canvas.painted == canvas.rows
        assert app.game.run.view.clock_ms == 375
