"""The settings file, and the player's own modules."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

import tomli_w
from attrs import asdict
from filelock import FileLock

from netrunner.content import settings, toml_schema
from netrunner.content.settings import Settings
from netrunner.protocol.actions import as_name
from netrunner.session.home import folders
from netrunner.session.home.folders import write_atomically


class ClashError(Exception):
    """A change would give one key to two commands in the file."""


def path() -> Path:
    return folders.home() / "settings.toml"


def read() -> Settings:
    """Raises BadFileError."""
    return settings.parse(toml_schema.text_of(path())) if os.path.lexists(path()) else Settings()


def update(change: Callable[[Settings], Settings]) -> None:
    """Under a lock, so that two games lose none of each other's changes. Raises OSError, BadFileError or ClashError."""
    with FileLock(folders.home() / "settings.lock"):
        changed = change(read())
        try:
            settings.keymap_of(changed)
        except toml_schema.BadFileError as error:
            raise ClashError(error.problem) from None
        _write(changed)


def _write(chosen: Settings) -> None:
    """A file that was written by hand is first copied aside."""
    target = path().resolve()
    if os.path.lexists(path()) and toml_schema.text_of(target) != _text_of(read()):
        copies = (target.with_name(f"{target.name}.{number}.bak") for number in count(1))
        write_atomically(next(copy for copy in copies if not copy.exists()), target.read_bytes())
    write_atomically(target, _text_of(chosen).encode())


def _text_of(chosen: Settings) -> str:
    return tomli_w.dumps(asdict(chosen))


def modules_folder() -> Path:
    return folders.home() / "modules"


def own_modules() -> dict[str, Path]:
    """By name. A name is only ever looked up here, and never made into a path."""
    with suppress(OSError):
        files = sorted(modules_folder().iterdir())
        return {as_name(each.stem): each for each in files if each.suffix.casefold() == ".toml"}
    return {}
