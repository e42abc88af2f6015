from pathlib import Path
from typing import TYPE_CHECKING

import click

from netrunner.cli.options import UnusableError, file_argument, front_end_options, save_option

if TYPE_CHECKING:
    from netrunner.session.game import Game


@click.command()
@file_argument(required=False)
@click.option(
    "--from", "decision", type=click.IntRange(min=1), metavar="N", help="Practise on a copy, from decision N."
)
@save_option
@front_end_options
def resume(file: Path | None, decision: int | None, save: Path | None, plain: bool, as_json: bool) -> None:
    """Go on with a run or a career: the one in FILE, or the latest. Decisions are numbered as in its review."""
    from netrunner.cli.playing import play_game
    from netrunner.session import saves
    from netrunner.session.saves import latest_save

    if save and decision is None:
        raise click.UsageError("--save goes with --from. A run that is resumed stays in its own file.")
    path = file or latest_save()
    if path is None:
        raise UnusableError("There is no unfinished run to resume. Start one with `netrunner play`.")
    play_game(lambda: saves.resume(path) if decision is None else _copy(path, decision, save), plain, as_json)


def _copy(path: Path, decision: int, save: Path | None) -> "Game":
    from netrunner.session.game import Game
    from netrunner.session.journal.damage import whole
    from netrunner.session.recording import Recording

    recording = Recording.open(path)
    if decision > len(recording.decisions):
        raise UnusableError(f"{path} has only {len(recording.decisions)} decisions.")
    with whole(path):
        return Game.branch(recording, recording.decisions[decision - 1][0] - 1, save)
