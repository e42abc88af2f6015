from collections.abc import Iterator

from netrunner import content
from netrunner.ecs import Entity, World
from netrunner.engine import arsenal, attempts, queries, sides
from netrunner.engine.components import Copy, Home, Place, Task
from netrunner.engine.programs.launching import launch
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.systems import contacts, knowledge
from netrunner.engine.turn import Turn, shown_odds
from netrunner.protocol.actions import Note
from netrunner.values import evolve


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    if scene.dossier.staff or not scene.at_home:
        attempt = scene.retried(scene.attempt(copy.skill), copy.program, scene.here)
        offer = launch(scene, copy, "deck", scene.here, attempt=attempt, odds_known=False)
        assert offer.attempt is not None
        yield evolve(offer, notes=(Note("any-trail", amount=round(100 * shown_odds(scene.world, offer.attempt))),))


def land(turn: Turn, task: Task) -> None:
    """Rolled in secret, so that a miss and an empty system look alike."""
    world = turn.world
    assert task.attempt is not None
    for other in _trails(world, task.actor, task.system):
        stealth = arsenal.raised(world, other, "stealth")
        attempt = evolve(task.attempt, against=attempts.own(world, other, stealth.skill).total if stealth else None)
        if turn.throw(task.actor, "tracker", other, attempt).success:
            _follow(turn, task, other)
            return
    turn.count_miss(task.actor, task.action.program or "", task.system)
    turn.tell(task.actor, "no-trail")


def _trails(world: World, decker: Entity, system: Entity) -> list[Entity]:
    """The intruders who have been here, and are not at home."""
    abroad = (each for each, place in sides.strangers(world, decker) if not world.has(place.system, Home))
    known = ((each, knowledge.find_dossier(world, each, system)) for each in abroad if sides.is_intruder(world, each))
    return [each for each, dossier in known if dossier and dossier.visited]


def _follow(turn: Turn, task: Task, other: Entity) -> None:
    world, there = turn.world, turn.world.get(other, Place).system
    contacts.see(world, task.actor, other, tracked_ms=turn.now_ms + content.fights().tracked_ms)
    if sides.kind_of(world, task.actor).roams == "net":
        knowledge.tell_of(turn, task.actor, knowledge.chart_way(world, task.actor, task.system, there))
    turn.tell(task.actor, "trail-found", who=sides.name_of(world, other), system=queries.name_of(world, there))
    if contacts.is_in_sight(world, other, task.actor):
        turn.tell(other, "tracked", who=sides.name_of(world, task.actor), in_ms=content.fights().tracked_ms)


EFFECT = Effect(offers, land)
