"""Ice, and black programs, that one decker runs at another."""

from collections.abc import Iterator

from netrunner import content
from netrunner.content.gear import Program
from netrunner.dice import Attempt
from netrunner.ecs import Entity, World
from netrunner.engine import arsenal, attempts, ice, sides
from netrunner.engine.components import Copy, Decker, Launch, Loadout, Located, Snared, Task
from netrunner.engine.ice import confuse
from netrunner.engine.programs import duelling
from netrunner.engine.programs.launching import launch
from netrunner.engine.rule import Effect, Offer, moot
from netrunner.engine.scene import Scene
from netrunner.engine.systems import harm, loose
from netrunner.engine.turn import Turn, shown_odds
from netrunner.protocol.actions import Note
from netrunner.values import evolve

_GUARDS = {"sever": "shield", "snare": "evade", "confuse": "fuse"}


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    world, row = scene.world, content.programs()[copy.program]
    for other in scene.at_hand:
        if scene.wants(name := scene.name_of_decker(other)) and _works_on(world, row, other.who):
            attempt = _attempt(scene, copy, other.who)
            is_rolled = row.harms or row.effect == "sever" or attempt.against is not None
            notes = (*_warnings(scene, row, other.who, attempt), *[Note("ends-truce")] * other.truce)
            blocked = _unless_needed(scene, copy, other.who)
            yield launch(
                scene, copy, "decker", other.who, name, attempt if is_rolled else None, notes=notes, blocked=blocked
            )


def land(turn: Turn, task: Task) -> None:
    world, copy = turn.world, arsenal.copy_of(turn.world, task.actor, task.action.program)
    if copy is None:
        moot(turn, task)
    elif duelling.reaches(turn, task):
        attempt = task.attempt or _attempt(Scene(world, task.actor), copy, task.subject)
        piece = loose.stand_up(world, task.actor, copy.program, attempt.total, task.subject)
        if (content.programs()[copy.program].burns_out or 0) > 1:
            slots = world.get(task.actor, Loadout).slots
            world.update(task.actor, Loadout, slots=tuple(each for each in slots if each.program != copy.program))
        ice.land(turn, piece, Launch(victim=task.subject))


def _works_on(world: World, row: Program, victim: Entity) -> bool:
    kind = sides.kind_of(world, victim)
    if row.effect == "trace":
        return sides.is_intruder(world, victim)
    return not kind.machine or row.effect == "snare" or (row.effect == "sever" and kind.drone)


def _attempt(scene: Scene, copy: Copy, victim: Entity) -> Attempt:
    world, row = scene.world, content.programs()[copy.program]
    named = _GUARDS.get(row.effect or "")
    guard = harm.best_guard(world, victim) if row.harms else arsenal.raised(world, victim, named) if named else None
    against = duelling.resisting(world, victim, guard, harm.bare_defence(world, victim, row))
    return scene.retried(scene.attempt(copy.skill, against), copy.program, victim)


def _warnings(scene: Scene, row: Program, victim: Entity, attempt: Attempt) -> Iterator[Note]:
    world, theirs = scene.world, scene.world.get(victim, Decker)
    if row.harms:
        yield Note("winds-up-first")
    elif row.effect == "confuse":
        wits = theirs.wits + confuse.habituation(world, scene.actor, victim)
        yield Note("wits-hold", amount=round(100 * shown_odds(world, attempts.own(world, victim, wits))))
    elif row.effect == "snare":
        struggle = evolve(attempts.own(world, victim, theirs.hacking), against=attempt.total)
        yield Note("struggles-free", amount=round(100 * shown_odds(world, struggle)))
    elif row.effect == "sever" and sides.is_sysop(world, victim):
        yield Note("drops-key")


def _unless_needed(scene: Scene, copy: Copy, victim: Entity) -> Note | None:
    world, effect = scene.world, content.programs()[copy.program].effect
    if loose.is_standing(world, scene.actor, copy.program):
        return Note("running", copy.program)
    if effect == "trace" and world.has(victim, Located):
        return Note("already-located")
    is_held = (
        world.has(victim, Snared) if effect == "snare" else effect == "confuse" and duelling.is_stunned(world, victim)
    )
    return Note("already-held") if is_held else None


EFFECT = Effect(offers, land)
