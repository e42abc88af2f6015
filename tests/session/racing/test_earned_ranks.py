"""No forged, copied or peeked-at run gets a rank that it has not earned."""

import json
import random
import shutil

import pytest
from attrs import evolve

import netrunner as api
from netrunner.netgen.options import RunOptions
from netrunner.rules import version
from netrunner.session.game import Game
from netrunner.session.home import records
from netrunner.session.racing import races
from netrunner.session.racing.codes import Code
from saves.remake import SAVES
from tests.cli.driving import netrunner
from tests.session.racing.samples import (
    GAUNTLET,
    SEED,
    SPRINT,
    after,
    forged,
    friends_run,
    raced,
    slower,
    time_after,
    winning,
)


def table(*more, code=SPRINT):
    ran = netrunner("records", code.text, "--json", *more)
    return sorted((run["who"], run["ranked_ms"]) for each in ran.objects[0]["codes"] for run in each["runs"]), ran.err


def put(folder, path, name):
    folder.mkdir(exist_ok=True)
    return shutil.copyfile(path, folder / name)


def one_second(lines):
    lines[-1]["outcome"]["ranked_ms"] = 1000


FORGERIES = {
    "time": one_second,
    "tone": lambda lines: lines[1]["events"][0].update(tone="purple"),
    "text": lambda lines: lines[1]["events"][0].update(text=7),
    "daily": lambda lines: lines[0]["race"].update(daily="2027-01-04"),
    "start": lambda lines: lines[0]["race"].update(started="!"),
    "rules that wrap round": lambda lines: lines[0].update(rules=version.RULES_VERSION + 512),
    "a line of no type": lambda lines: lines.insert(2, {"type": "note"}),
    "only a header": lambda lines: lines.__delitem__(slice(1, None)),
}


@pytest.mark.parametrize("change", FORGERIES.values(), ids=list(FORGERIES))
def test_every_command_refuses_what_verify_refuses(change, tmp_path):
    file = forged(friends_run(tmp_path), change)
    assert netrunner("verify", file).status == netrunner("records", "--add", file).status == 1
    for command in (["replay"], ["replay", "--json"], ["race"], ["export", "--format=line"]):
        assert netrunner(*command, file).status in (1, 2), command


def test_a_forged_run_that_claims_no_rank_is_shown_and_then_called_not_valid():
    file = forged(raced(actions=["wait", "jack out"]).path, lambda lines: lines[2]["view"].update(body=99))
    ran = netrunner("replay", file)
    assert (ran.status, "jack out" in ran.out, "is not valid: line 3" in ran.err) == (1, True, True)


def leaves(data, path=()):
    yield path
    parts = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, value in parts:
        yield from leaves(value, (*path, key))


def test_verify_replay_and_records_agree_on_any_change_to_what_the_rules_leave_open(tmp_path):
    theirs, luck, verdicts = friends_run(tmp_path), random.Random(0), set()
    open_keys = {"race", "options", "text", "tone", "real_ms", "facts"}

    def change(lines):
        paths = [path for path in leaves(lines) if path[:1] in ((0,), (1,), (2,)) and open_keys & set(path[:4])]
        *way, last = luck.choice(paths)
        for key in way:
            lines = lines[key]
        lines[last] = luck.choice([None, True, -1, 7, 2**70, 1.5, "", "good", "\x1b[2J{x}", "\udcff", [], {}, [[]]])

    for _ in range(40):
        file = forged(theirs, change)
        statuses = [netrunner(*command, file).status for command in (["verify"], ["replay", "--module=castle"])]
        assert (statuses[0] == 0) == (statuses[1] == 0), file.read_text()[:600]
        assert 70 not in statuses
        assert statuses[0] == 0 or netrunner("records", "--add", file).status in (1, 2)
        verdicts.add(statuses[0])
    assert verdicts >= {0, 1}


@pytest.mark.parametrize("key", [SPRINT.key + 2**40, SPRINT.key - 2**40])
def test_a_key_that_no_code_can_hold_is_not_valid(key, tmp_path):
    file = forged(friends_run(tmp_path), lambda lines: lines[0]["options"].update(key=key))
    assert netrunner("verify", file).status == 1
    with pytest.raises(ValueError, match="key"):
        evolve(SPRINT.options, key=key)


