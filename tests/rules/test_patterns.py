"""Each pattern bites when it is ignored, and each of its two answers works."""

import pytest

from netrunner import content
from tests.scenes import Table, add_ice, add_wire, guarded_net, leave_key, with_backup


def quiet(table):
    return not {"alarm", "alert-up", "trace-starts", "paged", "cut-off"} & set(table.wait_until(20_000).kinds)


def steals(table):
    table.finish("download prize")
    return table.view.job.done


def in_disguise(net):
    table = Table(net)
    table.act("run disguise", "go step-1")
    table.finish("tailor lab")
    return table.at_login()


def tripwired(pattern, *parts, **rest):
    """Touching the prize sounds the Alarm."""
    net = with_backup(guarded_net(pattern, "alarm", *parts, **rest))
    add_wire(net.target, "alarm", "touch", launch="alarm")
    return net


def wary(net):
    """Opening the login sounds a second Alarm, so the first one brings Hunting."""
    add_ice(net.target, "bell", "alarm")
    add_wire(net.target, "front-door", "open", launch="bell")
    return net


def kept(net):
    net.target.keeper = True
    return net


class TestDoorbell:
    def test_ignored_it_brings_the_keeper(self):
        Table(kept(guarded_net("doorbell"))).on_floor().wait_for("seen")

    def test_be_quick(self):
        table = Table(kept(guarded_net("doorbell"))).in_vault()
        assert steals(table)
        assert "keeper-arrives" not in table.kinds

    def test_destroy_the_password(self):
        table = Table(kept(guarded_net("doorbell"))).at_login()
        table.act("run corrode password")
        assert quiet(table)
        assert table.offers("go floor")


class TestGuestBook:
    def test_ignored_the_audit_finds_you(self):
        assert Table(guarded_net("guest-book")).at_login().wait_until(25_000).alert == 1

    def test_disguise(self):
        assert in_disguise(guarded_net("guest-book")).wait_until(25_000).alert == 0

    def test_erase_before_the_audit(self):
        table = Table(guarded_net("guest-book")).on_floor()
        table.act("run erase log")
        assert table.wait_until(25_000).alert == 0


class TestThreeStrikes:
    def guess(self, *first):
        table = Table(guarded_net("three-strikes"), skills={"webster": 11}).at_login()
        table.act(*first)
        while table.lab.access == "denied":
            table.finish("run webster password")
        return table

    def test_ignored_it_sounds(self):
        assert not quiet(self.guess())

    def test_silence_first(self):
        assert quiet(self.guess("run silence alarm"))

    def test_bring_the_key(self):
        net = guarded_net("three-strikes")
        leave_key(net)
        table = Table(net)
        table.act("go step-1", "read password", "go lab", "unlock password", "go floor")
        assert quiet(table)


class TestMoat:
    @pytest.fixture
    def table(self):
        net = guarded_net("moat")
        net.target.staff_offset_ms = 5000
        return Table(net).on_floor()

    def test_ignored_it_bars_the_vault(self, table):
        assert table.why_not("go vault") == "barred"

    def test_crumble(self, table):
        assert "entered" in table.act("run crumble codewall", "go vault")

    def test_slip_through_the_gap(self, table):
        table.wait_for("wall-lapses")
        assert "entered" in table.act("go vault")


class TestCallerCheck:
    def test_ignored_it_cuts_you_off(self):
        Table(guarded_net("caller-check")).at_login().wait_for("cut-off")

    def test_call_from_a_trusted_peer(self):
        net = guarded_net("caller-check")
        net.target.trusts = ["step-1"]
        table = Table(net).in_vault()
        assert steals(table)
        assert "alarm" not in table.kinds

    def test_shield_and_hurry(self):
        table = Table(guarded_net("caller-check"))
        table.act("run shield")
        assert steals(table.in_vault())
        table.act("jack out")
        assert table.run.outcome.result == "won"


class TestStrongbox:
    def pick(self, *first):
        table = Table(guarded_net("strongbox"), skills={"skeleton-key-i": 12}).in_vault()
        table.act(*first)
        while not table.offers("download prize"):
            table.finish("run skeleton-key-i datalock")
        return table

    def test_ignored_it_starts_a_trace(self):
        self.pick().wait_for("located")

    def test_bring_the_datakey(self):
        net = guarded_net("strongbox")
        leave_key(net, "datakey", opens="datalock")
        table = Table(net)
        table.act("go step-1", "read datakey")
        table.in_vault().act("unlock datalock")
        assert steals(table)
        assert quiet(table)

    def test_silence_then_skeleton_key(self):
        assert quiet(self.pick("run silence alarm"))


class TestNightNurse:
    def test_ignored_it_undoes_your_work_and_sounds(self):
        table = Table(guarded_net("night-nurse")).at_login()
        table.act("run silence alarm")
        assert not quiet(table)

    def test_strike_just_behind_its_cycle(self):
        """The Alarm still sounds, but a whole cycle and a rebuild after the touch that would have fired it."""
        table = Table(tripwired("night-nurse", "mask", "sever", alarm="vault")).in_vault()
        while table.option("run silence alarm").notes[0].amount < 1700:
            table.act("wait")
        table.act("run silence alarm", "download prize")
        touched_ms = table.times("downloading")[0]
        assert table.wait_for("alarm").at_ms >= touched_ms + 3200

    def test_corrode_it_first(self):
        table = Table(guarded_net("night-nurse", alarm="floor")).on_floor()
        table.act("run corrode regenerate")
        table.wait_for("corroded")
        table.act("run silence alarm")
        assert quiet(table)


