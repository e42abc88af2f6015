"""Only a key or a click that the player meant acts."""

import shutil
import sys
import time

import pytest
from textual import events

from netrunner.netgen.options import RunOptions
from netrunner.session import career_game, preferences
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.practice import drills
from netrunner.session.preferences import Preferences
from netrunner.session.racing import races
from netrunner.ui.tui.app import NetrunnerApp
from netrunner.ui.tui.guards import ClickGuard
from netrunner.ui.tui.input_guard import RepeatedKey
from netrunner.ui.tui.screens.career_news import NewsPage
from tests.career.samples import after_a_job, at_job
from tests.session.racing.samples import SPRINT
from tests.ui.tui.pilot import key_event, mouse_event, place_of
from tests.ui.tui.seats import TO_THE_VAULT, app_of, game_of, guarded_net, prose
from tests.ui.tui.terminals import Terminal
from tests.ui.tui.test_access import actions_in
from tests.ui.tui.test_app import SMALL


@pytest.fixture
def _deliberate_keys():
    """Here the guard keeps its real times, and each key is given the time at which it came."""


async def hold(pilot, key, repeats=20, after_s=0.0):
    """A press; half a second later, thirty repeats a second. Gives when it was let go, counted from now."""
    start, times = time.monotonic(), [after_s + (0.5 + number / 30 if number else 0) for number in range(repeats + 1)]
    kinds = [events.Key, events.Key, *[RepeatedKey] * repeats]
    await pilot.send(*(key_event(key, start + at_s, kind) for at_s, kind in zip(times, kinds, strict=False)))
    await pilot.pause()
    return times[-1]


def before_the_alarm(folder):
    game = game_of(guarded_net(), folder)
    for action in (*TO_THE_VAULT, "download"):
        game.act(action)
    return game


async def test_a_held_key_stops_at_a_warning_and_acts_again_once_it_is_let_go(tmp_path):
    app = app_of(game := before_the_alarm(tmp_path))
    async with app.run_test(size=SMALL) as pilot:
        await hold(pilot, ".", repeats=0)
        at_the_warning = game.run.view.clock_ms
    app = app_of(game := before_the_alarm(tmp_path / "held"))
    async with app.run_test(size=SMALL) as pilot:
        let_go_s = await hold(pilot, ".")
        await pilot.pause(0.3)
        assert (game.run.view.clock_ms, "you are holding" in prose(app)) == (at_the_warning, True)
        await hold(pilot, ".", repeats=0, after_s=let_go_s + 0.5)
        assert game.run.view.clock_ms > at_the_warning


async def test_a_held_key_that_stutters_is_still_held(tmp_path):
    app = app_of(game := before_the_alarm(tmp_path))
    async with app.run_test(size=SMALL) as pilot:
        await hold(pilot, ".", repeats=0)
        at_the_warning = game.run.view.clock_ms
    app = app_of(game := before_the_alarm(tmp_path / "held"))
    async with app.run_test(size=SMALL) as pilot:
        # In one burst, so that the gaps are these and not the machine's.
        start, repeats = time.monotonic(), [0.5 + number / 30 for number in range(20)]
        times = [0, *repeats, repeats[-1] + 0.4, repeats[-1] + 0.43]
        await pilot.send(*(key_event(".", start + at_s) for at_s in times))
        await pilot.pause(0.4)
        assert game.run.view.clock_ms == at_the_warning


async def test_a_second_press_after_a_warning_is_delayed_and_not_lost(tmp_path):
    app = app_of(game := before_the_alarm(tmp_path))
    async with app.run_test(size=SMALL) as pilot:
        await hold(pilot, ".", repeats=1)
        at_the_warning = game.run.view.clock_ms
        for _ in range(600):
            if game.run.view.clock_ms > at_the_warning:
                return
            await pilot.pause(0.05)
        pytest.fail("The key never acted.")


async def test_a_held_key_with_nothing_new_goes_on_acting():
    app = app_of(game := Game.start(RunOptions("7")))
    async with app.run_test(size=SMALL) as pilot:
        await hold(pilot, "w", repeats=5)
    assert actions_in(game.path) == ["wait"] * 6


