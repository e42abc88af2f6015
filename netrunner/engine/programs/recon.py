from collections.abc import Iterator

from netrunner.engine import queries, sides
from netrunner.engine.components import Copy, Dossier, Ice, Sham, System, Task
from netrunner.engine.programs.launching import launch, strike, strike_offer
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.systems import knowledge, riding, sight
from netrunner.engine.turn import Turn, shown_odds
from netrunner.protocol.actions import Note
from netrunner.values import evolve


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    if _can_scout(scene.dossier, copy):
        yield _scouting(scene, copy, scene.dossier, None)
    for _, known in scene.neighbours:
        if _can_scout(known, copy) and scene.wants(scene.name_of(known.system)):
            yield _scouting(scene, copy, known, None if scene.can_route else Note("no-route"))
    for piece in scene.dossier.ice:
        if not piece.studied and scene.wants(piece.name):
            yield strike_offer(scene, copy, piece)


def land(turn: Turn, task: Task) -> None:
    world = turn.world
    assert task.attempt is not None
    riding.check_for_riders(turn, task.actor)
    if not world.has(task.subject, Ice):
        count = sight.scout(turn, task.actor, task.subject, task.attempt)
        turn.tell(
            sides.principal(world, task.actor), "scouted", system=world.get(task.subject, System).name, count=count
        )
        return
    throw = strike(turn, task, "study")
    if throw and throw.success:
        knowledge.sight(world, task.actor, task.subject, mapped=True, studied=True)
        if world.has(task.subject, Sham):
            knowledge.unmask(turn, task.subject)
        if queries.program_of(world, task.subject).sense == "mask":
            sight.second_look(turn, task.actor, task.system)


def _can_scout(known: Dossier, copy: Copy) -> bool:
    """Once, and again with a better copy."""
    return not known.scouted or 0 < known.scouted_at < copy.skill


def _scouting(scene: Scene, copy: Copy, known: Dossier, blocked: Note | None) -> Offer:
    name = scene.world.get(known.system, System).name
    offer = launch(scene, copy, "system", known.system, name, scene.attempt(copy.skill), blocked=blocked)
    assert offer.attempt is not None
    # How much it finds rests on how much there is, and on any Mask.
    percent = round(100 * shown_odds(scene.world, offer.attempt))
    return evolve(offer, odds_known=False, notes=(Note("each-piece", amount=percent),))


EFFECT = Effect(offers, land)
