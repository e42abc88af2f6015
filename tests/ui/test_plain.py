"""Playing in lines of text."""

import re
import shlex
from itertools import pairwise

import pytest

from netrunner.ai.run import new_run
from netrunner.session import preferences
from netrunner.session.practice import drills
from netrunner.ui.plain import run
from netrunner.ui.plain.narrator import Narrator
from tests.cli.driving import SCRIPTS, SHORT, netrunner
from tests.scenes import scheduled
from tests.ui.tui.seats import TO_THE_LOGIN, guarded_net, ui_of, with_mods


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


def said(*typed, **given):
    """In answer to the last line."""
    outputs = []
    for lines in (typed[:-1], typed):
        preferences.settings_path().unlink(missing_ok=True)
        outputs.append(play(*lines, **given).out)
    return outputs[1].removeprefix(outputs[0]).strip().splitlines()


def test_a_turn_in_which_nothing_happens_says_only_the_time():
    assert said("wait", "wait") == ["Clock 0.750."]


def test_no_turn_repeats_a_fact_or_an_option_of_the_turn_before():
    turns = [set(each.splitlines()) for each in play(*SHORT.actions).out.split("\n\n")]
    repeated = {line for before, after in pairwise(turns) for line in before & after}
    assert len(turns) > 20
    assert [line for line in repeated if re.match(r"\d+\. |On |You are at|Next door|Key|Memory|To do", line)] == []


def test_an_option_keeps_its_number_and_one_typed_twice_does_nothing_else():
    assert {line for line in said("1", "options") if " wait:" in line} == {
        line for line in said("options") if " wait:" in line
    }
    assert said("1", "1") == ["There is no option with that number. Type options to hear them."]


def test_look_map_status_and_again_answer_and_take_no_time():
    assert said("1", "look")[0].startswith("You are at ")
    assert said("1", "options")[-1] == said("1", "look")[-1]
    assert said("1", "map")[0].startswith("Your line: home, ")
    assert said("1", "look", "map", "again", "status")[0] == "Clock 0.375."
    assert said("1", "again") == said("1")
    assert said("1", "map", "again") == said("1", "map")


def test_finish_waits_for_a_download_in_one_line():
    prize = new_run(SHORT.options).view.job.prize
    download = next(place for place, action in enumerate(SHORT.actions) if action == f"download {prize}")
    clocks = re.findall(r"^Clock ([\d.]+)\.$", play(*SHORT.actions[: download + 1], "finish").out, re.MULTILINE)
    assert float(clocks[-1]) - float(clocks[-2]) > 0.7


def heard(net, folder, before, *typed, capsys, monkeypatch, **table):
    """The game and what was said. A line that starts with # is typed as the number of that option."""
    game, narrator, out = ui_of(net, folder, *before, **table).game, Narrator(preferences.Preferences()), []

    def lines(_prompt):
        for line in typed:
            out.append(capsys.readouterr().out)
            yield re.findall(rf"^(\d+)\. {line[1:]}:", "".join(out), re.MULTILINE)[-1] if line[0] == "#" else line

    monkeypatch.setattr(run, "typed_lines", lines)
    run.play(game, narrator, print)
    return game, " ".join("".join([*out, capsys.readouterr().out]).split())


@pytest.mark.parametrize(
    ("typed", "access"),
    [
        (["#run webster password"], "user"),
        (["background", "#run webster password"], "denied"),
        (["webster password"], "denied"),
    ],
)
def test_a_number_sees_a_program_through_and_a_typed_action_returns_at_its_launch(
    typed, access, tmp_path, capsys, monkeypatch
):
    game, _ = heard(guarded_net(), tmp_path, TO_THE_LOGIN, *typed, capsys=capsys, monkeypatch=monkeypatch)
    assert (game.run.view.here.access, bool(game.run.view.tasks)) == (access, access == "denied")


def test_it_tells_the_schedule_draws_danger_mods_and_splices(tmp_path, capsys, monkeypatch):
    net = with_mods(scheduled(guarded_net()), "express", "contagion")
    net.target.danger = 2
    typed = "#download express", "go lab", "#run splice trace", "status"
    _, out = heard(net, tmp_path, ["go step-1"], *typed, capsys=capsys, monkeypatch=monkeypatch, skills={"splice": 20})
    for part in (
        "Wary at 20 s",
        "draw: mod: Express or Contagion",
        "danger 2",
        "Mod: Express.",
        "spliced: its next shot",
    ):
        assert part in out


def test_the_codex_and_the_modules_are_within_reach():
    assert said("explain WatchDog")[0] == "Watchdog."
    assert said("module Castle", "explain gargoyle")[0] == "Watchdog."
    assert re.search(r"Scry \d+", " ".join(said("module castle", "status")))
    assert re.search(r"Recon \d+", " ".join(said("module castle", "names", "status")))


@pytest.mark.parametrize("name", [name for name in drills.names() if drills.drill(name).tips])
def test_no_lesson_speaks_of_the_screen(name):
    for tip in drills.drill(name).tips:
        text = tip.plain or re.sub(r" \(.\)", "", tip.say)
        assert text.isascii()
        assert not re.search(r"\b([Pp]ick|[Pp]ress|arrows|Next|Tab|diagram|marked)\b", text)
