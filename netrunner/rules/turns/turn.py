"""A world that is being changed, with the tools that every rule uses: rolls, timers, events and signals."""

from collections.abc import Callable
from functools import cache
from typing import Literal, TypeAlias

from netrunner.content.mods import Cue
from netrunner.core.dice import MODELS, Attempt, Throw, odds
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.core.luck import keyed_number
from netrunner.protocol.events import Event, Roll
from netrunner.rules import queries
from netrunner.rules.ice.components import Launch
from netrunner.rules.jobs.components import Ending
from netrunner.rules.mods.components import Mods
from netrunner.rules.turns.components import Chain, Clock, Holding, Luck, RollKey, Task, Timer, TimerKind, Tries

Signal: TypeAlias = Literal[
    "begin",  # The subject is the root.
    "connected",  # A decker, who has called a system that was not on his line.
    "arrived",  # A decker, who is in another area or system.
    "looked",  # An intruder, who has looked round where he stands.
    "moved",  # The system that somebody's line now ends at.
    "logged",  # A system whose log has a new entry.
    "alerted",  # A system whose owner's Alert has risen.
    "hunting",  # An owner whose Alert has reached Hunting.
    "crashed",  # A system.
    "lifted",  # A file.
    "delivered",  # A file.
    "wiped",  # A file.
    "switched",  # A device.
    "traced",  # A Trace that has reached a decker's home.
    "rewritten",  # An AI.
]
Listener: TypeAlias = Callable[["Turn", Entity], None]
Reactor: TypeAlias = Callable[["Turn", Entity, Cue, Entity], None]

DEFENCE = 0
DEADLINE = 1_000_000
"""A rank after all actions due on the same millisecond, so that finishing exactly at a deadline is in time."""
TURN = 2 * DEADLINE


def speed_rank(phase_ms: int, *, player: bool = False) -> int:
    """On one millisecond the faster actor lands first, and the player wins a tie."""
    return 2 * phase_ms + (not player)


def shown_odds(world: World, attempt: Attempt) -> float:
    return _rounded_odds(world.get(ROOT, Luck).model, attempt.total, attempt.against)


@cache
def _rounded_odds(model: str, skill: int, against: int | None) -> float:
    return round(float(odds(MODELS[model], Attempt(skill, against=against))), 6)


class Turn:
    def __init__(self, world: World, notify: Callable[["Turn", Signal, Entity], None], react: Reactor) -> None:
        self.world, self._notify, self._react = world, notify, react
        self.logs: dict[Entity, list[Event]] = {}
        """Events are built only for the deckers who have a log here."""
        self.waited: list[Entity] = []
        """The decker of each wait that was taken for somebody who was holding."""

    @property
    def now_ms(self) -> int:
        return self.world.get(ROOT, Clock).now_ms

    def publish(self, signal: Signal, subject: Entity) -> None:
        self._notify(self, signal, subject)

    def cue(self, decker: Entity, cue: Cue, subject: Entity) -> None:
        """Lets a decker's mods answer something that he has done, or that has happened to him."""
        if self.world.has(decker, Mods):
            self._react(self, decker, cue, subject)

    def interrupt(self, decker: Entity) -> None:
        """Has a decker who is holding decide again at his next turn."""
        self.world.remove(decker, Holding)

    def tell(self, decker: Entity, kind: str, /, **facts: str | int) -> None:
        self.interrupt(decker)
        if self._is_listening(decker):
            self.logs[decker].append(Event(kind, self.now_ms, facts))

    def tell_roll(
        self, decker: Entity, attempt: Attempt, throw: Throw, *, mine: bool, shown: bool, **facts: str | int
    ) -> None:
        self.interrupt(decker)
        if self._is_listening(decker):
            chance = shown_odds(self.world, attempt) if shown else None
            roll = Roll(mine, throw.success, throw.critical, chance, throw.rolled, attempt.total, attempt.against)
            self.logs[decker].append(Event("roll", self.now_ms, facts, roll))

    def schedule(
        self, kind: TimerKind, subject: Entity, in_ms: int, rank: int, by: Entity | None = None, name: str = ""
    ) -> Entity:
        return self.world.spawn(Timer(kind, subject, self.now_ms + in_ms, rank, by, name))

    def is_pending(self, kind: TimerKind, subject: Entity) -> bool:
        return bool(queries.timers(self.world, kind, subject))

    def cancel(self, subject: Entity, *kinds: TimerKind) -> None:
        for key, timer in self.world.each(Timer):
            if timer.subject == subject and timer.kind in kinds:
                self.drop(key)

    def drop(self, timer: Entity) -> None:
        self.world.remove(timer, Timer, Task, Chain, Launch)

    def throw(self, actor: Entity, effect: str, target: Entity, attempt: Attempt) -> Throw:
        return queries.dice_model(self.world).throw(attempt, self._luck(actor, effect, target))

    def roll_amount(self, actor: Entity, effect: str, target: Entity, dice: int) -> int:
        return queries.dice_model(self.world).amount(dice, self._luck(actor, effect, target))

    def count_miss(self, actor: Entity, what: str, target: Entity) -> int:
        tries, key = self.world.find(actor, Tries) or Tries(), queries.try_key(self.world, what, target)
        count = tries.missed.get(key, 0) + 1
        self.world.put(actor, Tries(tries.resolved, {**tries.missed, key: count}))
        return count

    def _is_listening(self, decker: Entity) -> bool:
        # A run can end in the middle of a rule, and the rest of that rule is not reported.
        return decker in self.logs and not self.world.has(ROOT, Ending)

    def _luck(self, actor: Entity, effect: str, target: Entity) -> int:
        # Neither the clock nor the pace is in the key, so idling and reloading change no roll.
        tries, key = self.world.find(actor, Tries) or Tries(), queries.try_key(self.world, effect, target)
        count = tries.resolved.get(key, 0)
        self.world.put(actor, Tries({**tries.resolved, key: count + 1}, tries.missed))
        return keyed_number(self.world.get(ROOT, Luck).key, self.world.get(actor, RollKey).name, key, count)
