"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
from attrs import evolve
from click.core import ParameterSource

from netrunner import content
from netrunner.cli.output import keep_to_ascii, warn
from netrunner.content.toml_schema import BadFileError, text_of, unknown
from netrunner.core.dice import MODELS
from netrunner.netgen.options import RunOptions, fresh_seed
from netrunner.protocol.actions import MAX_TEXT, as_name
from netrunner.session.preferences import Preferences, module_names

Command = TypeVar("Command", bound=Callable[..., Any])

FILE = click.Path(path_type=Path, readable=False)
_SETTINGS = "netrunner.settings"


class UnusableError(click.ClickException):
    """A file or a request that cannot be used."""

    exit_code = 2


def choice_option(name: str, choices: list[str], meaning: str) -> Callable[[Command], Command]:
    """The first choice is the default."""
    kind = click.Choice(choices, case_sensitive=False)
    return click.option(name, type=kind, default=choices[0], show_default=True, help=meaning)


def dice_option(command: Command) -> Command:
    return choice_option("--dice", list(MODELS), "The dice model.")(command)


def _checked_seed(_context: click.Context, _option: click.Parameter, seed: str | None) -> str | None:
    if seed is not None and len(seed) > MAX_TEXT:
        raise click.BadParameter(f"a seed has at most {MAX_TEXT:,} characters.")
    return seed


seed_option = click.option("--seed", callback=_checked_seed, help="Any text. Fresh by default.")
json_option = click.option("--json", "as_json", is_flag=True, help="Report as JSON.")
save_option = click.option(
    "--save", type=click.Path(path_type=Path), metavar="FILE", help="Where to keep the run. Must be new."
)


def front_end_options(command: Command) -> Command:
    as_json = click.option("--json", "as_json", is_flag=True, help="One JSON object a line out, one action a line in.")
    plain = click.option("--plain", is_flag=True, help="Lines of text. The default with no terminal.")
    return plain(as_json(screen_options(command)))


def screen_options(command: Command) -> Command:
    """These are settings too, so the command gets them from `preferences`, and not as arguments."""
    kept: dict[str, Any] = {"expose_value": False, "callback": _keep_setting}
    command = click.option("--ascii", is_flag=True, help="Send nothing but ASCII.", **kept)(command)
    module = "An Environment Module: marquee, neon, deep-space, castle, world-tour, or your own."
    return click.option("--module", metavar="NAME", help=module, shell_complete=_modules_like, **kept)(command)


def _modules_like(_context: click.Context, _option: click.Parameter, typed: str) -> list[str]:
    return [name for name in module_names() if name.startswith(typed.casefold())]


def _keep_setting(context: click.Context, option: click.Parameter, value: str | bool | None) -> None:
    if isinstance(value, str) and (value := as_name(value)) not in module_names():
        raise click.BadParameter(str(unknown("", value, "module", module_names())))
    if value is True:
        keep_to_ascii()
    if value:
        context.meta.setdefault(_SETTINGS, {})[option.name] = value


def given_settings() -> dict[str, str | bool]:
    """Those of `screen_options` that were given, before the command's name or after it."""
    return dict(click.get_current_context().meta.get(_SETTINGS, {}))


def preferences() -> Preferences:
    chosen = Preferences(**given_settings())
    if chosen.settings.ascii:
        keep_to_ascii()
    for problem in chosen.problems:
        warn(problem)
    return chosen


def _mods_like(_context: click.Context, _option: click.Parameter, typed: str) -> list[str]:
    return [name for name in content.mods() if name.startswith(typed.casefold())]


def _checked_mods(_context: click.Context, _option: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
    """There are too many to list in the help, as a `click.Choice` would."""
    names = tuple(dict.fromkeys(as_name(each[:MAX_TEXT]) for each in typed))
    for name in names:
        if name not in content.mods():
            raise click.BadParameter(str(unknown("", name, "mod", content.mods())))
    return names


def run_options(command: Command) -> Command:
    """Adds them all but the seed."""
    tiers = click.IntRange(min(content.tiers()), max(content.tiers()))
    jobs = click.Choice(list(content.jobs()), case_sensitive=False)
    handicaps = click.Choice(list(content.handicaps()), case_sensitive=False)
    mods: dict[str, Any] = {"multiple": True, "callback": _checked_mods, "shell_complete": _mods_like}
    for option in (
        click.option("--scenario", type=FILE, metavar="FILE", help="Your own net. Takes --kit, --dice, --mod."),
        click.option("--mod", "mods", metavar="NAME", help="Adds a mod; unranked. May be repeated.", **mods),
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
    extra = [name.removesuffix("s") for name in asked if name not in ("kit", "dice", "mods")]
    if extra or seed is not None:
        raise click.UsageError(f"--scenario gives the net, so it cannot go with --{extra[0] if extra else 'seed'}.")
    try:
        options = RunOptions.of_scenario(text_of(scenario), asked.get("kit"), asked.get("dice"))
    except BadFileError as error:
        raise UnusableError(f"{scenario}: {error}") from None
    return evolve(options, mods=given["mods"])
