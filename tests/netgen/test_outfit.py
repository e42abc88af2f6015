"""What a decker jacks in with, for the job at hand."""

import pytest

from netrunner import content
from netrunner.netgen.options import RunOptions, starting_outfit
from tests.scenes import guarded_net


def slotted(kit, net):
    gear = starting_outfit(RunOptions("outfit", net.tier, kit), net)
    assert len(gear.loadout.slots) <= gear.deck.slots
    return [copy.program for copy in gear.loadout.slots]


@pytest.mark.parametrize("kit", content.kits())
def test_a_datalock_in_the_target_brings_a_skeleton_key(kit):
    keys = set(content.programs_that("picks-locks"))
    assert [keys.isdisjoint(slotted(kit, net)) for net in (guarded_net(), guarded_net("datalock"))] == [True, False]


@pytest.mark.parametrize("kit", content.kits())
def test_a_job_brings_its_programs_in_slots_at_any_tier(kit, nets):
    for net in nets:
        is_sealed = net.prize and net.prize.cipher and not net.prize.pad
        assert {*content.jobs()[net.job.kind].programs, *(["decrypt"] if is_sealed else [])} <= set(slotted(kit, net))
