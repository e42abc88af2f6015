"""A saved posting may have come from other tables than today's. Its run must still be the one that it promised."""

import pytest
from attrs import evolve

from netrunner.ai.run import Run
from netrunner.career import board
from netrunner.protocol.career import Gain, Lock
from tests.career.samples import after, changed, with_a_job


def posted(gains=(), **fields):
    career = with_a_job()
    return changed(career, posting=evolve(career.life.posting, kind="steal", tier=4, **fields), gains=gains)


def net_of(career):
    return board.net_of(career.key, career.life, career.life.posting)


@pytest.mark.parametrize("twist", [None, "short-window", "odd-protocol", "wary-owner", "rival"])
def test_the_net_has_the_postings_twist_locks_security_and_city(twist):
    locks = (Lock("login", "voice", "simple"), Lock("vault", "dna", "complex"))
    career = posted(twist=twist, locks=locks, security="normal", city="Okoro", off_net=False)
    net = net_of(career)
    assert net.job.twist in ([twist] if twist else [None, "false-briefing"])
    assert [net.target.ice[role].lock for role in ("front-door", "vault-door")] == ["voice", "dna"]
    assert (net.target.security, net.target.city) == ("normal", "Okoro")
    assert net.systems["home"].city != "Okoro"
    assert Run(after(career, "jack in").run()[0]).options


@pytest.mark.parametrize("place", range(8))
def test_an_off_net_job_needs_nothing_from_outside(place):
    career = posted((Gain("site"),), twist=None, off_net=True, place=place)
    net = net_of(career)
    assert (net.job.twist, net.prize.pad, any(each.beside for each in net.opponents)) == (None, False, False)
    view = Run(after(career, "jack in").run()[0]).view
    assert {each.owner for each in view.systems if each.name not in view.line} == {net.target.owner}
