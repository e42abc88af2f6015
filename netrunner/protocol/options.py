"""An action as it is offered: with its odds, its time and what is known to follow."""

from collections.abc import Callable, Collection, Iterator
from itertools import chain
from typing import Literal, TypeAlias

from attrs import frozen

from netrunner.protocol.actions import Action, Note

TargetKind: TypeAlias = Literal[
    "system", "area", "ice", "file", "device", "cargo", "address", "log", "deck", "slot", "self", "decker", "mod"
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
class Firing:
    """One thing that an action can set off through the known wires."""

    source: str | None
    """The piece whose wire launches it. None where the action trips it directly."""
    target: str
    """A piece or an order; `?` is ice that has not been found."""
    on_miss: bool
    in_ms: int
    """When it lands, counted from the action's result."""
    takes_ms: int
    """How long before that it is launched."""
    from_start: bool = False
    """It counts from the action's start instead, as most touches do."""
    is_doubtful: bool = False
    """Its own wire rests on a roll, or on a condition that is not known to hold."""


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
    firings: tuple[Firing, ...] = ()
    """Every branch of which `threat` is the worst, the soonest first."""
    phase_after_ms: int | None = None
    """For a call that has firings: the Phase once it is through, with the lag that it adds."""
    noise_ms: int = 0
    """How much nearer it brings the schedule, Alarms that it is known to fire included."""
    miss_noise_ms: int = 0
    """How much more if it misses."""
    hold_ms: int | None = None
    """When the turn comes back from an action in the background, if a mod makes that less than a Phase."""

    @property
    def text(self) -> str:
        return self.action.text


WorkOut: TypeAlias = Callable[[str, str | None, str | None], tuple[Option, ...]]
"""Builds the options for a verb, narrowed to a program and a target where those are given."""


class Menu:
    """The options at one pace, blocked ones included, worked out only as far as they are asked for."""

    def __init__(self, verbs: Collection[str], work_out: WorkOut, allows: Callable[[Action], bool]) -> None:
        self.allows = allows
        """Whether an action is open now, at whatever pace. It previews nothing, and so is quicker than `find`."""
        self._verbs = verbs
        self._work_out = work_out
        self._known: dict[tuple[str, str | None, str | None], tuple[Option, ...]] = {}

    def of(self, verb: str, program: str | None = None, target: str | None = None) -> tuple[Option, ...]:
        """The options for a verb. A program of `run`, or a target, narrows them."""
        key = verb, program, target
        if key not in self._known:
            self._known[key] = self._work_out(*key) if verb in self._verbs else ()
        return self._known[key]

    def find(self, verb: str, program: str | None, target: str | None) -> Option | None:
        """The option with exactly this verb, program and target."""
        for option in self.of(verb, program if verb == "run" else None, target):
            if option.action.program == program and option.action.target == target:
                return option
        return None

    def named(self, text: str) -> Option | None:
        """The option whose canonical text this is."""
        verb = text if text in self._verbs else text.partition(" ")[0]
        return next((option for option in self.of(verb) if option.text == text), None)

    def without(self, is_left_out: Callable[[Action], bool]) -> "Menu":
        def work_out(verb: str, program: str | None, target: str | None) -> tuple[Option, ...]:
            return tuple(each for each in self.of(verb, program, target) if not is_left_out(each.action))

        return Menu(self._verbs, work_out, lambda action: not is_left_out(action) and self.allows(action))

    def __iter__(self) -> Iterator[Option]:
        return chain.from_iterable(map(self.of, self._verbs))
