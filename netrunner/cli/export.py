from contextlib import closing
from pathlib import Path

import click

from netrunner.cli.options import UnusableError, file_argument, usable_saves
from netrunner.cli.output import echo

_FORMATS = click.Choice(["lss", "cast", "text", "line"], case_sensitive=False)


@click.command()
@file_argument()
@click.option("--format", "form", type=_FORMATS, default="text", show_default=True)
def export(file: Path, form: str) -> None:
    """Print a recording as LiveSplit splits (lss), an asciicast (cast), a morgue text, or a line for a chat."""
    from netrunner.session.journal.damage import whole
    from netrunner.session.playback import Playback
    from netrunner.session.racing import medals, wording
    from netrunner.session.verify import refuse_false_rank
    from netrunner.ui.reports import exports

    with usable_saves(), closing(Playback(file)) as playback, whole(file):
        refuse_false_rank(file, playback.tape)
        if form == "cast":
            from netrunner.ui.tui.asciicast import lines as cast_lines

            lines = list(cast_lines(playback))
        elif playback.tape.options.career:
            if form == "lss":
                raise UnusableError(f"{file} is a career, which has no splits.")
            lines = playback.morgue_of_career()[: 1 if form == "line" else None]
        elif form == "text":
            lines = list(exports.morgue_lines(playback))
        else:
            tape = playback.tape
            lines = [exports.as_lss(tape) if form == "lss" else wording.result_line(tape, medals.medal_of(tape))]
    echo("\n".join(lines))
