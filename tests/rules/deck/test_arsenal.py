"""Every row of `programs.toml` earns its place, in a scene played with it and without."""

import pytest

from netrunner import content
from tests.rules import duel_scenes
from tests.rules.deck import program_scenes
from tests.rules.ice import ice_scenes
from tests.scenes import Table, remove_ice

CARRIED = program_scenes.SCENES | duel_scenes.SCENES


def test_every_row_has_a_scene_and_every_scene_a_row():
    rows = content.programs().items()
    assert set(CARRIED) == {name for name, row in rows if row.carried_from}
    assert set(ice_scenes.SCENES) == {name for name, row in rows if row.side == "ice"}


@pytest.mark.parametrize("program", CARRIED)
def test_a_job_is_lost_or_slower_without(program):
    def play(*, carried):
        def deal(net, *others, **rest):
            carry = [name for name in ("webster", *others, program) if carried or name != program]
            return Table(net, skill=15, carry=carry, rig="trodes", **rest)

        return CARRIED[program](deal)

    with_it, without = play(carried=True), play(carried=False)
    assert with_it.result == "won"
    assert without.result != "won" or without.ranked_ms > with_it.ranked_ms


@pytest.mark.parametrize("ice", ice_scenes.SCENES)
def test_an_effect_shows_only_with(ice):
    play = ice_scenes.SCENES[ice]
    assert play(Table)
    assert not play(lambda net, **rest: Table(remove_ice(net, ice), **rest))