class TestFog:
    @pytest.fixture
    def table(self):
        return Table(guarded_net("fog", "alarm", skill=11), skills={"recon": 12}).at_login()

    def test_ignored_it_hides_the_alarm(self, table):
        assert not table.on_floor().lab.piece("alarm")

    def test_study_the_mask(self, table):
        table.act("run recon mask")
        assert table.lab.piece("alarm")

    def test_become_admin(self, table):
        assert table.as_admin().lab.piece("alarm")


class TestDeadMansSwitch:
    def kill(self, *names):
        table = in_disguise(guarded_net("dead-mans-switch", trace="login"))
        table.act(*(f"run corrode {name}" for name in names))
        return table

    def test_ignored_killing_the_trace_sounds_the_alarm(self):
        self.kill("trace").wait_for("alarm")

    def test_leave_the_trace_alive_and_wear_a_disguise(self):
        assert quiet(self.kill())

    def test_kill_the_watchdog_first(self):
        assert quiet(self.kill("watchdog", "trace"))


class TestManhunt:
    def test_ignored_it_finds_you_and_starts_to_move_the_prize(self):
        table = Table(tripwired("manhunt")).in_vault()
        table.act("download prize")
        table.wait_for("located")
        assert [name for name, _ in table.coming("order")] == ["move-prize"]

    def test_come_by_a_long_line(self):
        net = tripwired("manhunt", steps=3)
        net.links[0].hops = net.links[1].hops = 5
        table = Table(net).in_vault()
        assert steals(table)
        table.act("jack out")
        assert not table.run.outcome.located

    def test_kill_the_bloodhound_with_a_misdirection_laid(self):
        table = Table(tripwired("manhunt"))
        table.act("go step-1")
        table.finish("run misdirection")
        table.on_floor().act("run corrode bloodhound", "go vault")
        assert steals(table)
        assert not table.wait_until(20_000).view.located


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

    def test_crumble_it_to_leave(self, table):
        assert "moved-back" in table.act("run crumble codewall", "go step-2")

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

    def test_copy_the_prize_first(self):
        table = self.shielded()
        table.act("copy prize")
        assert steals(table)

    def test_let_the_sever_land_and_come_back(self):
        table = Table(tripwired("scorched-earth")).in_vault()
        while not steals(table):
            table.in_vault()
        assert "cut-off" in table.kinds
        assert table.view.job.system == "lab"


class TestTwins:
    def test_ignored_one_mends_the_other_and_the_alert_rises(self):
        table = Table(guarded_net("twins")).on_floor()
        table.act("run corrode regenerate")
        assert not quiet(table)

    def test_strike_both_at_once(self):
        """With real dice, two quick corrosions can outrun both rebuilds."""

        def both_die(key):
            net = guarded_net("twins")
            net.target.phase_ms = 1000
            table = Table(net, "3d6", key, skill=30).on_floor()
            table.act("run corrode regenerate", "run corrode regenerate-2")
            return quiet(table) and len(table.times("corroded")) == 2

        assert any(both_die(key) for key in range(20))

    def test_break_nothing(self):
        table = Table(guarded_net("twins")).in_vault()
        assert steals(table)
        assert quiet(table)


class TestLightSleeper:
    def test_ignored_it_cuts_you_off_at_hunting(self):
        assert "cut-off" in Table(wary(tripwired("light-sleeper"))).in_vault().finish("download prize")

    def test_corrode_it_in_its_sleep(self):
        table = Table(wary(tripwired("light-sleeper"))).on_floor()
        table.act("run corrode sever")
        table.wait_for("corroded")
        table.act("go vault")
        assert steals(table)
        assert table.alert == 2

    def test_keep_the_alert_below_hunting(self):
        table = Table(tripwired("light-sleeper")).in_vault()
        assert steals(table)
        assert table.alert == 1


class TestLastResort:
    def test_ignored_it_shuts_down(self):
        assert "shut-down" in Table(wary(tripwired("last-resort"))).in_vault().finish("download prize")

    def test_silence_the_alarm(self):
        table = Table(wary(tripwired("last-resort"))).at_login()
        table.act("run silence alarm")
        assert steals(table.in_vault())

    def test_come_back_after_the_restart(self):
        table = Table(wary(tripwired("last-resort"))).in_vault()
        table.finish("download prize")
        table.wait_for("rebooted")
        assert steals(table.in_vault())


def test_every_pattern_has_two_answers_and_its_three_scenes():
    for name, pattern in content.pattern_book().patterns.items():
        scenes = vars(globals()[f"Test{name.title().replace('-', '')}"])
        assert (len(pattern.answers), sum(scene.startswith("test_") for scene in scenes)) == (2, 3)
