import json
from pathlib import Path

import click

from netrunner.cli.options import UnusableError, file_argument, json_option
from netrunner.cli.output import echo

INVALID = 1


@click.command()
@file_argument()
@json_option
def check(file: Path, as_json: bool) -> None:
    """Say whether a scenario, a module or a settings file is sound, or else where it is wrong."""
    from netrunner.content.toml_schema import BadFileError, UnreadableError, text_of
    from netrunner.core.text import printable
    from netrunner.ui.reports import check

    report = {"file": str(file), "valid": True, "place": None, "problem": None}
    try:
        verdict = check.check_file(text_of(file), file)
    except UnreadableError as error:
        raise UnusableError(f"{file}: {error}") from None
    except BadFileError as error:
        verdict, report = str(error), report | {"valid": False, "place": error.place, "problem": error.problem}
    echo(json.dumps(report) if as_json else printable(f"{file}: {verdict}"))
    if not report["valid"]:
        raise click.exceptions.Exit(INVALID)
