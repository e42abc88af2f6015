"""The jobs that keep somebody else's time."""

import pytest

from netrunner import content
from tests.rules.jobs.job_nets import overwatch_net, wiretap_net
from tests.scenes import RULES, Table

CALLS = content.jobs()["wiretap"].calls
FIRST_ENDS_MS = CALLS.first_ms + CALLS.length_ms


class TestOverwatch:
    @pytest.fixture
    def table(self):
        """The team sets out at 1,200 ms, and reaches the camera at 5,200 and the turret at 9,200."""
        return Table(overwatch_net()).on_floor().attempt("switch door")

    def test_each_device_is_switched_shortly_before_its_time(self, table):
        assert table.coming("cue") == [("camera", 5200), ("turret", 9200)]
        assert (table.view.job.next_goal.from_ms, table.view.job.next_goal.by_ms) == (5200 - RULES.cue_hold_ms, 5200)
        table.wait_until(5000 - RULES.cue_hold_ms).attempt("switch camera", "go vault").wait_until(9000).attempt(
            "switch turret"
        )
        assert (table.times("team-out"), table.offers("switch turret"), table.result()) == ([9200], False, "won")

    def test_too_early_is_said_and_is_no_good(self, table):
        assert "too-early" in table.wait_until(4800 - RULES.cue_hold_ms).notes("switch camera")
        assert "too-early" not in table.attempt("switch camera").notes("switch camera")
        assert table.wait_for("team-falls-back").at_ms == 5200

    def test_a_miss_raises_the_alert_and_the_team_can_start_again(self, table):
        table.wait_for("team-falls-back")
        assert (table.alert, table.coming("cue"), table.goals[0]) == (1, [], ("switch", False))
        table.attempt("switch door").wait_until(7000).attempt("switch camera", "go vault").wait_until(11_000)
        assert table.attempt("switch turret").result() == "won"


class TestWiretap:
    @pytest.fixture
    def table(self):
        return Table(wiretap_net(), hacking=15).as_admin().attempt("lookup lab")

    def test_record_a_whole_call(self, table):
        assert table.attempt("tap caller").wait_for("call-recorded").at_ms == FIRST_ENDS_MS
        assert table.result() == "won"

    def test_a_tap_in_mid_call_must_wait_for_the_next(self, table):
        table.wait_for("call-unheard")
        assert table.attempt("tap caller").wait_for("call-recorded").at_ms == FIRST_ENDS_MS + CALLS.every_ms

    def test_stepping_out_even_for_a_moment_spoils_the_call(self, table):
        table.attempt("tap caller").wait_for("call-starts")
        assert "call-broken" in table.act("go step-1", "go lab")
        assert table.wait_for("call-recorded").at_ms == FIRST_ENDS_MS + CALLS.every_ms

    def test_the_caller_cannot_be_tapped_from_a_softer_neighbour(self):
        table = Table(wiretap_net(), skill=18).enter("step-1").attempt("run promote step-1").promoted()
        assert table.why_not("tap caller") == "other-exchange"
