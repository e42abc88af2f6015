"""The command line: one module a command, each imported only when it runs."""

import os
import signal
import sys
import traceback
from importlib import import_module
from types import FrameType
from typing import NoReturn

import click

BAD_USAGE, BUG = 2, 70
COMMANDS = ("play", "resume", "net", "odds", "sim")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name) if cmd_name in COMMANDS else None


@click.group(cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--plain", is_flag=True, help="With no command: play in lines of text.")
@click.option("--json", "as_json", is_flag=True, help="With no command: play in lines of JSON.")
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


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), _interrupt)
    try:
        netrunner(prog_name="netrunner")
    except Exception as error:
        _report(error)


def _interrupt(_signal: int, _frame: FrameType | None) -> NoReturn:
    raise KeyboardInterrupt


def _report(error: Exception) -> NoReturn:
    from netrunner.storage import folders

    if isinstance(error, OSError):
        print(f"Error: {error.strerror or error}{f': {error.filename}' if error.filename else ''}.", file=sys.stderr)
        # What could not be written must not be tried again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(BAD_USAGE)
    try:
        where = f"The details are in {folders.write_report(''.join(traceback.format_exception(error)))}."
    except OSError as failure:
        where = f"No report could be written ({failure.strerror}). The error was {error!r}."
    print(f"Netrunner hit a bug. Any run is saved up to its last turn. {where}", file=sys.stderr)
    sys.exit(BUG)
