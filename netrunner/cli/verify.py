import json
from contextlib import closing
from pathlib import Path

import click

from netrunner.cli.options import UnusableError, json_option
from netrunner.cli.output import echo, warn

NOT_VALID = 1


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@json_option
def verify(files: tuple[Path, ...], as_json: bool) -> None:
    """Say whether each recording is a legal run, and what it scored."""
    from netrunner.session import verify as report
    from netrunner.session.pool import over_items
    from netrunner.ui.plain import racing

    status = 0
    with closing(over_items(report.verify, files, is_urgent=True)) as verdicts:
        for verdict in verdicts:
            echo(json.dumps(report.as_data(verdict)) if as_json else racing.verdict_line(verdict))
            if not verdict.is_readable:
                warn(f"Error: {verdict.reason}")
            status = max(status, 0 if verdict.valid else NOT_VALID if verdict.is_readable else UnusableError.exit_code)
    raise click.exceptions.Exit(status)
