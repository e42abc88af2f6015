"""Patterns that answer an Alarm by hunting you, throwing you out or taking the prize away."""

import pytest

from tests.rules.ice.patterns.staging import answer, evading, steals, tripwired, wary
from tests.scenes import Table, add_wire


class TestManhunt:
    def test_ignored_it_finds_you_and_starts_to_move_the_prize(self):
        table = Table(tripwired("manhunt")).in_vault()
        table.act("download prize")
        table.wait_for("located")
        assert [name for name, _ in table.coming("order")] == ["move-prize"]

    @answer("long-line")
    def test_come_by_a_long_line(self):
        net = tripwired("manhunt", steps=3)
        net.links[0].hops = net.links[1].hops = 5
        table = Table(net).in_vault()
        assert steals(table)
        table.act("jack out")
        assert not table.run.outcome.located

    @answer("misdirection")
    def test_kill_the_bloodhound_with_a_misdirection_laid(self):
        table = Table(tripwired("manhunt"))
        table.act("go step-1")
        table.finish("run misdirection")
        table.on_floor().act("run corrode bloodhound", "go vault")
        assert steals(table)
        assert not table.wait_until(20_000).view.located


class TestFlypaper:
    @pytest.fixture
    def table(self):
        net = tripwired("flypaper", steps=2)
        net.links[-2].hops = 3
        return Table(net, skills={"evade": 14}).downloading()

    def test_ignored_it_holds_you_while_the_trace_runs(self, table):
        table.wait_for("trace-starts")
        assert table.why_not("go floor") == "snared"
        table.wait_for("located")

    @answer("evade")
    def test_evade_the_snare_and_run(self, table):
        evading(table).act("go floor", "go step-2", "go step-1")
        table.wait_for("trace-lost")
        assert not {"snared", "located"} & set(table.kinds)

    @answer("long-line")
    def test_come_by_a_long_line_and_struggle_free(self):
        net = tripwired("flypaper", steps=3)
        net.links[0].hops = net.links[1].hops = 5
        table = Table(net).downloading()
        table.wait_for("snared")
        table.act("struggle")
        outcome = table.play_through()
        assert (outcome.result, outcome.located, table.view.snared) == ("won", False, False)


class TestPortcullis:
    @pytest.fixture
    def table(self):
        net = tripwired("portcullis", "trace", steps=2)
        net.target.phase_ms = 200
        add_wire(net.target, "alarm", "sound", launch="trace")
        table = Table(net).in_vault()
        assert steals(table)
        table.act("go floor", "go login")
        return table

    def test_ignored_it_bars_the_way_back_and_changes_the_keys(self, table):
        assert table.why_not("go step-2") == "barred"
        assert "keys-changed" in table.kinds

    @answer("crumble")
    def test_crumble_it_to_leave(self, table):
        assert "moved-back" in table.act("run crumble codewall", "go step-2")

    @answer("let-it-be")
    def test_let_it_hold_the_trace(self, table):
        (trace,) = table.view.traces
        assert trace.step == 0
        assert trace.earliest_ms <= table.wait_for("located").at_ms < trace.earliest_ms + 700


class TestScorchedEarth:
    def shielded(self):
        table = Table(tripwired("scorched-earth")).in_vault()
        table.act("run shield")
        return table

    def test_ignored_a_shield_costs_you_the_prize(self):
        assert "prize-erased" in self.shielded().finish("download prize")

    @answer("copy")
    def test_copy_the_prize_first(self):
        table = self.shielded()
        table.act("copy prize")
        assert steals(table)

    @answer("come-back")
    def test_let_the_sever_land_and_come_back(self):
        table = Table(tripwired("scorched-earth")).in_vault()
        while not steals(table):
            table.in_vault()
        assert "cut-off" in table.kinds
        assert table.view.job.system == "lab"


class TestLightSleeper:
    def test_ignored_it_cuts_you_off_at_hunting(self):
        assert "cut-off" in Table(wary(tripwired("light-sleeper"))).in_vault().finish("download prize")

    @answer("corrode")
    def test_corrode_it_in_its_sleep(self):
        table = Table(wary(tripwired("light-sleeper"))).on_floor()
        table.act("run corrode sever")
        table.wait_for("corroded")
        table.act("go vault")
        assert steals(table)
        assert table.alert == 2

    @answer("low-alert")
    def test_keep_the_alert_below_hunting(self):
        table = Table(tripwired("light-sleeper")).in_vault()
        assert steals(table)
        assert table.alert == 1


class TestLastResort:
    def test_ignored_it_shuts_down(self):
        assert "shut-down" in Table(wary(tripwired("last-resort"))).in_vault().finish("download prize")

    @answer("silence")
    def test_silence_the_alarm(self):
        table = Table(wary(tripwired("last-resort"))).at_login()
        table.act("run silence alarm")
        assert steals(table.in_vault())

    @answer("come-back")
    def test_come_back_after_the_restart(self):
        table = Table(wary(tripwired("last-resort"))).in_vault()
        table.finish("download prize")
        table.wait_for("rebooted")
        assert steals(table.in_vault())