@pytest.mark.parametrize(
    ("before", "key", "taken"), [("b", "enter", []), ("m", "q", []), (":wait", "enter", ["wait"])], ids=str
)
async def test_a_held_key_that_closes_something_does_nothing_more(before, key, taken):
    app = app_of(game := Game.start(RunOptions("harbour", tier=3)))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press(*before)
        await hold(pilot, key)
        await pilot.pause(0.3)
        assert (actions_in(game.path), app.screen.kind, app.is_running, app.return_code) == (taken, "run", True, None)


async def test_holding_enter_on_the_job_board_takes_the_job_and_spends_no_week():
    game = CareerGame.start("a", "3d6")
    game.act("begin")
    app = NetrunnerApp(lambda app: app.take_up(game))
    async with app.run_test(size=SMALL) as pilot:
        await hold(pilot, "enter")
        await pilot.pause(0.3)
    assert [action.split()[0] for action in actions_in(game.path)] == ["begin", "take"]


def test_a_second_click_that_has_drifted_is_still_a_double_click():
    def click(x, at_s):
        event = mouse_event(events.MouseUp, (x, 5))
        event.time = at_s
        return guard.admits(event, event, acts=True)

    guard = ClickGuard()
    assert [click(10, 0), click(11, 0.15), click(11, 0.7), click(30, 0.8)] == [True, False, True, True]


async def test_holding_enter_on_the_title_takes_no_turn():
    app = app_of()
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("down")
        await hold(pilot, "enter")
        await pilot.pause(0.3)
        assert actions_in(app.game.path) == []


@pytest.mark.parametrize(
    ("before", "opener"),
    [((), "x"), ((), "H"), (("w",), "u"), (("ctrl+p", *"jack"), "enter")],
    ids=["jack out", "hint", "rewind", "palette"],
)
@pytest.mark.parametrize("answer", ["y", "escape"])
async def test_the_key_that_opens_a_question_never_answers_it(before, opener, answer):
    app = app_of(game := races.start(SPRINT.options))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press(*before)
        let_go_s = await hold(pilot, opener)
        await hold(pilot, opener, repeats=0, after_s=let_go_s + 5)
        await pilot.pause()
        assert (game.run.state.is_ranked, game.outcome, "go ahead" in prose(app)) == (True, None, True)
        await pilot.press(answer)
        if (opener, answer) == ("H", "y"):
            await pilot.see("plays it")
        assert "go ahead" not in prose(app)
        assert bool(game.outcome or not game.run.state.is_ranked) == (answer == "y")


async def test_a_question_opened_by_y_is_answered_by_enter():
    game = Game.start(RunOptions("7"))
    app = NetrunnerApp(lambda app: app.play(game), Preferences(keys={"jack-out": ("y",)}))
    async with app.run_test(size=SMALL) as pilot:
        await hold(pilot, "y")
        assert (game.outcome, "not done. Enter go ahead" in prose(app)) == (None, True)
        await pilot.press("enter")
        assert game.outcome.result == "walked"


async def test_enter_held_in_the_settings_does_not_bind_itself():
    app = app_of()
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("f4", *["down"] * 7)
        await hold(pilot, "enter")
        assert "Press new key" in prose(app)
        await pilot.press("z")
        assert preferences.read().keys == {"preview": ("z",)}


async def test_enter_alone_never_settles_a_dilemma():
    arrivals = (after_a_job(at_job(number)) for number in range(1, 10))
    game, arrival = (
        CareerGame.start("tests", "3d6"),
        next(each for each in arrivals if each.career.life.stage == "choice"),
    )
    game.write([career_game.arrival(arrival)], arrival.career, None)
    app = NetrunnerApp(lambda app: app.take_up(game))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("enter", "enter")
        assert (type(app.screen), game.career.life.stage) == (NewsPage, "choice")
        await pilot.press("down", "enter")
        assert game.career.life.stage != "choice"


@pytest.mark.parametrize(("button", "times", "moves"), [(3, 1, 0), (2, 1, 0), (1, 2, 1), (1, 3, 1)])
async def test_only_the_left_button_acts_and_only_once(button, times, moves, tmp_path):
    app = app_of(game := game_of(guarded_net(), tmp_path))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.click(offset=place_of(app, "Go to"), button=button, times=times)
    assert len(actions_in(game.path)) == moves


async def test_a_double_click_on_a_list_picks_and_opens():
    app = NetrunnerApp(lambda app: app.show_challenges())
    async with app.run_test(size=SMALL) as pilot:
        await pilot.click(offset=place_of(app, "Clockwork"), times=2)
        assert app.game.race is not None


