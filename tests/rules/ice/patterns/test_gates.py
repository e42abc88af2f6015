"""Patterns that watch a way in."""

import pytest

from tests.rules.ice.patterns.staging import answer, evading, in_disguise, kept, quiet, steals, unharmed
from tests.scenes import Table, guarded_net, leave_key


class TestDoorbell:
    def test_ignored_it_brings_the_keeper(self):
        Table(kept(guarded_net("doorbell"))).on_floor().wait_for("seen")

    @answer("speed")
    def test_be_quick(self):
        table = Table(kept(guarded_net("doorbell"))).in_vault()
        assert steals(table)
        assert "keeper-arrives" not in table.kinds

    @answer("corrode")
    def test_destroy_the_password(self):
        table = Table(kept(guarded_net("doorbell"))).at_login()
        table.act("run corrode password")
        assert quiet(table)
        assert table.offers("go floor")


class TestGuestBook:
    def test_ignored_the_audit_finds_you(self):
        assert Table(guarded_net("guest-book")).at_login().wait_until(25_000).alert == 1

    @answer("disguise")
    def test_disguise(self):
        assert in_disguise(guarded_net("guest-book")).wait_until(25_000).alert == 0

    @answer("erase")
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

    @answer("silence")
    def test_silence_first(self):
        assert quiet(self.guess("run silence alarm"))

    @answer("key")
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

    @answer("crumble")
    def test_crumble(self, table):
        assert "entered" in table.act("run crumble codewall", "go vault")

    @answer("timing")
    def test_slip_through_the_gap(self, table):
        table.wait_for("wall-lapses")
        assert "entered" in table.act("go vault")


class TestCallerCheck:
    def test_ignored_it_cuts_you_off(self):
        Table(guarded_net("caller-check")).at_login().wait_for("cut-off")

    @answer("trusted-peer")
    def test_call_from_a_trusted_peer(self):
        net = guarded_net("caller-check")
        net.target.trusts = ["step-1"]
        table = Table(net).in_vault()
        assert steals(table)
        assert "alarm" not in table.kinds

    @answer("shield")
    def test_shield_and_hurry(self):
        table = Table(guarded_net("caller-check"))
        table.act("run shield")
        assert steals(table.in_vault())
        table.act("jack out")
        assert table.run.outcome.result == "won"


class TestStrongbox:
    def pick(self, pace):
        table = Table(guarded_net("strongbox"), skills={"skeleton-key-i": 12}).in_vault()
        while not table.offers("download prize"):
            table.finish(f"run skeleton-key-i datalock {pace}")
        return table

    def test_ignored_it_starts_a_trace(self):
        self.pick("normal").wait_for("located")

    @answer("key")
    def test_bring_the_datakey(self):
        net = guarded_net("strongbox")
        leave_key(net, "datakey", opens="datalock")
        table = Table(net)
        table.act("go step-1", "read datakey")
        table.in_vault().act("unlock datalock")
        assert steals(table)
        assert quiet(table)

    @answer("patience")
    def test_pick_it_patiently(self):
        table = self.pick("patient")
        assert steals(table)
        assert quiet(table)


class TestDazzler:
    def seated(self, net):
        """Webster opens the login, and misses the vault once."""
        net.target.ice["vault-door"].skill = 14
        return Table(kept(net), wits=10, skills={"fuse": 14})

    def test_ignored_it_stuns_you_and_pages_the_keeper(self):
        table = self.seated(guarded_net("dazzler"))
        table.play_through("run webster password-2")
        assert {"stunned", "paged"} <= set(table.kinds)

    @answer("key")
    def test_bring_the_key(self):
        net = guarded_net("dazzler")
        leave_key(net, opens="vault-door")
        table = self.seated(net).attempt("go step-1", "read password")
        assert table.play_through("unlock password-2").result == "won"
        assert not {"stunned", "paged"} & set(table.kinds)

    @answer("fuse")
    def test_raise_a_fuse(self):
        table = self.seated(guarded_net("dazzler"))
        assert table.play_through("run fuse", "run webster password-2").result == "won"
        assert ("paged" in table.kinds, "stunned" in table.kinds) == (True, False)


class TestTarPit:
    def test_ignored_it_holds_you_for_the_trace(self):
        table = Table(guarded_net("tar-pit"))
        table.play_through()
        assert {"snared", "located"} <= set(table.kinds)

    @answer("trusted-peer")
    def test_call_from_a_trusted_peer(self):
        net = guarded_net("tar-pit")
        net.target.trusts = ["step-1"]
        assert unharmed(Table(net))

    @answer("evade")
    def test_evade_the_snare(self):
        assert unharmed(evading(Table(guarded_net("tar-pit"), skills={"evade": 14}).at_login()))
