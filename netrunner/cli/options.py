"""Options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from netrunner import content
from netrunner.dice import MODELS
from netrunner.protocol.actions import MAX_TEXT

Command = TypeVar("Command", bound=Callable[..., Any])


class UnusableError(click.ClickException):
    """A file or a request that cannot be used."""

    exit_code = 2


def _checked_seed(_context: click.Context, _option: click.Parameter, seed: str | None) -> str | None:
    if seed is not None and len(seed) > MAX_TEXT:
        raise click.BadParameter(f"a seed has at most {MAX_TEXT:,} characters.")
    return seed


def _choice(name: str, choices: list[str], meaning: str) -> Callable[[Command], Command]:
    kind = click.Choice(choices, case_sensitive=False)
    return click.option(name, type=kind, default=choices[0], show_default=True, help=meaning)


def dice_option(command: Command) -> Command:
    return _choice("--dice", list(MODELS), "The dice model.")(command)


def seed_option(command: Command) -> Command:
    return click.option("--seed", callback=_checked_seed, help="Any text. Fresh by default.")(command)


def run_options(command: Command) -> Command:
    """All but the seed."""
    tiers = click.IntRange(min(content.tiers()), max(content.tiers()))
    jobs = click.Choice(list(content.jobs()), case_sensitive=False)
    for option in (
        dice_option,
        click.option("--job", type=jobs, help="The kind of job. Rolled by default."),
        _choice("--kit", list(content.kits()), "Deck, rig and programs."),
        click.option("--tier", type=tiers, default=1, show_default=True, help="How hard the net is."),
    ):
        command = option(command)
    return command


def front_end_options(command: Command) -> Command:
    command = click.option("--json", "as_json", is_flag=True, help="One JSON object a line out, one action a line in.")(
        command
    )
    return click.option("--plain", is_flag=True, help="Lines of text. The default with no terminal.")(command)


def json_option(command: Command) -> Command:
    return click.option("--json", "as_json", is_flag=True, help="Report as JSON.")(command)
