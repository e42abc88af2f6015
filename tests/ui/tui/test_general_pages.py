"""The title, the settings, the codex and the reading pages."""

import pytest
from textual import events

from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import MAX_TEXT
from netrunner.session import preferences
from netrunner.session.game import Game
from netrunner.session.preferences import Preferences
from netrunner.text import codex
from netrunner.ui.tui.app import NetrunnerApp
from tests.ui.tui.pilot import segments_of, shown
from tests.ui.tui.seats import app_of, game_of, guarded_net, prose
from tests.ui.tui.terminals import Terminal

EVERY_PAGE = [(), ("tab", "space"), ("escape", "f4"), ("down",) * 3, ("tab",), ("escape", "f1"), ("down", "tab")]
"""From the title, the keys that lead from each state to the next."""


async def test_a_run_is_chosen_and_started_with_the_mouse():
    app = app_of()
    async with app.run_test() as pilot:
        for text in ("Small business", "Corporation", "Ghost", "Duelist", "A fresh one"):
            await pilot.click(text)
        await pilot.press(*"q1", "left", "-")
        await pilot.click("New run")
        assert app.game.options == RunOptions("q-1", tier=3, kit="duelist")


async def test_keys_typed_ahead_go_through_a_list_that_drops_down():
    app = app_of()
    async with app.run_test() as pilot:
        await pilot.send("l", " ", "j", "j", "enter", "j", " ", "j", "escape", "k", "k", "7", "enter", "enter", "w")
        assert (app.game.options, app.screen.kind) == (RunOptions("7", tier=3), "run")
        assert app.game.run.view.clock_ms > 0


def test_in_a_terminal_one_write_goes_from_the_title_through_the_settings_into_a_run():
    terminal = Terminal()
    terminal.see("New run")
    terminal.child.send(",jjjjj q\tk7\r\rww")
    terminal.see(" 0.8 s ")
    terminal.child.send("q")
    assert (terminal.finish(), preferences.read().hints) == (0, False)


def test_in_a_terminal_nothing_but_ascii_is_sent_once_it_is_switched_on():
    terminal = Terminal()
    terminal.see("New run")
    for keys, text in (("?", "How to play"), ("\x1bOS", "Background"), ("jjj ", "==* On")):
        terminal.child.send(keys)
        terminal.see(text)
    terminal.raw = b""
    for keys, text in (("q", "How to play"), ("\r\t ", "Megacorp"), ("\x10", "Search the"), ("names\r", "True names.")):
        terminal.child.send(keys)
        terminal.see(text)
    terminal.child.send("\x03")
    assert (terminal.finish(), terminal.raw.isascii()) == (0, True)


async def test_the_title_keeps_the_last_runs_options_and_all_its_handicaps():
    options = RunOptions("7", tier=2, job="scrub", handicaps=("no-cover", "glass-jaw"))
    app = app_of(Game.start(options))
    async with app.run_test() as pilot:
        await pilot.press("L")
        await pilot.paste("7")
        await pilot.press("enter")
        assert (app.screen.kind, app.game.options) == ("briefing", options)


async def test_a_seed_that_is_too_long_is_refused_and_not_cut():
    app = app_of()
    async with app.run_test() as pilot:
        await pilot.paste("x" * (MAX_TEXT + 200))
        await pilot.press("enter")
        assert (app.game, f"at most {MAX_TEXT:,} characters" in prose(app)) == (None, True)


async def test_typing_goes_on_where_it_was_after_the_terminal_has_lost_the_focus():
    app = app_of()
    async with app.run_test() as pilot:
        await pilot.paste("a")
        await pilot.send(events.AppBlur(), "q", "enter")
        assert app.game.options.seed == "aq"


async def test_opening_the_settings_saves_nothing_and_their_controls_follow_other_keys():
    app = NetrunnerApp(lambda app: app.show_title(), Preferences(module="castle", ascii=True))
    async with app.run_test() as pilot:
        await pilot.press("f4", *["down"] * 8)
        assert not preferences.settings_path().exists()
        await pilot.press("M", "f12")
        assert f"Module {app.preferences.module.label} " in prose(app)
        assert (preferences.read().module, preferences.read().ascii) == (app.preferences.settings.module, False)


async def test_the_settings_pass_over_a_broken_module_and_name_it(home):
    (home / "modules").mkdir()
    (home / "modules/bad.toml").write_text("label = 3")
    (home / "modules/good.toml").write_text('label = "[/]Mine"')
    app = app_of()
    async with app.run_test(size=(120, 40)) as pilot:
        await pilot.press("f4", "left")
        assert (preferences.read().module, "Module [/]Mine" in prose(app), "Skipped" in prose(app)) == (
            "good",
            True,
            True,
        )


async def test_a_key_is_rebound_with_the_mouse_and_given_back():
    app = app_of()
    async with app.run_test() as pilot:
        await pilot.press("f4")
        await pilot.click("Retry", times=2)
        await pilot.press("z")
        assert "Retry z yours" in prose(app)
        await pilot.press("backspace")
        assert (preferences.read().keys, "Retry r " in prose(app)) == ({}, True)


async def test_every_title_of_the_codex_is_whole_in_its_list():
    app = app_of()
    async with app.run_test() as pilot:
        await pilot.press("?")
        longest = max((each.title for each in codex.entries()), key=len)
        await pilot.paste(longest)
        assert shown(app).count(longest) >= 2
        assert "…" not in shown(app)


async def test_the_codex_scrolls_picks_by_a_click_and_says_when_nothing_is_found():
    app = app_of()
    async with app.run_test() as pilot:
        await pilot.press("?")
        assert "Rub out a letter" not in prose(app)
        await pilot.press("pagedown")
        assert "Choose or switch" not in prose(app)
        await pilot.press("tab", "end")
        assert "Rub out a letter" in prose(app)
        await pilot.click("Wires")
        assert shown(app).count("Wires") >= 2
        await pilot.paste("zzzz")
        assert "Nothing found" in shown(app)
        await pilot.press("?")
        assert app.screen.kind == "title"


async def test_the_messages_open_at_their_end_and_scroll_back(tmp_path):
    game = game_of(guarded_net(), tmp_path)
    order = f"Steal {game.run.view.job.prize_label}"
    for action in ["go step-1", "go home"] * 20:
        game.act(action)
    app = app_of(game)
    async with app.run_test() as pilot:
        await pilot.press("m")
        assert order not in shown(app)
        for key in ("left", "k"):
            await pilot.press(key)
        assert order in shown(app)
        await pilot.press("m")
        assert app.screen.kind == "run"


@pytest.mark.parametrize("size", [(80, 24), (200, 60)], ids=str)
@pytest.mark.parametrize(("palette", "colours"), [("sixteen", "STANDARD"), ("none", "DEFAULT")])
async def test_these_pages_are_whole_on_a_plain_terminal(palette, colours, size):
    app = NetrunnerApp(lambda app: app.show_title(), Preferences(palette=palette, ascii=True))
    async with app.run_test(size=size) as pilot:
        for keys in EVERY_PAGE:
            await pilot.press(*keys)
            segments = [each for line in segments_of(app) for each in line if each.text.strip()]
            assert shown(app).isascii()
            assert {colour.type.name for each in segments for colour in (each.style.color, each.style.bgcolor)} == {
                colours
            }
            if palette == "none":
                assert any(each.style.reverse for each in segments)
            else:
                assert [each.text for each in segments if each.style.color == each.style.bgcolor] == []
