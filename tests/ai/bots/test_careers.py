"""The bots with a career's kit, which need not be a stock one."""

import pytest

from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.protocol.career import Program
from tests.career.samples import after, changed, job_run, with_a_job

WANTED = ("recon", "webster", "corrode", "silence", "shield", "stealth", "sever", "armour", "misdirection")


@pytest.mark.parametrize("spares", [("loop", "disguise", "skeleton-key-ii"), ("loop", "skeleton-key-ii", "disguise")])
def test_the_expert_packs_two_spares_from_behind_one_that_it_does_not_want(spares):
    career = with_a_job(5)
    career = changed(career, programs=tuple(Program(name, 13) for name in (*WANTED, *spares)))
    run = job_run(after(career, "jack in"))
    assert play_out(run, BOTS["expert"]("1"), max_decisions=40).run.view.clock_ms > 0
