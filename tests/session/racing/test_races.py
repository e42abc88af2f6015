"""Splits, ghosts and gauntlets."""

import pytest
from attrs import evolve

from netrunner import content
from netrunner.ai.run import new_run
from netrunner.core.ecs import ROOT
from netrunner.netgen.options import RunOptions
from netrunner.rules.deck.components import Deck, Decker
from netrunner.rules.jobs.components import Job
from netrunner.rules.mods.components import Mods
from netrunner.session.game import Game
from netrunner.session.racing import gauntlet, pacing, races, splits, wording
from netrunner.session.racing.codes import Code
from netrunner.session.replay import Replay
from netrunner.session.verify import verify
from tests.cli.driving import netrunner, won
from tests.session.practice.samples import game_after, scenario
from tests.session.racing.samples import (
    FIRST_MOVE,
    GAUNTLET,
    PHASE_MS,
    SEED,
    SPLITS,
    SPRINT,
    raced,
    seconds,
    slower,
    time_after,
    uncharted,
    winning,
)


@pytest.mark.parametrize("job", content.jobs())
def test_a_win_has_splits_in_order_at_its_jobs_own_goals(job):
    game = Game.unsaved(won(job).options)
    goals = {goal.kind for goal in game.run.view.job.goals if not goal.done}
    for action in won(job).actions:
        game.act(action)
    times = splits.times(game.replay.splits.all)
    assert {name.split()[0] for name in times} >= {*goals, "out"}
    assert list(times.values()) == sorted(times.values())
    assert times["out"] == game.outcome.ranked_ms


def test_a_rewind_takes_back_the_splits_after_it():
    game = raced(actions=winning(SPRINT)[:-1])
    replay = Game.branch(game.replay, 2).replay
    assert (game.replay.splits.done, replay.splits.done, splits.times(replay.splits.all)) == (3, 0, {})


def test_a_split_is_set_against_your_best_and_your_best_segment():
    raced(actions=slower(4))
    ran = netrunner("challenge", SPRINT.text, typed=winning(SPRINT))
    assert (
        f"Split reach: {seconds(SPLITS['reach'])}, -{seconds(4 * PHASE_MS)} against your best, a best segment."
        in ran.out
    )
    assert "Your best routed time" in ran.out
    assert "| author |" in ran.out


def test_only_a_first_try_at_a_net_with_no_ghost_is_blind(tmp_path, monkeypatch):
    assert raced(actions=[]).race.blind
    assert not raced(actions=[]).race.blind
    assert not raced(evolve(SPRINT, kit="ghost"), []).race.blind
    netrunner("play", "--seed", "seen")
    assert not raced(Code.of(RunOptions("seen")), []).race.blind
    theirs = raced(save=tmp_path / "theirs.jsonl").path
    monkeypatch.setenv("NETRUNNER_HOME", str(tmp_path / "another"))
    with races.against(theirs, "Wren") as game:
        assert not game.race.blind


def test_a_ghost_shows_only_at_systems_that_you_know_and_its_splits_always(tmp_path):
    game_after(uncharted(), *winning(SPRINT), save=tmp_path / "theirs.jsonl").close()
    with races.against(tmp_path / "theirs.jsonl", "Wren") as game:
        ghost, known, seen = game.race.ghost, {system.name for system in game.run.view.systems}, set()
        while game.run.view.clock_ms < ghost.ranked_ms:
            game.act("wait")
            seen.add(pacing.ghost_text(ghost, 0, game.run.view))
    assert {stop.system for stop in ghost.stops} - known > {None}
    assert {text[3:] for text in seen if text.startswith("at ")} <= known
    assert {FIRST_MOVE.replace("go", "at", 1), "out of sight", f"won in {seconds(time_after())}"} <= seen
    assert all(lap.ghost_ms for lap in pacing.laps(game.replay, races.standing_before(game)))


def test_a_ghost_changes_nothing_in_the_run_and_outlasts_its_file(tmp_path):
    theirs = raced(save=tmp_path / "theirs.jsonl").path
    alone = netrunner("play", "--seed", SEED, "--kit", "sprinter", "--json", typed=["wait"])
    assert netrunner("race", theirs, "--json", typed=["wait"]).objects == alone.objects
    ghost = pacing.ghost_of(Replay.open(theirs), "")
    theirs.unlink()
    assert f"Ghost of theirs: at {pacing.ghost_system(ghost, 0, PHASE_MS)}." in netrunner("resume").out


def test_a_restart_ends_the_old_try_and_keeps_a_friends_ghost(tmp_path):
    ran = netrunner("race", raced(save=tmp_path / "theirs.jsonl").path, typed=["wait", "restart", "jack out"])
    assert ran.out.count("Ghost of theirs: at home") == 2
    assert netrunner("resume").is_refusal("no unfinished run")


