"""Plainer terminals, odd text, and terminals that misbehave."""

import fcntl
import json
import os
import pty
import re
import termios

import pytest
from pexpect.fdpexpect import fdspawn
from rich.cells import cell_len

from netrunner.cli.root import BUG
from netrunner.core.luck import Stream
from netrunner.netgen.options import RunOptions
from netrunner.session import news
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.preferences import Preferences
from netrunner.text.themes import SHIPPED
from netrunner.ui.tui.app import NetrunnerApp
from tests.cli.driving import SCRIPTS, SHORT, finish, netrunner, start
from tests.netgen.test_odd_scenarios import PUBLIC
from tests.ui.tui.pilot import shown
from tests.ui.tui.seats import app_of
from tests.ui.tui.terminals import PATIENCE_S, Terminal

ODD = "[/]漢e\u0301\x1b[2J😀"
ODD_MODULE = """
label = "[/]漢e\\u0301"
summary = "\\u001b[2J[bold]"
voice = "漢漢\\u001b]0;x\\u0007 {hint}"
danger = ["漢漢漢漢漢漢漢漢漢漢漢漢", "[/]", "e\\u0301"]
[names.programs]
recon = "漢漢漢漢漢漢漢"
password = "[red]e\\u0301漢"
alarm = "\\u001b[0m"
[events]
connected = "漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢漢 {system} }{"
"""


def actions_in(save):
    return [line["action"] for line in map(json.loads, save.read_text().splitlines()) if line["type"] == "step"]


def is_whole(app):
    lines = shown(app).split("\n")
    return [cell_len(line) for line in lines] == [app.size.width] * app.size.height and "".join(lines).isprintable()


def colour_codes(raw):
    return {int(code) for codes in re.findall(rb"\x1b\[([\d;]+)m", raw) for code in codes.split(b";")}


def won_in(terminal, folder):
    """`folder` is where it saves."""
    terminal.see(" s end")
    (save,), alongside = folder.glob("*.jsonl"), Game.unsaved(SHORT.options)
    for turn, action in enumerate(SHORT.actions, start=1):
        terminal.child.send(f":{action}\r")
        terminal.until(lambda turn=turn: save.read_bytes().count(b'{"type":"step"') >= turn)
        before = alongside.run.view
        alongside.act(action)
        # Keys that come hard on new danger are dropped.
        terminal.listen(0.5 * news.is_new_danger(before, alongside.run.view, alongside.news))
    terminal.see("again")
    assert re.search("Won|Clean", "".join(terminal.screen.display))
    terminal.child.send("q")
    assert terminal.finish() == 0
    return terminal.raw


def test_a_run_is_won_with_no_colour(home):
    codes = colour_codes(won_in(Terminal(*SHORT.arguments, NO_COLOR="1"), home / "saves"))
    assert {1, 7} <= codes <= {0, 1, 3, 4, 7, 9, 39, 49}


def test_a_run_is_won_on_the_console_of_linux_in_sixteen_colours_and_ascii(home):
    raw = won_in(Terminal(*SHORT.arguments, TERM="linux"), home / "saves")
    assert raw.isascii()
    assert 96 in colour_codes(raw)
    assert not {38, 48} & colour_codes(raw)


def test_a_run_is_won_in_ascii_under_the_c_locale(tmp_path):
    arguments = [*SHORT.arguments, "--ascii", "--module=neon", "--save", tmp_path / "é漢.jsonl"]
    assert won_in(Terminal(*arguments, LANG="C", LC_ALL="C"), tmp_path).isascii()


def test_plain_ascii_spells_out_a_seed_of_other_letters():
    ran = finish(start("play", "--ascii", "--seed", "é漢"), ["jack out"])
    assert (ran.out + ran.err).isascii()
    assert r"Seed: \xe9\u6f22" in ran.out


def test_five_hundred_keys_at_once_and_resizes_among_them_lose_none(tmp_path):
    (scenario := tmp_path / "quiet.toml").write_text(PUBLIC)
    terminal = Terminal("play", "--scenario", scenario, "--save", tmp_path / "run.jsonl")
    terminal.see(" s end")
    terminal.child.send("jk\t\t\tppppw" * 50)
    for rows, columns in ((45, 140), (30, 100), (24, 80)):
        terminal.child.setwinsize(rows, columns)
        terminal.listen(0.05)
    terminal.see(" 10.0 s ")
    terminal.child.send("q")
    assert terminal.finish() == 0
    assert actions_in(tmp_path / "run.jsonl") == ["wait"] * 50


