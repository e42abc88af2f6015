"""Games that release 0.1 left unfinished go on under today's rules, and those that it finished stay as they were."""

import json
import shutil

import pytest

from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.core.ecs import ROOT
from netrunner.netgen import usual_grades
from netrunner.rules import version
from netrunner.rules.detection.components import Alert
from netrunner.rules.jobs.components import Job
from netrunner.rules.mods.components import Mods
from netrunner.rules.turns.components import Tries
from netrunner.session import saves
from netrunner.session.game import Game
from netrunner.session.journal import migration
from netrunner.session.journal.validation import ViewValidator
from netrunner.session.practice import drills
from netrunner.session.replay import Replay
from tests.cli.driving import netrunner
from tests.session.journal.test_frozen import FROZEN, IN_A_NET, where
from tests.session.practice.samples import brief_reviews

RUNS = ["run.jsonl", "fight.jsonl", "gauntlet.jsonl"]
BETWEEN_JOBS = "career-between-jobs.jsonl"
FINISHED_GAUNTLET = FROZEN / "home/saves/20270102-094659-2922-2.jsonl"


@pytest.fixture
def copy_of(tmp_path):
    return lambda name: shutil.copyfile(FROZEN / name, tmp_path / name)


def cut_after(path, mark, folder, which=0):
    """A copy that ends with one of the lines that hold `mark`."""
    lines = path.read_bytes().splitlines(keepends=True)
    count = 1 + [place for place, line in enumerate(lines) if mark in line][which]
    (cut := folder / "cut.jsonl").write_bytes(b"".join(lines[:count]))
    return cut


def run_of(game):
    return game.job.run if game.options.career else game.run


def finish_the_net(game):
    played = play_out(run_of(game), BOTS["expert"]("old"))
    for action in played.actions:
        game.act(action)
    return played.run.outcome


def notices(replay):
    return sum(event.facts.get("how") == "rules" for event in replay.events)


@pytest.mark.parametrize("name", IN_A_NET)
def test_a_bot_finishes_it_unranked_after_a_second_resume(name, copy_of):
    with saves.resume(save := copy_of(name)) as game:
        game.act("wait")
        left = run_of(game)
    with saves.resume(save) as game:
        assert run_of(game).view == left.view
        assert list(run_of(game).world.changes_since(left.world)) == []
        assert finish_the_net(game).ranked is False
    replay, views = Replay.open(save), ViewValidator()
    for frame in (each for each in replay.frames if hasattr(each.view, "systems")):
        views.validate(frame.view)
    assert (notices(replay), replay.header.rules, replay.latest_rules) == (1, 1, version.RULES_VERSION)
    assert save.with_name(f"{name}.rules-1.bak").read_bytes() == (FROZEN / name).read_bytes()


@pytest.mark.parametrize("name", IN_A_NET)
def test_it_gains_empty_sockets_and_keeps_its_window_and_audits(name, copy_of):
    left = Replay.open(FROZEN / name).frames[-1].view
    with saves.resume(copy_of(name)) as game:
        view = run_of(game).view
    (audit_ms,) = (moment.at_ms for moment in left.timeline if moment.kind == "audit")
    assert (view.deck.mods, view.deck.sockets, view.job.window_ms) == ((), content.rules().sockets, left.job.window_ms)
    assert [(beat.kind, beat.at_ms) for beat in view.schedule] == [("audit", audit_ms)]


def test_systems_lie_in_bands_by_their_distance_from_home(copy_of):
    with Game.resume(copy_of("fight.jsonl")) as game:
        view = game.run.view
    bands = {system.name: system.band for system in view.systems}
    assert [name for name, band in bands.items() if band == 0] == ["home"]
    assert all(abs(bands[link.source] - bands[link.to]) <= 1 for link in view.links if not link.camouflaged)
    assert {(each.security, each.danger) for each in view.systems} <= usual_grades.DANGERS.items()
    assert view.here.danger > 0


def test_a_camouflaged_line_gives_no_band_away():
    lines = {"home": [("a", False), ("c", True)], "a": [("b", False)], "b": [("c", False), ("d", True)]}
    assert usual_grades.bands("home", lines) == {"home": 0, "a": 1, "b": 2, "c": 3, "d": 3}


def test_strain_is_forgotten_and_misses_are_not(tmp_path):
    stored = Replay.open(cut_after(FROZEN / "fight.jsonl", b"effort>", tmp_path)).stored_world(10**6)
    player = stored.get(ROOT, Job).player
    stored.update(player, Tries, missed=stored.get(player, Tries).missed | {"webster>lock": 2})
    missed = migration.upgraded(stored).get(player, Tries).missed
    assert (missed["webster>lock"], [key for key in missed if "effort" in key]) == (2, [])


def test_the_alert_above_its_floor_counts_as_caused():
    stored = Replay.open(FROZEN / "fight.jsonl").stored_world(10**6)
    owner, _ = stored.each(Alert)[-1]
    stored.update(owner, Alert, level=3, least=1)
    assert migration.upgraded(stored).get(owner, Alert).caused == 2


