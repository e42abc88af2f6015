from itertools import product

import pytest

from netrunner import content
from netrunner.bots import BOTS, play_out
from netrunner.dice import MODELS
from netrunner.play import RunOptions, new_run
from netrunner.reports.sim import summarise
from tests.scenes import Table, add_file, add_ice, add_program, add_wire, guarded_net, leave_key, small_net, trapped_net

SETTINGS = list(product(content.tiers(), content.kits(), MODELS))


def played(bot, seed="1", *options, **limits):
    return play_out(new_run(RunOptions(seed, *options)), BOTS[bot](seed), **limits)


def scripted(*actions):
    script = iter(actions)
    return lambda _view, _options: next(script)


def expert_on(net, **table):
    return play_out(Table(net, **table).run, BOTS["expert"]("1"))


def taking_over(table, bot="expert"):
    """With the clock running, so that the bot keeps the table's loadout."""
    assert table.now
    return play_out(table.run, BOTS[bot]("1"))


def kinds(run):
    return [event.kind for event in run.events]


def booby_trapped(program, skill=12, **rest):
    """Touching the prize fires the piece, which no program can reach behind its door."""
    net = trapped_net(program, skill=skill, area="control", **rest)
    add_ice(net.target, "door", "password", "floor", 30, guards="control")
    net.target.ice_skill, net.target.complexity = 30, 30
    return net


def place_of(start, run):
    return next(index for index, action in enumerate(run.actions) if action.startswith(start))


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


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_plays_one_seed_the_same_way_twice(bot):
    assert played(bot, max_decisions=60).actions == played(bot, max_decisions=60).actions


def test_the_random_bot_unplugs_only_with_the_objective_done():
    run = Table(small_net()).at_login().run
    choices = {BOTS["random"](str(seed))(run.view, run.options) for seed in range(300)}
    assert choices == {option.text for option in run.options if not option.blocked} - {"jack out"}


def test_the_novice_goes_straight_and_prepares_nothing():
    net = guarded_net("caller-check", skill=5)
    leave_key(net)
    run = play_out(Table(net, skills={"corrode": 3, "webster": 20}).run, BOTS["novice"]("1"))
    assert run.actions[:3] == ("go step-1", "go lab", "run webster password")
    assert not any("shield" in action or "read" in action for action in run.actions)


def test_the_expert_uses_a_key_that_lies_on_its_way():
    net = guarded_net(security="secure")
    leave_key(net)
    run = expert_on(net)
    assert place_of("read password", run) < place_of("unlock password", run)
    assert run.result == "won"


def test_the_expert_fools_a_watchdog_and_cleans_the_log():
    run = expert_on(guarded_net("caller-check"))
    assert place_of("tailor lab", run) < place_of("run disguise", run) < place_of("go lab", run)
    assert run.run.outcome.clean


def test_the_expert_tailgates_a_login_that_webster_cannot_guess():
    net = guarded_net(security="secure")
    net.target.tuning, net.target.staff_offset_ms = "tuned", 3000
    run = expert_on(net, skills={"webster": 3})
    assert place_of("run stealth", run) < place_of("tailgate password", run)
    assert run.result == "won"


def test_the_expert_copies_a_prize_that_may_be_erased():
    net = guarded_net("scorched-earth", alarm="control", sever="control")
    run = expert_on(net, skills={"promote": 3})
    assert place_of("run shield", run) < place_of("copy prize", run)
    assert run.result == "won"


@pytest.mark.parametrize(("tier", "kit"), list(product(content.tiers(), content.kits())))
def test_the_expert_packs_the_same_deck_from_any_kit(tier, kit):
    def packed(kit):
        run, play = new_run(RunOptions("1", tier, kit)), BOTS["expert"]("1")
        for _ in range(40):
            if (after := run.act(play(run.view, run.options)).run).view.clock_ms:
                return run.view.deck
            run = after
        pytest.fail("The clock never started.")

    deck = packed(kit)
    carried = {slot.program for slot in deck.programs if slot.carried}
    assert [slot.program for slot in deck.programs if slot.state != "spare"][deck.slots - 1] == "misdirection"
    assert ("armour" in carried, deck.connection) == (tier >= 3, "optic" if tier >= 2 else "wireless")
    assert deck.rig != "immersion"
    if tier > 1:
        assert carried == {slot.program for slot in packed("ghost").programs if slot.carried}


def test_the_expert_stands_weak_black_ice_under_armour():
    run = expert_on(booby_trapped("black-ice"))
    assert "winds-up" in kinds(run)
    assert place_of("run armour", run) < place_of("download prize", run)
    assert (run.result, run.run.view.body, run.actions.count("download prize")) == ("won", 10, 1)


@pytest.mark.parametrize("program", ["black-ice", "maimer", "overwriter"])
def test_the_expert_falls_back_from_black_ice_that_it_cannot_stand(program):
    run = expert_on(booby_trapped(program, skill=25))
    assert "out-of-reach" in kinds(run)
    assert run.result == "won"


@pytest.mark.parametrize("bot", ["novice", "expert"])
def test_a_snared_bot_struggles_free(bot):
    table = Table(booby_trapped("snare")).in_vault()
    table.act("download prize")
    table.wait_for("snared")
    run = taking_over(table, bot)
    assert (run.actions[0], run.result, run.run.view.snared) == ("struggle", "won", False)


def test_the_expert_studies_a_bluff_of_black_ice_and_sits_it_out():
    net = booby_trapped("alarm")
    add_ice(net.target, "straw", "bluff", "floor", 10, guise="black-ice")
    add_wire(net.target, "trap", "sound", launch="straw")
    run = expert_on(net)
    straw = run.run.view.system("lab").piece("black-ice")
    assert (straw.studied, straw.state) == (True, "fake")
    assert not any(action.startswith(("run corrode black-ice", "run armour")) for action in run.actions)
    assert (run.result, run.actions.count("download prize")) == ("won", 1)


def test_the_expert_hacks_round_a_login_that_nothing_else_opens():
    net = guarded_net(security="secure", skill=30)
    net.target.ice_skill, net.target.tuning, net.target.staff_offset_ms = 12, "pirated", 14_000
    run = expert_on(net)
    assert place_of("run loop", run) < place_of("hack lab", run)
    assert run.result == "won"


def test_the_expert_swaps_in_a_spare_for_a_datalock():
    net = guarded_net("datalock", skill=11)
    net.tier, net.target.ice_skill = 2, 30
    run = expert_on(net, skills={"corrode": 3})
    assert place_of("load skeleton-key-i", run) < place_of("run skeleton-key-i", run)
    assert run.result == "won"


def with_richer_file(net):
    add_file(net.target, "ledger", "vault", download_ms=3000, value=500)
    return net


def test_the_expert_takes_the_richer_file_after_the_prize_and_sim_scores_it():
    run = expert_on(with_richer_file(guarded_net()))
    assert place_of("download prize", run) < place_of("download ledger", run)
    assert summarise("1", run).score == content.tiers()[3].pay + 500


def test_the_expert_leaves_a_file_that_a_live_alarm_watches():
    net = with_richer_file(booby_trapped("alarm"))
    run = expert_on(net)
    assert (run.result, run.run.outcome.loot) == ("won", 0)


def test_the_expert_loads_a_better_program_that_it_finds():
    net = guarded_net(skill=19)
    add_program(net.systems["step-1"], "webster", 25)
    run = expert_on(net)
    assert place_of("download build", run) < place_of("load webster", run) < place_of("run webster", run)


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
