"""Actions, and their one text form."""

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


class PastAction(NamedTuple):
    """What the player did, and where: all that he knows and the view does not hold."""

    at: str
    action: str


def folded(text: str) -> str:
    """The same for any letter case and any Unicode form, and with or without zero-width joiners."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", without_joiners(text)).casefold())


def as_name(text: str) -> str:
    """What an action calls it."""
    return "-".join(folded(text).split())


def is_edit(action: str, clock_ms: int) -> bool:
    """`action` is in its one text form, and was taken at that time."""
    return clock_ms == 0 and action.partition(" ")[0] in EDITS


def chain_text(actions: tuple[Action, ...]) -> str:
    return " + ".join(action.text for action in actions)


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
