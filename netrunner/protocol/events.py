"""Events and outcomes as plain facts. The `text` package words them."""

from typing import Literal, TypeAlias

from attrs import field, frozen

Result: TypeAlias = Literal["won", "walked", "late", "arrested", "flatlined", "retired", "burned"]
"""The last two end only a career."""
CAUGHT = ("arrested", "flatlined")
"""The results that a decker does not walk away from."""


@frozen
class Roll:
    mine: bool
    success: bool
    critical: bool
    odds: float | None
    rolled: int
    skill: int
    against: int | None


@frozen
class Event:
    kind: str
    at_ms: int
    facts: dict[str, str | int] = field(factory=dict)
    roll: Roll | None = None


@frozen
class Outcome:
    result: Result
    clean: bool
    clock_ms: int
    ranked: bool
    ranked_ms: int | None
    """The clock plus any penalty for being located; None unless the run was won."""
    located: bool
    pay: int
    cause: str
    loot: int = 0
    score: int = 0
    """The pay plus the loot."""
