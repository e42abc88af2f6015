import json
from pathlib import Path

import click

from netrunner.cli.options import UnusableError, json_option


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--screen", is_flag=True, help="Open it on the screen, where you can play on from any decision.")
@json_option
def review(file: Path, screen: bool, as_json: bool) -> None:
    """Show where a run went wrong, and whether by choice or by luck."""
    from netrunner.cli.playing import on_screen, wants_screen
    from netrunner.cli.progress import progress_bar
    from netrunner.host import SaveError
    from netrunner.host.recording import Recording, whole
    from netrunner.plain import reviews
    from netrunner.reports import review as report

    if screen and not wants_screen(plain=False, as_json=as_json):
        raise click.UsageError("--screen needs a terminal, and cannot go with --json.")
    try:
        recording = Recording.open(file)
        with whole(file):
            _ = recording.run_at(len(recording.pages)).view
    except SaveError as error:
        raise UnusableError(str(error)) from None
    if screen:
        on_screen(lambda app: app.show_review(recording))
        return
    with progress_bar("Reviewing") as tell:
        done = report.review(recording, tell)
    report.keep(recording, done)
    click.echo(json.dumps(report.as_data(done)) if as_json else "\n".join(reviews.lines(done, file)))