@pytest.mark.parametrize(("erase", "has_worked"), [(0, False), (-1, True)])
def test_an_erase_whose_result_was_hidden_shows_it(erase, has_worked, tmp_path):
    cut = cut_after(FINISHED_GAUNTLET, b'log_unsure":true', tmp_path, erase)
    doubted = Replay.open(cut).frames[-1].view.here.log
    with Game.resume(cut) as game:
        log = game.run.view.here.log
        assert (doubted.unsure, log.unsure) == (True, False)
        assert log.evidence == (0 if has_worked else doubted.evidence) <= doubted.evidence != 0
        assert game.act("read log")[-1].kind == ("log-clean" if has_worked else "log-dirty")


def test_a_world_of_todays_rules_is_left_alone(copy_of):
    with Game.resume(copy_of("fight.jsonl")) as game:
        world = game.run.world
    world.update(game.run.state.player, Mods, held=(next(iter(content.mods())),))
    assert migration.upgraded(world) is world


@pytest.mark.parametrize("name", RUNS)
def test_a_rewind_goes_back_into_the_old_part_and_is_saved(name, copy_of):
    old = Replay.open(FROZEN / name)
    turns = min(3, len(old.turns))
    save = copy_of(name)
    last = netrunner("resume", save, "--json", typed=["wait", f"rewind {turns + 1}"]).objects[-1]
    assert where(last["view"]) == where(old.main_line[old.turns[-turns] - 1].view_data)
    assert netrunner("resume", save, "--json").objects[0]["view"] == last["view"]
    with Game.resume(save) as game:
        assert finish_the_net(game).ranked is False


def test_a_branch_from_any_step_of_a_finished_race_is_where_the_race_was(tmp_path):
    old = Replay.open_run(FROZEN / "race.jsonl")
    for step in range(0, len(old.main_line) - 1, 10):
        Game.branch(old, step, save := tmp_path / f"{step}.jsonl").close()
        first, _ = netrunner("resume", save, "--json", typed=["wait"]).objects
        assert where(first["view"]) == where(old.main_line[step].view_data)
    assert list(tmp_path.glob("*.bak")) == []


def test_a_hint_follows_the_old_steps_before_it(copy_of):
    hint = netrunner("resume", copy_of("run.jsonl"), "--json", typed=["hint"]).objects[-1]
    assert hint["events"][0]["facts"]["action"].split()[0] in {each["verb"].split()[0] for each in hint["actions"]}


def test_a_gauntlet_goes_on_into_a_net_of_todays_rules_and_takes_no_place_in_the_records(tmp_path):
    lines = FINISHED_GAUNTLET.read_bytes().splitlines(keepends=True)
    first_end = next(place for place, line in enumerate(lines) if b'"run_end"' in line)
    (save := tmp_path / "cut.jsonl").write_bytes(b"".join(lines[:first_end]))
    typed = [json.loads(lines[first_end])["action"], "jack out"]
    _, second_net, last = netrunner("resume", save, "--json", typed=typed).objects
    assert (second_net["clock_ms"], second_net["outcome"], last["outcome"]["ranked"]) == (0, None, False)
    assert netrunner("records", "--json").objects[0]["codes"] == []


def test_a_career_between_jobs_is_told_once_and_a_bot_plays_its_next_job(copy_of):
    save = copy_of(BETWEEN_JOBS)
    assert "rules have changed" in netrunner("resume", save, "--plain").out
    netrunner("resume", save, typed=["jack in", "wait"])
    with saves.resume(save) as game:
        finish_the_net(game)
        assert len(game.career.life.past) == 4
    assert notices(Replay.open(save)) == 1
    assert [each.read_bytes() for each in save.parent.glob("*.bak")] == [(FROZEN / BETWEEN_JOBS).read_bytes()]


def test_every_choice_of_an_old_career_can_be_taken_and_then_its_job_begun(copy_of):
    with saves.resume(copy_of(BETWEEN_JOBS)) as game:
        career = game.career
    after = [career.act(choice.text).career for choice in career.choices if not choice.blocked]
    planned = [each.act("jack in").career for each in after if each.life.stage == "legwork"]
    assert {each.run()[0].view().job.kind for each in planned} == {career.life.posting.kind}


def test_verify_says_what_it_cannot_do_and_what_still_works():
    ran = netrunner("verify", FROZEN / "race.jsonl")
    assert ran.status == 1
    assert all(each in ran.out for each in ("cannot be verified", "version 1", "still replays"))


def test_a_review_says_that_it_judges_by_other_rules_and_blames_no_pattern(tmp_path):
    with brief_reviews():
        ran = netrunner("review", cut_after(FROZEN / "race.jsonl", b'"action":"download', tmp_path), "--json")
    assert (ran.status, ran.objects[0]["costs"], drills.costs()) == (0, {}, [])
    assert ran.objects[0]["decisions"][-1]["action"].startswith("download")
    assert "began under rules 1" in ran.err


def test_an_old_code_plays_as_practice_with_a_notice():
    code = Replay.open(FROZEN / "race.jsonl").code.text
    ran = netrunner("challenge", code, "--json", typed=["jack out"])
    assert (ran.status, "other rules (version 1)" in ran.err) == (0, True)
    assert netrunner("records", "--json").objects[0]["codes"] == []
