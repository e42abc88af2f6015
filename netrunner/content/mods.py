"""Rows for mods: patches to a deck, each of which breaks one rule."""

from typing import Literal, TypeAlias

from attrs import frozen

from netrunner.content.gear import Capability

Family: TypeAlias = Literal["rot", "shadow", "tempo", "bait", "duel", "wires"]
Cue: TypeAlias = Literal[
    "always",  # For a passive effect.
    "used",  # By the `use` verb.
    # What the holder does. The subject is a piece of ice, unless another is named.
    "connects",  # A system.
    "opens",
    "misses",
    "corrodes",
    "kills",
    "silences",
    "studies",
    "downloads",  # A file.
    "hides",  # The decker who was fooled.
    "attacks",  # A decker.
    "misses-foe",  # A decker.
    "beats-foe",  # A decker.
    # What happens to him.
    "alarm",
    "traced",
    "trace-steps",
    "trace-ends",
    "shields",
    "snared",
    "rebuilt",
    "springs",  # His splice has turned this piece.
    "seen",  # By this decker.
    "beat",  # Of the schedule.
]
Passive: TypeAlias = Literal[
    "quickens", "reaches", "waives", "scales-noise", "delays-wires", "adds-splices", "hastens-corrosion", "holds-traces"
]
Reaction: TypeAlias = Literal[
    "frees-moves", "primes", "delays-schedule", "makes-noise", "hurts", "speeds-download", "stuns", "corrodes",
    "spreads", "spreads-everywhere", "kills", "splices", "splices-worst", "springs-splices", "reveals", "raises",
    "erases-log", "opens-gate", "makes-admin", "lays-trail", "forgets-misses", "trips-alarms", "stalls-ice", "reflects",
]  # fmt: skip


@frozen
class ModRule:
    on: Cue
    does: Literal[Passive, Reaction]
    amount: int = 0
    of: tuple[str, ...] = ()
    """Narrows the effect: to verbs and tags of programs, or to kinds of noise."""
    modifier: str = ""
    """For `waives`, the name of the penalty."""
    when: Literal["gate", "traced", "hidden", "healthy"] | None = None
    once: Literal["system", "subject", "run"] | None = None
    brief: str = ""
    """What a card says of it. With none, cards leave it out."""


@frozen
class Mod:
    label: str
    family: Family
    text: str
    rules: tuple[ModRule, ...]
    tier: int = 1
    """The first tier at which it is found."""
    needs: Capability | None = None
    """It works through such a program, and is found with one for a decker who has none."""
    prerelease: bool = False
    for_opponents: bool = False
    """A keeper or a rival may carry it."""
