"""The part of a view that says what the job is, and how far it has got."""

from typing import Literal, TypeAlias

from attrs import frozen

GoalKind: TypeAlias = Literal[
    "download", "decrypt", "lift", "deliver", "alter", "clean", "wipe", "admin", "plant", "calm", "crash", "switch",
    "tap", "record", "rob", "trace", "root", "rewrite",
]  # fmt: skip


@frozen
class GoalView:
    """One step of a job. Goals are listed in an order in which they can be done."""

    kind: GoalKind
    system: str
    city: str
    thing: str = ""
    """The file, device, subscriber or opponent."""
    done: bool = False
    from_ms: int | None = None
    by_ms: int | None = None
    after_ms: int | None = None
    """The delay from the first step, for a step that is timed from it."""


@frozen
class JobView:
    kind: str
    tier: int
    prize: str
    """The file that it is about; empty if there is none."""
    prize_label: str
    system: str
    system_label: str
    owner: str
    city: str
    pay: int
    window_ms: int
    download_ms: int
    downloaded_ms: int
    """Progress kept from downloads that have stopped."""
    done: bool
    """Whether the decker believes that it is done. Some jobs can come undone again."""
    goals: tuple[GoalView, ...] = ()
    twist: str | None = None
    threat: str | None = None
    """The kind of ice in the target that the briefing warns of."""

    @property
    def next_goal(self) -> GoalView | None:
        return next((goal for goal in self.goals if not goal.done), None)
