"""The run's `:` line."""

from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import MAX_TEXT
from netrunner.session.game import Game
from netrunner.ui.tui.widgets.action_prompt import ActionPrompt
from tests.ui.tui.seats import app_of, prose
from tests.ui.tui.terminals import Terminal
from tests.ui.tui.test_access import actions_in


def typed(app):
    return app.screen.query_one(ActionPrompt).text


async def test_the_cursor_moves_and_a_paste_goes_in_at_it():
    app = app_of(Game.start(RunOptions("7")))
    async with app.run_test() as pilot:
        await pilot.press(":", *"at", "left")
        await pilot.paste("i")
        await pilot.press("home", "w", "end", "x", "backspace")
        assert typed(app) == "wait"
        await pilot.press("ctrl+u", "backspace", "w")
        assert app.game.run.view.clock_ms == app.game.run.view.deck.phase_ms


async def test_up_and_down_go_through_the_lines_that_were_sent_and_back_to_the_draft():
    app = app_of(Game.start(RunOptions("7")))
    async with app.run_test() as pilot:
        await pilot.send(":", *"wait", "enter", ":", *"wait", "enter", ":", *"wiat", "enter", "escape", ":", "g")
        lines = []
        for key in ("up", "up", "up", "down", "down", "down"):
            await pilot.send(key)
            lines.append(typed(app))
        assert lines == ["wiat", "wait", "wait", "wiat", "g", "g"]


async def test_a_line_that_is_too_long_is_refused_and_not_cut():
    app = app_of(game := Game.start(RunOptions("7")))
    async with app.run_test() as pilot:
        await pilot.paste("wait" + " " * MAX_TEXT + "+ jack out")
        await pilot.press("enter")
        assert (actions_in(game.path), f"{MAX_TEXT:,}" in prose(app)) == ([], True)


def test_in_a_terminal_one_write_goes_through_prompts_the_palette_and_other_pages_in_order(tmp_path):
    first = new_run(RunOptions("7")).menu.of("go")[0].text
    terminal = Terminal("play", "--seed=7", "--save", tmp_path / "run.jsonl")
    terminal.see(" s end")
    terminal.child.send(f":{first}\rwb\r\x10one phase\r?moat\r:\x1b[A\x15wait\rmq:jack\x15\x7fw" + "q")
    assert terminal.finish() == 0
    assert actions_in(tmp_path / "run.jsonl") == [first, *["wait"] * 4]