async def test_a_question_can_be_answered_with_the_mouse_but_not_by_the_click_that_opened_it():
    app = app_of(game := Game.start(RunOptions("7")))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.click("x out", times=2)
        assert game.outcome is None
        await pilot.click(offset=place_of(app, "go ahead"))
        assert game.outcome.result == "walked"


def running(tmp_path, *more, **options):
    terminal = Terminal("play", "--seed=harbour", "--tier=3", "--save", tmp_path / "run.jsonl", *more, **options)
    terminal.see(" s end")
    terminal.child.delaybeforesend = None
    return terminal


def send(terminal, *parts):
    """A number is a pause in seconds."""
    for part in parts:
        terminal.child.send(part) if isinstance(part, str | bytes) else terminal.listen(part)


def test_in_a_terminal_noise_takes_no_turn_and_the_game_goes_on(tmp_path):
    terminal = running(tmp_path, size=(140, 45))
    send(terminal, "\x1b[<35;", 0.3, "12;11M", b"\x1b[MC\x8e*", b"\xff", "\x1b]11;rgb:1111/2222/3333\x07")
    x, y = next((line.index("Go to"), y) for y, line in enumerate(terminal.screen.display) if "Go to" in line)
    send(terminal, f"\x1b[<0;2;2M\x1b[<32;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")
    send(terminal, "\x1b[200~wait\x1b[201~\r", "\x03")
    assert terminal.finish() == 0
    assert actions_in(tmp_path / "run.jsonl") == ["wait"]
    assert b"\x1b[>" not in terminal.raw, "It must not ask for the kitty keyboard flags."


def test_in_a_terminal_esc_cancels_a_prompt_or_a_chain_whatever_follows(tmp_path):
    terminal = running(tmp_path)
    send(terminal, ":jack out", "\x1b\r", "+1")
    terminal.see("Chain")
    send(terminal, "\x1b\r")
    terminal.until(lambda: "Chain" not in "".join(terminal.screen.display))
    send(terminal, "q")
    assert (terminal.finish(), actions_in(tmp_path / "run.jsonl")) == (0, [])


def test_in_a_terminal_a_lone_modifier_does_not_stop_a_hint(tmp_path):
    terminal = running(tmp_path)
    send(terminal, "Hy\x1b[57443;3u\x1b[57358u")
    terminal.see("plays it")
    send(terminal, "q")
    assert terminal.finish() == 0


def test_in_a_terminal_a_held_key_stops_before_black_ice_hits(tmp_path):
    with Game.start(drills.options_for("sleeping-dragon"), tmp_path / "run.jsonl") as game:
        for step in drills.follow_script(game.run, drills.drill("sleeping-dragon").mistake[:-1]):
            game.act(step.action)
    terminal = Terminal("resume", game.path)
    terminal.see(" s end")
    terminal.child.delaybeforesend = None
    for _ in range(40):
        send(terminal, ".")
        time.sleep(1 / 30)
    terminal.see("you are holding")
    send(terminal, "\x03")
    assert terminal.finish() == 0
    with Game.resume(tmp_path / "run.jsonl") as game:
        assert (game.run.view.body, any(each.danger for each in game.run.view.timeline)) == (10, True)


@pytest.mark.parametrize(("keys", "taken"), [("exit = 'f9'", []), ("wait-on = ['ctrl+c', 'ctrl+z']", ["wait"] * 2)])
def test_ctrl_c_quits_unless_the_player_has_bound_it(keys, taken, tmp_path):
    preferences.settings_path().write_text(f"[keys]\n{keys}\n")
    terminal = running(tmp_path)
    send(terminal, "\x03\x1aq" if taken else "\x03")
    assert (terminal.finish(), actions_in(tmp_path / "run.jsonl")) == (0, taken)


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
def test_ctrl_z_suspends_even_under_a_launcher_and_fg_redraws():
    shell = Terminal(program=("-c", "import os; os.execvp('bash', ['bash', '--norc', '-i'])"), PS1="ready>")
    shell.see("ready>")
    shell.child.sendline(f"sh -c '{sys.executable} -m netrunner play --seed 7; true'")
    shell.see(" s end")
    shell.child.send("\x1a")
    shell.see("Stopped")
    shell.screen.reset()
    shell.child.sendline("fg")
    shell.see(" s end")
    shell.child.send("w")
    shell.see(" 0.4 s ")
    shell.child.send("q")
    shell.see("Saved.")
    shell.child.close(force=True)
