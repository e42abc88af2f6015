"""One key does an action's chores, sees it through, and stops only for a decision."""

import pytest

from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.ai.run import new_run
from netrunner.core.dice import MODELS, Attempt, odds
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import chain_text
from netrunner.rules.ice.components import Ice
from netrunner.rules.net.components import System
from netrunner.session.errands import Choices
from netrunner.text.odds import ice_skills, odds_of
from netrunner.ui.tui.targets import Target
from tests.scenes import USUAL_PROGRAMS, Table, add_file, add_ice, add_office, add_wire, small_net
from tests.ui.tui.seats import (
    TO_THE_LOGIN,
    TO_THE_VAULT,
    appearance_with,
    card_of,
    cards,
    choose,
    guarded_net,
    menu,
    quiet_net,
    taken,
    ui_of,
)

NO_SILENCE = tuple(name for name in USUAL_PROGRAMS if name != "silence")


def item(ui, label):
    return next(each for each in menu(ui) if each.label == label)


def test_one_key_launches_a_program_shows_its_result_and_goes_on_to_the_prize(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN)
    choose(ui, "Webster")
    assert taken(ui, 3) == ["run webster password", "go floor", "go vault"]
    assert cards(ui)[:3] == ["Download, then out", "Download, and stay", "Silence Alarm"]


def test_a_corrode_is_seen_through_until_the_piece_dies(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN)
    choose(ui, "Corrode")
    assert (ui.view.here.piece("password").state, ui.view.area) == ("dead", "vault")


def test_a_beat_does_not_stop_a_download(tmp_path):
    ui = ui_of(quiet_net(), tmp_path, *TO_THE_VAULT, *["wait"] * 30)
    ui.cursor.point_at(Target("file", "lab", "prize", "vault"))
    choose(ui, "Download, then out")
    assert ("beat" in [told.kind for told in ui.game.history], ui.view.job.done) == (True, True)


@pytest.mark.parametrize(("carry", "stop"), [(USUAL_PROGRAMS, "downloading"), (NO_SILENCE, "trace-starts")])
def test_an_alarm_gives_the_turn_back_only_to_one_who_could_silence_it(carry, stop, tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT, carry=carry)
    choose(ui, "Download, then out")
    assert stop in [told.kind for told in ui.game.news]
    assert cards(ui)[0] == "Wait for download, then out"


def test_a_spare_is_loaded_as_part_of_its_card(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT, carry=NO_SILENCE, spares=["silence"])
    shown, start_ms = item(ui, "Silence Alarm"), ui.view.clock_ms
    ui.take(shown)
    assert taken(ui, len(TO_THE_VAULT)) == ["load silence", "go floor", "run silence alarm"]
    assert (ui.view.clock_ms - start_ms, ui.view.here.piece("alarm").state) == (shown.time_ms, "silenced")


def test_a_mod_that_changes_times_changes_the_total(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT, mods=["express"])
    assert item(ui, "Silence Alarm").time_ms == ui.view.deck.phase_ms * 3 // 2


def test_a_free_move_is_counted_once(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN, "run webster password", "wait", mods=["slipstream"])
    ui.cursor.point_at(Target("area", "lab", "vault", "vault"))
    shown, start_ms = item(ui, "Go to vault"), ui.view.clock_ms
    assert ui.view.deck.free_moves == 1
    ui.take(shown)
    assert ui.view.clock_ms - start_ms == shown.time_ms < 2 * ui.view.deck.phase_ms


def watched(folder, **table):
    net = guarded_net()
    add_ice(net.target, "watchdog", "watchdog")
    return ui_of(net, folder, *TO_THE_LOGIN[:2], **table)


def test_going_unseen_tailors_a_profile_raises_disguise_and_connects(tmp_path):
    ui = watched(tmp_path, hacking=20)
    choose(ui, "Go unseen to lab")
    assert taken(ui, 2) == ["tailor lab", "run disguise", "go lab"]
    assert "logged" not in [told.kind for told in ui.game.history]


def test_its_odds_are_those_of_all_its_rolls(tmp_path):
    ui = watched(tmp_path, dice="3d6", skill=18, skills={"disguise": 12})
    shown = item(ui, "Go unseen to lab")
    holds = odds(MODELS["3d6"], Attempt(12, against=12))
    assert odds_of(ui.view, shown.steps).least == pytest.approx(shown.first[0].odds * holds, abs=0.01)


def test_a_chore_that_misses_stops_it_and_the_game_says_where_and_why(tmp_path):
    net = small_net()
    add_file(net.systems["step-1"], "ledger", download_ms=1000, value=2000, grade="top-secret")
    ui = ui_of(net, tmp_path, "go step-1", hacking=5)
    choose(ui, "Take ledger")
    assert (taken(ui, 1), ui.notice) == (["crack ledger"], "Stopped at step-1, short of Download: Crack missed.")


