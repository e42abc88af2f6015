"""What every act against another decker has in common: who is in reach, and what he then knows."""

from attrs import evolve

from netrunner.core.dice import Throw
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Note
from netrunner.protocol.view import UNKNOWN
from netrunner.rules import queries
from netrunner.rules.deck.components import Copy
from netrunner.rules.detection import presence
from netrunner.rules.ice import black_ice
from netrunner.rules.ice.components import Snared, Stunned
from netrunner.rules.net.components import Place
from netrunner.rules.opponents import contacts, keepers, riding, sides
from netrunner.rules.opponents.components import Contact
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import fizzle
from netrunner.rules.turns.turn import Turn


def is_stunned(world: World, decker: Entity) -> bool:
    stunned = world.find(decker, Stunned)
    return stunned is not None and stunned.until_ms > queries.now_ms(world)


def is_held(world: World, decker: Entity) -> bool:
    return world.has(decker, Snared) or is_stunned(world, decker)


def resisting(world: World, victim: Entity, guard: Copy | None, least: int | None = None) -> int | None:
    """The skill that an attack must beat: the better of the guard and `least`, or None if there is neither."""
    return max(attempts.own(world, victim, guard.skill).total, least or 0) if guard else least


def armoured(world: World, victim: Entity, least: int) -> int:
    return resisting(world, victim, black_ice.best_guard(world, victim), least) or least


def truce_notes(other: Contact) -> tuple[Note, ...]:
    return (Note("ends-truce"),) if other.truce else ()


def is_still_here(turn: Turn, task: Task) -> bool:
    """Whether the decker whom a task is aimed at is still in the system. If not, the task fizzles."""
    place = turn.world.find(task.subject, Place)
    if place is None or place.system != task.system:
        fizzle(turn, task)
        return False
    return True


def reaches(turn: Turn, task: Task) -> bool:
    """Whether an attack reaches its victim, who then learns who sent it."""
    if is_here := is_still_here(turn, task):
        reveal_attacker(turn, task.actor, task.subject)
    else:
        is_known = contacts.of(turn.world, task.subject, task.actor) is not None
        turn.tell(task.subject, "dodged", who=sides.name_of(turn.world, task.actor) if is_known else UNKNOWN)
    return is_here


def reveal_attacker(turn: Turn, attacker: Entity, victim: Entity) -> None:
    world = turn.world
    if attacker in riding.riders(world, victim):
        riding.dismount(turn, attacker)
    if world.get(attacker, Place) == world.get(victim, Place):
        presence.spot(turn, victim, attacker)
    else:
        contacts.glimpse(world, victim, attacker)
    keepers.wake(turn, victim)
    contacts.end_truce(world, attacker, victim)


def contest(turn: Turn, task: Task, against: int, what: str) -> Throw:
    """Rolls the attempt that was shown, against the victim's defence as it is now."""
    assert task.attempt is not None
    world, attempt, program = turn.world, evolve(task.attempt, against=against), task.program
    throw = turn.throw(task.actor, what, task.subject, attempt)
    victim, attacker = sides.name_of(world, task.subject), sides.name_of(world, task.actor)
    turn.tell_roll(task.actor, attempt, throw, mine=True, shown=True, what="strike", program=program, who=victim)
    turn.tell_roll(task.subject, attempt, throw, mine=False, shown=True, what="struck", program=program, who=attacker)
    if not throw.success:
        turn.cue(task.actor, "misses-foe", task.subject)
    return throw
