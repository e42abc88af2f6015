"""Opening a race: whether it is blind, whose ghost runs in it, and what its splits are measured against."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from itertools import takewhile
from pathlib import Path

from attrs import evolve

from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import RefusedError, is_edit
from netrunner.session import indexing
from netrunner.session.game import Game
from netrunner.session.home import records
from netrunner.session.journal.lines import Ghost, Race
from netrunner.session.journal.validation import validate_options
from netrunner.session.loading import SaveError, validating
from netrunner.session.racing import catalogue, pacing, seen_nets, wording
from netrunner.session.racing.authors import Route
from netrunner.session.racing.codes import Code, CodeError, fits_a_code
from netrunner.session.racing.results import Standing
from netrunner.session.replay import Replay
from netrunner.session.verify import refuse_false_rank

OWN_GHOST, AUTHOR = "your best", "the author"


def start(
    options: RunOptions,
    save: Path | None = None,
    *,
    ghost: Ghost | None = None,
    day: date | None = None,
    now: datetime | None = None,
) -> Game:
    """With no `ghost`, your own best runs. Raises SaveError."""
    now, code = now or catalogue.now(), Code.of(options) if fits_a_code(options) else None
    ghost = ghost or (_own_ghost(standing(code)) if code else None)
    day = day or (now.date() if code == catalogue.daily(now.date()) else None)
    is_blind = code is not None and ghost is None and seen_nets.is_unseen(options)
    race = Race(now.isoformat(timespec="milliseconds"), is_blind, day.isoformat() if day else None, ghost)
    game = Game.unsaved(options, race=race).saved(save)
    with suppress(CodeError):
        # Options made from a code have it for a title, and only there is its rules version kept.
        game.notice = wording.other_rules(Code.parse(options.seed))
    return game


def start_daily(day: date | None = None, save: Path | None = None) -> Game:
    now = catalogue.now()
    return start(catalogue.daily(day or now.date()).options, save, day=day or now.date(), now=now)


def against(path: Path, name: str, save: Path | None = None) -> Game:
    """Races the ghost of a recording, on its net."""
    replay = Replay.open(path)
    if replay.options.career:
        raise SaveError(f"{path} is a career, which cannot be raced.")
    refuse_false_rank(replay)
    with validating(path):
        validate_options(replay.options)
    options = replay.net_code.options if replay.net_code else evolve(replay.options, format="sprint")
    return start(options, save, ghost=pacing.ghost_of(replay, name))


def played(code: Code, route: Route) -> Game:
    """An unsaved game in which a route has been played. Raises SaveError if it does not give its time."""
    game = Game.unsaved(code.options)
    with suppress(RefusedError):
        for action in route.actions:
            game.act(action)
    if game.outcome is None or game.outcome.ranked_ms != route.ranked_ms:
        raise SaveError(f"The route for {code.text} in {records.path()} is damaged. Delete its line to have a new one.")
    return game


def against_the_author(code: Code, route: Route, save: Path | None = None) -> Game:
    ghost = pacing.ghost_of(played(code, route).replay, AUTHOR)
    seen_nets.note_whole(code.options)
    return start(code.options, save, ghost=ghost)


def again(game: Game) -> Game:
    """The loadout is edited as it was. A run that is still going is unplugged first, so that none is left hanging."""
    assert game.race is not None
    if not game.run.outcome:
        with suppress(RefusedError):
            game.act("jack out")
    ghost, day = game.race.ghost, None
    with suppress(ValueError):
        day = date.fromisoformat(game.race.daily or "")
    new = start(game.options, ghost=None if ghost is None or ghost.is_own else ghost, day=day)
    with suppress(RefusedError):
        for edit in _opening_edits(game.replay):
            new.act(edit)
    return new


def _opening_edits(replay: Replay) -> Iterator[str]:
    actions = (frame.action or "" for frame in replay.frames[1:])
    return takewhile(lambda action: is_edit(action, 0), actions)


def standing(code: Code) -> Standing:
    text = code.text
    return Standing(text, tuple(each for each in indexing.all_results()[0] if each.code == text))


def standing_before(game: Game) -> Standing:
    """The standing as it was when this race began."""
    if game.race is None or (code := game.replay.net_code) is None:
        return Standing("")
    started, now = game.race.started, standing(code)
    return Standing(now.code, tuple(each for each in now.results if not (each.is_own and each.when == started)))


def _own_ghost(own: Standing) -> Ghost | None:
    with suppress(SaveError):
        if (best := own.best()) and not (replay := Replay.open(best.path)).options.career:
            return pacing.ghost_of(replay, OWN_GHOST, is_own=True)
    return None
