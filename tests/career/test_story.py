"""The start, the acts, the dilemmas and the endings."""

import pytest

from netrunner import content
from netrunner.career import board, run_setup
from netrunner.career.characters import characters_of
from netrunner.career.state import new_career
from netrunner.content.career import book
from netrunner.protocol.actions import RefusedError
from netrunner.rules.detection.components import Located
from netrunner.rules.opponents.components import Persona
from tests.career.samples import after, after_a_job, at_job, changed, ended, job_run, with_a_job


def test_a_start_is_a_handle_a_kit_and_a_specialty():
    life = after(new_career(1, "3d6").career, "HANDLE  Zoë  Q", "Kit Sprinter", "specialty power", "begin").life
    assert (life.handle, life.specialty, life.gear.cores, life.gear.deck) == ("Zoë Q", "power", 2, "basic")
    assert (life.stage, len(life.board)) == ("board", 3)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("handle", "invalid"),
        ("handle \x1b[2J", "invalid"),
        ("handle " + "x" * 17, "invalid"),
        ("kit", "ambiguous"),
        ("", "invalid"),
        ("retire", "invalid"),
    ],
)
def test_a_refusal_says_what_sort_it_is(text, code):
    with pytest.raises(RefusedError) as refusal:
        new_career(1, "3d6").career.act(text)
    assert refusal.value.code == code


def test_three_acts_of_three_jobs_lead_to_the_free_ai():
    boards = [at_job(number).life.board for number in range(1, 11)]
    tiers = [{job.tier for board in boards[start : start + 3] for job in board} for start in (0, 3, 6, 9)]
    assert tiers == [{1, 2}, {2, 3}, {3, 4}, {5}]
    (finale,), cast = boards[-1], characters_of(at_job(1).key)
    assert (finale.kind, finale.owner) == ("liberate", cast.keeper)
    assert len({job.owner for board in boards for job in board}) <= 6
    run = job_run(after(at_job(10), f"take {finale.name}", "jack in"))
    assert (cast.ai, "free-ai") in [(each.name, each.kind) for _, each in run.world.each(Persona)]


def test_seeds_differ_in_their_characters():
    assert len({(cast.patron, cast.keeper, cast.traitor, cast.want) for cast in map(characters_of, range(20))}) == 20


@pytest.mark.parametrize("act", book().acts[:3], ids=lambda act: act.dilemma)
def test_the_sides_of_each_dilemma_make_a_later_job_differ(act):
    first = 3 * book().acts.index(act) + act.dilemma_after
    dilemma, later = (
        after_a_job(at_job(first)).career,
        max(side.changes or 0 for side in book().dilemmas[act.dilemma].values()),
    )
    assert later > first + 1 or later == 4

    def gains_after(side):
        career = after(dilemma, side.text)
        while career.life.round + 1 < later:
            career = after_a_job(career).career
            career = after(career, career.choices[-1].text) if career.life.stage == "choice" else career
        return after(career, f"take {career.life.board[0].name}").life.gains

    one, other = map(gains_after, dilemma.choices)
    assert one != other


def test_only_one_who_listened_may_go_with_the_ai():
    def offered(chosen):
        return [each.text for each in after_a_job(changed(at_job(10), chosen=chosen)).career.choices]

    assert set(offered(("listen",))) - set(offered(("report",))) == {"choose join"}


@pytest.mark.parametrize("result", ["arrested", "flatlined"])
def test_an_arrest_or_a_death_ends_it(result):
    career = after_a_job(at_job(2), result).career
    assert (career.outcome.result, career.choices) == (result, ())


def test_a_failure_costs_money_and_standing_and_the_third_burns_you():
    before = at_job(5)
    career = after_a_job(before, "walked").career
    assert career.life.money == before.life.money - before.life.board[0].pay * book().forfeit_percent // 100
    assert career.life.standing == before.life.standing - book().lost_standing
    career = after_a_job(after(career, career.choices[0].text), "late").career
    assert career.outcome is None
    assert after_a_job(career, "walked").career.outcome.result == "burned"


def test_a_failed_finale_and_retiring_are_endings_too():
    assert after_a_job(at_job(10), "walked").career.life.ending == "too-late"
    assert after(at_job(2), "retire").outcome.result == "retired"


def test_the_fixer_answers_to_how_the_job_went():
    ways = [{"clean": True}, {}, {"on_player": [Located()]}, {"result": "walked"}]
    said = {next(told.text for told in after_a_job(at_job(1), **how).news if told.kind == "story") for how in ways}
    assert len(said) == 4


def test_the_market_has_a_price_for_every_program_that_a_decker_can_run():
    assert set(book().market.programs) == {name for name, row in content.programs().items() if row.carried_from}


def test_the_board_says_when_a_failure_would_be_the_last():
    def risks(career):
        return {each.risk for each in career.choices if each.action.verb == "take"}

    twice_failed = after_a_job(after_a_job(at_job(3), "walked").career, "walked").career
    assert risks(twice_failed) == risks(at_job(10)) == {"A failure ends the career."}
    assert all("costs" in risk for risk in risks(at_job(3)))


def test_no_raid_follows_the_finale():
    career = changed(after(with_a_job(10), "jack in"), heat=30)
    life = career.after(ended(job_run(career))).career.life
    assert (life.stage, life.heat) == ("choice", 30)


@pytest.mark.parametrize("number", [1, 5, 10])
def test_a_later_target_has_the_harder_ice_and_keepers_that_the_board_gave(number):
    career, act = with_a_job(number), book().act_of(number - 1)
    ice, keepers = act.ice_edge, act.keeper_edge
    assert (ice > 0, keepers > 0) == (number > 1, number > 1)
    net = board.net_of(career.key, career.life, career.life.posting)
    tier, usual = content.tiers()[net.tier], net.target.ice_skill
    run_setup._harden_target(net, act)
    assert net.target.ice_skill == usual + ice
    posted = {each.skill for each in net.opponents if each.system == net.job.system and not each.beside}
    assert posted == {tier.keeper_skill + keepers}
    shown = f"its ice is +{ice}, and its keepers +{keepers}." in repr(at_job(number).choices)
    assert shown == bool(ice)
