"""Each effect plays when it should, and passes over the stage without changing its size."""

import pytest

from netrunner.netgen.options import RunOptions
from netrunner.protocol.events import Outcome
from netrunner.session import macros
from netrunner.session.game import Game
from netrunner.ui.tui.rows import width_of
from netrunner.ui.tui.stage import motion
from netrunner.ui.tui.stage.stage import Stage
from netrunner.ui.tui.targets import Target
from tests import scenes
from tests.ui.tui.pilot import shown
from tests.ui.tui.seats import TO_THE_LOGIN, TO_THE_VAULT, app_of, game_of, guarded_net, text_of, ui_of
from tests.ui.tui.stage.pictures import STAGES

SHARES = [step / 10 for step in range(11)]


def name_of(animation):
    return getattr(animation.effect, "func", animation.effect).__name__


def frames(animation, ui):
    """At the smallest size. At every size, each frame is as large as the stage."""
    for width, height in reversed(STAGES.values()):
        picture = Stage().draw(ui.sight(), width, height)
        drawn = [animation.effect(picture.rows(), picture, share) for share in SHARES]
        assert all([width_of(row) for row in rows] == [width] * height for rows in drawn)
    return drawn


def turn(ui, action):
    """The effects of an action, by name."""
    before, effects = ui.view, {}
    ui.do(macros.sequence(action))
    for animation in motion.for_turn(before, ui.view, ui.game.history[ui.news_from :]):
        effects.setdefault(name_of(animation), []).append(animation)
    return effects


def is_moving(drawn):
    return len(set(map(tuple, drawn))) > 3


def test_an_alarm_its_wire_and_the_trace_each_move(tmp_path):
    ui, ribbons, pulses = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT, "download prize"), [], []
    while not ui.view.located:
        effects = turn(ui, "wait")
        ribbons += [text_of(frames(each, ui)[-1][:1]).replace(" ", "") for each in effects.get("ribbon", ())]
        for each in effects.get("pulse", ()):
            (ends,) = each.effect.args
            ui.cursor.point_at(
                Target("system", "step-1") if ends[0] in ui.view.line else Target("ice", "lab", "alarm", "floor")
            )
            pulses += [ends] * is_moving(frames(each, ui))
    assert ribbons == ["ALARM", "ONEHOPFROMHOME", "LOCATED"]
    assert pulses == [("alarm", "trace"), ("lab", "step-2"), ("step-2", "step-1")]


def test_a_quiet_turn_has_no_effect(tmp_path):
    ui = ui_of(guarded_net(), tmp_path)
    assert [turn(ui, action) for action in (*TO_THE_VAULT, "wait")] == [{}] * (len(TO_THE_VAULT) + 1)


def test_a_chip_crumbles_on_the_turn_that_it_dies(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN, "run corrode password")
    while "crumble" not in (effects := turn(ui, "wait")):
        assert ui.view.here.piece("password").state == "running"
    assert ui.view.here.piece("password").state == "dead"
    ui.cursor.point_at(Target("ice", "lab", "password", "login"))
    drawn = frames(*effects["crumble"], ui)
    assert (is_moving(drawn), "▓▓" in text_of(drawn[0])) == (True, True)
    assert turn(ui, "wait") == {}


def test_a_roll_lands_on_the_side_where_it_fell(tmp_path):
    verdicts = set()
    for key in range(6):
        table = {"dice": "3d6", "key": key, "skill": 18, "skills": {"webster": 12}}
        ui = ui_of(guarded_net(), tmp_path / str(key), *TO_THE_LOGIN, "run webster password", **table)
        drawn, has_hit = frames(*turn(ui, "wait")["roll"], ui), ui.view.here.access != "denied"
        first, last = text_of(drawn[0][-1:]), text_of(drawn[-1][-1:])
        assert ("..." in first, "HIT" in last, "MISS" in last) == (True, has_hit, not has_hit)
        assert ("━█━" if has_hit else "─█─") in last
        verdicts.add(has_hit)
    assert verdicts == {True, False}


def test_shutters_close_once_at_lockdown(tmp_path):
    net = guarded_net()
    for role in ("second", "third"):
        scenes.add_ice(net.target, role, "alarm", "floor")
        scenes.add_wire(net.target, role, "touch", launch=role)
    ui, closings = ui_of(scenes.remove_ice(net, "trace"), tmp_path, *TO_THE_VAULT, "download prize"), []
    for _ in range(8):
        closings += [(ui.view.alert("Mark"), each) for each in turn(ui, "wait").get("shutters", ())]
    ((alert, shutters),) = closings
    assert (alert, is_moving(frames(shutters, ui))) == (3, True)


@pytest.mark.parametrize(
    ("result", "names"), [("won", ["gleam"]), ("flatlined", ["flatline"]), ("arrested", ["shutters"]), ("walked", [])]
)
def test_an_ending_is_a_moment(result, names, tmp_path):
    outcome = Outcome(result, clean=False, clock_ms=1000, ranked=True, ranked_ms=None, located=False, pay=0, cause="")
    ui, animations = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT), motion.for_ending(outcome)
    assert [name_of(each) for each in animations if is_moving(frames(each, ui))] == names


def test_jacking_in_opens_out_to_the_plain_stage(tmp_path):
    ui = ui_of(guarded_net(), tmp_path)
    ring, ribbon = (frames(each, ui) for each in motion.for_jacking_in())
    assert is_moving(ring)
    assert text_of(ring[-1]) == text_of(Stage().draw(ui.sight(), *STAGES["80x24"]).rows())
    assert "J A C K E D" in text_of(ribbon[0])


@pytest.fixture
def is_on(request, home, monkeypatch):
    """Whether motion is on. Time stands still, so an effect stays at its first frame."""
    monkeypatch.setattr("netrunner.ui.tui.widgets.pane.monotonic", lambda: 0)
    (home / "settings.toml").write_text(f"motion = {str(request.param).lower()}")
    return request.param


on_and_off = pytest.mark.parametrize("is_on", [True, False], indirect=True)


@on_and_off
async def test_jacking_in_moves_unless_motion_is_off_and_a_key_skips_it_and_still_acts(is_on):
    app = app_of(Game.start(RunOptions("7")))
    async with app.run_test(motion=True) as pilot:
        assert ("J A C K E D" in shown(app)) == is_on
        await pilot.press("w")
        assert ("J A C K E D" in shown(app), app.game.run.view.clock_ms) == (False, 375)


@on_and_off
@pytest.mark.parametrize("key", ["f9", "space"])
async def test_any_key_ends_the_effects_of_a_turn(is_on, key, tmp_path):
    game = game_of(guarded_net(), tmp_path)
    for action in (*TO_THE_VAULT, "download prize"):
        game.act(action)
    app = app_of(game)
    async with app.run_test(motion=True) as pilot:
        await pilot.press("full_stop")
        assert ("A L A R M" in shown(app)) == is_on
        await pilot.press(key)
        assert ("A L A R M" in shown(app), app.screen.stage.is_moving) == (False, False)


@on_and_off
async def test_a_win_gleams_on_the_debrief(is_on, tmp_path):
    game = game_of(scenes.remove_ice(guarded_net(), "alarm"), tmp_path)
    for action in (*TO_THE_VAULT, "download prize", *["wait"] * 35):
        game.act(action)
    app = app_of(game)
    async with app.run_test(motion=True) as pilot:
        await pilot.press("x")
        assert (game.outcome.result, app.screen.kind, app.screen.stage.is_moving) == ("won", "debrief", is_on)
        await pilot.press("f9")
        assert not app.screen.stage.is_moving
