"""Patterns that mend their ice, watch over it or disguise it."""

import pytest

from tests.rules.ice.patterns.staging import answer, in_disguise, quiet, steals, tripwired
from tests.scenes import Table, add_device, add_office, guarded_net


class TestNightNurse:
    def test_ignored_it_undoes_your_work_and_sounds(self):
        table = Table(guarded_net("night-nurse")).at_login()
        table.act("run silence alarm")
        assert not quiet(table)

    @answer("timing")
    def test_strike_just_behind_its_cycle(self):
        """The Alarm still sounds, but a whole cycle and a rebuild after the touch that would have fired it."""
        table = Table(tripwired("night-nurse", "mask", "sever", alarm="vault")).in_vault()
        while table.option("run silence alarm").notes[0].amount < 1700:
            table.act("wait")
        table.act("run silence alarm", "download prize")
        touched_ms = table.times("downloading")[0]
        assert table.wait_for("alarm").at_ms >= touched_ms + 3200

    @answer("corrode")
    def test_corrode_it_first(self):
        table = Table(guarded_net("night-nurse", alarm="floor")).on_floor()
        table.act("run corrode regenerate")
        table.wait_for("corroded")
        table.act("run silence alarm")
        assert quiet(table)


class TestDeadMansSwitch:
    def kill(self, *names):
        table = in_disguise(guarded_net("dead-mans-switch", trace="login"))
        table.act(*(f"run corrode {name}" for name in names))
        return table

    def test_ignored_killing_the_trace_sounds_the_alarm(self):
        self.kill("trace").wait_for("alarm")

    @answer("disguise")
    def test_leave_the_trace_alive_and_wear_a_disguise(self):
        assert quiet(self.kill())

    @answer("corrode")
    def test_kill_the_watchdog_first(self):
        assert quiet(self.kill("watchdog", "trace"))


class TestTwins:
    def test_ignored_one_mends_the_other_and_the_alert_rises(self):
        table = Table(guarded_net("twins")).on_floor()
        table.act("run corrode regenerate")
        assert not quiet(table)

    @answer("corrode")
    def test_strike_both_at_once(self):
        """With real dice, two quick corrosions can outrun both rebuilds."""

        def both_die(key):
            net = guarded_net("twins")
            net.target.phase_ms = 1000
            table = Table(net, "3d6", key, skill=30).on_floor()
            table.act("run corrode regenerate", "run corrode regenerate-2")
            return quiet(table) and len(table.times("corroded")) == 2

        assert any(both_die(key) for key in range(20))

    @answer("break-nothing")
    def test_break_nothing(self):
        table = Table(guarded_net("twins")).in_vault()
        assert steals(table)
        assert quiet(table)


class TestFog:
    @pytest.fixture
    def table(self):
        return Table(guarded_net("fog", "nurse", skill=11), skills={"recon": 12}).at_login()

    def test_ignored_it_hides_a_real_piece_and_shows_false_ones(self, table):
        table.on_floor()
        assert (table.lab.piece("regenerate"), table.lab.piece("sever").state) == (None, "running")

    @answer("study")
    def test_study_the_mask(self, table):
        table.act("run recon mask")
        assert table.lab.piece("regenerate")

    @answer("admin")
    def test_become_admin(self, table):
        table.as_admin()
        assert (table.lab.piece("regenerate").state, table.lab.piece("sever").state) == ("running", "fake")


class TestScarecrow:
    @pytest.fixture
    def table(self):
        return Table(guarded_net("scarecrow"), skills={"webster": 12}).at_login()

    def test_ignored_it_seems_to_bite(self, table):
        """A Bluff has no more bite than that."""
        assert table.option("run webster password").threat.steps == ("sever",)
        table.finish("run webster password")
        assert [name for name, _ in table.coming("launch")] == ["trace", "sever"]

    @answer("study")
    def test_study_them(self, table):
        table.act("run recon sever")
        assert table.option("run webster password").threat.steps == ("trace",)
        table.finish("run webster password")
        assert [name for name, _ in table.coming("launch")] == ["trace"]

    @answer("let-it-be")
    def test_pay_them_no_heed(self, table):
        assert table.play_through().result == "won"
        assert (table.facts("unmasked", "ice"), table.times("cut-off")) == (["trace", "sever"], [])


class TestHallOfMirrors:
    @pytest.fixture
    def table(self):
        return Table(guarded_net("hall-of-mirrors")).at_login()

    def open_vault(self, table):
        table.on_floor().finish("run webster password-2")
        return table

    def test_ignored_you_may_silence_the_wrong_one(self, table):
        table.act("run silence alarm")
        assert not quiet(self.open_vault(table))

    @answer("study")
    def test_study_them_and_silence_the_real_one(self, table):
        table.act("run recon alarm", "run recon alarm-2")
        (real,) = (piece.name for piece in table.lab.ice if piece.program == "alarm" and piece.state != "fake")
        table.act(f"run silence {real}")
        assert quiet(self.open_vault(table))

    @answer("corrode")
    def test_destroy_the_password(self, table):
        table.on_floor().act("run corrode password-2")
        table.wait_for("corroded")
        assert steals(table.in_vault())
        assert quiet(table)


class TestBoogeyman:
    @pytest.fixture
    def table(self):
        return Table(tripwired("boogeyman"), skills={"fuse": 14}).attempt("run fuse")

    def test_ignored_it_blows_your_fuse(self, table):
        assert "cut-off" in table.in_vault().finish("download prize")

    @answer("study")
    def test_study_it(self, table):
        table.on_floor().act("run recon black-ice")
        assert steals(table.in_vault())
        assert "winds-up" not in table.kinds

    @answer("close-fuse")
    def test_close_your_fuse_and_sit_it_out(self, table):
        table.downloading().wait_for("winds-up")
        table.act("close fuse")
        assert (table.play_through().result, table.view.body, table.times("cut-off")) == ("won", 10, [])


class TestLifeline:
    @pytest.fixture
    def table(self):
        return Table(guarded_net("lifeline", alarm="floor"), skills={"success": 14}).on_floor()

    def test_ignored_silencing_the_alarm_shuts_the_system_down(self, table):
        assert table.option("run silence alarm").threat.steps == ("shut-down",)
        table.attempt("run silence alarm").wait_for("shut-down")

    @answer("corrode")
    def test_kill_the_safety_net_first(self, table):
        table.attempt("run corrode safety-net").wait_for("corroded")
        assert quiet(table.attempt("run silence alarm"))

    @answer("success")
    def test_have_success_answer(self, table):
        assert quiet(table.attempt("run success", "run silence alarm"))
        assert table.rolls("success")


class TestTamperSwitch:
    @pytest.fixture
    def table(self):
        """You have opened the owner's annex, and stand by the lab's door."""
        net = guarded_net("tamper-switch", alarm="floor")
        add_device(net.target, "door")
        add_office(net, "annex", beyond="lab", owner="Mark")
        return Table(net).on_floor().enter("annex", "lab")

    def test_ignored_it_logs_you_out_of_the_owners_other_systems(self, table):
        table.attempt("switch door").wait_for("keys-changed")
        assert table.view.system("annex").access == "denied"

    @answer("silence")
    def test_silence_the_alarm_first(self, table):
        assert quiet(table.attempt("run silence alarm", "switch door"))

    @answer("last")
    def test_switch_it_last_and_be_inside_when_the_keys_change(self, table):
        table.attempt("switch door").enter("annex").wait_for("keys-changed")
        assert (table.lab.access, table.view.system("annex").access) == ("user", "user")
