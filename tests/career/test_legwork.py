"""Each piece of legwork, and what it does to the run that follows."""

from collections import Counter

import pytest
from attrs import evolve

from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.ai.run import Run
from netrunner.career import board
from netrunner.career.state import Career
from netrunner.career.turn import Secret
from netrunner.content.career import book
from netrunner.core.ecs import ROOT
from netrunner.protocol.actions import RefusedError
from netrunner.protocol.career import Gain, Lock
from netrunner.rules.deck.components import Copy
from netrunner.rules.detection import alert
from netrunner.rules.ice.components import Gate
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net import access
from netrunner.rules.net.components import Contents, Place
from netrunner.rules.opponents.components import Persona
from netrunner.rules.turns import attempts
from netrunner.rules.turns.signals import new_turn
from netrunner.session.journal.validation import validate_world
from tests.career.samples import after, at_job, changed, choice, job_run, player, with_a_job
from tests.scenes import Table, add_ice, guarded_net

MASTER = dict.fromkeys(("hacking", "programming", "wits", "talk"), 20)


def run_after(*actions, **fields):
    career = after(with_a_job(dice="none", skills=MASTER, **fields), *actions)
    return job_run(after(career, "jack in"))


def target(run):
    return run.world.get(ROOT, Job).target


def at_the_login(run, world=None):
    """The modifiers of Webster against it."""
    world = (world or run.world).copy()
    dossiers.discover(world, player(run), target(run))
    attempt = attempts.contest(world, player(run), Copy("webster", 13), access.login_of(world, target(run)))
    return {each.name: each.amount for each in attempt.modifiers}


def held(run):
    return {(key.kind, key.door) for key in run.view.keys if key.held and key.system == run.view.job.system}


def test_with_none_the_targets_ice_is_unread_and_no_key_is_held():
    run = run_after()
    assert not run.view.system(run.view.job.system).ice
    assert (held(run), set(at_the_login(run))) == (set(), {"rig"})


def test_technical_research_maps_every_piece_of_ice():
    run = run_after("research technical")
    ice = run.view.system(run.view.job.system).ice
    assert [each.mapped for each in ice] == [True] * len(run.world.get(target(run), Contents).ice)


def test_the_street_knows_where_keys_are_kept_and_the_staff_give_a_profile():
    career, run = with_a_job(), run_after("research street", "research talk")
    net = board.net_of(career.key, career.life, career.life.posting)
    kept = (key for system in net.systems.values() for file in system.files for key in file.keys)
    placed = {(key.kind, key.kept_at) for key in kept if key.system == net.job.system}
    assert placed <= {(key.kind, key.kept_at) for key in run.view.keys}
    assert at_the_login(run)["notes"] == 1
    assert run.view.system(run.view.job.system).profiled


def test_the_bins_give_notes_and_a_disk_that_holds_a_key():
    run = run_after("trash", "recover")
    assert (at_the_login(run)["notes"], ("password", "vault") in held(run)) == (book().legwork.most_notes, True)


def test_a_con_gives_the_key_only_on_a_win_by_five_and_a_loss_warns_the_owner():
    def gains(talk):
        career = with_a_job(dice="none", skills=MASTER | {"talk": talk})
        return {each.kind for each in after(career, "con staff").life.gains}

    wits = choice(with_a_job(), "con staff").working.against
    assert [gains(wits + margin) for margin in (0, 4, 5)] == [
        {"wary"},
        {"notes", "profile"},
        {"notes", "profile", "key"},
    ]
    assert ("look-up desk", book().legwork.look_up_desk) in choice(with_a_job(), "con telco").working.modifiers


def test_the_telco_gives_the_unlisted_lines():
    assert any(link.camouflaged for link in run_after("con telco").view.links)


@pytest.mark.parametrize("kind", content.rules().locks)
def test_each_of_the_seven_keys_has_its_method(kind):
    career = with_a_job(dice="none", skills=MASTER)
    career = changed(career, posting=evolve(career.life.posting, locks=(Lock("login", kind, "simple"),)))
    assert ("password", "login") in held(job_run(after(career, "forge login", "jack in")))


def test_some_complex_keys_cannot_be_forged():
    career = with_a_job()
    career = changed(career, posting=evolve(career.life.posting, locks=(Lock("login", "dna", "complex"),)))
    assert "cannot be forged" in choice(career, "forge login").blocked


def test_exploits_are_found_or_bought_at_the_tables_price():
    assert (run_after("find exploit").view.exploits, run_after("source exploit-4").view.exploits) == ((2,), (4,))
    career = with_a_job()
    prices = [by_tier[career.life.posting.tier - 2] for by_tier in book().legwork.exploit_prices.values()]
    assert [choice(career, f"source exploit-{edge}").cost for edge in (2, 4)] == prices


def test_a_trap_shows_only_once_you_have_jacked_in():
    career = with_a_job()
    trapped = changed(career, secrets=(Secret("trap", career.life.posting.owner),))
    assert (trapped.life, trapped.choices) == (career.life, career.choices)
    state, news = after(trapped, "jack in").run()
    run = Run(state)
    assert (run.view.alert(run.view.job.owner), news[-1].kind) == (1, "trap")


