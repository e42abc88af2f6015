"""The pages, driven by Pilot."""

from time import monotonic

from rich.cells import cell_len

from netrunner.content.settings import commands_on
from netrunner.core.luck import Stream
from netrunner.netgen.options import RunOptions
from netrunner.session.game import Game
from tests.ui.tui.pilot import key_event, place_of, shown
from tests.ui.tui.seats import TO_THE_VAULT, app_of, game_of, guarded_net, prose

SMALL = (80, 24)


async def test_from_the_title_through_the_briefing_to_the_debrief_and_another_go():
    app = app_of()
    async with app.run_test(size=SMALL) as pilot:
        assert "Continue" not in shown(app)
        await pilot.press("tab", *["right", "down"] * 3, "down", "down", *"[b]x", "enter")
        assert app.game.options == RunOptions("[b]x", tier=2, kit="breaker", job="steal")
        assert "BRIEFING" in shown(app)
        await pilot.press("enter", "x", "y")
        assert "Walked" in shown(app)
        assert "seed [b]x" in shown(app)
        first = app.game
        await pilot.press("a")
        assert app.game is not first
        assert app.game.options == first.options
    assert app.bug is None


async def test_the_title_continues_the_last_run():
    with Game.start(RunOptions("again")) as game:
        game.act("wait")
    app = app_of()
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("enter")
        assert app.game.run.view == game.run.view


async def test_the_title_names_a_damaged_save_and_stays_usable():
    with Game.start(RunOptions("again")) as game:
        game.act("wait")
    game.path.write_text("not a save\n")
    app = app_of()
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("enter")
        assert "Netrunner save" in prose(app)
        await pilot.press("down", "enter")
        assert "BRIEFING" in shown(app)


def slotted(app):
    return [slot.program for slot in app.game.run.view.deck.programs if slot.state != "spare"]


async def test_slots_can_be_edited_until_the_clock_starts():
    app = app_of(Game.start(RunOptions("slots")))
    async with app.run_test(size=SMALL) as pilot:
        before = slotted(app)
        await pilot.press("b", "down", "space")
        assert slotted(app) == before[1:]
        await pilot.press("space", "plus")
        assert slotted(app) == [*before[1:-1], before[0], before[-1]]
        await pilot.press("enter", "w", "b", "down", "space")
        assert "Once the clock has started" in shown(app)


async def test_the_mouse_picks_a_system_and_takes_an_option(tmp_path):
    app = app_of(game_of(guarded_net(), tmp_path))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.click(offset=place_of(app, "step-2"))
        await pilot.click(offset=place_of(app, "Travel to step-2"))
        assert app.game.run.view.at == "step-2"
        await pilot.click(offset=place_of(app, "help"))
        assert "Type to search" in shown(app)


async def test_a_mistyped_action_is_explained_and_can_be_mended(tmp_path):
    app = app_of(game_of(guarded_net(), tmp_path))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("colon", *"wiat", "enter")
        assert "`wiat` is not an action. Try: wait" in shown(app)
        await pilot.press("ctrl+u", "g", "tab", "enter")
        assert app.game.run.view.at == "step-1"


async def test_help_explains_what_is_under_the_cursor_and_searches(tmp_path):
    game = game_of(guarded_net(), tmp_path)
    for action in TO_THE_VAULT[:3]:
        game.act(action)
    app = app_of(game)
    async with app.run_test(size=(124, 24)) as pilot:
        await pilot.press("question_mark")
        assert "It guards the main floor" in shown(app)
        await pilot.press(*"moat")
        assert "Slip through in the gap" in shown(app)


async def test_new_danger_drops_the_keys_typed_ahead_that_would_act_and_says_so(tmp_path):
    game = game_of(guarded_net(), tmp_path)
    for action in TO_THE_VAULT:
        game.act(action)
    app = app_of(game)
    async with app.run_test(size=SMALL) as pilot:
        await pilot.send("1", "tab", ".")
        assert "typed ahead was dropped" in shown(app)
        assert app.screen.ui.cursor.face == "net"
        assert game.run.view.clock_ms == game.run.view.tasks[0].started_ms + 200


async def test_a_small_terminal_gets_a_message_takes_no_turn_and_recovers(tmp_path):
    app = app_of(game_of(guarded_net(), tmp_path))
    async with app.run_test(size=(60, 20)) as pilot:
        await pilot.press("1")
        assert "too small: 60×20" in shown(app)
        assert app.game.run.view.clock_ms == 0
        await pilot.resize_terminal(140, 45)
        assert [cell_len(line) for line in shown(app).split("\n")] == [140] * 45
        assert "DECK" in shown(app)


async def test_random_keys_break_no_page():
    staying = [each for name, each in commands_on("run").items() if name not in ("quit", "exit", "jack-out", "leave")]
    keys = [*(key for each in staying for key in each.keys), *"111112222233...", "enter", "right", "tab", " ", "a", "é"]
    luck, app = Stream(0, "keys"), app_of(Game.start(RunOptions("monkey", tier=3)))
    async with app.run_test(size=SMALL) as pilot:
        for _ in range(400):
            await pilot.send(key_event(luck.pick(keys), monotonic() + 1))
            assert [cell_len(line) for line in shown(app).split("\n")] == [80] * 24
    assert app.bug is None
