"""Opening a race: whether it is blind, whose ghost runs in it, and what its splits are measured against."""

from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from attrs import evolve

from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import RefusedError
from netrunner.session import indexing
from netrunner.session.game import Game
from netrunner.session.journal.damage import whole
from netrunner.session.journal.store import SaveError
from netrunner.session.racing import catalogue, seen_nets, wording
from netrunner.session.racing.codes import Code, CodeError
from netrunner.session.racing.standings import Standing
from netrunner.session.racing.tapes import Ghost, Race, Tape
from netrunner.session.verify import refuse_false_rank

OWN_GHOST = "your best"


def start(
    options: RunOptions,
    save: Path | None = None,
    *,
    ghost: Ghost | None = None,
    day: date | None = None,
    now: datetime | None = None,
) -> Game:
    """With no `ghost`, your own best runs. Raises SaveError."""
    now, code = now or catalogue.now(), Code.of(options) if options.scenario is None else None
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
    """On the net of that recording, with the stock kit."""
    tape = Tape.open(path)
    if tape.options.career:
        raise SaveError(f"{path} is a career, which cannot be raced.")
    refuse_false_rank(path, tape)
    with whole(path):
        options = tape.net_code.options if tape.net_code else evolve(tape.options, format="sprint")
        options.check()
        # A scenario's options come straight from the file, and have yet to be tried.
        _ = options.scenario and new_run(options)
    game = start(options, save, ghost=tape.ghost(name))
    game.notice = game.notice or "That run had an edited kit, and yours is the stock one." * tape.reel.is_edited
    return game


def again(game: Game) -> Game:
    """A run that is still going is unplugged first, so that none is left hanging."""
    assert game.race is not None
    if not game.run.outcome:
        with suppress(RefusedError):
            game.act("jack out")
    ghost, day = game.race.ghost, None
    with suppress(ValueError):
        day = date.fromisoformat(game.race.daily or "")
    return start(game.options, ghost=None if ghost is None or ghost.is_own else ghost, day=day)


def standing(code: Code) -> Standing:
    text = code.text
    return Standing(text, tuple(each for each in indexing.all_results()[0] if each.code == text))


def standing_before(game: Game) -> Standing:
    """As it was when this race began."""
    if game.race is None or (code := game.recording.tape.net_code) is None:
        return Standing("")
    started, now = game.race.started, standing(code)
    return Standing(now.code, tuple(each for each in now.results if not (each.is_own and each.when == started)))


def _own_ghost(own: Standing) -> Ghost | None:
    with suppress(SaveError):
        return Tape.open(best.path).ghost(OWN_GHOST, is_own=True) if (best := own.best()) else None
    return None
