"""The commands that read a recording."""

import json
from contextlib import closing
from pathlib import Path

import click

from netrunner.cli.front_ends import on_screen, wants_screen
from netrunner.cli.options import FILE, UnusableError, front_end_options, json_option, preferences, screen_options
from netrunner.cli.output import echo, progress_bar, warn
from netrunner.session import verify as verifier
from netrunner.session.pool import over_items
from netrunner.session.racing import medals, seen_nets, wording
from netrunner.session.replay import Replay
from netrunner.session.review import comparing, report
from netrunner.session.saves import latest_save
from netrunner.ui.plain.narrator import Narrator
from netrunner.ui.plain.practice import review_lines
from netrunner.ui.plain.racing import verdict_line
from netrunner.ui.plain.run import show
from netrunner.ui.reports import exports

NOT_VALID = 1
_FORMATS = click.Choice(["lss", "cast", "text", "line"], case_sensitive=False)


@click.command()
@click.argument("file", type=FILE)
@front_end_options
def replay(file: Path, plain: bool, as_json: bool) -> None:
    _show(file, plain, as_json, is_live=False)


@click.command()
@click.argument("file", required=False, type=FILE)
@front_end_options
def watch(file: Path | None, plain: bool, as_json: bool) -> None:
    path = file or latest_save()
    if path is None:
        raise UnusableError("There is no unfinished run to watch. Start one in another terminal.")
    _show(path, plain, as_json, is_live=True, moves_on=file is None)


def _show(file: Path, plain: bool, as_json: bool, *, is_live: bool, moves_on: bool = False) -> None:
    has_screen = wants_screen(plain, as_json)
    with closing(Replay.follow(file)) as recording:
        verifier.refuse_false_rank(recording)
        if has_screen:
            on_screen(lambda app: app.show_replay(recording, is_live=is_live, moves_on=moves_on))
            return
        show(recording, Narrator(preferences()), as_json=as_json, is_live=is_live)
    # Afterwards, since a long career takes seconds to play again.
    if not (is_live or recording.claims_rank) and (verdict := verifier.verify(file)).valid is False:
        raise click.ClickException(verdict.complaint)


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=FILE)
@json_option
def verify(files: tuple[Path, ...], as_json: bool) -> None:
    status = 0
    with closing(over_items(verifier.verify, files, is_urgent=True)) as verdicts:
        for verdict in verdicts:
            echo(json.dumps(verifier.as_data(verdict)) if as_json else verdict_line(verdict))
            if not verdict.is_readable:
                warn(f"Error: {verdict.reason}")
            status = max(status, 0 if verdict.valid else NOT_VALID if verdict.is_readable else UnusableError.exit_code)
    raise click.exceptions.Exit(status)


@click.command()
@click.argument("file", type=FILE)
@click.option("--against", type=FILE, metavar="FILE", help="Line it up with another run of the same code.")
@click.option("--screen", is_flag=True, help="Open it on the board, where you can play on from any decision.")
@screen_options
@json_option
def review(file: Path, against: Path | None, screen: bool, as_json: bool) -> None:
    if screen and not wants_screen(plain=False, as_json=as_json):
        raise click.UsageError("--screen needs a terminal, and cannot go with --json.")
    recording = Replay.open_run(file)
    comparison = comparing.compare(recording, Replay.open_run(against)) if against else None
    seen_nets.note(recording.net_options)
    if screen:
        on_screen(lambda app: app.show_review(recording, comparison))
        return
    with progress_bar("Reviewing") as on_progress:
        done = report.report_on(recording, on_progress)
    puzzles = report.keep(recording, done)
    if done.review.notice:
        warn(done.review.notice)
    if as_json:
        echo(json.dumps(report.as_data(done) | ({"against": comparing.as_data(comparison)} if comparison else {})))
    else:
        echo("\n".join(review_lines(done, file, puzzles, comparison)))


@click.command()
@click.argument("file", type=FILE)
@click.option("--format", "form", type=_FORMATS, default="text", show_default=True)
def export(file: Path, form: str) -> None:
    verifier.refuse_false_rank(recording := Replay.open(file))
    if form == "cast":
        from netrunner.ui.tui import replay_view

        lines = list(replay_view.asciicast_lines(recording))
    elif recording.options.career:
        if form == "lss":
            raise UnusableError(f"{file} is a career, which has no splits.")
        lines = exports.career_morgue(recording)[: 1 if form == "line" else None]
    elif form == "text":
        lines = list(exports.morgue_lines(recording))
    elif form == "lss":
        lines = [exports.as_lss(recording)]
    else:
        with progress_bar("Working out the medals") as on_progress:
            lines = [wording.result_line(recording, medals.medal_of(recording, on_progress))]
    echo("\n".join(lines))
