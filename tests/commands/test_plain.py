"""Playing in lines of text."""

import re
import shlex

import pytest

from tests.commands.driving import SCRIPTS, SHORT, netrunner


def play(*typed, script=SHORT):
    return netrunner(*script.arguments, "--plain", typed=typed)


@pytest.mark.parametrize("script", SCRIPTS, ids=str)
def test_a_whole_game_is_ascii_and_ends_with_its_result(script):
    ran = play(*script.actions, script=script)
    assert ran.status == 0
    assert ran.out.isascii()
    assert "\nResult: " in ran.out
    assert "None" not in ran.out
    assert ran.err.startswith("The recording is in ")


def test_home_is_not_described_as_a_system_to_break_into():
    assert re.search(r"^You are at home, in [\w ]+\.$", play().out, re.MULTILINE)


def test_a_number_takes_the_option_that_it_stands_beside():
    second = re.search(r"^2\. (.+?):", play().out, re.MULTILINE)[1]
    assert play(" 2 ").out == play(second).out != play().out


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("99", "There is no option with that number."),
        ("wiat", "`wiat` is not an action. Try: wait"),
        ("who", "\nYou know of nobody else on the net."),
        ("HELP", "\nType an option's number"),
        ("wait".ljust(5000) + "now", "An action has at most 1,000 characters."),
        ("1".ljust(5000) + "now", "An action has at most 1,000 characters."),
    ],
    ids=lambda text: text[:4],
)
def test_a_line_that_is_no_action_gets_a_reply_and_takes_no_time(line, reply):
    after = play(line).out.removeprefix(play().out)
    assert after.startswith(reply)
    assert "Clock" not in after


def test_blank_lines_are_passed_over():
    assert play("", "  ", "wait", "").out == play("wait").out


def test_quit_says_how_to_go_on(tmp_path):
    left = netrunner(*SHORT.arguments, "--save", tmp_path / "my run.jsonl", typed=["wait", "Quit", "jack out"])
    resumed = netrunner(*shlex.split(left.err.partition("netrunner")[2]))
    assert (left.status, resumed.status) == (0, 0)
    looked = netrunner(*shlex.split(left.err.partition("netrunner")[2]), typed=["status"])
    assert "Clock 0.375." in left.out
    assert looked.out.split("\n\n")[-1] == play("wait", "status").out.split("\n\n")[-1]
