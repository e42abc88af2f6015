"""What a verb is made of: the context that it reads, the offers that it makes, and how its action lands."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple, TypedDict, Unpack

from attrs import frozen

from netrunner import content
from netrunner.content.mods import ModRule
from netrunner.core.dice import Attempt, Throw
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import NORMAL_PACE, Action, Note
from netrunner.protocol.options import TargetKind
from netrunner.protocol.view import Trigger
from netrunner.rules import queries
from netrunner.rules.deck import hardware
from netrunner.rules.deck.components import Copy, Decker, Loadout
from netrunner.rules.detection.components import Log
from netrunner.rules.ice.components import Ice
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier, KnownMap, Sighting
from netrunner.rules.net import access
from netrunner.rules.net.components import Contents, Line, Place, System
from netrunner.rules.opponents import contacts, keepers, sides
from netrunner.rules.opponents.components import Contact
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import Foreseen, Task
from netrunner.rules.turns.turn import Turn, shown_odds


class ActionContext:
    """One decker's situation, as the rules read it to say what he can do."""

    def __init__(self, world: World, actor: Entity, pace: str = NORMAL_PACE, spent_ms: int = 0) -> None:
        place = world.get(actor, Place)
        self.world = world
        self.actor = actor
        self.pace = pace
        self.chosen_ms = queries.now_ms(world) - spent_ms
        self.here = place.system
        self.area = place.area
        self.system = world.get(place.system, System)
        self.dossier = dossiers.dossier(world, actor, place.system)
        self.decker = world.get(actor, Decker)
        self.loadout = world.get(actor, Loadout)
        self.line = world.get(actor, Line).systems
        self.phase_ms = hardware.phase_ms(world, actor)
        self.tasks = [task for _, task in queries.tasks_of(world, actor)]
        self.running = queries.in_memory(world, actor)
        """The programs in Memory."""
        self.aim: str | None = None

    def aimed_at(self, target: str | None) -> "ActionContext":
        """A copy of this context in which a rule may skip the offers for any other target."""
        if target == self.aim:
            return self
        # `copy` would take as long as most rules do.
        aimed = object.__new__(ActionContext)
        aimed.__dict__ = vars(self) | {"aim": target}
        return aimed

    def wants(self, target: str) -> bool:
        return self.aim in (None, target)

    @property
    def at_home(self) -> bool:
        return len(self.line) == 1

    @property
    def came_from(self) -> Entity | None:
        return None if self.at_home else self.line[-2]

    @property
    def foreseen(self) -> bool:
        """The decker is not here yet, but is planning a chain: only the dossier may be read."""
        return self.world.has(self.actor, Foreseen)

    @property
    def can_route(self) -> bool:
        return dossiers.routes(self.world, self.dossier)

    @cached_property
    def neighbours(self) -> list[tuple[Entity, Dossier]]:
        """Each known link out of this system, in the order of discovery, with what is known of its far end."""
        world, own = self.world, set(self.world.get(self.here, Contents).links)
        links = [link for link in world.get(self.actor, KnownMap).links if link in own]
        ends = [(link, queries.other_end(world, link, self.here)) for link in links]
        return [(link, dossiers.dossier(world, self.actor, far)) for link, far in ends]

    @cached_property
    def walls(self) -> dict[Entity, Entity]:
        return access.walls(self.world)

    def offer(
        self, verb: str, subject: Entity, time_ms: int | None = None, **details: "Unpack[OfferDetails]"
    ) -> "Offer":
        """The offer of a verb that is aimed at a system or a decker. By default it takes one Phase."""
        is_system = self.world.has(subject, System)
        action = Action(verb, target=self.name_of(subject) if is_system else sides.name_of(self.world, subject))
        time_ms = self.phase_ms if time_ms is None else time_ms
        return Offer(action, "system" if is_system else "decker", subject, time_ms, **details)

    def name_of(self, system: Entity) -> str:
        return queries.name_of(self.world, system)

    def attempt(self, skill: int, against: int | None = None) -> Attempt:
        return attempts.own(self.world, self.actor, skill, against)

    def against_system(self, skill: int) -> Attempt:
        return self.attempt(skill, self.system.ice_skill + queries.lockdown_bonus(self.world, self.here))

    def edged(self, attempt: Attempt, system: Entity | None = None, studied: int = 0) -> Attempt:
        return attempts.with_edges(self.world, self.actor, attempt, system or self.here, studied)

    def retried(self, attempt: Attempt, what: str, target: Entity, penalty: int | None = None) -> Attempt:
        if not (misses := queries.misses(self.world, self.actor, what, target)):
            return attempt
        step = queries.dice_model(self.world).retry_step(content.rules().retry if penalty is None else penalty)
        return attempt.plus("retry", step * misses)

    def evidence(self, kind: str, system: Entity | None = None) -> tuple[Note, ...]:
        """A warning of evidence, where there is a log to hold it."""
        logged = (Note(kind),) if self.world.has(system or self.here, Log) else ()
        return (*self._noticed(system or self.here), *logged) if kind == "miss-evidence" else logged

    @cached_property
    def miss_notes(self) -> tuple[Note, ...]:
        """What any miss here would cost."""
        return self.evidence("miss-evidence")

    def _noticed(self, system: Entity) -> Iterator[Note]:
        for ai in self.in_sight:
            is_watching = ai.system == system and sides.kind_of(self.world, ai.who).will
            if is_watching and not self.is_seen_by(ai):
                chance = shown_odds(self.world, keepers.noticing(self.world, ai.who, self.actor))
                yield Note("miss-noticed", self.name_of_decker(ai), round(100 * chance))

    @cached_property
    def ice(self) -> list[tuple[str, Sighting]]:
        """The known ice here, each with the name of its program."""
        return [(self.world.get(each.ice, Ice).program, each) for each in self.dossier.ice]

    @cached_property
    def regenerates(self) -> list[Sighting]:
        """The Regenerates that are known to be at work here."""
        known = (each for each in self.dossier.ice if each.mapped and each.state == "running")
        return [each for each in known if queries.does(self.world, each.ice, "repairs-ice")]

    @cached_property
    def in_sight(self) -> list[Contact]:
        return contacts.in_sight(self.world, self.actor)

    @cached_property
    def nearby(self) -> list[Contact]:
        """The deckers whom the actor can see in his own area."""
        return [each for each in self.in_sight if each.close and (each.system, each.area) == (self.here, self.area)]

    def is_seen_by(self, other: Contact) -> bool:
        return other.close and contacts.is_close(self.world, other.who, self.actor)

    def name_of_decker(self, other: Contact) -> str:
        return sides.name_of(self.world, other.who)

    def unless_in(self, area: str) -> Note | None:
        return None if area == self.area else Note("elsewhere", area)

    def unless_idle(self, verb: str) -> Note | None:
        return Note("under-way") if any(task.action.verb == verb for task in self.tasks) else None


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
    at_start: bool = False
    """It happens as the action starts, and not with its result."""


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
    hold_ms: int | None = None
    """The most that it holds its actor, if a mod has quickened it."""
    mods: tuple[tuple[str, ModRule], ...] = ()
    """The rules that have changed it, each with the name of its mod."""


class OfferDetails(TypedDict, total=False):
    background: bool
    attempt: Attempt
    odds_known: bool
    notes: tuple[Note, ...]
    triggers: tuple[WireTrigger, ...]
    blocked: Note | None
    slow: bool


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
        **({"run_by": task.program} if task.action.program and content.programs()[task.program].stands_in else {}),
    )
    if not throw.success:
        turn.count_miss(task.actor, task.action.program or task.action.verb, task.subject)
    return throw
