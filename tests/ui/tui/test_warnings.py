"""What the cards and the timeline say of things that are not the card's own doing."""

import re
from itertools import islice

import pytest

from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.session.forecast import sequels
from netrunner.ui.tui.menus.items import bare_item
from netrunner.ui.tui.panes.card_text import risks_of, time_of
from netrunner.ui.tui.panes.line import draw_line
from netrunner.ui.tui.preview import preview_of
from netrunner.ui.tui.stage.stage import Stage
from netrunner.ui.tui.targets import Target
from tests.scenes import Table, add_file, add_ice, add_keeper, add_wire, scheduled, small_net
from tests.ui.tui.seats import (
    SCREENS,
    TO_THE_LOGIN,
    TO_THE_VAULT,
    cards,
    choose,
    guarded_net,
    menu,
    pane_of,
    panes_of,
    quiet_net,
    screen_of,
    text_of,
    turns_of,
    ui_of,
)


def with_a_sever():
    """The prize fires the Alarm, which fires a Sever."""
    net = guarded_net()
    net.target.wires.pop()
    add_ice(net.target, "sever", "sever", "control")
    add_wire(net.target, "alarm", "sound", launch="sever")
    return net


@pytest.mark.parametrize("phase_ms", [250, 500, 1000])
def test_what_follows_a_launch_lands_when_it_was_foreseen(phase_ms):
    net = with_a_sever()
    net.target.phase_ms = phase_ms
    table = Table(net, looks=18).downloading()
    (sequel,) = sequels(table.view)
    assert (sequel.target, sequel.is_doubtful, sequel.at_ms) == ("sever", False, table.wait_for("cut-off").at_ms)


def test_an_answer_to_what_follows_a_launch_is_dealt_before_that_launches(tmp_path):
    ui = ui_of(with_a_sever(), tmp_path, *TO_THE_VAULT, "download prize")
    assert [moment.name for moment in ui.view.timeline if moment.kind == "launch"] == ["alarm"]
    assert ("then Sever" in pane_of(ui, "outlook", 120, 36), "Shield" in cards(ui)) == (True, True)


@pytest.mark.parametrize(("wait_s", "is_said"), [(5, False), (9, True)])
def test_a_card_says_when_the_keeper_logs_on_before_it_is_done(wait_s, is_said, tmp_path):
    net = scheduled(add_keeper(guarded_net(), "sysop", name="brandt"))
    ui = ui_of(net, tmp_path, *TO_THE_LOGIN, *["wait"] * (5 * wait_s - 2), skills={"webster": 12})
    assert ("logs on" in pane_of(ui, "outlook", 120, 36), "first" in pane_of(ui, "controls", 200, 60)) == (is_said,) * 2


@pytest.mark.parametrize(("laid_at", "is_useless"), [(("go floor",), True), (("go floor", "go step-2"), False)])
def test_misdirection_is_marked_where_the_trace_will_not_pass(laid_at, is_useless, tmp_path):
    ui = ui_of(guarded_net(steps=2), tmp_path, *TO_THE_VAULT, "download prize")
    while not ui.view.traces:
        ui.game.act("wait")
    for action in laid_at:
        ui.game.act(action)
    item = bare_item(ui.game.run.menu.find("run", "misdirection", None))
    risks = risks_of(ui.view, item, preview_of(ui.view, item))
    assert any("useless here" in risk.text for risk in risks) == is_useless


def travelling_from_a_sever(folder, *severs):
    """The draw fires the last of them."""
    net = small_net(steps=3)
    for name in severs:
        add_ice(net.systems["step-1"], name, "sever", "floor")
    add_wire(net.systems["step-1"], severs[-1], "touch", launch=severs[-1])
    add_file(net.systems["step-1"], "prices", download_ms=200, value=2000)
    net.systems["step-1"].draw = "cash"
    ui = ui_of(net, folder, "go step-1", "download prices", looks=18)
    ui.cursor.target = Target("system", "lab")
    choose(ui, "Travel to lab")
    return ui


def test_travel_stops_after_a_step_while_ice_is_launching(tmp_path):
    ui = travelling_from_a_sever(tmp_path, "sever")
    assert (ui.view.at, "Sever" in ui.notice) == ("step-2", True)


def test_a_card_that_raises_the_alert_names_the_level(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN, skills={"derez": 20})
    loud = bare_item(ui.game.run.menu.find("run", "derez", "password"))
    assert "the target goes Wary" in [risk.text for risk in risks_of(ui.view, loud, preview_of(ui.view, loud))]


def beside_a_keeper(folder):
    """He is paged shortly before the schedule would bring him."""
    net = add_keeper(quiet_net(), "sysop", name="brandt", delay_ms=6000, temper="by-the-book")
    add_wire(net.target, "alarm", "touch", order="page")
    ui = ui_of(net, folder, *TO_THE_VAULT, "download prize", skills={"derez": 20}, looks=18)
    while not ui.view.opponents:
        ui.game.act("wait")
    return ui


def test_a_card_says_that_a_keeper_who_is_on_may_raise_the_alert_further(tmp_path):
    ui = beside_a_keeper(tmp_path)
    item = bare_item(ui.game.run.menu.find("run", "derez", "alarm"))
    assert any(risk.text.endswith("or worse") for risk in risks_of(ui.view, item, preview_of(ui.view, item)))


def test_a_keeper_who_is_on_is_not_said_to_log_on(tmp_path):
    ui = beside_a_keeper(tmp_path)
    beat = ui.view.schedule[0]
    assert (beat.who, beat.at_ms - ui.view.clock_ms < 3000) == ("brandt", True)
    assert re.findall(r"logs on(?![.:,]| to)", screen_of(ui, 120, 36)) == []


@pytest.mark.parametrize("waits", range(0, 32, 3))
def test_a_tailgate_that_needs_stealth_first_takes_as_long_as_its_card_says(waits, tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN, *["wait"] * waits)
    item = next(each for each in menu(ui) if each.label == "Tailgate staff")
    due_ms = ui.view.clock_ms + item.time_ms
    ui.take(item)
    assert [each.at_ms for each in ui.game.history if each.facts.get("what") == "tailgate"] == [due_ms]


def test_a_rolled_time_to_unplug_shows_as_a_range():
    run = new_run(RunOptions("rigs", 5, kit="duelist"))
    assert time_of(bare_item(run.menu.find("jack out", None, None))) == "1–6 s"


def test_a_notice_names_ice_as_the_board_does_and_the_save_keeps_the_real_name(tmp_path):
    ui = travelling_from_a_sever(tmp_path, "first", "second")
    assert ("Sever B" in ui.notice, "Sever B" in ui.game.path.read_text()) == (True, False)


@pytest.mark.parametrize("size", SCREENS.values())
def test_a_keepers_next_move_is_never_written_over_other_words(size):
    stage, labels = Stage(), []
    for ui in islice(turns_of(RunOptions("s0", 1), "novice"), 40):
        labels += re.findall(r"(?:to \w+|here|Porter) in [\d.]+ s\w*", text_of(panes_of(ui, *size, stage)["stage"][0]))
    assert {label.rpartition(" ")[2] for label in labels} == {"s"}


def test_the_line_names_the_system_beside_the_decker_after_he_falls_back(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT, "download prize")
    while not ui.view.traces:
        ui.game.act("wait")
    for action in ("go floor", "go step-2", "go step-1"):
        ui.game.act(action)
    assert re.search(r"@ step-1 .*step-2.*lab", text_of([draw_line(ui.view, 120)]))
