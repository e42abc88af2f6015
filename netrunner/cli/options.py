"""Options that several commands share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource

from netrunner import content
from netrunner.cli.output import keep_to_ascii, warn
from netrunner.core.dice import MODELS
from netrunner.protocol.actions import MAX_TEXT, as_name

if TYPE_CHECKING:
    from netrunner.netgen.options import RunOptions
    from netrunner.session.preferences import Preferences

Command = TypeVar("Command", bound=Callable[..., Any])

_SETTINGS = "netrunner.settings"


class UnusableError(click.ClickException):
    """A file or a request that cannot be used."""

    exit_code = 2


@contextmanager
def usable_saves() -> Iterator[None]:
    from netrunner.session.journal.store import SaveError

    try:
        yield
    except SaveError as error:
        raise UnusableError(str(error)) from None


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
    handicaps = click.Choice(list(content.handicaps()), case_sensitive=False)
    file = click.Path(path_type=Path, readable=False)
    for option in (
        click.option("--scenario", type=file, metavar="FILE", help="A net of your own. Goes with --kit and --dice."),
        click.option("--handicap", "handicaps", type=handicaps, multiple=True, help="May be given more than once."),
        dice_option,
        click.option("--job", type=jobs, help="The kind of job. Rolled by default."),
        _choice("--kit", list(content.kits()), "Deck, rig and programs."),
        click.option("--tier", type=tiers, default=1, show_default=True, help="How hard the net is."),
    ):
        command = option(command)
    return command


def asked_for(given: dict[str, Any]) -> dict[str, Any]:
    source = click.get_current_context().get_parameter_source
    return {name: value for name, value in given.items() if source(name) != ParameterSource.DEFAULT}


def chosen_options(seed: str | None, given: dict[str, Any]) -> "RunOptions":
    """From what `run_options` has gathered. A scenario's own kit and dice stand unless others were asked for."""
    from netrunner.netgen.options import RunOptions, fresh_seed

    scenario = given.pop("scenario")
    if scenario is None:
        return RunOptions(fresh_seed() if seed is None else seed, **given)
    from netrunner.content.toml_schema import BadFileError, text_of

    asked = asked_for(given)
    if extra := [name for name in (*asked, *["seed"] * (seed is not None)) if name not in ("kit", "dice")]:
        raise click.UsageError(f"--scenario gives the net, so it cannot go with --{extra[0].removesuffix('s')}.")
    try:
        return RunOptions.of_scenario(text_of(scenario), **asked)
    except BadFileError as error:
        raise UnusableError(f"{scenario}: {error}") from None


def front_end_options(command: Command) -> Command:
    command = click.option("--json", "as_json", is_flag=True, help="One JSON object a line out, one action a line in.")(
        screen_options(command)
    )
    return click.option("--plain", is_flag=True, help="Lines of text. The default with no terminal.")(command)


def screen_options(command: Command) -> Command:
    """They are settings too, and `preferences` gives them in that form."""
    kept: dict[str, Any] = {"expose_value": False, "callback": _keep_setting}
    command = click.option("--ascii", is_flag=True, help="Send nothing but ASCII.", **kept)(command)
    module = "An Environment Module: marquee, neon, deep-space, castle, world-tour, or your own."
    return click.option("--module", metavar="NAME", help=module, shell_complete=_modules_like, **kept)(command)


def _modules_like(_context: click.Context, _option: click.Parameter, typed: str) -> list[str]:
    from netrunner.session.preferences import module_names

    return [name for name in module_names() if name.startswith(typed.casefold())]


def _keep_setting(context: click.Context, option: click.Parameter, value: str | bool | None) -> None:
    if isinstance(value, str):
        from netrunner.content.toml_schema import unknown
        from netrunner.session.preferences import module_names

        if (value := as_name(value)) not in module_names():
            raise click.BadParameter(str(unknown("", value, "module", module_names())))
    if value is True:
        keep_to_ascii()
    if value:
        context.meta.setdefault(_SETTINGS, {})[option.name] = value


def preferences() -> "Preferences":
    from netrunner.session.preferences import Preferences

    chosen = Preferences(**click.get_current_context().meta.get(_SETTINGS, {}))
    if chosen.settings.ascii:
        keep_to_ascii()
    for problem in chosen.problems:
        warn(problem)
    return chosen


def json_option(command: Command) -> Command:
    return click.option("--json", "as_json", is_flag=True, help="Report as JSON.")(command)


def save_option(command: Command) -> Command:
    file = click.Path(path_type=Path)
    return click.option("--save", type=file, metavar="FILE", help="Where to keep the run. Must be new.")(command)


def file_argument(*, required: bool = True) -> Callable[[Command], Command]:
    return click.argument("file", required=required, type=click.Path(path_type=Path, readable=False))
