"""The shape of a rule: what it offers, and what happens when the action lands."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from attrs import frozen

from netrunner.core.dice import Attempt, Throw
from netrunner.core.ecs import Entity
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.options import TargetKind
from netrunner.protocol.view import Trigger
from netrunner.rules.deck.components import Copy
from netrunner.rules.net.components import System
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.context import ActionContext
from netrunner.rules.turns.turn import Turn


class WireTrigger(NamedTuple):
    """Something that an action can set off in a system's ice. The preview's worst case starts from these."""

    when: Trigger
    system: Entity
    piece: str | None = None
    """None for every piece of the system."""
    on_miss: bool = False
    launches: bool = False
    """The piece itself is launched, rather than its wires fired."""
    after_ms: int = 0
    """How long after the action it happens, at the soonest."""


@frozen
class Offer:
    action: Action
    about: TargetKind
    subject: Entity
    time_ms: int
    background: bool = False
    attempt: Attempt | None = None
    odds_known: bool = True
    notes: tuple[Note, ...] = ()
    triggers: tuple[WireTrigger, ...] = ()
    blocked: Note | None = None
    defensive: bool = False
    slow: bool = False
    """It holds its actor for more than a Phase."""


@frozen
class Verb:
    offers: Callable[[ActionContext], Iterable[Offer]]
    land: Callable[[Turn, Task], None]
    start: Callable[[Turn, Task], None] | None = None
    admin_only: bool = False
    """Only picks the wording of a refusal. The verb's offers decide when it can be used."""


@frozen
class ProgramEffect:
    """What a decker's program does."""

    offers: Callable[[ActionContext, Copy], Iterable[Offer]]
    land: Callable[[Turn, Task], None]


def fizzle(turn: Turn, task: Task) -> None:
    """Tells the actor that his action's target went while it was under way. There is no roll, and no cost but time."""
    turn.tell(task.actor, "moot", action=task.action.text)


def roll(turn: Turn, task: Task, effect: str) -> Throw:
    """Rolls the attempt that was shown, tells the actor, and counts a miss."""
    assert task.attempt is not None
    throw = turn.throw(task.actor, effect, task.subject, task.attempt)
    turn.tell_roll(
        task.actor,
        task.attempt,
        throw,
        mine=True,
        shown=task.odds_shown,
        what=effect,
        target=task.target,
        system=turn.world.get(task.system, System).name,
    )
    if not throw.success:
        turn.count_miss(task.actor, task.action.program or task.action.verb, task.subject)
    return throw
