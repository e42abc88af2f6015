"""`finish`, `wait until` and a program's bare name, as programs use them."""

import pytest

import netrunner as api
from netrunner.ai.bots.playing import play_through
from netrunner.session.controller import act_in
from netrunner.session.waiting import PatientPlayer
from netrunner.text.narration import narrate
from tests.cli.driving import netrunner
from tests.scenes import Table, scheduled, small_net
from tests.ui.tui.seats import TO_THE_LOGIN, TO_THE_VAULT, game_of, guarded_net, quiet_net


def kinds_after(net, folder, *actions):
    game = game_of(net, folder)
    for action in actions:
        act_in(game, action)
    return game.run.view, [each["kind"] for each in game.message()["events"]]


def test_finish_waits_for_a_download_past_a_beat_and_carries_every_event(tmp_path):
    way = *TO_THE_VAULT, "wait until 6", "download prize"
    view, kinds = kinds_after(quiet_net(), tmp_path, *way, "finish")
    assert (view.job.done, kinds[0], kinds[-1]) == (True, "beat", "downloaded")


def test_with_no_task_it_waits_for_a_corrode(tmp_path):
    view, kinds = kinds_after(guarded_net(), tmp_path, *TO_THE_LOGIN, "corrode password", "finish")
    assert (view.here.piece("password").state, kinds[0]) == ("dead", "corroded")


def test_with_nothing_under_way_it_waits_for_the_next_beat(tmp_path):
    view, kinds = kinds_after(scheduled(small_net()), tmp_path, "finish")
    assert (view.clock_ms, kinds) == (10_000, ["beat"])


def test_a_wait_ends_early_at_a_new_danger(tmp_path):
    view, kinds = kinds_after(guarded_net(), tmp_path, *TO_THE_VAULT, "download prize", "wait until 20")
    assert (view.clock_ms < 5000, "alarm" in kinds, kinds[-1]) == (True, True, "trace-starts")


@pytest.mark.parametrize("text", ["wait until 2.5", " Wait  UNTIL 2.5 s", "wait until 2.5s"])
def test_a_wait_for_a_time_is_recorded_as_plain_waits_that_verify(text, tmp_path):
    save = tmp_path / "run.jsonl"
    _, waited, _ = netrunner("play", "--seed=1", "--json", "--save", save, typed=[text, "jack out"]).objects
    assert 0 <= waited["clock_ms"] - 2500 < waited["view"]["deck"]["phase_ms"]
    assert netrunner("verify", save, "--json").objects[0]["valid"] is True


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("wait until", "invalid"),
        ("wait until -1", "invalid"),
        ("wait until 1e3", "invalid"),
        ("wait until 0", "illegal"),
    ],
)
def test_a_bad_time_is_refused(text, code):
    session = api.start("1")
    with pytest.raises(api.RefusalError) as refused:
        session.act(text)
    assert (refused.value.code, session.message["clock_ms"]) == (code, 0)


def test_run_may_be_left_out_of_each_link_and_a_launch_still_returns_at_once(tmp_path):
    view, _ = kinds_after(guarded_net(), tmp_path, *TO_THE_LOGIN, "Shield + webster password")
    assert [task.action.text for task in view.tasks] == ["run webster password"]


def test_a_users_bot_is_asked_again_only_when_its_wait_is_over():
    answers, asked = iter(["finish", "wait until 21", "jack out"]), []

    def ask(run, news):
        asked.append((run.view.clock_ms, [each.kind for each in news].count("beat")))
        return next(answers)

    player = PatientPlayer(ask)
    played = play_through(Table(scheduled(small_net())).run, lambda run, news: player(run, list(map(narrate, news))))
    assert (asked, played.result) == ([(0, 0), (10_000, 1), (21_000, 1)], "walked")
