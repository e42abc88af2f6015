"""Patterns that small systems are built round. Each can cost the draw, the schedule or seconds."""

import pytest

from tests.rules.ice.patterns.staging import answer, drawing, evading, quiet
from tests.scenes import Table


def has_the_loot(table):
    return table.view.loot > 0


def takes_the_loot(table):
    table.finish("download loot")
    return has_the_loot(table)


class TestShredder:
    @pytest.fixture
    def table(self):
        return Table(drawing("shredder"), skills={"webster": 12}).at_login()

    def test_ignored_one_wrong_password_erases_the_draw(self, table):
        table.finish("run webster password")
        table.wait_for("draw-erased")
        assert not table.on_floor().offers("download loot")

    @answer("silence")
    def test_silence_first(self, table):
        table.attempt("run silence alarm", "run webster password")
        assert quiet(table)
        assert takes_the_loot(table.on_floor())

    @answer("tailgate")
    def test_tailgate(self, table):
        table.attempt("run stealth").finish("tailgate")
        assert takes_the_loot(table.on_floor())
        assert not table.rolls("webster")


class TestBouncer:
    @pytest.fixture
    def table(self):
        return Table(drawing("bouncer", sever="floor", alarm="floor"), skills={"splice": 14}).on_floor()

    def test_ignored_it_cuts_you_off_before_the_draw_is_yours(self, table):
        assert not takes_the_loot(table)
        assert "cut-off" in table.kinds

    @answer("splice")
    def test_splice_the_sever(self, table):
        assert takes_the_loot(table.attempt("run splice sever"))
        assert quiet(table)

    @answer("silence")
    def test_silence_and_shield(self, table):
        assert takes_the_loot(table.attempt("run silence alarm", "run shield"))
        assert quiet(table)


class TestFlashbulb:
    @pytest.fixture
    def table(self):
        return Table(drawing("flashbulb"), wits=10, skills={"fuse": 14}).at_login()

    def test_ignored_it_stuns_you(self, table):
        table.finish("run webster password")
        table.wait_for("stunned")

    @answer("corrode")
    def test_destroy_the_password(self, table):
        table.attempt("run corrode password").wait_for("corroded")
        assert takes_the_loot(table.on_floor())
        assert "stunned" not in table.kinds

    @answer("fuse")
    def test_raise_a_fuse(self, table):
        assert takes_the_loot(table.attempt("run fuse").on_floor())
        assert quiet(table)
        assert "stunned" not in table.kinds


class TestMousetrap:
    @pytest.fixture
    def table(self):
        return Table(drawing("mousetrap"), skills={"splice": 14, "evade": 14}).on_floor()

    def test_ignored_it_holds_you_and_sounds(self, table):
        assert takes_the_loot(table)
        assert {"snared", "alarm"} <= set(table.kinds)

    @answer("splice")
    def test_splice_the_snare(self, table):
        assert takes_the_loot(table.attempt("run splice snare"))
        assert quiet(table)
        assert not table.view.snared

    @answer("evade")
    def test_evade_the_snare(self, table):
        table.act("download loot")
        assert quiet(evading(table))
        assert (has_the_loot(table), table.view.snared) == (True, False)
