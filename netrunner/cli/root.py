"""The `netrunner` command itself, and the exit status of whatever it runs."""

import os
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from io import StringIO

import click

from netrunner.cli import signals
from netrunner.cli.options import screen_options
from netrunner.cli.output import warn

DONE, UNUSABLE, BUG = 0, 2, 70
COMPLETING = "_NETRUNNER_COMPLETE"
EXAMPLES = {
    "play": "--seed harbour --tier 3 --kit breaker --module neon",
    "career": "--seed lantern",
    "resume": "my-run.jsonl",
    "challenge": "--new --format gauntlet --tier 2",
    "daily": "--code",
    "race": "friend.jsonl",
    "records": "--add friend.jsonl --name Kit",
    "practice": "first-steps",
    "replay": "my-run.jsonl --module castle",
    "watch": "my-run.jsonl",
    "verify": "friend.jsonl",
    "review": "my-run.jsonl",
    "export": "my-run.jsonl --format cast",
    "check": "my-module.toml",
    "net": "--seed harbour --tier 3 --format dot",
    "odds": "14 12 --dice d10",
    "sim": "--bot expert --seeds 1-200 --tier 3",
    "completion": "bash",
}
"""Every command, with the arguments of its example."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(EXAMPLES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in EXAMPLES:
            return None
        command: click.Command = getattr(import_module(f"{__package__}.{cmd_name}"), cmd_name)
        command.epilog = f"\b\nExample:\n  netrunner {cmd_name} {EXAMPLES[cmd_name]}"
        return command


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
        from netrunner.cli.playing import open_title

        open_title(plain, as_json)
    elif plain or as_json:
        raise click.UsageError("Put --plain or --json after the command's name.")


def run(arguments: list[str]) -> int:
    """Stands in for click's own `main`, which gives status 1 to an interrupt and to a reader that has left."""
    if sys.stdout is None:
        return _fail(UNUSABLE, "Error: Standard output is closed.")
    try:
        if asked := os.environ.get(COMPLETING):
            from click.shell_completion import shell_complete

            return shell_complete(netrunner, {}, "netrunner", COMPLETING, asked)
        with netrunner.make_context("netrunner", arguments) as context:
            netrunner.invoke(context)
    except click.exceptions.Exit as leaving:
        return leaving.exit_code
    except click.ClickException as error:
        if not isinstance(error, click.UsageError):
            return _fail(error.exit_code, f"Error: {error.format_message()}")
        error.show(usage := StringIO())
        return _fail(error.exit_code, *usage.getvalue().removesuffix("\n").split("\n"))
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


def _fail(status: int, *lines: str) -> int:
    for line in lines:
        warn(line)
    return status


def _bug_notice(error: Exception, arguments: list[str]) -> str:
    from netrunner.session.home import folders

    heading = f"Arguments: {arguments}\nPython {sys.version} on {sys.platform}\n\n"
    try:
        where = f"The details are in {folders.write_report(heading + ''.join(traceback.format_exception(error)))}."
    except OSError as failure:
        where = f"No report could be written ({failure.strerror}). The error was {error!r}."
    return f"Netrunner hit a bug. Any run is saved up to its last turn. {where}"