def test_real_time_adds_up_over_sittings(monkeypatch):
    now = [100.0]
    monkeypatch.setattr("netrunner.session.game.monotonic", lambda: now[0])
    with races.start(SPRINT.options) as game:
        now[0] += 7
        game.act("wait")
    now[0] += 3600
    with Game.resume(game.path) as game:
        now[0] += 2
        game.act("jack out")
    assert Replay.open(game.path).real_ms == 9000


def test_the_result_line_names_nothing_in_the_net():
    game = raced()
    line, view = wording.result_line(game.replay).casefold(), game.run.view
    secrets = [view.job.kind, view.job.prize_label, view.job.owner, *(each.name for each in view.systems)]
    assert f"| won{', clean' * game.outcome.clean} in {seconds(time_after())} s | blind" in line
    assert not [secret for secret in secrets if secret.casefold() in line]


def test_a_gauntlet_is_three_nets_with_one_outcome():
    turns = netrunner("challenge", GAUNTLET.text, "--json", typed=winning(GAUNTLET)).objects
    ends = [(turn, event) for turn in turns for event in turn["events"] if event["kind"] == "run_end"]
    assert [turn["outcome"] is None for turn in turns] == [*[True] * len(winning(GAUNTLET)), False]
    assert [turn["clock_ms"] for turn, _ in ends[:2]] == [0, 0]
    assert turns[-1]["outcome"]["clock_ms"] == sum(event["at_ms"] for _, event in ends)
    assert len({turn["view"]["job"]["prize_label"] + turn["view"]["job"]["system"] for turn in turns}) == len(ends) == 3


def test_a_gauntlet_ends_at_its_first_loss():
    last = netrunner("challenge", GAUNTLET.text, "--json", typed=[*winning(SPRINT), "jack out"]).objects[-1]
    assert (last["outcome"]["result"], last["outcome"]["ranked"], last["outcome"]["ranked_ms"]) == (
        "walked",
        False,
        None,
    )


def test_wounds_burns_and_help_come_along_to_the_next_net():
    run = new_run(GAUNTLET.options).unranked()
    player = run.world.get(ROOT, Job).player
    run.world.update(player, Decker, body=4)
    run.world.update(player, Deck, memory=3)
    after = gauntlet.next_run(GAUNTLET.options.of_net(1), run)
    assert (after.view.body, after.view.deck.memory, after.state.is_ranked) == (4, 3, False)


def test_a_gauntlet_cut_off_between_two_nets_goes_on_the_same(tmp_path):
    whole, first = raced(GAUNTLET, save=tmp_path / "run.jsonl"), len(winning(SPRINT))
    assert list(splits.times(whole.replay.splits.all))[3:5] == ["1: out", "2: reach"]
    cut = tmp_path / "cut.jsonl"
    cut.write_bytes(b"".join(whole.path.read_bytes().splitlines(keepends=True)[: 2 + first]))
    netrunner("resume", cut, "--json", typed=winning(GAUNTLET)[first:])
    assert verify(cut).outcome == verify(whole.path).outcome
    assert verify(cut).outcome.ranked


def test_mods_come_along_to_the_next_net_and_one_that_was_ejected_stays_lost():
    run, own = new_run(GAUNTLET.options), content.kits()[GAUNTLET.kit].mod
    held = tuple(name for name in content.mods() if name != own)[:2]
    run.world.update(run.state.player, Mods, held=held, used=("spent",), free_moves=2)
    after = gauntlet.next_run(GAUNTLET.options.of_net(1), run)
    assert after.world.get(after.state.player, Mods) == Mods(held, content.rules().sockets)
    assert after.state.is_ranked


def downloading():
    """From a system that has no ice."""
    text = '[job]\nsystem = "lab"\nprize = "plans"\n[systems.lab]\nkind = "public-service"\nlinks = ["home"]\n'
    game = game_after(scenario(text), "go lab")
    (prize,) = (each for each in game.run.view.here.files if each.prize)
    for action in [f"go {prize.area}"] * (prize.area != game.run.view.area) + [f"download {prize.name}"]:
        game.act(action)
    return game, game.run.view.tasks[0].due_ms


def test_a_download_that_ends_while_you_unplug_has_its_split_when_it_ended():
    game, due_ms = downloading()
    while game.run.view.clock_ms + game.run.view.deck.phase_ms < due_ms:
        game.act("wait")
    game.act("jack out")
    times = splits.times(game.replay.splits.all)
    assert times["download"] == due_ms < times["out"]


def test_a_download_that_an_unplug_cuts_short_has_no_split():
    game, _ = downloading()
    game.act("jack out")
    assert list(splits.times(game.replay.splits.all)) == ["reach", "enter"]
