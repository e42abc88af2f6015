"""The `route` command."""

import json
from collections.abc import Iterator
from itertools import groupby, pairwise
from pathlib import Path

import click

from netrunner.cli.options import json_option, save_option
from netrunner.cli.output import echo, progress_bar, warn
from netrunner.cli.racing import code_for
from netrunner.session.game import Game
from netrunner.session.journal import store
from netrunner.session.racing import medals, races, routes, seen_nets, setting, wording
from netrunner.session.racing.authors import Route
from netrunner.session.racing.codes import Code
from netrunner.text.words import clock
from netrunner.ui.plain.console import ascii_signs

_MOST_EFFORT = 1_000_000_000


@click.command()
@click.argument("code", nargs=-1, required=True)
@click.option(
    "--effort",
    type=click.IntRange(1, _MOST_EFFORT),
    metavar="N",
    help=f"Steps of search. The default, {routes.DEFAULT_EFFORT}, sets the medals.",
)
@save_option
@json_option
def route(code: tuple[str, ...], effort: int | None, save: Path | None, as_json: bool) -> None:
    chosen = code_for(code)
    if save:
        store.refuse_existing(save)
    if notice := wording.other_rules(chosen):
        warn(notice)
    with progress_bar("Searching") as on_progress:
        if effort in (None, routes.DEFAULT_EFFORT) and chosen.is_current:
            found = setting.authors_route(chosen, on_progress)
        else:
            found = routes.find_route(chosen.options, effort or routes.DEFAULT_EFFORT, on_progress)
    if found.ranked_ms is None:
        raise click.ClickException("No win was found. More --effort may find one.")
    game = races.played(chosen, found)
    seen_nets.note_whole(chosen.options)
    if save:
        game.saved(save).close()
    if as_json:
        times = {name: ms for name, ms in medals.race_times(found.ranked_ms).items() if ms is not None}
        echo(json.dumps({"code": chosen.text, "ranked_ms": found.ranked_ms, "actions": found.actions, "medals": times}))
    else:
        echo("\n".join(map(ascii_signs, _lines(chosen, found, game))))


def _lines(code: Code, found: Route, game: Game) -> Iterator[str]:
    yield f"{code.text}  {wording.terms(code)}"
    frames = game.replay.frames
    turns = [(before.total_ms, frame.action) for before, frame in pairwise(frames) if frame.action]
    for action, same in groupby(turns, key=lambda turn: turn[1]):
        (at_ms, _), *more = same
        yield f"{clock(at_ms):>8}  {action}{f' ({len(more) + 1} times)' if more else ''}"
    yield f"Won in {clock(found.ranked_ms or 0)} s. {wording.medals_text(medals.race_times(found.ranked_ms))}"
