"""From an action's text to the choice that it names, or to the reason why not."""

from collections.abc import Sequence
from difflib import get_close_matches

from netrunner.protocol.actions import MAX_TEXT, Note, RefusalCode, RefusedError, folded
from netrunner.protocol.career import Choice
from netrunner.text.career import say

MOST_HANDLE = 16


def handle_in(text: str) -> str | None:
    """The name in a `handle NAME` action, with its letter case kept; None for any other action."""
    verb, *name = text.split() or [""]
    if folded(verb) != "handle":
        return None
    if not (0 < len(handle := " ".join(name)) <= MOST_HANDLE and handle.isprintable()):
        raise _refusal("invalid", say("reasons", "handle", most=MOST_HANDLE))
    return handle


def choose(text: str, choices: Sequence[Choice]) -> Choice:
    """The choice that a text names, or RefusedError. A verb alone is enough if it can mean only one choice."""
    if len(text) > MAX_TEXT:
        raise RefusedError("invalid", Note("too-long", amount=MAX_TEXT))
    if not choices:
        raise _refusal("illegal", say("reasons", "over"))
    typed, by_text = " ".join(folded(text).split()), {each.text: each for each in choices}
    meant = [typed] if typed in by_text else [each for each in by_text if each.startswith(f"{typed} ")]
    if len(meant) > 1:
        raise RefusedError("ambiguous", Note("which"), tuple(meant))
    if not meant:
        raise _refusal("invalid", say("reasons", "unknown", text=typed), *get_close_matches(typed, by_text))
    if blocked := by_text[meant[0]].blocked:
        raise _refusal("illegal", blocked)
    return by_text[meant[0]]


def _refusal(code: RefusalCode, reason: str, *candidates: str) -> RefusedError:
    return RefusedError(code, Note("in-words", reason), candidates)
