"""What the cards and the timeline say of things that are not the card's own doing."""

import pytest

from netrunner.session.forecast import sequels
from netrunner.ui.tui.menus.items import bare_item
from netrunner.ui.tui.panes.card_text import risks_of
from netrunner.ui.tui.preview import preview_of
from netrunner.ui.tui.targets import Target
from tests.scenes import Table, add_file, add_ice, add_keeper, add_wire, scheduled, small_net
from tests.ui.tui.seats import TO_THE_LOGIN, TO_THE_VAULT, cards, choose, guarded_net, pane_of, ui_of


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


def test_travel_stops_after_a_step_while_ice_is_launching(tmp_path):
    net = small_net(steps=3)
    add_ice(net.systems["step-1"], "sever", "sever", "floor")
    add_wire(net.systems["step-1"], "sever", "touch", launch="sever")
    add_file(net.systems["step-1"], "prices", download_ms=200, value=2000)
    net.systems["step-1"].draw = "cash"
    ui = ui_of(net, tmp_path, "go step-1", "download prices", looks=18)
    ui.cursor.target = Target("system", "lab")
    choose(ui, "Travel to lab")
    assert (ui.view.at, "Sever" in ui.notice) == ("step-2", True)


def test_a_card_that_raises_the_alert_names_the_level(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN, skills={"derez": 20})
    loud = bare_item(ui.game.run.menu.find("run", "derez", "password"))
    assert "the target goes Wary" in [risk.text for risk in risks_of(ui.view, loud, preview_of(ui.view, loud))]
