"""Black ice, loot and the wider deck, as the screen offers them."""

from netrunner.netgen.options import RunOptions
from netrunner.session.game import Game
from netrunner.text import codex
from netrunner.ui.tui.targets import Target
from tests.scenes import add_file, add_ice, add_wire, small_net
from tests.ui.tui.pilot import shown
from tests.ui.tui.seats import app_of, cards, choose, labels, screen_of, ui_of
from tests.ui.tui.test_app import SMALL


def lethal_net(program="black-ice"):
    """Its Watchdog fires one piece at every caller."""
    net = small_net()
    add_ice(net.target, "watchdog", "watchdog")
    add_ice(net.target, "killer", program, "floor")
    add_wire(net.target, "watchdog", "connect", launch="killer")
    return net


def under_attack(folder):
    ui = ui_of(lethal_net(), folder, "go step-1", "go lab")
    while not any(moment.kind == "surge" for moment in ui.view.timeline):
        ui.wait()
    return ui


def test_a_wind_up_puts_the_ways_out_in_the_menu_and_body_in_the_header(tmp_path):
    ui = under_attack(tmp_path)
    assert {"Fall back", "Armour", "Fuse", "Evade", "Jack out"} <= set(labels(ui))
    assert {"Fall back", "Armour", "Jack out"} <= set(cards(ui))
    assert "Body 10" in screen_of(ui).splitlines()[0]
    assert "SURGE" in screen_of(ui)


def test_falling_back_gets_out_of_reach(tmp_path):
    ui = under_attack(tmp_path)
    choose(ui, "Fall back")
    assert (ui.view.at, ui.view.body) == ("step-1", 10)
    assert not any(moment.kind == "surge" for moment in ui.view.timeline)


def test_evade_waits_for_the_blow_that_it_is_to_meet(tmp_path):
    ui = under_attack(tmp_path)
    choose(ui, "Evade")
    ui.wait()
    assert any("Your Evade stops Black Ice" in told.text for told in ui.game.history)
    assert ui.view.body == 10


def test_a_snare_shows_on_the_line_and_struggling_is_in_every_menu(tmp_path):
    ui = ui_of(lethal_net("snare"), tmp_path, "go step-1", "go lab", *["wait"] * 6)
    ui.cursor.point_at(Target("system", "home"))
    assert "SNARED" in screen_of(ui)
    assert "Struggle free" in cards(ui)
    choose(ui, "Struggle free")
    assert not ui.view.snared


def test_loot_shows_its_worth_and_is_taken_from_the_menu_of_its_system(tmp_path):
    net = small_net()
    add_file(net.systems["step-1"], "prices", download_ms=1000, value=2000)
    ui = ui_of(net, tmp_path, "go step-1")
    ui.cursor.point_at(Target("system", "step-1"))
    assert "$2,000" in screen_of(ui)
    choose(ui, "Take prices")
    assert ui.view.loot == 2000


def test_the_deck_pane_swaps_in_a_carried_spare_and_improvises_another(tmp_path):
    ui = ui_of(small_net(), tmp_path, "wait", spares=["swap"], rig="full-vr")
    ui.cursor.point_at(Target("deck", "home", "swap"))
    choose(ui, "Load Swap")
    assert labels(ui) == ["Swap"]
    ui.cursor.point_at(Target("deck", "home", "sprint"))
    assert "improvised, so weaker" in screen_of(ui)
    choose(ui, "Sprint")
    assert "Up: Sprint" in screen_of(ui)


async def test_the_briefing_changes_the_rig_and_says_what_that_does():
    app = app_of(Game.start(RunOptions("rig", tier=3)))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("b", "down", "right")
        assert app.game.run.view.deck.rig == "terminal"
        assert "cannot hurt you" in shown(app)


def test_the_codex_covers_the_gear():
    assert "raid comes in 4 s" in codex.search("optic")[0].text
