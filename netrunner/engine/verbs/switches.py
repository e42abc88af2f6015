"""An admin switches any piece of ice, or all of it, from anywhere in the system."""

from collections.abc import Iterator

from netrunner.ecs import Entity, World
from netrunner.engine import queries
from netrunner.engine.components import Condition, Contents, Gate, Task
from netrunner.engine.queries import WARY
from netrunner.engine.rule import Offer, Spark, Verb
from netrunner.engine.scene import Scene
from netrunner.engine.systems import alert, damage
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import ALL


def _switchable(world: World, system: Entity, verb: str) -> list[Entity]:
    pieces = world.get(system, Contents).ice
    if verb == "enable":
        return [piece for piece in pieces if world.get(piece, Condition).state == "off"]
    return [piece for piece in pieces if not queries.is_stopped(world, piece)]


def _offers(scene: Scene, verb: str) -> Iterator[Offer]:
    if scene.dossier.access != "admin":
        return
    world, pieces = scene.world, _switchable(scene.world, scene.here, verb)
    noticed = (Note("raises-alert"),) if queries.alert_level(world, scene.here) >= WARY else ()

    def notes(switched: list[Entity]) -> tuple[Note, ...]:
        erases = verb == "disable" and any(world.has(p, Gate) and world.get(p, Gate).integral for p in switched)
        return (Note("integral"), *noticed) if erases else noticed

    for piece in scene.dossier.ice:
        if piece.ice in pieces:
            sparks = (Spark("no-answer", scene.here, piece.name),) if verb == "disable" else ()
            action = Action(verb, target=piece.name)
            yield Offer(action, "ice", piece.ice, scene.phase_ms, notes=notes([piece.ice]), sparks=sparks)
    if len(pieces) > 1:
        yield Offer(Action(verb, target=ALL), "system", scene.here, scene.phase_ms, notes=notes(pieces))


def _switch(turn: Turn, task: Task) -> None:
    verb = task.action.verb
    turn.tell(task.actor, "enabled" if verb == "enable" else "disabled", target=task.action.target or "")
    for piece in _switchable(turn.world, task.system, verb):
        if task.subject not in (piece, task.system):
            continue
        if verb == "enable":
            damage.restore(turn, piece)
        else:
            damage.stop(turn, piece, "off")
    if queries.alert_level(turn.world, task.system) >= WARY:
        alert.raise_alert(turn, task.system)


DISABLE = Verb(lambda scene: _offers(scene, "disable"), _switch)
ENABLE = Verb(lambda scene: _offers(scene, "enable"), _switch)