def test_text_that_is_pasted_into_a_run_waits_at_the_prompt():
    terminal = Terminal("play", "--seed=7")
    terminal.see(" s end")
    terminal.child.send("\x1b[200~wait\x1b[201~")
    terminal.see(":wait")
    assert " 0.0 s " in terminal.screen.display[1]
    terminal.child.send("\rq")
    assert terminal.finish() == 0


@pytest.mark.parametrize("is_signalled", [True, False])
def test_a_terminal_that_goes_away_ends_the_game_and_loses_nothing(home, tmp_path, is_signalled):
    near, far = pty.openpty()
    termios.tcsetwinsize(far, (24, 80))

    def take_the_terminal():
        os.setsid()
        if is_signalled:
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)

    streams, env = dict.fromkeys(("stdin", "stdout", "stderr"), far), {"TERM": "xterm", "COLUMNS": "80", "LINES": "24"}
    process = start("play", "--seed=7", "--save", tmp_path / "run.jsonl", prepare=take_the_terminal, env=env, **streams)
    os.close(far)
    try:
        with fdspawn(near, timeout=PATIENCE_S) as terminal:
            terminal.expect(" s end")
            terminal.send("w")
            terminal.expect("0.4 s")
        assert process.wait(PATIENCE_S) != BUG
    finally:
        process.kill()
    assert not (home / "reports").exists()
    with Game.resume(tmp_path / "run.jsonl") as game:
        assert game.run.view.clock_ms == 375


async def test_a_resize_keeps_what_is_typed_and_every_page_that_is_open():
    app = app_of(Game.start(RunOptions("7")))
    async with app.run_test(size=(80, 24)) as pilot:
        for keys, kept in ((":wa", ":wa"), (["ctrl+p", *"brie"], "brie "), (["escape", "f4"], "Background")):
            await pilot.press(*keys)
            for size in ((30, 8), (161, 51), (80, 24)):
                await pilot.resize_terminal(*size)
                assert is_whole(app)
            assert kept in shown(app)


@pytest.mark.parametrize(("name", "size"), [*zip((*SHIPPED, "odd"), [(160, 50), (100, 30), (80, 24)] * 2, strict=True)])
async def test_every_page_of_a_run_is_whole_in_every_module_whatever_the_text(home, name, size):
    (home / "modules").mkdir()
    (home / "modules/odd.toml").write_text(ODD_MODULE, encoding="utf-8")
    game = Game.start(RunOptions(ODD, tier=3))
    app, luck = NetrunnerApp(lambda app: app.play(game), Preferences(module=name)), Stream(0, name)
    assert app.preferences.problems == []
    async with app.run_test(size=size) as pilot:
        for _ in range(60):
            await pilot.send(luck.pick([*"11112vhjkl", "tab"]))
            assert is_whole(app)
            if game.outcome:
                break
        for key in ("b", "down", "b", "m", "m", "?", "enter", "f4", "escape", "x", "y", "y"):
            await pilot.press(key)
            assert is_whole(app)
        assert "[/]漢" in shown(app)
    assert app.bug is None


async def test_an_odd_handle_stays_text_on_every_page_of_a_career():
    app = NetrunnerApp(lambda app: app.take_up(CareerGame.start(ODD, "3d6")))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.paste(ODD)
        for key in ["enter"] * 5 + ["m", "m", "up", "enter", "enter"]:
            await pilot.press(key)
            assert is_whole(app)
        assert "[/]漢" in shown(app)


@pytest.mark.parametrize("script", SCRIPTS[:2], ids=str)
def test_plain_mode_has_no_drawing_in_any_module(script):
    for name in SHIPPED:
        assert netrunner(*script.arguments, "--plain", "--module", name, typed=script.actions).out.isascii()


def first_screen(**variables):
    terminal = Terminal("play", "--seed=harbour", "--tier=3", **variables)
    terminal.see(" s end")
    terminal.child.send("q")
    assert terminal.finish() == 0
    return terminal.raw


@pytest.mark.parametrize("locale", [{"LC_ALL": "C"}, {"LANG": "POSIX", "LC_ALL": "", "LC_CTYPE": ""}], ids=str)
def test_the_c_locale_alone_gives_ascii(locale):
    assert first_screen(**locale).isascii()


@pytest.mark.parametrize(("no_colour", "settings"), [("", ""), ("1", "palette = 'colour-blind'")])
def test_an_empty_no_color_or_your_own_palette_gives_colour(no_colour, settings, home):
    (home / "settings.toml").write_text(settings)
    raw = first_screen(NO_COLOR=no_colour)
    assert (38 in colour_codes(raw), raw.isascii()) == (True, False)