def test_with_the_job_done_one_card_falls_back_and_unplugs(tmp_path):
    ui = ui_of(quiet_net(), tmp_path, *TO_THE_VAULT, "download prize")
    while ui.view.alert("Mark") < 2:
        ui.type_action("finish")
    ui.cursor.go_to_action(ui.view)
    assert (ui.hand.focused.item.label, "Jack out" in cards(ui)) == ("Get clear", True)
    ui.confirm()
    assert taken(ui)[-3:] == ["go floor", "go step-2", "jack out"]
    assert (ui.game.outcome.result, ui.game.outcome.located) == ("won", False)


def beside_an_office(folder, webster=18, wired=False):
    net = small_net(steps=2)
    office = add_office(net, "office")
    if wired:
        add_ice(office, "alarm", "alarm")
        add_wire(office, "front-door", "miss", launch="alarm")
    return ui_of(net, folder, "go step-1", dice="3d6", skills={"webster": webster, "recon": 30})


def test_a_plain_login_folds_into_the_call(tmp_path):
    ui = beside_an_office(tmp_path)
    shown, start_ms = item(ui, "Get into office"), ui.view.clock_ms
    ui.take(shown)
    assert taken(ui, 1) == ["go office", "run webster password"]
    assert (ui.view.here.access, ui.view.clock_ms - start_ms) == ("user", shown.time_ms)


@pytest.mark.parametrize("catch", [{"webster": 11}, {"wired": True}], ids=str)
def test_a_login_with_poor_odds_or_a_wire_stays_a_decision(catch, tmp_path):
    ui = beside_an_office(tmp_path, **catch)
    choose(ui, "Go to office")
    assert (taken(ui, 1), ui.view.here.access) == (["go office"], "denied")


def test_a_name_with_a_letter_is_not_wrapped_in_two(tmp_path):
    net = guarded_net()
    for role in ("second", "third"):
        add_ice(net.target, role, "alarm", "floor")
        add_wire(net.target, "door", "miss", launch=role)
    ui = ui_of(net, tmp_path, *TO_THE_LOGIN, dice="3d6", skill=18, skills={"webster": 14})
    ui.wear(appearance_with())
    assert card_of(ui, "Webster")[2:] == ["Miss: Alarm B and", "Alarm C"]


def turns(count):
    for seed in range(count):
        options = RunOptions(f"errands {seed}", 1 + seed % 5)
        run, play = new_run(options), BOTS["expert"](options.seed)
        while not run.outcome:
            if (move := chain_text(play(run.view, run.menu))) != "wait" and run.view.clock_ms:
                yield run, move
            run = run.act(move).run


def test_on_generated_nets_a_folded_action_is_offered_as_it_was_foreseen():
    checked = 0
    for run, move in turns(6):
        choices = Choices(run)
        for errand in filter(None, map(choices.errand, choices.options)):
            if [step.text for step in errand.first] == [move]:
                step = run.act(move)
                real = next((each for each in step.run.options if each.action == errand.option.action), None)
                has_seen_more = len(step.run.view.here.ice) > len(run.view.here.ice)
                if (
                    real
                    and not has_seen_more
                    and all(each.kind in ("entered", "swapped-in", "up", "mod-fired") for each in step.events)
                ):
                    assert (real.working, real.blocked) == (errand.option.working, None), errand.option.text
                    checked += 1
    assert checked > 30


def test_the_true_odds_lie_in_the_range_that_is_shown():
    table = Table(guarded_net(), dice="3d6", looks=0, skills={"recon": 0}).at_login()
    least, most = odds_of(table.view, [table.option("run webster password")])
    assert least < odds(MODELS["3d6"], Attempt(14, against=12)) < most


@pytest.mark.parametrize("tier", content.tiers())
def test_generated_ice_has_a_skill_that_the_range_allows_for(tier):
    for seed in range(8):
        run = new_run(RunOptions(f"ranges {seed}", tier))
        world, view = run.world, run.act("jack out").run.state.hindsight()
        for _, piece in world.each(Ice):
            system = view.system(world.get(piece.system, System).name)
            least, most = ice_skills(tier, system.kind, system.danger if system.draw else 0)
            assert least <= piece.skill <= most, (seed, piece)


def test_a_corrode_gives_the_turn_back_if_a_danger_comes_before_the_gate_dies(tmp_path):
    net = guarded_net()
    add_wire(net.target, "door", "miss", launch="alarm")
    missed = *TO_THE_LOGIN, "run webster password", "wait"
    ui = ui_of(net, tmp_path, *missed, skills={"corrode": 13, "webster": 5}, mods=["soft-step"])
    choose(ui, "Corrode")
    assert (ui.view.here.piece("password").corroding, any(each.danger for each in ui.view.timeline)) == (True, True)
