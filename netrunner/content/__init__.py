"""The game's tables, read from `assets/` into typed, frozen values when first asked for."""

from collections.abc import Callable, Collection
from functools import cache
from pathlib import Path
from typing import TypeVar

import tomli

from netrunner.content.convert import converter
from netrunner.content.gear import Capability, Gear, Handicap, Kit, Program, with_kin
from netrunner.content.jobs import JobBook, JobKind
from netrunner.content.mods import Mod
from netrunner.content.nets import DeviceKind, Holding, Names, PatternBook, SystemTables, Tier
from netrunner.content.numbers import Rules
from netrunner.content.opponents import FightRules, OpponentBook

T = TypeVar("T")

_PACKAGE = Path(__file__).parents[1]
_ASSETS = (_PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent) / "assets"
"""Inside the package once it is installed, and beside it in a checkout."""


def asset_text(path: str) -> str:
    return (_ASSETS / path).read_text(encoding="utf-8")


def load(name: str, shape: type[T]) -> T:
    return converter.structure(tomli.loads(asset_text(f"{name}.toml")), shape)


def table(name: str, shape: type[T]) -> Callable[[], T]:
    """A function that returns the named asset, and loads it on the first call only."""
    return cache(lambda: load(name, shape))


rules = table("rules", Rules)
gear = table("gear", Gear)
kits = table("kits", dict[str, Kit])
mods = table("mods", dict[str, Mod])
handicaps = table("handicaps", dict[str, Handicap])
system_tables = table("systems", SystemTables)
pattern_book = table("patterns", PatternBook)
names = table("names", Names)
holdings = table("holdings", dict[str, Holding])
devices = table("devices", dict[str, DeviceKind])
job_book = table("jobs", JobBook)
opponents = table("opponents", OpponentBook)


@cache
def programs() -> dict[str, Program]:
    return with_kin(load("programs", dict[str, Program]))


@cache
def programs_that(*tags: Capability) -> tuple[str, ...]:
    """The programs and ice with any of these capabilities: by the order of the tags, and then of the table."""
    return tuple(dict.fromkeys(name for tag in tags for name, row in programs().items() if tag in row.tags))


def does(program: str | None, *tags: Capability) -> bool:
    """Whether a program or a kind of ice has any of these capabilities."""
    return program in programs_that(*tags)


def brought_by(mod: str, carried: Collection[str]) -> str | None:
    """The program that comes with a mod that is found, if the decker carries nothing that it works with."""
    need = mods()[mod].needs
    return None if need is None or any(does(name, need) for name in carried) else programs_that(need)[0]


def can_work_as(program: str | None, tag: Capability) -> bool:
    """Whether it has the capability, or stands in for a program that has."""
    row = programs().get(program or "")
    return row is not None and any(does(name, tag) for name in (program, *row.stands_in))


@cache
def tiers() -> dict[int, Tier]:
    return {int(number): tier for number, tier in load("tiers", dict[str, Tier]).items()}


def jobs() -> dict[str, JobKind]:
    return job_book().kinds


def fights() -> FightRules:
    return opponents().rules
