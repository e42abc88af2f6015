from contextlib import closing
from pathlib import Path

import click

from netrunner.cli.options import file_argument, front_end_options, preferences, usable_saves


@click.command()
@file_argument()
@front_end_options
def replay(file: Path, plain: bool, as_json: bool) -> None:
    """Watch a recording: play, pause, step and seek."""
    look_at(file, plain, as_json, is_live=False)


def look_at(file: Path, plain: bool, as_json: bool, *, is_live: bool, moves_on: bool = False) -> None:
    from netrunner.cli.playing import on_screen, wants_screen
    from netrunner.session.playback import Playback
    from netrunner.session.verify import refuse_false_rank, verify
    from netrunner.ui.plain import replay as in_lines
    from netrunner.ui.plain.narrator import Narrator

    has_screen = wants_screen(plain, as_json)
    with usable_saves(), closing(Playback(file)) as playback:
        refuse_false_rank(file, playback.tape)
        if has_screen:
            on_screen(lambda app: app.show_replay(playback, is_live=is_live, moves_on=moves_on))
        else:
            in_lines.show(playback, Narrator(preferences()), as_json=as_json, is_live=is_live)
            # Afterwards, since a long career takes seconds to play again.
            if not (is_live or playback.tape.claims_rank) and (verdict := verify(file)).valid is False:
                raise click.ClickException(verdict.complaint)
