"""Heat, wounds, footholds, routes and grudges."""

from attrs import evolve

from netrunner import content
from netrunner.ai.run import Run
from netrunner.career.state import Career
from netrunner.career.turn import CareerTurn, pass_weeks
from netrunner.content.career import book
from netrunner.core.ecs import ROOT
from netrunner.protocol.career import Foothold, Program
from netrunner.rules import queries
from netrunner.rules.deck.components import Decker
from netrunner.rules.detection.components import Located
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import Line
from netrunner.rules.opponents import contacts
from netrunner.rules.opponents.components import Contact, Contacts, Contract, Persona
from netrunner.rules.state import State
from netrunner.rules.turns.components import Tries
from tests.career.samples import after, after_a_job, changed, ended, job_run, player, with_a_job


def jacked_in(**fields):
    career = after(with_a_job(**fields), "jack in")
    return career, job_run(career)


def kinds_in(run):
    return [each.kind for _, each in run.world.each(Persona)]


def test_being_located_brings_heat_and_twice_as_much_from_a_government():
    career = with_a_job()
    careers = (changed(career, posting=evolve(career.life.posting, government=is_so)) for is_so in (False, True))
    heat = [after_a_job(each, on_player=[Located()]).career.life.heat for each in careers]
    assert heat == [book().heat.located, 2 * book().heat.located] != [0, 0]


def test_heat_brings_the_police():
    cool, hot = (kinds_in(jacked_in(heat=book().heat.police_at + more)[1]).count("police") for more in (-1, 0))
    assert hot == cool + 1


def test_a_raid_takes_what_is_not_in_a_haven():
    career = with_a_job(
        heat=30, goods=5, money=50_000, programs=(Program("recon", 13), Program("loop", 13, source="stolen"))
    )
    raided, sheltered = (after(each, "trash").life for each in (career, after(career, "open haven")))
    assert (raided.money, raided.goods, [each.name for each in raided.programs]) == (0, 0, ["recon"])
    assert (sheltered.money, sheltered.goods) == (50_000 - book().legwork.weeks * book().market.haven_rent, 5)


def test_wounds_last_into_the_next_run():
    career = after_a_job(with_a_job(), on_player=[Decker(4, 13, 12, wits=9, numbed=1)]).career
    run = job_run(after(career, f"take {career.life.board[0].name}", "jack in"))
    assert (run.view.body, run.view.wits, run.view.deck.lag_percent) == (4, 9, content.fights().numbing_percent)


def test_a_backdoor_is_left_and_found_again():
    career, run = jacked_in()
    world, target = run.world.copy(), run.world.get(ROOT, Job).target
    dossiers.discover(world, player(run), target)
    dossiers.amend(world, player(run), target, footholds=("backdoor",))
    left = (
        Career(key, career.life).after(ended(Run(State(world)))).career.life.footholds
        for key in (career.key, 1, 2, 3, 4)
    )
    view = job_run(changed(career, footholds=next(filter(None, left)))).view
    assert (view.system(view.job.system).access, view.system(view.job.system).footholds) == ("admin", ("backdoor",))


def test_footholds_are_found_at_the_weekly_odds():
    def found(kind, security):
        life, count = evolve(with_a_job().life, footholds=(Foothold("Ibis", "ibis-desk", kind, security),)), 0
        for key in range(1500):
            pass_weeks(turn := CareerTurn(key, life, ()), 1)
            count += bool(turn.secrets or not turn.life.footholds)
        return count / 1500

    ways = {("account", "public"): 4, ("account", "normal"): 20, ("account", "secure"): 56, ("backdoor", "secure"): 108}
    assert all(abs(found(*way) - throws / 216) < 0.03 for way, throws in ways.items())


def test_a_step_that_a_trace_has_reached_is_burned():
    career, run = jacked_in(route=("shop", "bank"))
    last = run.world.get(player(run), Line).systems[-1]
    traced = Tries({queries.try_key(run.world, "trace", last): 1})
    assert career.after(ended(run)).career.life.route == ("shop", "bank")
    assert career.after(ended(run, on_player=[traced])).career.life.route == ("shop",)


def test_a_rival_who_was_crossed_comes_back_with_his_grudge():
    career, run = jacked_in(grudges=("wren",))
    ((rival, _),) = run.world.each(Contract)
    assert (run.world.get(rival, Persona).name, contacts.of(run.world, rival, player(run)).grudge) == ("wren", True)
    assert changed(career, grudges=()).after(ended(run)).career.life.grudges == ("wren",)
    (world := run.world.copy()).put(rival, Contacts((Contact(player(run), rival, "floor", 0, 0, 0),)))
    assert changed(career, grudges=()).after(ended(Run(State(world)))).career.life.grudges == ()
