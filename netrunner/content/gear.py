"""Rows for what a decker carries and what a system runs."""

from typing import Literal

from attrs import frozen


@frozen
class Program:
    label: str
    side: Literal["decker", "ice"]
    """Whether `effect` names a module in `engine.programs` or in `engine.ice`."""
    phases: int
    complexity: int
    summary: str
    detail: str
    brief: str = ""
    """What it is for, in a few words, where its target does not say."""
    effect: str | None = None
    """None for ice that is never launched."""
    targets: tuple[str, ...] = ()
    """The effects or programs that it works against."""
    up: bool = False
    power: bool = False
    needs_profile: bool = False
    defensive: bool = False
    retry: int | None = None
    """Its own penalty for each retry, where that is not the usual one."""
    skill_shift: int = 0
    skill_cap: int | None = None
    danger: int = 0
    """Ranks threats, so that an option can name the worst."""
    gate: Literal["password", "datakey", "wall"] | None = None
    sense: Literal["watch", "mask", "camouflage", "regenerate", "hound"] | None = None
    """What ice does just by running."""


@frozen
class DeckModel:
    label: str
    complexity: int
    speed_index: int
    slots: int
    memory: int


@frozen
class Rig:
    label: str
    phase_percent: int
    chain_relief: int
    rolls: int = 0
    unplug_ms: int = 0
    unplug_dice: int = 0
    """Seconds of unplugging that are rolled."""
    stun_factor: int = 1


@frozen
class Gear:
    decks: dict[str, DeckModel]
    rigs: dict[str, Rig]


@frozen
class Kit:
    label: str
    summary: str
    programs: tuple[str, ...]
    """In order of rank. Those that do not fit the deck's slots are spares."""
    edges: dict[str, int]
    speed_index: int = 0
