from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.engine import attempts, queries
from netrunner.engine.components import Copy, System, Task
from netrunner.engine.programs import sabotage
from netrunner.engine.programs.launching import launch
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.systems import alert
from netrunner.engine.turn import Turn, shown_odds
from netrunner.protocol.actions import Note


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    world, retry = scene.world, content.programs()[copy.program].retry
    for known, blocked in sabotage.within_reach(scene):
        running = (each.ice for each in known.ice if each.state == "running")
        nets = [piece for piece in running if queries.program_of(world, piece).sense == "safety"]
        check = scene.attempt(copy.skill).plus("complexity", -world.get(known.system, System).complexity)
        tries = [check, *(attempts.contest(world, scene.actor, copy, net) for net in nets)]
        notes = (*sabotage.warnings(scene, known), *[Note("pages")] * bool(nets))
        name = scene.name_of(known.system)
        launches = [
            launch(scene, copy, "system", known.system, name, scene.retried(each, copy.program, known.system, retry))
            for each in tries
        ]
        # A Safety Net never makes it easier.
        hardest = min(launches, key=lambda offer: shown_odds(world, offer.attempt or check))
        yield evolve(hardest, notes=notes, blocked=blocked)


def land(turn: Turn, task: Task) -> None:
    if queries.running_ice(turn.world, task.subject, sense="safety"):
        alert.page(turn, task.subject)
    if sabotage.attempt(turn, task, "crash"):
        sabotage.crash(turn, task.actor, task.subject)


EFFECT = Effect(offers, land)
