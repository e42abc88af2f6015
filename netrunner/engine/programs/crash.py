from collections.abc import Iterator

from netrunner import content
from netrunner.engine import attempts, queries
from netrunner.engine.components import Copy, System, Task
from netrunner.engine.programs import sabotage
from netrunner.engine.programs.launching import launch
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.systems import keepers, knowledge
from netrunner.engine.turn import Turn, shown_odds
from netrunner.protocol.actions import Note
from netrunner.values import evolve


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    world, retry = scene.world, content.programs()[copy.program].retry
    for known, blocked in sabotage.within_reach(scene):
        running = (each.ice for each in known.ice if each.state == "running")
        nets = [piece for piece in running if queries.program_of(world, piece).sense == "safety"]
        complexity = world.get(known.system, System).complexity
        check = scene.edged(scene.attempt(copy.skill).plus("complexity", -complexity), known.system)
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
    world = turn.world
    nets = queries.running_ice(world, task.subject, sense="safety")
    if nets:
        keepers.page(turn, task.subject)
    for net in nets:
        # Mended out of sight. The odds that were shown left it out, so they are not rolled.
        if not ((seen := knowledge.sighting_of(world, task.actor, net)) and seen.state == "running"):
            knowledge.sight(world, task.actor, net, measured=True)
            turn.tell(task.actor, "blocked", ice=knowledge.name_of(world, task.actor, net))
            return
    if sabotage.attempt(turn, task, "crash"):
        sabotage.crash(turn, task.actor, task.subject)


EFFECT = Effect(offers, land)
