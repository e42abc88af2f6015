"""Options, seeds, and the commands that report."""

import pytest

from tests.cli.driving import netrunner


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("plya", "No such command"),
        ("play --teir 2", "--tier"),
        ("play --tier 6", "1<=x<=5"),
        ("play --kit gohst", "ghost"),
        ("play --dice 2d6", "3d6"),
        ("play --job juggle", "steal"),
        ("play --plain --json", "Choose one"),
        ("--json play", "after the command"),
        (f"play --seed {'x' * 1001}", "1,000 characters"),
        ("net --json --format dot", "Choose one"),
        ("odds", "SKILL"),
        ("odds twelve", "not a valid integer"),
        ("odds 1 2 3", "extra argument"),
    ],
    ids=lambda text: text[:24],
)
def test_bad_usage_is_explained_and_starts_nothing(arguments, cause, home):
    assert netrunner(*arguments.split()).is_refusal(cause)
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("command", ["", "play", "resume", "net", "odds"])
def test_help_is_a_result(command):
    ran = netrunner(*command.split(), "-h")
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.startswith(f"Usage: netrunner {command}")


def net_of(seed):
    return netrunner("net", "--seed", seed, "--json").out


@pytest.mark.parametrize(
    ("one", "other"), [("Night", " nIGHT\t"), ("caf\u00e9", "CAFE\u0301"), ("ｎｅｔ", "net"), ("", "  ")]
)
def test_case_outer_spaces_and_unicode_form_do_not_change_a_seed(one, other):
    assert net_of(one) == net_of(other) != net_of(f"{one}x")


@pytest.mark.parametrize("seed", ["", "-1", "a\nb\x1b[2J", "\udcff", "../../x", "夜 − 🌃", "x" * 1000], ids=len)
def test_any_text_is_a_seed_that_survives_a_save(seed):
    started = netrunner("play", "--seed", seed, "--json")
    assert started.status == 0
    assert netrunner("resume", "--json") == started
    ended = netrunner("resume", "--plain", typed=["jack out"])
    assert ended.out.replace("\n", "").isprintable()
    assert not seed.isprintable() or ended.out.endswith(f"Seed: {seed}\n")


def test_a_fresh_seed_is_named_so_that_the_net_can_be_had_again():
    fresh = netrunner("net")
    assert netrunner("net", "--seed", fresh.err.removeprefix("Seed: ")).out == fresh.out


@pytest.mark.parametrize("form", ["text", "json", "dot"])
def test_every_form_of_a_net_names_every_system_and_can_explain_its_rolls(form):
    names = [system["name"] for system in netrunner("net", "--seed=1", "--json").objects[0]["systems"]]
    brief, explained = (netrunner("net", "--seed=1", "--format", form, *more).out for more in ([], ["--explain"]))
    assert all(name in brief for name in names)
    assert "3d6 =" in explained
    assert "3d6 =" not in brief
    assert explained.isascii()


@pytest.mark.parametrize(
    ("arguments", "chance"),
    [("10", 1 / 2), ("12 12", 21162 / 46656), ("-3", 4 / 216), ("10 --dice D10", 1 / 2), ("-1 -2 --dice none", 1)],
)
def test_odds(arguments, chance):
    assert netrunner("odds", *arguments.split(), "--json").objects == [{"odds": chance}]
    assert f"{chance:.2%}" in netrunner("odds", *arguments.split()).out


def test_with_no_command_and_no_terminal_a_run_starts():
    assert "You are at home" in netrunner().out
    assert netrunner("--json").objects[0]["view"]["job"]["tier"] == 1
