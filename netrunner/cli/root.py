"""The `netrunner` command, its exit status, and the two commands that need not load the game."""

import json
import os
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from io import StringIO

import click
from click.shell_completion import get_completion_class, shell_complete

from netrunner.cli import collector, signals
from netrunner.cli.options import dice_option, json_option, screen_options
from netrunner.cli.output import echo, warn
from netrunner.core.dice import MODELS, Attempt
from netrunner.core.dice import odds as exact_odds
from netrunner.session.home import folders
from netrunner.session.loading import SaveError

DONE, UNUSABLE, BUG = 0, 2, 70
COMPLETING = "_NETRUNNER_COMPLETE"
COMMANDS = {
    "play": ("play", "--seed harbour --tier 3 --kit breaker --module neon"),
    "career": ("play", "--seed lantern"),
    "resume": ("play", "my-run.jsonl"),
    "challenge": ("racing", "--new --format gauntlet --tier 2"),
    "daily": ("racing", "--code"),
    "race": ("racing", "friend.jsonl"),
    "route": ("route", "clockwork --save author.jsonl"),
    "records": ("racing", "--add friend.jsonl --name Kit"),
    "practice": ("practice", "forks"),
    "puzzle": ("puzzle", "--list"),
    "serve": ("serve", "--port 8080 --module neon"),
    "replay": ("recordings", "my-run.jsonl --module castle"),
    "watch": ("recordings", "my-run.jsonl"),
    "verify": ("recordings", "friend.jsonl"),
    "review": ("recordings", "my-run.jsonl"),
    "export": ("recordings", "my-run.jsonl --format cast"),
    "check": ("authoring", "my-module.toml"),
    "net": ("authoring", "--seed harbour --tier 3 --format dot"),
    "odds": ("root", "14 12 --dice d10"),
    "sim": ("sim", "--bot expert --seeds 1-200 --tier 3"),
    "completion": ("root", "bash"),
}
"""Every command, with its module in this package and the arguments of its example."""
HELP = {
    "play": "Play one run.",
    "career": "Start a career: nine jobs and a finale, with one life.",
    "resume": "Go on with a run or a career: the one in FILE, or the latest. Decisions are numbered as in its review.",
    "challenge": "Race a CODE, or a named challenge. With neither, choose one.",
    "daily": "Race the day's net, which is the same for everyone.",
    "race": "Race the ghost of a recording, on its net.",
    "route": "Find the fastest win that it can on a CODE, knowing the net and its dice. Your races there are routed.",
    "records": "Show your bests, the daily's streak and the hall of fame; or the table and history of one CODE.",
    "practice": "Take the tutorial, or play a drill. With --seed, a pattern's drill is rolled afresh from it.",
    "puzzle": "Solve one tense position at a time, for a rating and a streak.",
    "serve": "Play in a browser on this computer. Prints the address to open.",
    "replay": "Watch a recording: play, pause, step and seek.",
    "watch": "Follow a run that another terminal is playing: the one in FILE, or the latest.",
    "verify": "Say whether each recording is a legal run, and what it scored.",
    "review": "Show where a run went wrong, and whether by choice or by luck.",
    "export": "Print a recording as LiveSplit splits (lss), an asciicast (cast), a morgue text, or a line for a chat.",
    "check": "Say whether a scenario, a module or a settings file is sound, or else where it is wrong.",
    "net": "Show the whole net of a seed, secrets and all.",
    "odds": "The odds of a check of SKILL, or of a contest with AGAINST.",
    "sim": "Have a bot play many seeds. With a scenario, each seed gives it other dice.",
    "completion": "Print the script that makes Tab complete commands and options in your shell.",
}
"""Kept here, so that listing the commands imports none of them."""


