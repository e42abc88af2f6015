"""Parses the text of an action or a chain. `Action.text` and `chain_text` write it."""

from difflib import get_close_matches

from netrunner import content
from netrunner.protocol.actions import MAX_TEXT, NORMAL_PACE, Action, Note, RefusedError, folded
from netrunner.rules.turns import actions

_TAKE_A_PROGRAM = ("run", "close", "load", "unload", "raise", "rewire")
_TAKE_NOTHING = ("wait", "sweep", "tripwire", "struggle", "jack out")


def parse(text: str) -> tuple[Action, ...]:
    """One action, or those of a chain. Raises RefusedError."""
    if len(text) > MAX_TEXT:
        raise RefusedError("invalid", Note("too-long", amount=MAX_TEXT))
    return tuple(map(_parse_one, text.split("+")))


def _parse_one(text: str) -> Action:
    words = folded(text).split()
    if not words:
        raise RefusedError("invalid", Note("empty"))
    verb, rest = (" ".join(words[:2]), words[2:]) if words[0] == "jack" else (words[0], words[1:])
    _expect(verb, list(actions.VERBS), "no-verb")
    program, pace = None, NORMAL_PACE
    if verb in _TAKE_A_PROGRAM:
        if not rest:
            raise RefusedError("invalid", Note("no-program-named", verb))
        program = rest.pop(0)
        _expect(program, [name for name, row in content.programs().items() if row.carried_from], "no-program")
    if verb == "run" and rest and rest[-1] in content.rules().paces:
        pace = rest.pop()
    most = 0 if verb in _TAKE_NOTHING or (program and verb != "run") else 1
    if len(rest) > most:
        paces = get_close_matches(rest[-1], content.rules().paces) if verb == "run" else []
        raise RefusedError("invalid", Note("extra-word", rest[-1]), tuple(paces))
    return Action(verb, program, rest[0] if rest else None, pace)


def _expect(word: str, known: list[str], complaint: str) -> None:
    if word not in known:
        raise RefusedError("invalid", Note(complaint, word), tuple(get_close_matches(word, known)))