@pytest.mark.parametrize("folder", ["friends", "saves"])
def test_a_forged_file_that_is_put_in_the_home_is_skipped_by_name(folder, home, tmp_path):
    put(home / folder, forged(friends_run(tmp_path), one_second), "quick.jsonl")
    for more in ([], ["--rebuild"]):
        rows, err = table(*more)
        assert (rows, "Skipped" in err, "quick.jsonl" in err) == ([], True, True)


def test_a_sound_file_that_is_put_among_the_friends_counts_once_under_its_whole_name(home, tmp_path):
    put(home / "friends", put(home / "friends", friends_run(tmp_path), "mary-jo.jsonl"), "second.jsonl")
    put(home / "friends", friends_run(tmp_path, "lost.jsonl", actions=["jack out"]), "lost.jsonl")
    rows, err = table()
    assert (rows, "already listed" in err, "not a finished win" in err) == ([("mary-jo", time_after())], True, True)


def test_a_forged_row_that_an_older_release_listed_is_dropped(home, tmp_path):
    netrunner("records", "--add", friends_run(tmp_path))
    (row,), (file,) = records.read("run", dict), (home / "friends").iterdir()
    forged(file, one_second).replace(file)
    del row["verified"]
    records.path().write_text(f"\n{json.dumps(row | {'ranked_ms': 1000})}")
    assert table()[0] == []


def test_a_rebuild_drops_a_friend_whose_file_is_gone_and_keeps_your_own_rows(home, tmp_path):
    raced(actions=slower(1)).path.unlink()
    netrunner("records", "--add", friends_run(tmp_path))
    shutil.rmtree(home / "friends")
    assert table("--rebuild") == table() == ([("you", time_after(1))], "")


def test_under_newer_rules_a_friend_who_was_verified_stays_and_no_other_gets_in(home, tmp_path, monkeypatch):
    netrunner("records", "--add", friends_run(tmp_path), "--name=Wren")
    put(home / "friends", friends_run(tmp_path, "late.jsonl", actions=slower(1)), "late.jsonl")
    monkeypatch.setattr(version, "RULES_VERSION", version.RULES_VERSION + 1)
    rows, err = table("--rebuild")
    assert (rows, "late.jsonl" in err) == ([("Wren", time_after())], True)


def test_two_friends_whose_files_have_one_name_get_two_rows_and_either_can_be_renamed(tmp_path):
    files = []
    for waits in (1, 2):
        (folder := tmp_path / str(waits)).mkdir()
        files.append(friends_run(folder, "mine.jsonl", actions=slower(waits)))
        netrunner("records", "--add", files[-1])
    assert table() == ([("mine", time_after(1)), ("mine 2", time_after(2))], "")
    netrunner("records", "--add", files[1], "--name=Wren")
    netrunner("records", "--add", files[1])
    assert table() == table("--rebuild") == ([("Wren", time_after(2)), ("mine", time_after(1))], "")


@pytest.mark.parametrize("command", [["challenge", SPRINT.text], ["play", f"--seed={SEED}", "--kit=sprinter"]])
def test_your_own_run_is_not_a_friends(command, home, tmp_path):
    netrunner(*command, "--save", tmp_path / "mine.jsonl", "--json", typed=winning(SPRINT))
    ran = netrunner("records", "--add", tmp_path / "mine.jsonl", "--name=Wren")
    assert (ran.status, "your own run" in ran.err) == (1, True)
    put(home / "friends", tmp_path / "mine.jsonl", "Wren.jsonl")
    assert table()[0] == [("you", time_after())]


def test_a_friend_cannot_pass_for_you(tmp_path):
    netrunner("records", "--add", friends_run(tmp_path, "you.jsonl"))
    assert table()[0] == [("you (a friend)", time_after())]


def test_a_copy_of_a_finished_race_is_not_a_second_run_and_a_renamed_one_keeps_its_row(home):
    path = raced().path
    shutil.copyfile(path, home / "saves" / "copy.jsonl")
    assert table()[0] == [("you", time_after())]
    path.unlink()
    assert table() == ([("you", time_after())], "")


