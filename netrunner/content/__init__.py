"""The game's tables, read from `assets/` into typed, frozen values when first asked for."""

from functools import cache
from pathlib import Path
from typing import TypeVar

import tomli

from netrunner.content.convert import tables
from netrunner.content.gear import Capability, Gear, Handicap, Kit, Program, with_kin
from netrunner.content.holdings import DeviceKind, Holding
from netrunner.content.jobs import JobBook, JobKind
from netrunner.content.nets import Names, PatternBook, SystemTables, Tier
from netrunner.content.numbers import Rules
from netrunner.content.opponents import FightRules, OpponentBook

T = TypeVar("T")

_PACKAGE = Path(__file__).parents[1]
_ASSETS = (_PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent) / "assets"
"""Inside the package once it is installed, and beside it in a checkout."""


def asset_text(path: str) -> str:
    return (_ASSETS / path).read_text(encoding="utf-8")


def load(name: str, shape: type[T]) -> T:
    return tables.structure(tomli.loads(asset_text(f"{name}.toml")), shape)


@cache
def rules() -> Rules:
    return load("rules", Rules)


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


@cache
def gear() -> Gear:
    return load("gear", Gear)


@cache
def kits() -> dict[str, Kit]:
    return load("kits", dict[str, Kit])


@cache
def handicaps() -> dict[str, Handicap]:
    return load("handicaps", dict[str, Handicap])


@cache
def tiers() -> dict[int, Tier]:
    return {int(number): tier for number, tier in load("tiers", dict[str, Tier]).items()}


@cache
def system_tables() -> SystemTables:
    return load("systems", SystemTables)


@cache
def pattern_book() -> PatternBook:
    return load("patterns", PatternBook)


@cache
def names() -> Names:
    return load("names", Names)


@cache
def holdings() -> dict[str, Holding]:
    return load("holdings", dict[str, Holding])


@cache
def devices() -> dict[str, DeviceKind]:
    return load("devices", dict[str, DeviceKind])


@cache
def job_book() -> JobBook:
    return load("jobs", JobBook)


def jobs() -> dict[str, JobKind]:
    return job_book().kinds


@cache
def opponents() -> OpponentBook:
    return load("opponents", OpponentBook)


def fights() -> FightRules:
    return opponents().rules
