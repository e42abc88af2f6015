"""The commands for somebody who writes a scenario, a module or settings."""

import json
from pathlib import Path
from typing import Any

import click

from netrunner.cli.options import FILE, UnusableError, chosen_options, json_option, run_options, seed_option
from netrunner.cli.output import echo, warn, write_utf8
from netrunner.content.toml_schema import BadFileError, UnreadableError, text_of
from netrunner.core.text import printable
from netrunner.session.racing import seen_nets
from netrunner.ui.plain.console import ascii_signs
from netrunner.ui.reports import net as report
from netrunner.ui.reports.check import check_file

INVALID = 1
_FORMATS = click.Choice(["text", "json", "dot", "toml"], case_sensitive=False)


@click.command()
@click.argument("file", type=FILE)
@json_option
def check(file: Path, as_json: bool) -> None:
    data = {"file": str(file), "valid": True, "place": None, "problem": None}
    try:
        verdict = check_file(text_of(file), file)
    except UnreadableError as error:
        raise UnusableError(f"{file}: {error}") from None
    except BadFileError as error:
        verdict, data = str(error), data | {"valid": False, "place": error.place, "problem": error.problem}
    echo(json.dumps(data) if as_json else printable(f"{file}: {verdict}"))
    if not data["valid"]:
        raise click.exceptions.Exit(INVALID)


@click.command()
@seed_option
@run_options
@click.option("--format", "form", type=_FORMATS, help="`toml` is a scenario that plays the same. [default: text]")
@click.option("--explain", is_flag=True, help="Show each roll that built it.")
@json_option
def net(seed: str | None, form: str | None, explain: bool, as_json: bool, **given: Any) -> None:
    if as_json and form not in (None, "json"):
        raise click.UsageError(f"Choose one of --json and --format {form}.")
    if explain and form == "toml":
        raise click.UsageError("A scenario holds no rolls. Leave out --explain, or choose another format.")
    options = chosen_options(given | {"seed": seed})
    seen_nets.note(options)
    if seed is None and options.scenario is None:
        warn(f"Seed: {options.seed}")
    if form in ("toml", "dot"):
        write_utf8()
    if form == "toml":
        echo(report.as_scenario(options), nl=False)
    elif as_json or form == "json":
        echo(json.dumps(report.as_data(options.net(), explain=explain)))
    elif form == "dot":
        echo("\n".join(report.as_dot(options.net(), explain=explain)))
    else:
        echo(ascii_signs("\n".join(report.as_text(options.net(), explain=explain))))
