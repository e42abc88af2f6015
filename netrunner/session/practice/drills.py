"""The lessons and drills that come with the game: scenario files, listed in `assets/practice.toml`."""

from functools import cache
from typing import TYPE_CHECKING

from attrs import frozen

from netrunner import content
from netrunner.netgen.options import RunOptions

if TYPE_CHECKING:
    from netrunner.netgen.scenario.shape import Drill


@frozen
class Syllabus:
    lessons: tuple[str, ...]
    tactics: tuple[str, ...]
    patterns: tuple[str, ...]


@cache
def syllabus() -> Syllabus:
    return content.load("practice", Syllabus)


def groups() -> dict[str, tuple[str, ...]]:
    return {"tutorial": syllabus().lessons, "tactics": syllabus().tactics, "patterns": syllabus().patterns}


def names() -> tuple[str, ...]:
    return *syllabus().lessons, *syllabus().tactics, *syllabus().patterns


@cache
def options_for(name: str) -> RunOptions:
    return RunOptions.of_scenario(content.asset_text(f"drills/{name}.toml"))


def drill_of(options: RunOptions) -> "Drill | None":
    return options.typed.drill if options.typed else None


@cache
def drill(name: str) -> "Drill":
    found = drill_of(options_for(name))
    assert found is not None
    return found


def name_of(options: RunOptions) -> str | None:
    same = (
        name for name in names() if options.practice and content.asset_text(f"drills/{name}.toml") == options.scenario
    )
    return next((name for name in same if options_for(name) == options), None)


def after(name: str) -> str | None:
    return next(iter(names()[names().index(name) + 1 :]), None)


def about(trouble: str) -> str | None:
    """The drill for a pattern, a kind of opponent or another trouble."""
    return (
        trouble
        if trouble in syllabus().patterns
        else next((each for each in names() if trouble in drill(each).about), None)
    )
