"""What holds for every bot, and for playing a run out."""

from itertools import product

import pytest

from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.ai.run import new_run
from netrunner.core.dice import MODELS
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import JACK_OUT
from netrunner.rules import notation
from netrunner.session.simulation import summarise
from tests.scenes import Table, add_keeper, guarded_net, leave_key, small_net

SETTINGS = list(product(content.tiers(), content.kits(), MODELS))


def played(bot, seed="1", *options, **limits):
    return play_out(new_run(RunOptions(seed, *options)), BOTS[bot](seed), **limits)


def scripted(*actions):
    """It answers with text, as a player's own bot does."""
    script = iter(actions)
    return lambda _view, _options: next(script)


@pytest.mark.parametrize(("tier", "kit", "dice"), SETTINGS)
def test_the_expert_is_never_refused_and_always_ends_its_run(tier, kit, dice):
    run = played("expert", f"{tier} {kit} {dice}", tier, kit, dice)
    assert run.error is None
    assert run.result == run.run.outcome.result


@pytest.mark.parametrize("bot", ["random", "novice"])
def test_the_simple_bots_are_never_refused(bot):
    # Every fourth setting still covers each tier, each kit and each dice model.
    errors = [played(bot, str(setting), *setting, max_decisions=80).error for setting in SETTINGS[::4]]
    assert not any(errors)


@pytest.mark.parametrize("bot", ["novice", "expert"])
@pytest.mark.parametrize(("job", "tier"), list(product(content.jobs(), (1, 2))))
def test_a_job_asked_for_early_is_played_to_an_end(bot, job, tier):
    run = played(bot, job, tier, "breaker", "3d6", job)
    assert (run.error, run.result) == (None, run.run.outcome.result)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_plays_one_seed_the_same_way_twice(bot):
    assert played(bot, max_decisions=60).actions == played(bot, max_decisions=60).actions


def test_a_run_without_events_is_the_same_run():
    told, quiet = (played("expert", "1", 3, with_events=each) for each in (True, False))
    assert (quiet.actions, quiet.run.view, quiet.run.outcome) == (told.actions, told.run.view, told.run.outcome)
    assert (bool(told.events), quiet.events) == (True, ())


def test_no_text_is_parsed_while_a_bot_plays_against_keepers(monkeypatch):
    monkeypatch.delattr(notation, "parse")
    run = play_out(Table(add_keeper(guarded_net(), delay_ms=0)).run, BOTS["expert"]("1"))
    assert (run.error, run.result) == (None, "won")


def test_the_random_bot_unplugs_only_with_the_objective_done():
    run = Table(small_net()).at_login().run
    choices = {BOTS["random"](str(seed))(run.view, run.menu) for seed in range(300)}
    assert choices == {option.action for option in run.options if not option.blocked} - {JACK_OUT}


def test_the_novice_goes_straight_and_prepares_nothing():
    net = guarded_net("caller-check", skill=5)
    leave_key(net)
    run = play_out(Table(net, skills={"corrode": 3, "webster": 20}).run, BOTS["novice"]("1"))
    assert run.actions[:3] == ("go step-1", "go lab", "run webster password")
    assert not any("shield" in action or "read" in action for action in run.actions)


def test_waits_in_a_row_are_one_decision():
    run = play_out(Table(small_net()).run, scripted("wait", "wait", "go step-1", "wait", "WAIT ", "wait", "jack out"))
    assert (run.result, len(run.actions), run.decisions) == ("walked", 7, 4)


def test_a_refusal_or_an_exception_is_a_bot_error():
    refused = play_out(Table(small_net()).run, scripted("go step-1", "go nowhere"))
    assert (refused.result, refused.actions) == ("bot_error", ("go step-1",))
    assert "go nowhere" in refused.error
    crashed = play_out(Table(small_net()).run, lambda _view, _options: 1 / 0)
    assert (crashed.result, crashed.error) == ("bot_error", "ZeroDivisionError('division by zero')")


def test_a_bot_that_never_starts_the_clock_stalls():
    run = play_out(Table(small_net()).run, scripted(*["unload shield", "load shield"] * 9), max_decisions=10)
    assert (run.result, run.decisions, run.run.view.clock_ms) == ("stalled", 10, 0)


@pytest.mark.parametrize(("hacking", "launches"), [(14, {"shield": 1, "stealth": 1}), (11, {"shield": 1}), (5, {})])
def test_a_link_of_a_chain_is_a_launch_only_if_it_passes_its_check(hacking, launches):
    run = play_out(Table(small_net(), hacking=hacking).run, scripted("run shield + run stealth", "jack out"))
    assert summarise("1", run).launches == launches
