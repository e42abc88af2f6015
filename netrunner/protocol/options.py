"""An action as it is offered: with its odds, its time and what is known to follow."""

from typing import Literal, TypeAlias

from attrs import frozen

from netrunner.protocol.actions import Action, Note

TargetKind: TypeAlias = Literal[
    "system", "area", "ice", "file", "device", "cargo", "address", "log", "deck", "slot", "self"
]


@frozen
class Working:
    """The arithmetic behind the odds."""

    skill: int
    modifiers: tuple[tuple[str, int], ...]
    contest: bool
    against: int | None
    """None in a check, and in a contest with a skill that is not known."""


@frozen
class Threat:
    """The worst run of known wires that an action can set off."""

    on_miss: bool
    steps: tuple[str, ...]
    """Names of pieces and orders; `?` is ice that has not been found."""
    in_ms: int
    danger: int


@frozen
class Option:
    action: Action
    about: TargetKind
    time_ms: int
    odds: float | None
    """1 for a sure thing, and None when it rests on something unknown."""
    background: bool = False
    working: Working | None = None
    notes: tuple[Note, ...] = ()
    threat: Threat | None = None
    blocked: Note | None = None
    """Why it cannot be done now. A blocked option is listed so that a menu can teach what is missing."""

    @property
    def text(self) -> str:
        return self.action.text
