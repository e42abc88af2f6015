"""Help, the version, and completion."""

import shlex
from importlib.metadata import version

import pytest

from netrunner.cli import root
from tests.cli.driving import finish, netrunner, start


@pytest.mark.parametrize("name", root.COMMANDS)
def test_each_command_has_an_example_that_parses(name):
    example = netrunner(name, "--help").out.partition("Example:")[2]
    program, command, *arguments = shlex.split(example)
    assert (program, command) == ("netrunner", name)
    root.load_command(name).make_context(name, arguments)


def test_the_version_is_the_packages():
    assert netrunner("--version").out == f"netrunner {version('netrunner')}\n"


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_each_shell_has_a_script(shell):
    assert f"_NETRUNNER_COMPLETE={shell}_complete" in netrunner("completion", shell).out


@pytest.mark.parametrize(
    ("typed", "offered"), [("pr", "practice"), ("play --module de", "deep-space"), ("play --kit s", "sprinter")]
)
def test_tab_completes_commands_and_their_values(typed, offered):
    words = {"COMP_WORDS": f"netrunner {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert finish(start(env={"_NETRUNNER_COMPLETE": "bash_complete", **words})).out == f"plain,{offered}\n"
