"""The bar of pressure: the beats, the Alert, and the noise that moves them."""

import re

import pytest
from attrs import evolve

from netrunner.netgen.plan import BeatPlan
from netrunner.protocol.view import Beat, Moment, OwnerView
from netrunner.ui.tui.panes.schedule import Shift, draw_schedule, shift_of
from netrunner.ui.tui.panes.status import draw_status
from netrunner.ui.tui.rows import text_of, width_of
from tests.ui.tui.seats import TO_THE_LOGIN, TO_THE_VAULT, guarded_net, ui_of
from tests.ui.tui.stage.pictures import forks_run


def bar(view, width=120, **shift):
    return text_of(draw_schedule(view, width, Shift(**shift)))


def test_it_names_each_beat_with_its_time_and_the_end():
    assert re.search("Quiet +─+▼ 9 s Brandt logs on ─+▼ 18 s Wary ─+▼ 27 s Hunting ─+■ 34 s end", bar(forks_run().view))


@pytest.mark.parametrize("width", [80, 120, 200])
@pytest.mark.parametrize("shift", [{}, {"miss_ms": 2500}, {"sure_ms": 500}, {"last_ms": -4000}], ids=str)
def test_however_the_beats_bunch_each_is_shown_in_order_and_ahead_of_the_clock(width, shift):
    view = forks_run().view
    for now_ms in range(0, 33_000, 1100):
        for gap_ms in (0, 300, 7000):
            times = [min(33_900, now_ms + step * gap_ms + 100) for step in range(3)]
            beats = tuple(evolve(beat, at_ms=at_ms) for beat, at_ms in zip(view.schedule, times, strict=True))
            row = draw_schedule(evolve(view, clock_ms=now_ms, schedule=beats), width, Shift(**shift))
            assert width_of(row) == width
            assert re.search("Brandt.*Wary.*Hunting.*34 s end", text_of(row)), text_of(row)
            assert "━" not in text_of(row).partition("▼")[2]


def test_the_alert_is_on_the_bar_and_a_beat_that_it_has_passed_is_not():
    view = forks_run().view
    text = bar(evolve(view, owners=(OwnerView(view.job.owner, 1),)))
    assert (text.count("Wary"), text.startswith(" 0.0 s Wary"), "27 s Hunting" in text) == (1, True, True)


def test_a_noisy_card_shows_where_the_beats_would_go_and_playing_it_takes_them_there(tmp_path):
    net = guarded_net()
    net.job.schedule = [BeatPlan("wary", 18_000)]
    moved = set()
    for key in range(6):
        ui = ui_of(net, tmp_path / str(key), *TO_THE_LOGIN, dice="3d6", key=key, skill=18, skills={"webster": 12})
        ui.hand.focus(next(card.digit for card in ui.hand.cards if card.item.label == "Webster"))
        assert "▼18→17.5 s Wary" in bar(ui.view, **shift_of(ui.sight())._asdict())
        assert "A miss: ▼ 0.5 s sooner" in text_of(draw_status(ui.view, 80, shift=shift_of(ui.sight()))[2])
        ui.confirm()
        moved.add(has_missed := ui.view.here.access == "denied")
        assert ("◂▼ 17.5 s Wary" if has_missed else "─▼ 18 s Wary") in bar(
            ui.view, last_ms=shift_of(ui.sight()).last_ms
        )
    assert moved == {True, False}


def test_a_delay_points_the_other_way():
    assert "▸▼ 9 s" in bar(forks_run().view, last_ms=-4000)


def test_with_no_schedule_the_next_audit_shows_wherever_it_falls_and_noise_leaves_it(tmp_path):
    view = ui_of(guarded_net(), tmp_path).view
    for at_s in range(1, 90):
        assert f"▼ {at_s} s audit" in bar(evolve(view, schedule=(Beat("audit", 1000 * at_s),)), 80, sure_ms=500)


def test_a_recording_of_the_first_rules_has_its_audit_too(tmp_path):
    view = evolve(ui_of(guarded_net(), tmp_path).view, schedule=(), timeline=(Moment(30_000, "audit"),))
    assert "▼ 30 s audit" in bar(view)


def test_with_no_row_for_the_line_a_trace_still_shows(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT, "download prize")
    while not ui.view.traces:
        ui.game.act("wait")
    assert "Trace home in" in text_of(draw_status(ui.view, 80, height=2)[0])
