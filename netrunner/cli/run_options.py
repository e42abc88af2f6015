"""The options that choose a net and a kit."""

from typing import Any

import click
from click.core import ParameterSource

from netrunner import content
from netrunner.cli.options import FILE, Command, UnusableError, choice_option, dice_option
from netrunner.content.toml_schema import BadFileError, text_of
from netrunner.netgen.options import RunOptions, fresh_seed


def run_options(command: Command) -> Command:
    """Adds them all but the seed."""
    tiers = click.IntRange(min(content.tiers()), max(content.tiers()))
    jobs = click.Choice(list(content.jobs()), case_sensitive=False)
    handicaps = click.Choice(list(content.handicaps()), case_sensitive=False)
    for option in (
        click.option("--scenario", type=FILE, metavar="FILE", help="A net of your own. Goes with --kit and --dice."),
        click.option("--handicap", "handicaps", type=handicaps, multiple=True, help="May be given more than once."),
        dice_option,
        click.option("--job", type=jobs, help="The kind of job. Rolled by default."),
        choice_option("--kit", list(content.kits()), "Deck, rig and programs."),
        click.option("--tier", type=tiers, default=1, show_default=True, help="How hard the net is."),
    ):
        command = option(command)
    return command


def asked_for(given: dict[str, Any]) -> dict[str, Any]:
    """Leaves out the options that have only their defaults."""
    source = click.get_current_context().get_parameter_source
    return {name: value for name, value in given.items() if source(name) != ParameterSource.DEFAULT}


def chosen_options(given: dict[str, Any]) -> RunOptions:
    """From the values of `run_options` and `--seed`. A scenario's kit and dice stand unless others were asked for."""
    seed, scenario = given.pop("seed", None), given.pop("scenario")
    if scenario is None:
        return RunOptions(fresh_seed() if seed is None else seed, **given)
    asked = asked_for(given)
    extra = [name.removesuffix("s") for name in asked if name not in ("kit", "dice")]
    if extra or seed is not None:
        raise click.UsageError(f"--scenario gives the net, so it cannot go with --{extra[0] if extra else 'seed'}.")
    try:
        return RunOptions.of_scenario(text_of(scenario), **asked)
    except BadFileError as error:
        raise UnusableError(f"{scenario}: {error}") from None
