from collections.abc import Iterator

from netrunner.engine import arsenal, attempts, queries
from netrunner.engine.components import Copy, Task
from netrunner.engine.programs import stay_up
from netrunner.engine.programs.launching import botch
from netrunner.engine.rule import Effect, Offer, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import knowledge
from netrunner.engine.turn import Turn, shown_odds
from netrunner.protocol.actions import Note
from netrunner.values import evolve


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    world = scene.world
    known = (each for each in scene.dossier.ice if each.measured and each.state == "running")
    bailout = next((each.ice for each in known if queries.program_of(world, each.ice).sense == "bailout"), None)
    for offer in stay_up.offers(scene, copy):
        attempt = attempts.contest(world, scene.actor, copy, bailout) if bailout else scene.attempt(copy.skill)
        attempt = scene.retried(attempt, copy.program, scene.here)
        is_sure = bailout is not None or scene.dossier.access == "admin"
        guess = () if is_sure else (Note("unless-bailout", amount=round(100 * shown_odds(world, attempt))),)
        notes = (*guess, *scene.evidence("miss-evidence"))
        yield evolve(offer, subject=scene.here, attempt=attempt, odds_known=is_sure, notes=notes)


def land(turn: Turn, task: Task) -> None:
    world = turn.world
    copy = arsenal.copy_of(world, task.actor, task.action.program)
    assert task.attempt is not None
    assert copy is not None
    if not task.odds_shown:
        for bailout in queries.running_ice(world, task.system, sense="bailout")[:1]:
            knowledge.expose(world, bailout)
            attempt = evolve(task.attempt, against=queries.ice_skill(world, bailout))
            task = evolve(task, attempt=attempt.plus("age", arsenal.age_edge_on(world, copy.age_months, bailout)))
    throw = roll(turn, task, "loop")
    if throw.success:
        stay_up.land(turn, task)
    else:
        botch(turn, task, throw)


EFFECT = Effect(offers, land)
