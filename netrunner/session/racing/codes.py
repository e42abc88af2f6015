"""A challenge code: 75 bits and a check character, in an alphabet with no two characters alike."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, get_args

from attrs import frozen

from netrunner import content
from netrunner.core.dice import MODELS
from netrunner.core.luck import keyed_number
from netrunner.netgen.options import Format, RunOptions
from netrunner.protocol.actions import MAX_TEXT
from netrunner.rules import version

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH, _GROUP = 16, 4
_LOOK_ALIKES = str.maketrans("OIL", "011")
_BITS = {"rules": 9, "format": 2, "tier": 3, "kit": 3, "dice": 2, "job": 4, "handicaps": 12}
RULES_VERSIONS = range(2 ** _BITS["rules"])
_OPTIONS = 1 << sum(_BITS.values())
_MODULUS = 0b100101
"""x⁵ + x² + 1. It is primitive, so the check catches any one wrong character, and any two that have changed places."""


class CodeError(ValueError):
    """The message says what is wrong with it."""


@frozen
class Code:
    key: int
    rules: int
    format: Format
    tier: int
    kit: str
    dice: str
    job: str | None
    handicaps: tuple[str, ...]

    @classmethod
    def of(cls, options: RunOptions, rules: int | None = None) -> "Code":
        """Under this game's rules, unless others are named."""
        rules = version.RULES_VERSION if rules is None else rules
        chosen = options.tier, options.kit, options.dice, options.job, options.handicaps
        return cls(options.luck, rules, options.format or "sprint", *chosen)

    @classmethod
    def parse(cls, typed: str) -> "Code":
        number = 0
        for digit in _digits(typed)[:-1]:
            number = number * len(ALPHABET) + digit
        key, packed = divmod(number, _OPTIONS)
        packed, places = packed ^ _mask(key), {}
        for name, bits in reversed(_BITS.items()):
            packed, places[name] = divmod(packed, 2**bits)
        names = list(content.handicaps())
        try:
            chosen = {name: table[places[name]] for name, table in _tables().items()}
            handicaps = sorted(names[bit] for bit in range(_BITS["handicaps"]) if places["handicaps"] >> bit & 1)
        except IndexError:
            raise CodeError("That code holds an option that this game lacks. It is mistyped, or newer.") from None
        return cls(key, places["rules"], handicaps=tuple(handicaps), **chosen)

    @property
    def text(self) -> str:
        places = {name: table.index(getattr(self, name)) for name, table in _tables().items()}
        places["rules"] = self.rules
        places["handicaps"] = sum(2 ** list(content.handicaps()).index(name) for name in self.handicaps)
        packed = 0
        for name, bits in _BITS.items():
            packed = packed * 2**bits + places[name]
        number = self.key * _OPTIONS + (packed ^ _mask(self.key))
        digits = [number // len(ALPHABET) ** place % len(ALPHABET) for place in reversed(range(LENGTH - 1))]
        letters = "".join(ALPHABET[digit] for digit in (*digits, _remainder((*digits, 0))))
        return "-".join(letters[start : start + _GROUP] for start in range(0, LENGTH, _GROUP))

    @property
    def is_current(self) -> bool:
        return self.rules == version.RULES_VERSION

    @property
    def options(self) -> RunOptions:
        """A code from other rules plays as practice."""
        chosen = self.tier, self.kit, self.dice, self.job
        return RunOptions(
            self.text, *chosen, practice=not self.is_current, handicaps=self.handicaps, key=self.key, format=self.format
        )


def fits_a_code(options: RunOptions) -> bool:
    return options.scenario is None and not (options.career or options.mods)


def _tables() -> dict[str, Sequence[Any]]:
    """A code holds a place in each, so they may grow only at the end."""
    return {
        "format": get_args(Format),
        "tier": list(content.tiers()),
        "kit": list(content.kits()),
        "dice": list(MODELS),
        "job": [None, *content.jobs()],
    }


def _mask(key: int) -> int:
    """Hides long runs of zeros, which are hard to read out."""
    return keyed_number(key, "code") % _OPTIONS


def _digits(typed: str) -> list[int]:
    if len(typed) > MAX_TEXT:
        raise CodeError(f"A code has {LENGTH} characters, and that is far longer.")
    letters = "".join(each for each in unicodedata.normalize("NFKC", typed) if not _is_spacing(each))
    letters = letters.upper().translate(_LOOK_ALIKES)
    if stray := next((each for each in letters if each not in ALPHABET), None):
        raise CodeError(f"No code has {stray!r} in it.")
    if len(letters) != LENGTH:
        raise CodeError(f"A code has {LENGTH} characters, dashes aside, and that has {len(letters)}.")
    digits = [ALPHABET.index(each) for each in letters]
    if _remainder(digits):
        raise CodeError("That code is mistyped: its last character does not agree with the rest.")
    return digits


def _is_spacing(character: str) -> bool:
    """Spaces, any kind of dash, and the invisible marks that a chat may add."""
    return character.isspace() or character == "−" or unicodedata.category(character) in ("Pd", "Cf")


def _remainder(digits: Iterable[int]) -> int:
    total = 0
    for digit in digits:
        total = total << 1 ^ _MODULUS * (total >> 4) ^ digit
    return total
