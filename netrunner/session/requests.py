"""The text forms of `hint` and `rewind`, which are asked of the game and are no turn of the run."""

from attrs import frozen

from netrunner.protocol.actions import FRESH, HINT, MAX_TEXT, REWIND, Note, RefusedError, folded


@frozen
class AskForHint:
    pass


@frozen
class Rewind:
    turns: int = 1
    fresh: bool = False


def parse(text: str) -> AskForHint | Rewind | None:
    """None for anything else."""
    verb, *rest = folded(text).split() or [""]
    if verb not in (HINT, REWIND) or len(text) > MAX_TEXT:
        return None
    if verb == HINT and rest:
        raise RefusedError("invalid", Note("extra-word", rest[-1]), (HINT,))
    counts = [word for word in rest if word != FRESH]
    if len(counts) > 1 or not all(word.isdecimal() and int(word) for word in counts):
        raise RefusedError("invalid", Note("bad-rewind"), (f"{REWIND} 3", f"{REWIND} 3 {FRESH}"))
    return AskForHint() if verb == HINT else Rewind(int(counts[0]) if counts else 1, FRESH in rest)
