"""Patterns that go for your Body."""

import pytest

from tests.rules.ice.patterns.staging import answer, tripwired, unharmed, wary
from tests.scenes import Table, add_ice, add_wire, guarded_net


class TestSleepingDragon:
    @pytest.fixture
    def table(self):
        """Two Alarms sound as the login opens, so the tripwire brings Lockdown."""
        net = wary(tripwired("sleeping-dragon"))
        add_ice(net.target, "gong", "alarm")
        add_wire(net.target, "front-door", "open", launch="gong")
        return Table(net).at_login()

    def test_ignored_it_kills_you_at_lockdown(self, table):
        assert table.play_through().result == "flatlined"

    @answer("low-alert")
    def test_keep_the_alert_below_lockdown(self, table):
        table.act("run silence alarm")
        assert (table.play_through().result, table.alert, table.times("woke")) == ("won", 2, [])

    @answer("armour")
    def test_stand_it_under_armour(self, table):
        assert (table.play_through("run armour").result, table.view.body) == ("won", 10)
        assert table.rolls("guard")


class TestWidowmaker:
    @pytest.fixture
    def table(self):
        return Table(tripwired("widowmaker"))

    def test_ignored_it_holds_you_and_kills_you(self, table):
        assert (table.play_through().result, table.view.snared) == ("flatlined", True)

    @answer("armour")
    def test_raise_armour(self, table):
        assert (table.play_through("run armour").result, table.view.body) == ("won", 10)

    @answer("silence")
    def test_let_no_alarm_sound(self, table):
        assert unharmed(table.at_login().attempt("run silence alarm"))


class TestGrinder:
    def seated(self, **rest):
        net = tripwired("grinder", steps=2)
        add_wire(net.target, "alarm", "sound", launch="trace")
        return Table(net, skill=16, **rest)

    def test_ignored_it_maims_you(self):
        table = self.seated()
        table.play_through()
        assert "maimed" in table.kinds

    @answer("misdirection")
    def test_hold_the_trace_with_a_misdirection(self):
        assert unharmed(self.seated().attempt("go step-1", "run misdirection"))

    @answer("terminal")
    def test_sit_at_a_terminal(self):
        table = self.seated(rig="terminal")
        assert (table.play_through().result, table.view.body) == ("won", 10)
        assert "immune" in table.kinds


class TestLotusEater:
    @pytest.fixture
    def table(self):
        return Table(tripwired("lotus-eater"))

    def test_ignored_a_shield_costs_you_your_mind(self, table):
        assert table.play_through("run shield").cause == "overwritten"

    @answer("come-back")
    def test_let_the_sever_land(self, table):
        assert table.play_through().result == "won"
        assert ("cut-off" in table.kinds, "winds-up" in table.kinds) == (True, False)

    @answer("fall-back")
    def test_fall_back_while_it_winds_up(self, table):
        table.act("run shield")
        while not table.view.job.done:
            table.downloading()
            while table.view.tasks and not table.coming("surge"):
                table.act("wait")
            table.act("go floor", "go step-1")
        assert "out-of-reach" in table.kinds
        assert (table.play_through().result, table.view.body) == ("won", 10)


class TestOneShot:
    @pytest.fixture
    def table(self):
        return Table(guarded_net("one-shot")).on_floor()

    def test_ignored_its_three_surges_nearly_kill_you(self, table):
        table.finish("run webster password-2")
        assert (table.play_through().result, table.view.body, len(table.rolls("surge"))) == ("won", 1, 3)

    @answer("armour")
    def test_raise_armour_and_let_it_burn_out(self, table):
        table.attempt("run armour", "run webster password-2").wait_for("burnt-out")
        assert (table.lab.piece("flatline").state, table.view.body) == ("dead", 10)

    @answer("corrode")
    def test_destroy_the_password(self, table):
        table.attempt("run corrode password-2").wait_for("corroded")
        assert (table.play_through().result, table.times("winds-up")) == ("won", [])
