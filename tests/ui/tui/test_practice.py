"""Lessons, drills, hints, rewinds and reviews on the screen."""

from threading import Event

import pytest
from rich.cells import cell_len

from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.session.game import Game
from netrunner.session.practice import drills
from netrunner.ui.tui.app import NetrunnerApp
from netrunner.ui.tui.panes.controls import draw_lesson
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.screens.solution import SolutionPage
from tests.session.practice.samples import brief_reviews, game_after
from tests.ui.tui.seats import app_of, pane_of, screen_of, text_of
from tests.ui.tui.seats import prose as shown

SMALL = (80, 24)


async def until(pilot, text):
    for _ in range(600):
        if text in shown(pilot.app):
            return
        await pilot.pause(0.05)
    raise AssertionError(shown(pilot.app))


async def type_in(pilot, *actions):
    for action in actions:
        await pilot.press(":", *action, "enter")


@pytest.mark.parametrize("name", drills.names())
def test_every_banner_and_step_of_a_solution_is_whole_at_the_smallest_size(name):
    drill, page = drills.drill(name), SolutionPage(drills.options_for(name))
    ui = RunUI(game_after(drills.options_for(name)), set())
    for said in (*(tip.say for tip in drill.tips), f"{drill.teaches} Par 10.2 s."):
        assert said in " ".join(text_of(draw_lesson(ui, SMALL[0], said)).split())
    for _ in range(3):
        page.press("right")
        assert {cell_len(line) for line in pane_of(page._ui, "stage").split("\n")} == {80}
        assert "…" not in screen_of(page._ui)


async def test_a_hint_asks_before_it_unranks_a_run_and_enter_plays_it():
    app = app_of(Game.start(RunOptions("hint")))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("H")
        assert "practice, and unranked. y or Enter go ahead" in shown(app)
        await pilot.press("y")
        await until(pilot, "Enter plays it.")
        advice = app.game.news[0].facts["action"]
        await pilot.press("enter")
        assert app.game.replay.past_actions()[-1].action == advice
        await pilot.press("u")
        assert (app.game.run.view.clock_ms, "You go back 1 turn" in shown(app)) == (0, True)


async def test_any_key_stops_the_coach_and_leaves_the_run_ranked(monkeypatch):
    may_finish, think = Event(), Game.think
    monkeypatch.setattr(Game, "think", lambda game, report: may_finish.wait() and think(game, report))
    app = app_of(Game.start(RunOptions("hint")))
    async with app.run_test(size=SMALL) as pilot:
        await type_in(pilot, "hint")
        assert "The coach is thinking" in shown(app)
        await pilot.press("x")
        may_finish.set()
        await pilot.pause(0.3)
        assert (app.game.run.state.is_ranked, app.game.run.outcome, "thinking" in shown(app)) == (True, None, False)


async def test_from_a_debrief_a_run_is_reviewed_and_played_on_from_its_blunder():
    app = app_of(game_after(RunOptions("short"), "wait").saved(None))
    async with app.run_test(size=SMALL) as pilot:
        with brief_reviews():
            await pilot.press("x", "y", "r")
            await until(pilot, "BLUNDER")
        assert "Played × jack out" in shown(app)
        await pilot.press("enter")
        assert (app.screen.ui.view.clock_ms, app.screen.ui.game.run.state.is_ranked) == (375, False)
        await pilot.press("q", "q", "p", "enter")
        assert (app.game.options.seed, app.game.run.view.clock_ms, app.game.run.state.is_ranked) == ("short", 0, False)


async def test_a_review_shows_its_progress_and_can_be_left_at_once():
    options = RunOptions("long", 3)
    recording = game_after(options, *["wait", new_run(options).options[0].text, "go home"] * 10).replay
    app = NetrunnerApp(lambda app: app.show_review(recording))
    async with app.run_test(size=SMALL) as pilot:
        assert "Reviewing" in shown(app)
        await pilot.press("q")
        await until(pilot, "New run")
    assert drills.costs() == []


async def test_every_drills_briefing_opens_and_each_fitting_can_be_changed():
    app, lacking = app_of(), 0
    async with app.run_test(size=(80, 24)) as pilot:
        for name in drills.names():
            app.play(Game.unsaved(drills.options_for(name)))
            await pilot.press("b")
            lacking += "‹ None ›" in shown(app)
            await pilot.send(*["down", "right"] * 3)
            assert "‹ None ›" not in shown(app)
    assert app.bug is None
    assert lacking
