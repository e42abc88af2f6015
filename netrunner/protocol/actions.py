"""Actions, and their one text form."""

from typing import Literal, TypeAlias

from attrs import frozen

NORMAL_PACE = "normal"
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
        return " ".join(word for word in (self.verb, self.program, self.target, pace) if word)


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