def test_a_trojan_is_worth_four_or_eight_until_the_first_alert():
    run = run_after("mail trojan", "trash")
    assert (at_the_login(run)["trojan"], "notes" in at_the_login(run)) == (4, False)
    assert at_the_login(run_after(gains=(Gain("trojan", amount=8),)))["trojan"] == 8
    turn = new_turn(run.world)
    alert.raise_alert(turn, target(run), "alarm")
    assert "trojan" not in at_the_login(run, turn.world)


def test_tailoring_is_worth_one_against_the_target():
    assert at_the_login(run_after("tailor webster"))["tailored"] == 1


def test_going_in_cold_buys_more_legwork_and_costs_five_on_the_gates():
    career = with_a_job()
    assert after(career, "skip research").life.weeks_left == career.life.weeks_left + 3
    run = run_after("skip research")
    dossiers.discover(world := run.world.copy(), player(run), target(run))
    other = next(each for each in world.get(target(run), Contents).ice if not world.has(each, Gate))
    assert at_the_login(run)["cold"] == -5
    assert "cold" not in [each.name for each in attempts.against_ice(world, player(run), 13, other).modifiers]


def test_on_site_you_start_next_to_the_target_with_two_on_every_roll():
    run = run_after("go on-site")
    assert (run.view.line, at_the_login(run)["on site"]) == (("home", "terminal"), 2)
    assert run.menu.named(f"go {run.view.job.system}").blocked is None


def test_a_route_is_steps_before_your_line():
    view = run_after("route bank", "route onion").view
    assert [view.system(name).cover for name in view.line] == [0, 4, 6]
    assert view.deck.lag_percent == 25


def test_a_partner_goes_wherever_you_go():
    run = run_after("hire partner")
    partner = next(entity for entity, each in run.world.each(Persona) if each.kind == "partner")
    for action in play_out(run, BOTS["expert"](""), 40).actions:
        run = run.act(action).run
        assert run.world.find(partner, Place) in (None, run.world.get(player(run), Place))
    assert run.world.get(player(run), Place) != run_after().world.get(player(run), Place)


def test_training_rest_and_lying_low():
    career = with_a_job(body=2, heat=7, due=99)
    life = after(career, "train talk", "rest", "lie low").life
    rules = book().legwork
    assert (life.skills["talk"], life.body) == (book().talk + 1, 2 + rules.rest_body)
    assert (life.heat, life.week) == (7 - rules.lie_low_heat, career.life.week + 3 * rules.weeks)


def test_each_is_tried_once_and_only_while_there_is_time():
    career = after(with_a_job(), "trash")
    for late, text in ((career, "trash"), (changed(career, due=career.life.week + 2), "con staff")):
        with pytest.raises(RefusedError) as refusal:
            late.act(text)
        assert refusal.value.code == "illegal"


def test_no_order_of_work_changes_a_roll():
    def roll(*first):
        return next(told.roll for told in after(with_a_job(), *first).act("con staff").news if told.roll)

    assert roll() == roll("trash") == roll("skip research", "train wits", "open haven")


def test_results_match_the_odds_shown():
    career, tally = with_a_job(), Counter()
    for text in ("con staff", "trash"):
        for key in range(400):
            rolls = (told.roll for told in Career(key, career.life).act(text).news if told.roll)
            tally[text] += next(rolls).success
        odds = choice(career, text).odds
        assert abs(tally[text] - 400 * odds) < 3 * (400 * odds * (1 - odds)) ** 0.5


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("number", [3, 8])
def test_any_job_can_be_played_with_everything_at_once(seed, number):
    everything = [Gain(kind) for kind in ("map", "ice", "whereabouts", "profile", "address")]
    everything += [Gain("key", "vault"), Gain("partner", "zinc"), *[Gain("site", amount=2)] * (seed % 2)]
    career = at_job(number, str(seed))
    career = after(career, f"take {career.life.board[seed % 3].name}")
    career = changed(
        career, gains=(*career.life.gains, *everything), route=("shop", "onion"), heat=9, grudges=("wren",)
    )
    played = play_out(job_run(after(career, "jack in")), BOTS["novice"](""), 60)
    assert played.error is None


@pytest.mark.parametrize("program", ["camouflage", "password"])
def test_ice_whose_line_was_cut_for_a_job_on_site_plays_on_and_is_no_damage(program):
    net = guarded_net()
    add_ice(net.target, "orphan", program, area="floor")
    table = Table(net).as_admin()
    assert [piece.guards for piece in table.lab.ice if piece.area == "floor"] == [None]
    assert table.offers("search lab")
    validate_world(table.run.world)


def test_a_step_of_your_own_has_a_band_to_itself():
    bands = [each.band for each in run_after("route shop").view.systems]
    assert (bands.count(0), bands.count(1), bands.count(2) > 1) == (1, 1, True)
