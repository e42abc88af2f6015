import json
from pathlib import Path

import click

from netrunner.cli.options import file_argument, json_option, screen_options, usable_saves
from netrunner.cli.output import echo


@click.command()
@file_argument()
@click.option("--screen", is_flag=True, help="Open it on the screen, where you can play on from any decision.")
@screen_options
@json_option
def review(file: Path, screen: bool, as_json: bool) -> None:
    """Show where a run went wrong, and whether by choice or by luck."""
    from netrunner.cli.playing import on_screen, wants_screen
    from netrunner.cli.progress import progress_bar
    from netrunner.session.journal.damage import whole
    from netrunner.session.racing import seen_nets
    from netrunner.session.recording import Recording
    from netrunner.session.review import analysis as report
    from netrunner.ui.plain import practice

    if screen and not wants_screen(plain=False, as_json=as_json):
        raise click.UsageError("--screen needs a terminal, and cannot go with --json.")
    with usable_saves():
        recording = Recording.open(file)
        with whole(file):
            _ = recording.run_at(len(recording.pages)).view
    seen_nets.note(recording.net_options)
    if screen:
        on_screen(lambda app: app.show_review(recording))
        return
    with progress_bar("Reviewing") as tell:
        done = report.review(recording, tell)
    report.keep(recording, done)
    echo(json.dumps(report.as_data(done)) if as_json else "\n".join(practice.review_lines(done, file)))
