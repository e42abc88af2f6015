"""The settings in force: the file's, then the command line's, then whatever is changed in the game."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import tomli_w
from attrs import asdict, evolve
from filelock import FileLock

from netrunner.content import settings, toml_schema
from netrunner.content.settings import DEFAULT_MODULE, Settings, keymap_of
from netrunner.content.toml_schema import BadFileError
from netrunner.core.text import printable
from netrunner.protocol.actions import as_name
from netrunner.session.home import folders
from netrunner.session.home.folders import write_atomically
from netrunner.text import themes
from netrunner.text.themes import SHIPPED, Theme


def module_names() -> list[str]:
    return list(dict.fromkeys((*SHIPPED, *own_modules())))


class Preferences:
    def __init__(self, **given: Any) -> None:
        """What is `given` holds for this game only."""
        self.problems = list[str]()
        """What is wrong with the player's files, each of which was left as it is."""
        self.shows_true_names = False
        try:
            self.settings = evolve(read(), **given)
        except BadFileError as error:
            self.settings = Settings(**given)
            self.problems.append(f"{_placed(settings_path(), error)} The usual settings are used.")
        self.keymap = keymap_of(self.settings)
        if gone := [f"`{name}`" for name in self.settings.keys if name in settings.GONE]:
            passed_over = f"keys for a command that has gone are passed over: {', '.join(gone)}."
            self.problems.append(printable(f"{settings_path()}: {passed_over}"))
        try:
            self.module = _module(self.settings.module)
        except BadFileError as error:
            self.settings, self.module = evolve(self.settings, module=DEFAULT_MODULE), themes.shipped(DEFAULT_MODULE)
            self.problems.append(f"{error} {self.module.label} is used.")

    def change(self, **changes: Any) -> str:
        """Raises BadFileError, and then nothing has changed. Returns why it could not be saved, if so."""
        module = _module(changes["module"]) if "module" in changes else self.module
        problem, self.module = self._apply(lambda settings: evolve(settings, **changes)), module
        return problem

    def rebind(self, command: str, keys: Sequence[str] | None) -> str:
        """As `change`, but it leaves other commands' keys alone. None restores the usual ones."""

        def rebound(settings: Settings) -> Settings:
            others = {name: each for name, each in settings.keys.items() if name != command}
            return evolve(settings, keys=others if keys is None else others | {command: tuple(keys)})

        return self._apply(rebound)

    def _apply(self, change: Callable[[Settings], Settings]) -> str:
        """Changes the settings in force, and then the file's, which another game may have changed since."""
        changed = change(self.settings)
        self.settings, self.keymap = changed, keymap_of(changed)
        try:
            update(change)
        except ClashError as error:
            return f"Not saved, since another game has changed the keys: {error}"
        except BadFileError as error:
            return f"Not saved, since the file is broken: {_placed(settings_path(), error)}"
        except OSError as error:
            return printable(f"Not saved: {error.strerror}, in {settings_path()}.")
        return ""

    def usable_modules(self) -> tuple[dict[str, Theme], str]:
        """Each by its name, and what is wrong with one that is left out, if any is."""
        modules, problem = dict[str, Theme](), ""
        for name in module_names():
            try:
                modules[name] = _module(name)
            except BadFileError as error:
                problem = f"Skipped {error}"
        return modules | {self.settings.module: self.module}, problem

    def turn_module(self, step: int) -> str:
        """Switches to the next module or the one before, skipping broken ones. Returns what went wrong, if anything."""
        names, problem = module_names(), ""
        place = names.index(self.settings.module) if self.settings.module in names else 0
        for far in range(1, len(names) + 1):
            try:
                return self.change(module=names[(place + step * far) % len(names)]) or problem
            except BadFileError as error:
                problem = f"Skipped {error}"
        return problem


def _module(name: str) -> Theme:
    """A player's file stands in for a shipped module of the same name."""
    if path := own_modules().get(name):
        try:
            return themes.parse(toml_schema.text_of(path), path.stem)
        except BadFileError as error:
            raise BadFileError("", _placed(path, error)) from None
    if name not in SHIPPED:
        raise BadFileError("", _placed(settings_path(), toml_schema.unknown("module", name, "module", module_names())))
    return themes.shipped(name)


def _placed(path: Path, error: BadFileError) -> str:
    return printable(f"{path}: {error}")


class ClashError(Exception):
    """A change would give one key to two commands in the file."""


def settings_path() -> Path:
    return folders.home() / "settings.toml"


def read() -> Settings:
    """Raises BadFileError."""
    return settings.parse(toml_schema.text_of(settings_path())) if os.path.lexists(settings_path()) else Settings()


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
    target = settings_path().resolve()
    if os.path.lexists(settings_path()) and toml_schema.text_of(target) != _text_of(read()):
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
