"""A career on the screen."""

import pytest
from rich.cells import cell_len

from netrunner.core.luck import Stream
from netrunner.session.career_game import CareerGame
from netrunner.session.replay import Replay
from netrunner.ui.tui.app import NetrunnerApp
from netrunner.ui.tui.panes import career as panes
from netrunner.ui.tui.replay_view import ReplayView
from tests.career.samples import at_job, changed, lived, with_a_job
from tests.ui.tui.pilot import shown
from tests.ui.tui.seats import app_of, prose, text_of
from tests.ui.tui.test_app import SMALL
from tests.ui.tui.test_racing import play


@pytest.mark.parametrize("seed", ["s-1", "s-9"], ids=["short names", "names that wrap the fixer's words"])
async def test_from_the_title_through_a_job_to_the_hall_of_fame(seed):
    app = app_of()
    async with app.run_test(size=SMALL) as pilot:
        await pilot.paste(seed)
        await pilot.press("escape", "down", "down", "enter", *"[b]Mo", "enter", "right", "enter", "enter", "enter")
        assert "Small work, [b]Mo," in prose(app)
        await pilot.press("enter", "enter", "enter")
        assert "weeks left" in shown(app)
        assert app.career.career.life.tried == ("research technical",)
        await pilot.press("L", "enter", "enter")
        assert "left for legwork. y go ahead" in prose(app)
        await pilot.press("y", "enter", "H")
        assert "no hints" in shown(app)
        await play(pilot, ["jack out"])
        await pilot.press("enter")
        assert "2 more like that" in prose(app)
        await pilot.press("enter", "up", "enter", "y")
        assert "1 [b]Mo, who retired: 0 jobs" in shown(app)
    assert app.bug is None


@pytest.mark.parametrize("number", [1, 3, 5, 8, 10])
def test_every_choice_is_whole_at_80_by_24(number):
    for career in (changed(at_job(number), goods=5), with_a_job(number, money=0, body=3, heat=11)):
        for choice in career.choices:
            card = text_of(panes.choice_card(choice, 80, 7))
            assert card.splitlines()[1:-1] == text_of(panes.choice_card(choice, 80, 20)).splitlines()[1:6]
            assert not "".join(text_of(panes.choice_card(choice, 80, 20)).splitlines()[6:-1]).strip("│ "), choice
            assert "…" not in text_of([panes.choice_row(choice, 44)]), choice
        assert "…" not in text_of([panes.status_bar(career.life, 80), *panes.dossier_pane(career.life, 34, 13)])


async def test_random_keys_break_no_page():
    keys = ["up", "down", "down", "left", "right", "enter", "enter", "enter", "m", "x", "?", "tab"]
    game = CareerGame.start("keys", "3d6")
    app, stream = NetrunnerApp(lambda app: app.take_up(game)), Stream(1)
    async with app.run_test(size=SMALL) as pilot:
        for _ in range(250):
            await pilot.send(stream.pick(keys))
            if app.screen.question:
                await pilot.send("y")
        assert game.career.life.past
    assert app.bug is None


def test_a_replay_draws_the_weeks_between_jobs_too(tmp_path):
    seed, life = lived()
    with CareerGame.start(seed, "3d6", tmp_path / "life.jsonl") as game:
        for action in life.actions:
            game.act(action)
    viewer, screens = ReplayView(Replay.follow(game.path)), []
    for place in (*range(0, viewer.last, 7), viewer.last, 2):
        viewer.seek(place)
        screens.append(text_of(viewer.draw(80, 23)))
        assert [cell_len(line) for line in screens[-1].splitlines()] == [80] * 23
    assert {"Heat" in screen for screen in screens} == {True, False}