SHOW_THE_NET = [
    ["replay", "FILE"],
    ["replay", "FILE", "--json"],
    ["watch", "FILE"],
    ["export", "FILE"],
    ["export", "FILE", "--format=cast"],
    ["resume", "FILE", "--from=1"],
    ["race", "FILE"],
    ["net", f"--seed={SEED}"],
    ["play", f"--seed={SEED}", "--kit=duelist"],
    ["challenge", GAUNTLET.text],
]
SHOW_NOTHING = [
    ["verify", "FILE"],
    ["records", "--add", "FILE", "--rebuild"],
    ["export", "FILE", "--format=line"],
    ["challenge", "--new", f"--seed={SEED}"],
]


def finish_race(save):
    ran = netrunner("resume", save, "--json", typed=winning(SPRINT))
    line = netrunner("export", save, "--format=line").out
    assert netrunner("verify", save).status == 0
    assert ran.objects[-1]["outcome"]["ranked"] == ("unranked" not in line)
    return line.split(" | ")[2]


@pytest.mark.parametrize("when", ["before", "during"])
@pytest.mark.parametrize("command", SHOW_THE_NET + SHOW_NOTHING, ids=" ".join)
def test_a_race_is_blind_only_if_no_command_has_shown_its_net(command, when, tmp_path):
    theirs, save = friends_run(tmp_path), tmp_path / "mine.jsonl"
    steps = [[theirs if word == "FILE" else word for word in command], ["challenge", SPRINT.text, "--save", save]]
    assert [netrunner(*step).status for step in steps[:: 1 if when == "before" else -1]] == [0, 0]
    assert finish_race(save) == ("blind" if command in SHOW_NOTHING else "routed")


def test_a_review_or_a_scenario_of_the_net_is_a_sight_of_it(tmp_path):
    netrunner("review", friends_run(tmp_path, actions=[]))
    other = Code.of(RunOptions("other"))
    with pytest.MonkeyPatch.context() as elsewhere:
        elsewhere.setenv("NETRUNNER_HOME", str(tmp_path / "elsewhere"))
        (tmp_path / "net.toml").write_text(netrunner("net", "--seed=other", "--format=toml").out)
    netrunner("play", "--scenario", tmp_path / "net.toml")
    assert [raced(code, actions=[]).race.blind for code in (SPRINT, other)] == [False, False]


def test_watching_your_own_race_leaves_it_blind_and_a_hint_in_a_copy_does_not(tmp_path):
    save = raced(actions=["wait"]).path
    for command in (["replay", save], ["records", "--rebuild"]):
        netrunner(*command)
    assert netrunner("resume", save, "--json").err == ""
    netrunner("resume", save, "--from=1", typed=["hint"])
    assert "counts as routed" in netrunner("resume", save, "--json").err
    assert finish_race(save) == "routed"
    assert [run["blind"] for run in netrunner("records", "--json").objects[0]["codes"][0]["runs"]] == [False]


def test_python_writes_nothing_to_the_home(home, tmp_path):
    for save in (None, tmp_path / "run.jsonl"):
        with api.start(SEED, save=save) as session:
            session.act("jack out")
    assert list(home.iterdir()) == []


def cut(save, to):
    to.write_bytes(b"".join(save.read_bytes().splitlines(keepends=True)[:2]))
    return to


COPIES = {
    "cut short": lambda save: cut(save, save.with_name("copy.jsonl")),
    "cut short in place": lambda save: cut(save, save),
    "whole": lambda save: shutil.copyfile(save, save.with_name("copy.jsonl")),
}


@pytest.mark.parametrize("copied", COPIES.values(), ids=list(COPIES))
def test_a_copy_of_a_race_goes_on_unranked_and_the_original_stays_ranked(copied):
    save = raced(actions=["wait"]).path
    copy = copied(save)
    assert "unranked" in netrunner("resume", copy, "--json").err
    assert finish_race(copy) == "unranked"
    assert table()[0] == []
    assert copy == save or finish_race(save) == "routed"


def test_a_race_that_is_cut_short_is_unranked_whoever_finished_it_and_wherever(tmp_path):
    for finished in (friends_run(tmp_path), raced().path):
        assert finish_race(cut(finished, finished)) == "unranked"


def test_a_race_that_is_moved_or_saved_with_other_line_ends_stays_ranked_and_blind(tmp_path):
    moved = raced(actions=["wait"]).path.rename(tmp_path / "moved.jsonl")
    moved.write_bytes(moved.read_bytes().replace(b"\n", b"\r\n"))
    assert finish_race(moved) == "blind"


