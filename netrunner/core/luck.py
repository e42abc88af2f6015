"""Stateless randomness: each number is a hash of the seed's key and the number's purpose."""

import unicodedata
from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

SEED_BYTES = 5


def seed_key(seed: str) -> int:
    """The 40 bits that drive a game. Letter case, outer spaces and Unicode form do not change them."""
    text = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", seed).casefold()).strip()
    return int.from_bytes(blake2b(text.encode(errors="surrogatepass"), digest_size=SEED_BYTES).digest())


def keyed_number(key: int, *purpose: str | int) -> int:
    """A uniform 128-bit number. That is large enough for a remainder to have no measurable bias."""
    return _number(_joined(key, *purpose))


def _joined(*parts: str | int) -> str:
    return "\x1f".join(map(str, parts))


def _number(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=16).digest())


class Stream:
    """A named sequence of draws. Drawing from one stream never disturbs another."""

    def __init__(self, key: int, *name: str | int) -> None:
        self._stem = _joined(key, *name, "")
        self._drawn = 0

    def below(self, limit: int) -> int:
        self._drawn += 1
        return _number(f"{self._stem}{self._drawn}") % limit

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def d6(self, count: int) -> int:
        return sum(self.between(1, 6) for _ in range(count))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        rest = list(items)
        return [rest.pop(self.below(len(rest))) for _ in items]
