"""A career on the screen."""

import pytest
from rich.cells import cell_len

from netrunner.career.state import CareerUpdate
from netrunner.core.luck import Stream
from netrunner.session import career_game
from netrunner.session.career_game import CareerGame
from netrunner.session.replay import Replay
from netrunner.ui.tui.app import NetrunnerApp
from netrunner.ui.tui.panes import career as panes
from netrunner.ui.tui.replay_view import ReplayView
from netrunner.ui.tui.stage.stage import Stage
from netrunner.ui.tui.styling import content_of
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


def game_at(career):
    game = CareerGame.start("tests", "3d6")
    game.write([career_game.arrival(CareerUpdate("", (), career))], career, None)
    return game


@pytest.mark.parametrize("number", [1, 3, 5, 8, 10])
async def test_every_choice_is_whole_at_80_by_24(number):
    for career in (changed(at_job(number), goods=5), with_a_job(number, money=0, body=3, heat=11)):
        app = NetrunnerApp(lambda app, career=career: app.take_up(game_at(career)))
        async with app.run_test(size=SMALL) as pilot:
            width, height = app.screen.query_one("#card").size
            for choice in career.choices:
                assert len(content_of(*panes.choice_card(choice)).wrap(width)) <= height, choice
                assert "…" not in text_of([panes.choice_row(choice, 42)]), choice
            for group in dict.fromkeys(each.group for each in career.choices):
                await pilot.click(group.capitalize())
                first = next(each for each in career.choices if each.group == group)
                assert first.effect in prose(app)
                assert "…" not in shown(app)
            assert all(f"{name.capitalize()} {skill}" in shown(app) for name, skill in career.life.skills.items())


async def test_a_click_picks_a_job_and_a_second_takes_it():
    game = game_at(at_job(3))
    job = [each for each in game.career.choices if each.group == "jobs"][1]
    app = NetrunnerApp(lambda app: app.take_up(game))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.click(job.label)
        assert (job.effect in prose(app), game.career.life.posting) == (True, None)
        await pilot.click(job.label)
        assert game.career.life.posting.name == job.action.target


async def test_a_choice_that_is_refused_says_why_and_costs_nothing():
    game = game_at(changed(at_job(3), money=0))
    app = NetrunnerApp(lambda app: app.take_up(game))
    async with app.run_test(size=SMALL) as pilot:
        life = game.career.life
        await pilot.press("right", "enter")
        await pilot.see("Not now")
        assert (game.career.life, len(app.screen.query("Toast"))) == (life, 1)


async def test_a_kit_brings_its_specialty_and_the_mouse_can_begin():
    game = CareerGame.start("tests", "3d6")
    app = NetrunnerApp(lambda app: app.take_up(game))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("down", "right")
        await pilot.paste("[/]" + "x" * 40)
        await pilot.click("Begin")
        life = game.career.life
        assert (life.handle, life.kit, life.specialty) == ("[/]" + "x" * 13, "breaker", "power")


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


@pytest.mark.parametrize("size", [(80, 14), (200, 50)])
def test_the_frame_between_jobs_fills_its_room_and_ends_with_the_last_job(size):
    life = at_job(10).life
    lines = text_of(panes.between_jobs(life, *size)).split("\n")
    assert [cell_len(line) for line in lines] == [size[0]] * size[1]
    assert f"Week {life.past[-1].week:>3}" in "".join(lines)


def test_a_replay_draws_the_weeks_between_jobs_too(tmp_path):
    seed, life = lived()
    with CareerGame.start(seed, "3d6", tmp_path / "life.jsonl") as game:
        for action in life.actions:
            game.act(action)
    viewer, screens = ReplayView(Replay.follow(game.path)), []
    for place in (*range(0, viewer.last, 7), viewer.last, 2):
        viewer.seek(place)
        screens.append(text_of(viewer.draw_screen(Stage(), 80, 23)))
        assert [cell_len(line) for line in screens[-1].splitlines()] == [80] * 23
    assert {"Heat" in screen for screen in screens} == {True, False}