def load_command(name: str) -> click.Command:
    module, example = COMMANDS[name]
    with collector.importing():
        command: click.Command = getattr(import_module(f"{__package__}.{module}"), name)
    command.help, command.epilog = HELP[name], f"\b\nExample:\n  netrunner {name} {example}"
    return command


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return click.Command(cmd_name, help=HELP[cmd_name]) if cmd_name in COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, _, rest = super().resolve_command(ctx, args)
        return name, load_command(name) if name else None, rest


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="\b\nExample:\n  netrunner --module deep-space",
)
@click.option("--plain", is_flag=True, help="With no command: play in lines of text.")
@click.option("--json", "as_json", is_flag=True, help="With no command: play in lines of JSON.")
@screen_options
@click.version_option(package_name="netrunner", message="netrunner %(version)s")
@click.pass_context
def netrunner(context: click.Context, plain: bool, as_json: bool) -> None:
    """Read the ice, cut it in the right order, and beat the trace home.

    With no command, opens the title screen; where there is no screen, starts a tier-1 run.
    """
    if context.invoked_subcommand is None:
        with collector.importing():
            from netrunner.cli.play import open_title

        open_title(plain, as_json)
    elif plain or as_json:
        raise click.UsageError("Put --plain or --json after the command's name.")


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"], case_sensitive=False))
def completion(shell: str) -> None:
    completer = get_completion_class(shell)
    assert completer is not None
    echo(completer(netrunner, {}, "netrunner", COMPLETING).source())


def run(arguments: list[str]) -> int:
    """Stands in for click's own `main`, which gives status 1 to an interrupt and to a reader that has left."""
    if sys.stdout is None:
        return _fail(UNUSABLE, "Error: Standard output is closed.")
    try:
        if asked := os.environ.get(COMPLETING):
            return shell_complete(netrunner, {}, "netrunner", COMPLETING, asked)
        with netrunner.make_context("netrunner", arguments) as context:
            netrunner.invoke(context)
    except click.exceptions.Exit as leaving:
        return leaving.exit_code
    except click.ClickException as error:
        return _fail(error.exit_code, *_error_lines(error))
    except SaveError as error:
        return _fail(UNUSABLE, f"Error: {error}")
    except BrokenPipeError:
        pass
    except OSError as error:
        return _fail(UNUSABLE, f"Error: {error.strerror or error}{f': {error.filename}' if error.filename else ''}.")
    except MemoryError:
        return _fail(UNUSABLE, "Error: There is not enough memory for that.")
    except Exception as error:
        # An interrupt in the middle of an import can come out as any other error.
        return signals.exit_status() or _fail(BUG, _bug_notice(error, arguments))
    return DONE


def prepare_streams() -> None:
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: PTH123, SIM115
    if sys.stdout:
        sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]


def finish_streams() -> None:
    """Drops what could not be written: Python would try it again as it exits, and complain or block."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        if not signals.exit_status():
            with suppress(OSError):
                stream.flush()
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _error_lines(error: click.ClickException) -> list[str]:
    if not isinstance(error, click.UsageError):
        return [f"Error: {error.format_message()}"]
    error.show(usage := StringIO())
    return usage.getvalue().removesuffix("\n").split("\n")


def _fail(status: int, *lines: str) -> int:
    for line in lines:
        warn(line)
    return status


def _bug_notice(error: Exception, arguments: list[str]) -> str:
    details = "".join(traceback.format_exception(error))
    report = f"Arguments: {arguments}\nPython {sys.version} on {sys.platform}\n\n{details}"
    try:
        where = f"The details are in {folders.write_new('reports', report)}."
    except OSError as failure:
        where = f"No report could be written ({failure.strerror}). The error was {error!r}."
    return f"Netrunner hit a bug. Any run is saved up to its last turn. {where}"


# Unknown options pass through as arguments, so that a skill can be negative.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("skill", type=int)
@click.argument("against", type=int, required=False)
@dice_option
@json_option
def odds(skill: int, against: int | None, dice: str, as_json: bool) -> None:
    chance = exact_odds(MODELS[dice], Attempt(skill, against=against))
    if as_json:
        echo(json.dumps({"odds": float(chance)}))
    else:
        what = f"A check at {skill} passes" if against is None else f"{skill} beats {against}"
        echo(f"{what} {float(chance):.2%} of the time under {dice} (exactly {chance}).")
