"""The real program in a real terminal."""

import signal

import pytest

from netrunner.session.game import Game
from tests.ui.tui.terminals import Terminal

LEAVE_ALTERNATE_SCREEN, SHOW_CURSOR = b"\x1b[?1049l", b"\x1b[?25h"


@pytest.mark.parametrize("stop", ["\x03", signal.SIGTERM, signal.SIGHUP])
def test_being_stopped_saves_and_leaves_the_terminal_usable(tmp_path, stop):
    terminal = Terminal("play", "--seed", "7", "--save", tmp_path / "run.jsonl")
    terminal.see(" s end")
    terminal.child.send("w")
    terminal.see(" 0.4 s ")
    terminal.child.send(stop) if isinstance(stop, str) else terminal.child.kill(stop)
    assert terminal.finish() == 0
    assert terminal.is_cooked
    assert LEAVE_ALTERNATE_SCREEN in terminal.raw
    assert SHOW_CURSOR in terminal.raw
    assert b"Traceback" not in terminal.raw
    with Game.resume(tmp_path / "run.jsonl") as game:
        assert game.run.view.clock_ms == 375


def test_keys_typed_ahead_reach_the_pages_that_earlier_ones_open():
    terminal = Terminal()
    terminal.see("New run")
    terminal.child.send("\x1b[200~7\x1b[201~\r\rww:wait\r")
    terminal.see(" 1.1 s ")
    terminal.child.send("q")
    assert terminal.finish() == 0


def test_a_resize_redraws_at_once():
    terminal = Terminal("play", "--seed", "7")
    terminal.see(" s end")
    terminal.screen.resize(45, 140)
    terminal.child.setwinsize(45, 140)
    terminal.see("Memory □")
    terminal.child.send("q")
    assert terminal.finish() == 0


def test_a_bug_restores_the_terminal_and_names_its_report(home):
    sabotage = (
        "import netrunner.cli, netrunner.ui.tui.run_ui as d; d.RunUI.wait = lambda self: 1 / 0; netrunner.cli.main()"
    )
    terminal = Terminal("play", "--seed", "7", program=("-c", sabotage))
    terminal.see(" s end")
    terminal.child.send(".")
    assert terminal.finish() == 70
    assert terminal.is_cooked
    assert b"Traceback" not in terminal.raw
    (report,) = (home / "reports").iterdir()
    assert report.name.encode() in terminal.raw
    assert "ZeroDivisionError" in report.read_text()
