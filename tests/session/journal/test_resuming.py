"""A run that is stopped and resumed is the run that was never stopped."""

import json
import os

import pytest

from netrunner import content
from tests.cli.driving import SCRIPTS, SHORT, answer, netrunner, start, won
from tests.session.journal.reading import apply


def recorded(script, save):
    return netrunner(*script.arguments, "--json", "--save", save, typed=script.actions).out.splitlines(keepends=True)


@pytest.mark.parametrize("script", [*SCRIPTS, *content.jobs()], ids=str)
def test_resuming_again_and_again_gives_the_same_output_and_journal(script, tmp_path):
    """At every line of the short script, and at every fourth of the others and of a win of each job."""
    lines = 1 if script == SHORT else 4
    script = won(script) if script in content.jobs() else script
    whole, pieces = tmp_path / "whole", tmp_path / "pieces"
    expected = recorded(script, whole)
    netrunner(*script.arguments, "--json", "--save", pieces)
    for turn in range(0, len(script.actions), lines):
        said = netrunner("resume", pieces, "--json", typed=script.actions[turn : turn + lines]).out
        assert said == "".join(expected[turn : turn + lines + 1])
    assert pieces.read_bytes() == whole.read_bytes()


@pytest.mark.parametrize("turn", [0, 9])
def test_a_killed_game_goes_on_as_if_it_had_not_been(turn, tmp_path):
    whole, killed = tmp_path / "whole", tmp_path / "killed"
    expected = recorded(SHORT, whole)
    with start(*SHORT.arguments, "--json", "--save", killed) as process:
        process.stdout.readline()
        for action in SHORT.actions[:turn]:
            answer(process, action)
        assert netrunner("resume", killed).is_refusal("being played by another process")
        process.kill()
    assert netrunner("resume", "--json", typed=SHORT.actions[turn:]).out == "".join(expected[turn:])
    assert killed.read_bytes() == whole.read_bytes()
    assert sorted(tmp_path.iterdir()) == [killed, whole]


@pytest.mark.parametrize("script", SCRIPTS, ids=str)
def test_the_journal_alone_gives_every_view_and_event_and_the_outcome(script, tmp_path):
    seen = [json.loads(line) for line in recorded(script, tmp_path / "run")]
    header, checkpoint, *steps, end = map(json.loads, (tmp_path / "run").read_text().splitlines())
    assert [line["type"] for line in (header, checkpoint, steps[0], end)] == ["header", "checkpoint", "step", "end"]
    view = checkpoint["view"]
    assert view == seen[0]["view"]
    for step, action, shown in zip(steps, script.actions, seen[1:], strict=True):
        apply(step["view"], view)
        assert (step["action"], step["events"], view) == (action, shown["events"], shown["view"])
    assert end["outcome"] == seen[-1]["outcome"]


def test_a_bare_resume_takes_the_unfinished_run_that_was_played_last(home, tmp_path):
    def tier_resumed(*arguments, typed=()):
        return netrunner("resume", *arguments, "--json", typed=typed).objects[0]["view"]["job"]["tier"]

    assert netrunner("resume").is_refusal("no unfinished run")
    netrunner("play", "--tier=1")
    (first,) = home.glob("saves/*")
    os.utime(first, (1, 1))
    netrunner("play", "--tier=2")
    assert tier_resumed() == 2
    assert tier_resumed(first) == 1
    assert tier_resumed(typed=["jack out"]) == 1
    netrunner("play", "--tier=3", "--save", tmp_path / "elsewhere")
    assert tier_resumed() == 3
    (tmp_path / "elsewhere").unlink()
    assert tier_resumed(typed=["jack out"]) == 2
    assert netrunner("resume").is_refusal("no unfinished run")
