"""The names, signs and keys that text is currently shown with: an Environment Module's, or the real ones.

They apply only inside `using_vocabulary`, while rendering. Saves and JSON always use the real ones.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property

from attrs import field, frozen

_NUMERAL = re.compile(r" I+$")
_KEY = re.compile(
    r"(?<=[Pp]ress )(?:Tab|Enter|\S)(?=[ .,:;]|$)|(?<=\()(?:Tab\b|\S(?=\)))"
    r"|(?:[Tt]he arrows|Arrows)(?= pick)|(?<=with )the arrows|a digit(?= takes)"
)
"""The ways in which hints, lessons and the codex may name a key: press x, (x), the arrows pick, a digit takes."""


@frozen(eq=False, slots=False)
class Vocabulary:
    names: Mapping[str, str] = field(factory=dict)
    """Names for programs and opponents, by their real labels."""
    systems: Mapping[str, str] = field(factory=dict)
    """Names for systems, by kind."""
    events: Mapping[str, tuple[str, ...]] = field(factory=dict)
    signs: Mapping[str, str] = field(factory=dict)
    """Map signs, by the sign that hints and lessons use."""
    keys: Mapping[str, str] = field(factory=dict)
    """The player's keys, by the run screen's default key or the words for a group of them."""
    is_for_the_board: bool = False
    """Then `alarm-2` is Alarm B, since a number after a name is a skill; times are all in seconds; and a roll
    gives its odds without the sum."""

    def reword(self, text: str) -> str:
        if self._swaps:
            text = self._pattern.sub(self._swapped, text)
        return _KEY.sub(lambda found: self.keys.get(found[0], found[0]), text) if self.keys else text

    @cached_property
    def _swaps(self) -> dict[str, str]:
        # Prose speaks of Skeleton Key I and II as one.
        families = {_NUMERAL.sub("", true): _NUMERAL.sub("", name) for true, name in self.names.items()}
        return {**families, **self.names, **self.signs}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        words = "|".join(map(re.escape, sorted(self._swaps, key=len, reverse=True)))
        return re.compile(rf"(?<!\w)(?:(?P<article>[Aa])n? )?(?P<word>{words})(?=s?(?!\w))")

    def _swapped(self, found: re.Match[str]) -> str:
        name = self._swaps[found["word"]]
        return f"{found['article']}{'n' if name[0].lower() in 'aeiou' else ''} {name}" if found["article"] else name


REAL_NAMES = Vocabulary()
_current = ContextVar("terms", default=REAL_NAMES)
current_vocabulary = _current.get


@contextmanager
def using_vocabulary(chosen: Vocabulary) -> Iterator[None]:
    token = _current.set(chosen)
    try:
        yield
    finally:
        _current.reset(token)


def reword(text: str) -> str:
    """The game's own prose, with the module's names and signs and the player's keys in it."""
    return current_vocabulary().reword(text)
