"""Actions as values, their canonical text, and the error for one that is refused."""

import unicodedata
from typing import Literal, NamedTuple, TypeAlias

from attrs import frozen

from netrunner.core.text import without_joiners

NORMAL_PACE = "normal"
HINT, REWIND, FRESH = "hint", "rewind", "fresh"
"""Requests to the game, which take no turn."""
EDITS = ("load", "unload", "raise", "fit")
"""Verbs that edit the kit, if the clock has not started."""
MAX_TEXT = 1000
"""The most characters in an action or a seed."""

RefusalCode: TypeAlias = Literal["invalid", "ambiguous", "illegal"]


@frozen
class Action:
    verb: str
    program: str | None = None
    target: str | None = None
    pace: str = NORMAL_PACE

    @property
    def text(self) -> str:
        pace = None if self.pace == NORMAL_PACE else self.pace
        return " ".join(filter(None, (self.verb, self.program, self.target, pace)))

    def at_pace(self, pace: str) -> "Action":
        return Action(self.verb, self.program, self.target, pace)


Move: TypeAlias = Action | tuple[Action, ...]
"""What a decker does with one turn: an action, or a chain of them."""

WAIT, JACK_OUT = Action("wait"), Action("jack out")


class PastAction(NamedTuple):
    """An action that the player took, as text, and the system that he was in."""

    at: str
    action: str


def folded(text: str) -> str:
    """Normalises letter case and Unicode form, and drops zero-width joiners, so that typed text can be compared."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", without_joiners(text)).casefold())


def as_name(text: str) -> str:
    """A label as an action spells it: folded, with dashes for spaces."""
    return "-".join(folded(text).split())


def is_edit(action: str, clock_ms: int) -> bool:
    """Whether an action, given as canonical text, edited the kit before the clock started."""
    return clock_ms == 0 and action.partition(" ")[0] in EDITS


def as_chain(move: Move) -> tuple[Action, ...]:
    return (move,) if isinstance(move, Action) else move


def chain_text(move: Move) -> str:
    return " + ".join(action.text for action in as_chain(move))


@frozen
class Note:
    """A fact for narration to word: `kind` picks the sentence, and the rest fills it."""

    kind: str
    name: str = ""
    amount: int = 0


class RefusedError(Exception):
    """The action was not taken: nothing changed, and no time passed."""

    def __init__(self, code: RefusalCode, reason: Note, candidates: tuple[str, ...] = ()) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason
        self.candidates = candidates
