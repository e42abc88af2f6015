"""Races, records and replays on the screen."""

import re
from itertools import pairwise, takewhile

import pytest
from rich.cells import cell_len
from textual import events

from netrunner.ai.run import new_run
from netrunner.core.luck import Stream
from netrunner.netgen.options import RunOptions
from netrunner.session.home import records
from netrunner.session.racing import races, results
from netrunner.session.replay import Replay
from netrunner.ui.tui.app import NetrunnerApp
from tests.session.racing.samples import (
    FIRST_MOVE,
    GAUNTLET,
    PHASE_MS,
    SEED,
    SPLITS,
    SPRINT,
    friends_run,
    raced,
    seconds,
    slower,
    time_after,
    winning,
)
from tests.ui.tui.pilot import mouse_event, shown
from tests.ui.tui.seats import app_of
from tests.ui.tui.test_app import SMALL


async def play(pilot, actions):
    """Waits are most of a run, so only the last of each spell is typed."""
    for action, following in pairwise((*actions, None)):
        if action == following == "wait":
            pilot.app.game.act(action)
            continue
        await pilot.send(events.Paste(action))
        await pilot.send("enter")
    await pilot.pause()


async def test_from_a_typed_code_to_a_medal_and_a_restart_against_your_ghost():
    app = app_of()
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press(
            *["up"] * 7, "enter", "down", *SPRINT.text.lower()[:-1], "1" if SPRINT.text[-1] == "0" else "0"
        )
        assert "mistyped" in shown(app)
        await pilot.press("backspace", SPRINT.text[-1], "enter")
        assert "Blind 0.000" in shown(app)
        await play(pilot, slower(4))
        await pilot.see("Gold")
        await pilot.press("c")
        assert app.clipboard == SPRINT.text
        await pilot.press("y")
        assert f"{seconds(time_after(4))} s | blind | gold" in app.clipboard
        await pilot.press("R", "w", "R")
        assert "Routed 0.000" in shown(app)
        assert "° ghost" in shown(app)
        await play(pilot, winning(SPRINT)[:-1])
        assert f"−{seconds(4 * PHASE_MS)[:-1]}" in shown(app)
    assert app.bug is None


async def test_any_debrief_shows_its_code_and_copies_it():
    app = NetrunnerApp(lambda app: app.start(RunOptions(SEED, kit="sprinter")))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("enter", "x", "y", "c")
        assert app.clipboard == SPRINT.text in shown(app).split("\n")[0]


async def test_a_gauntlet_goes_from_net_to_net():
    app = app_of(races.start(GAUNTLET.options))
    async with app.run_test(size=SMALL) as pilot:
        await play(pilot, winning(SPRINT))
        assert "Net 2." in shown(app)
        assert "2: reach" in shown(app)
        await play(pilot, winning(GAUNTLET)[len(winning(SPRINT)) :])
        await pilot.see("3: out")
    assert app.bug is None


async def test_a_race_shows_its_medals_first_and_stays_ranked_with_an_edited_loadout():
    app = app_of(races.start(SPRINT.options))
    async with app.run_test(size=SMALL) as pilot:
        assert f"author {seconds(time_after())} · gold {seconds(time_after() * 115 // 100)}" in shown(app)
        await pilot.press("b", "down", "space", "escape")
        assert app.game.replay.frames[-1].action.startswith("unload")
        assert (app.game.run.state.is_ranked, "Blind" in shown(app)) == (True, True)


async def test_gold_opens_the_authors_ghost_on_the_result_and_in_the_list():
    game = raced(actions=slower(1))
    app = NetrunnerApp(lambda app: (app.play(game), app.show_ending(game)))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.see(f"{seconds(PHASE_MS)} s short of author.")
        assert all(text in shown(app) for text in ("AHEAD OF 75% OF 4 BOTS", "▲ you"))
        await pilot.press("enter")
        assert (app.game.race.ghost.name, app.game.race.ghost.ranked_ms) == (races.AUTHOR, time_after())
        app.show_records()
        await pilot.see("‹ your best ›")
        await pilot.press("right", "enter")
        assert (app.game.race.ghost.name, app.game.path != game.path) == (races.AUTHOR, True)


async def test_a_card_marks_a_roll_that_an_earlier_race_showed():
    before_a_roll = takewhile(lambda action: not action.startswith("run webster"), winning(SPRINT))
    raced()
    app = app_of(races.start(SPRINT.options))
    async with app.run_test(size=SMALL) as pilot:
        await play(pilot, before_a_roll)
        assert re.search("will (hit|miss)", shown(app))


