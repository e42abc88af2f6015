"""The briefing and its loadout."""

import pytest

from netrunner import content
from netrunner.netgen.options import RunOptions
from netrunner.text.draws import threat_text
from netrunner.text.glossary import purpose_of
from netrunner.text.jobs import beat_text, brief_text, goal_text, order_text
from netrunner.text.words import seconds
from netrunner.ui.tui.app import NetrunnerApp
from tests.ui.tui.pilot import shown
from tests.ui.tui.test_app import slotted
from tests.ui.tui.test_practice_pages import SMALL, words_in


def briefed(**options):
    return NetrunnerApp(lambda app: app.start(RunOptions("brief", **options)))


@pytest.mark.parametrize("kind", content.jobs())
async def test_the_smallest_briefing_shows_the_order_every_step_and_the_whole_brief(kind):
    app = briefed(tier=5, job=kind)
    async with app.run_test(size=SMALL):
        job = app.game.run.view.job
        assert all(text in words_in(app, "#order") for text in (order_text(job), f"${job.pay:,}", "locate you."))
        steps = job.goals if len(job.goals) > 1 else ()
        assert all(text in words_in(app, "#job") for text in (brief_text(job), *map(goal_text, steps)))


async def test_it_gives_the_threat_the_schedule_and_the_kits_mod_and_says_what_each_program_is_for():
    app = briefed(tier=3, job="steal", kit="breaker")
    async with app.run_test(size=(100, 30)):
        view, mod = app.game.run.view, content.mods()[content.kits()["breaker"].mod]
        beats = (f"{seconds(beat.at_ms)} {beat_text(beat)}" for beat in view.schedule)
        assert all(text in words_in(app, "#job") for text in (threat_text(view), *beats, mod.label, mod.text))
        assert (view.job.threat is not None, len(view.schedule)) == (True, 3)
        assert all(purpose_of(name) in words_in(app, "RowList") for name in slotted(app))


async def test_a_job_that_is_too_long_scrolls():
    app = briefed(tier=5, job="overwatch", handicaps=tuple(content.handicaps())[:3])
    async with app.run_test(size=SMALL) as pilot:
        await pilot.see("Tab scroll the job")
        assert "YOU: GHOST KIT" not in shown(app)
        await pilot.press("tab", "end")
        assert "YOU: GHOST KIT" in shown(app)


@pytest.mark.parametrize("size", [(120, 36), (200, 60)])
async def test_with_room_it_says_what_each_program_does(size):
    app = briefed()
    async with app.run_test(size=size):
        assert all(content.programs()[name].summary in words_in(app, "#job") for name in slotted(app))


async def test_every_line_of_the_largest_loadout_is_explained_in_full():
    app = briefed(tier=5)
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("down", "down", "down")
        for slot in app.game.run.view.deck.programs:
            await pilot.press("down")
            assert content.programs()[slot.program].detail in words_in(app, "#about")
            assert content.programs()[slot.program].label in words_in(app, "RowList")
            assert "…" not in shown(app)


async def test_a_click_picks_a_program_a_second_unloads_it_and_enter_jacks_in():
    app = briefed()
    async with app.run_test(size=SMALL) as pilot:
        await pilot.click("Webster")
        assert "webster" in slotted(app)
        await pilot.click("Webster")
        assert ("webster" in slotted(app), app.screen.picked) == (False, "webster")
        await pilot.press("enter")
        assert ("webster" in slotted(app), app.screen.kind) == (False, "run")


async def test_once_the_clock_runs_the_slots_stay_as_they_are():
    app = briefed()
    async with app.run_test(size=SMALL) as pilot:
        before = slotted(app)
        await pilot.press("enter", "w", "b", "down", "space")
        assert ("Once the clock has started" in shown(app), slotted(app)) == (True, before)


async def test_rebound_keys_steer_the_loadout():
    app = briefed()
    app.preferences.rebind("down", ["z"])
    async with app.run_test(size=SMALL) as pilot:
        first = slotted(app)[0]
        await pilot.press("z")
        assert app.screen.picked == first
