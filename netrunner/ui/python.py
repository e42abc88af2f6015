"""Playing from Python, in the objects of the JSON protocol."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, Self, TypeAlias

from attrs import evolve

from netrunner.content.toml_schema import BadFileError, text_of
from netrunner.netgen.options import RunOptions, check_names, fresh_seed
from netrunner.protocol.actions import MAX_TEXT, RefusedError
from netrunner.session.controller import act_in
from netrunner.session.game import Game
from netrunner.session.loading import SaveError
from netrunner.session.messages import refusal_message
from netrunner.session.racing import catalogue

File: TypeAlias = str | PathLike[str]


class FileError(Exception):
    """A save or a scenario cannot be used. The message says why, and the file is as it was."""


class RefusalError(Exception):
    """The action was not taken, and nothing has changed."""

    def __init__(self, error: str, code: str, candidates: list[str]) -> None:
        super().__init__(error)
        self.code, self.candidates = code, candidates


class Session:
    """One run. `start` and `load` make it."""

    def __init__(self, game: Game) -> None:
        self._game = game

    @property
    def message(self) -> dict[str, Any]:
        """This turn: `clock_ms`, `view`, `events`, `actions` and `outcome`."""
        turn: dict[str, Any] = json.loads(json.dumps(self._game.message()))
        return turn

    def act(self, text: str) -> dict[str, Any]:
        """Takes an action, and gives the next turn."""
        try:
            with _files():
                act_in(self._game, text)
        except RefusedError as refusal:
            raise RefusalError(**refusal_message(refusal)) from None
        return self.message

    def fork(self) -> "Session":
        """An independent copy of the run as it stands. It is practice, and is never saved."""
        return Session(self._game.fork())

    def close(self) -> None:
        """Lets go of the save, if there is one."""
        with _files():
            self._game.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_failure: object) -> None:
        self.close()


def start(
    seed: str | None = None,
    *,
    tier: int | None = None,
    kit: str | None = None,
    job: str | None = None,
    dice: str | None = None,
    handicaps: Sequence[str] = (),
    mods: Sequence[str] = (),
    scenario: File | None = None,
    code: str | None = None,
    save: File | None = None,
) -> Session:
    """With the options of `netrunner play`, or a challenge's code. It writes only if `save` names a new file."""
    chosen: dict[str, Any] = {"tier": tier, "kit": kit, "job": job, "dice": dice}
    check_names(handicaps, **chosen)
    for name in mods:
        check_names((), mod=name)
    if seed is not None and (not isinstance(seed, str) or len(seed) > MAX_TEXT):
        raise ValueError(f"a seed is text of at most {MAX_TEXT:,} characters")
    if scenario is not None and (handicaps or (seed, tier, job) != (None, None, None)):
        raise ValueError("a scenario goes with kit, dice and mods only")
    if code is not None and (handicaps or mods or any(each is not None for each in (seed, scenario, *chosen.values()))):
        raise ValueError("a code fixes the seed and the options, and goes with save only")
    if code is not None and not isinstance(code, str):
        raise ValueError("a code is text")
    with _files(scenario):
        if code is not None:
            options = evolve(catalogue.code_for(code).options, practice=True)
        elif scenario is None:
            given = {name: value for name, value in chosen.items() if value is not None}
            options = RunOptions(fresh_seed() if seed is None else seed, **given, handicaps=handicaps)
        else:
            options = RunOptions.of_scenario(text_of(Path(scenario)), kit, dice)
        options = evolve(options, mods=tuple(mods))
        return Session(Game.unsaved(options) if save is None else Game.start(options, Path(save)))


def load(save: File) -> Session:
    """Goes on with an unfinished run, and keeps saving to its file."""
    with _files():
        return Session(Game.resume(Path(save)))


@contextmanager
def _files(scenario: File | None = None) -> Iterator[None]:
    try:
        yield
    except SaveError as error:
        raise FileError(str(error)) from None
    except BadFileError as error:
        raise FileError(f"{scenario}: {error}") from None