async def test_the_records_show_a_table_and_race_a_friend():
    path = raced().path
    results.keep_friends_run(Replay.open(path), path, "[b]Wren")
    path.write_bytes(b"spoilt")
    records.path().unlink()
    raced(actions=slower(4))
    app = NetrunnerApp(lambda app: app.show_records())
    async with app.run_test(size=(140, 45)) as pilot:
        await pilot.see("Skipped")
        assert all(
            text in shown(app) for text in ("[b]Wren", *map(seconds, map(time_after, (0, 4))), "Skipped 1 recording")
        )
        await pilot.press("g")
        assert app.game.race.ghost.name == "[b]Wren"


async def test_a_pasted_result_line_is_raced_and_other_text_stays_text():
    app = NetrunnerApp(lambda app: app.show_challenges())
    async with app.run_test(size=SMALL) as pilot:
        await pilot.paste("[bold]x[/]")
        await pilot.press("enter", "q")
        assert ("[bold]x[/]q" in shown(app), app.game) == (True, None)
        await pilot.send(events.Paste(f"Netrunner Sprint | won | {SPRINT.text}"), "enter")
        assert app.game.replay.code == SPRINT


async def test_keys_typed_ahead_pass_over_the_field_and_change_a_new_codes_tier():
    app = NetrunnerApp(lambda app: app.show_challenges())
    async with app.run_test(size=SMALL) as pilot:
        await pilot.send("down", "down", "j", "left", "enter")
        assert (app.game.options.format, app.game.options.tier) == ("gauntlet", 5)


async def test_the_wheel_picks_and_stops_at_the_top():
    app = NetrunnerApp(lambda app: app.show_challenges())
    async with app.run_test(size=SMALL) as pilot:
        for kind, times, title in ((events.MouseScrollDown, 2, "NEW SPRINT"), (events.MouseScrollUp, 5, "DAILY")):
            await pilot.send(*(mouse_event(kind, (5, 5), 0) for _ in range(times)))
            await pilot.see(title)


@pytest.mark.parametrize("size", [SMALL, (120, 36), (200, 60)])
async def test_a_result_shows_its_last_split_and_the_gap_to_a_friend(size, tmp_path):
    theirs = friends_run(tmp_path, code=GAUNTLET)
    with races.against(theirs, "[/]W") as game:
        for action in winning(GAUNTLET):
            game.act(action)
    app = NetrunnerApp(lambda app: (app.play(game), app.show_ending(game)))
    async with app.run_test(size=size) as pilot:
        await pilot.see("3: out")
        assert all(text in shown(app) for text in ("Gap to [/]W", GAUNTLET.text, "Your best"))


async def test_a_replay_plays_steps_seeks_and_jumps():
    view = new_run(SPRINT.options).view
    waits = 2 * (next(beat.at_ms for beat in view.schedule if beat.kind == "wary") // view.deck.phase_ms // 2 + 2)
    game = raced(SPRINT, [FIRST_MOVE, *["wait"] * waits, "jack out"])
    app = NetrunnerApp(lambda app: app.watch_file(game.path))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("home", "right", "right", "left")
        assert f"> {FIRST_MOVE}" in shown(app)
        await pilot.press("a")
        assert re.search(r"^ [\d.]+ s Wary", shown(app), re.MULTILINE)
        await pilot.press("5")
        assert f"{waits // 2 + 1}/{waits + 2}" in shown(app)
        await pilot.press("up", "up", "up", "up", "space")
        await pilot.see("■ end")
    app = NetrunnerApp(lambda app: app.watch_file(raced().path))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("home", "s", "s", "s", "S")
        assert f"split: enter {seconds(SPLITS['enter'])}" in shown(app)


async def test_watching_keeps_up_and_moves_on_to_the_next_game():
    with races.start(SPRINT.options) as game:
        app = NetrunnerApp(lambda app: app.show_replay(Replay.follow(game.path), is_live=True, moves_on=True))
        async with app.run_test(size=SMALL) as pilot:
            game.act(FIRST_MOVE)
            await pilot.see(f"> {FIRST_MOVE}")
            assert "live" in shown(app)
            with races.again(game) as second:
                second.act("wait")
                await pilot.see("> wait")


@pytest.mark.parametrize("size", [SMALL, (140, 45)])
@pytest.mark.parametrize("page", ["challenges", "records", "replay"])
async def test_random_keys_break_none_of_these_pages(page, size):
    path = raced(GAUNTLET).path
    openings = {"challenges": NetrunnerApp.show_challenges, "records": NetrunnerApp.show_records}
    keys = [*"asAS059hjklc-+é", "up", "down", "down", "left", "right", "tab", "end", "pagedown", "backspace"]
    luck, app = Stream(0, page), NetrunnerApp(openings.get(page, lambda app: app.watch_file(path)))
    async with app.run_test(size=size) as pilot:
        for _ in range(250):
            await pilot.send(luck.pick(keys))
            assert [cell_len(line) for line in shown(app).split("\n")] == [size[0]] * size[1]
            assert not app.screen.query("Toast.-error")
    assert app.bug is None
