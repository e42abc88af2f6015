"""Replays, watching, and exports."""

import json
from itertools import pairwise
from xml.etree import ElementTree

import pyte
import pytest

from netrunner.session.racing import races
from netrunner.session.replay import Replay
from netrunner.ui.tui.appearance import default_appearance, using_appearance
from netrunner.ui.tui.replay_view import ReplayView
from netrunner.ui.tui.stage.stage import Stage
from tests.cli.driving import SCRIPTS, finish, netrunner, start
from tests.session.practice.samples import game_after, scenario
from tests.session.racing.samples import GAUNTLET, SPLITS, SPRINT, forged, raced, winning
from tests.ui.tui.seats import text_of

HOSTILE = "</Run>&[b]\x1b]0;x\x07\n\udcff\ufffe'\"夜"


def as_got(turns):
    return [{key: value for key, value in turn.items() if key != "actions"} for turn in turns if "error" not in turn]


@pytest.mark.parametrize(
    "game",
    [(SCRIPTS[1].arguments, lambda: SCRIPTS[1].actions), (["challenge", GAUNTLET.text], lambda: winning(GAUNTLET))],
)
def test_a_replay_gives_the_objects_that_the_player_got(game, tmp_path):
    typed = ["wait", "nonsense", "hint", "rewind", *game[1]()]
    played = netrunner(*game[0], "--save", tmp_path / "run.jsonl", "--json", typed=typed).objects
    assert played[-1]["outcome"]
    assert netrunner("replay", tmp_path / "run.jsonl", "--json").objects == as_got(played)


def test_watch_follows_a_live_game_to_its_end():
    actions = winning(GAUNTLET)
    with races.start(GAUNTLET.options) as game:
        game.act(actions[0])
        watcher = start("watch", "--json")
        seen = [watcher.stdout.readline(), watcher.stdout.readline()]
        for action in actions[1:10]:
            game.act(action)
            seen.append(watcher.stdout.readline())
        for action in actions[10:]:
            game.act(action)
    seen += [watcher.stdout.readline() for _ in actions[10:]]
    assert finish(watcher).status == 0
    assert list(map(json.loads, seen)) == netrunner("replay", game.path, "--json").objects


def test_a_line_that_is_half_written_waits_for_the_rest(tmp_path):
    data, live = raced().path.read_bytes(), tmp_path / "live.jsonl"
    live.write_bytes(data[: len(data) - 3000])
    replay = Replay.follow(live)
    with live.open("ab", buffering=0) as file:
        for start_at in range(len(data) - 3000, len(data), 7):
            file.write(data[start_at : start_at + 7])
            replay.read_more()
    assert (replay.outcome.result, len(replay.frames)) == ("won", 1 + len(winning(SPRINT)))


def test_a_frame_looks_the_same_from_any_direction_and_shows_nothing_found_later(tmp_path):
    steps = ["home", "alder", "birch", "cedar", "damson", "elder"]
    systems = (f'systems.{name} = {{ kind = "public-service", links = ["{last}"] }}' for last, name in pairwise(steps))
    net = scenario("\n".join(['job.system = "elder"', *systems]))
    game = game_after(net, *(f"go {name}" for name in steps[1:]), save=tmp_path / "run.jsonl")
    path, first, view = game.path, game.replay.run_at(1).view, game.run.view
    later = [each.name for each in view.systems if f"'{each.name}'" not in repr(first)]
    forward, backward = ReplayView(Replay.follow(path)), ReplayView(Replay.follow(path))
    backward.seek(backward.last)
    for each in (forward, backward):
        each.seek(1)
    assert forward.draw_screen(Stage(), 140, 44) == backward.draw_screen(Stage(), 140, 44)
    assert not any(name in text_of(backward.draw_screen(Stage(), 140, 44)) for name in later)
    backward.seek(backward.last)
    assert any(name in text_of(backward.draw_screen(Stage(), 140, 44)) for name in later)


def test_the_splits_file_has_each_time():
    run = ElementTree.fromstring(netrunner("export", raced().path, "--format", "lss").out)
    times = {each.findtext("Name"): each.findtext("SplitTimes/SplitTime/GameTime") for each in run.find("Segments")}
    assert list(times) == ["reach", "enter", "download", "out"]
    assert times == {name: f"00:{ms // 60_000:02}:{ms % 60_000 / 1000:010.7f}" for name, ms in SPLITS.items()}
    assert run.findtext("AttemptHistory/Attempt/RealTime")


def played_cast(text):
    header, *events = map(json.loads, text.splitlines())
    screen = pyte.Screen(header["width"], header["height"])
    pyte.Stream(screen).feed("".join(data for _, _, data in events))
    assert header["version"] == 2
    assert [at for at, _, _ in events] == sorted(at for at, _, _ in events)
    return screen


def test_the_cast_ends_on_the_last_frame():
    path = raced(GAUNTLET).path
    viewer, stage = ReplayView(Replay.follow(path)), Stage()
    with using_appearance(default_appearance()):
        # A board keeps each chip where it was first put, so every frame is drawn.
        for place in range(viewer.last + 1):
            viewer.seek(place)
            rows = viewer.draw_screen(stage, 80, 24)
    assert "\n".join(played_cast(netrunner("export", path, "--format", "cast").out).display) == text_of(rows)


def test_hostile_text_stays_text_in_each_export(tmp_path):
    def spoil(lines):
        lines[1]["view"]["job"]["prize_label"] = lines[1]["view"]["systems"][0]["label"] = HOSTILE
        lines[-2]["events"][0]["text"] = lines[2]["action"] = HOSTILE

    netrunner("play", "--seed", HOSTILE, "--save", tmp_path / "run.jsonl", typed=["wait", "jack out"])
    path, shown = forged(tmp_path / "run.jsonl", spoil), "</Run>&[b]\\x1b]0;x\\x07\\n\\udcff\\ufffe'\"夜"
    run = ElementTree.fromstring(netrunner("export", path, "--format", "lss").out)
    assert run.findtext("Metadata/Variables/Variable") == shown
    screen = played_cast(netrunner("export", path, "--format", "cast").out)
    assert (screen.title, shown in "".join(screen.display)) == ("", True)
    for text in (netrunner("export", path, "--format", "text").out, netrunner("replay", path).out):
        assert shown in text
        assert text.replace("\n", "").isprintable()


def test_a_word_that_is_not_one_of_its_fields_is_damage(tmp_path):
    def spoil(lines):
        lines[1]["view"]["systems"][0]["security"] = "x"

    raced(actions=["jack out"], save=tmp_path / "run.jsonl")
    ran = netrunner("export", forged(tmp_path / "run.jsonl", spoil), "--format", "cast")
    assert (ran.status, "is damaged" in ran.err) == (2, True)
