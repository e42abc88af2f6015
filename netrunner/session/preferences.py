"""The settings in force: the file's, then the command line's, then whatever is changed in the game."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve

from netrunner.content import toml_schema
from netrunner.content.settings import DEFAULT_MODULE, Settings, keymap_of
from netrunner.content.toml_schema import BadFileError
from netrunner.core.text import printable
from netrunner.session.home import settings as stored
from netrunner.text import themes
from netrunner.text.themes import SHIPPED, Theme


def module_names() -> list[str]:
    return list(dict.fromkeys((*SHIPPED, *stored.own_modules())))


class Preferences:
    def __init__(self, **given: Any) -> None:
        """What is `given` holds for this game only."""
        self.problems = list[str]()
        """What is wrong with the player's files, each of which was left as it is."""
        self.shows_true_names = False
        try:
            self.settings = evolve(stored.read(), **given)
        except BadFileError as error:
            self.settings = Settings(**given)
            self.problems.append(f"{_placed(stored.path(), error)} The usual settings are used.")
        self.keymap = keymap_of(self.settings)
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
            stored.update(change)
        except stored.ClashError as error:
            return f"Not saved, since another game has changed the keys: {error}"
        except BadFileError as error:
            return f"Not saved, since the file is broken: {_placed(stored.path(), error)}"
        except OSError as error:
            return printable(f"Not saved: {error.strerror}, in {stored.path()}.")
        return ""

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
    if path := stored.own_modules().get(name):
        try:
            return themes.parse(toml_schema.text_of(path), path.stem)
        except BadFileError as error:
            raise BadFileError("", _placed(path, error)) from None
    if name not in SHIPPED:
        raise BadFileError("", _placed(stored.path(), toml_schema.unknown("module", name, "module", module_names())))
    return themes.shipped(name)


def _placed(path: Path, error: BadFileError) -> str:
    return printable(f"{path}: {error}")