def test_of_two_games_on_one_race_only_one_stays_ranked(tmp_path):
    with races.start(SPRINT.options) as first:
        shutil.copyfile(first.path, tmp_path / "copy.jsonl")
        first.path.unlink()
        with Game.resume(tmp_path / "copy.jsonl") as second:
            for game in (second, first):
                game.warn = lambda _notice: None
                game.act("wait")
    assert (first.run.state.is_ranked, second.run.state.is_ranked) == (False, True)


def test_a_race_that_release_0_1_left_in_this_home_goes_on_unranked_as_a_copy_of_it_does(home, tmp_path):
    save = put(home / "saves", SAVES / "format-1" / "gauntlet.jsonl", "gauntlet.jsonl")
    shutil.copyfile(SAVES / "format-1" / "home" / "records.jsonl", records.path())
    for folder in (tmp_path, home / "saves"):
        with Game.resume(copy := cut(save, folder / "copy.jsonl")) as game:
            assert not game.run.state.is_ranked
        copy.unlink()
    with Game.resume(save) as game:
        assert not game.run.state.is_ranked


def test_replaying_your_race_as_it_went_on_in_a_copy_of_the_home_is_a_sight_of_the_net(home, tmp_path):
    save = raced(actions=["wait"]).path
    with pytest.MonkeyPatch.context() as elsewhere:
        elsewhere.setenv("NETRUNNER_HOME", str(other := shutil.copytree(home, tmp_path / "other")))
        assert finish_race(other / "saves" / save.name) == "blind"
    netrunner("replay", other / "saves" / save.name)
    assert finish_race(save) == "routed"


def test_two_runs_with_the_same_times_and_other_actions_are_two_runs(tmp_path):
    options, won = RunOptions(SEED, kit="sprinter"), winning(SPRINT)
    place = won.index("wait")
    idle = (each.text for each in after(SPRINT, won[:place]).run.options if not each.blocked and each.text != "wait")
    lines = ((*won[:place], text, *won[place + 1 :]) for text in idle)
    times = after(SPRINT, won).replay.splits.all
    as_fast = next(each for each in lines if after(SPRINT, each).replay.splits.all == times)
    for name, actions in (("Ann", won), ("Bob", as_fast)):
        with Game.start(options, tmp_path / f"{name}.jsonl") as game:
            for action in actions:
                game.act(action)
        assert netrunner("records", "--add", game.path).status == 0
    assert table() == table("--rebuild") == ([("Ann", time_after()), ("Bob", time_after())], "")


def test_a_row_moves_to_the_good_file_when_its_own_is_written_over(home):
    path = raced().path
    good = shutil.copyfile(path, home / "saves" / "good.jsonl")
    path.write_text("junk")
    assert [run["file"] for run in netrunner("records", "--json").objects[0]["codes"][0]["runs"]] == [str(good)]


@pytest.mark.parametrize("rules", [0, version.RULES_VERSION + 1])
def test_rules_that_the_game_has_never_had_get_no_forgery_into_the_records(rules, home, tmp_path):
    file = forged(friends_run(tmp_path), lambda lines: (one_second(lines), lines[0].update(rules=rules)))
    put(home / "saves", file, "quick.jsonl")
    ran = netrunner("records", "--json")
    assert (ran.objects[0]["codes"], "quick.jsonl" in ran.err) == ([], True)


def test_the_line_for_a_chat_is_the_same_in_any_home(tmp_path, monkeypatch):
    ran = netrunner("challenge", SPRINT.text, "--save", tmp_path / "mine.jsonl", typed=winning(SPRINT))
    monkeypatch.setenv("NETRUNNER_HOME", str(tmp_path / "other"))
    assert netrunner("export", tmp_path / "mine.jsonl", "--format=line").out == ran.out.splitlines(True)[-1]
    assert "| author |" in ran.out


@pytest.mark.parametrize("before", ["", '\n{"format": 1, "type": "try", "net": "a/1"}'], ids=["new", "release 0.1"])
def test_every_line_that_is_added_to_the_records_is_json(before):
    records.path().write_text(before)
    raced()
    lines = records.path().read_text().removeprefix("\n" if before else "").split("\n")
    assert lines.pop() == ""
    assert [json.loads(line)["type"] for line in lines] == ["try"] * (2 if before else 1) + ["rolls", "run"]
