"""An admin switches any piece of ice, or all of it, from anywhere in the system."""

from collections.abc import Iterator

from netrunner.ecs import Entity
from netrunner.engine import queries
from netrunner.engine.components import Dossier, Task
from netrunner.engine.queries import WARY
from netrunner.engine.rule import Offer, Spark, Verb, moot
from netrunner.engine.scene import Scene
from netrunner.engine.systems import alert, contacts, damage, keepers, knowledge
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import ALL, STOPPED


def _switchable(known: Dossier, verb: str) -> list[Entity]:
    if verb == "enable":
        return [piece.ice for piece in known.ice if piece.state == "off"]
    return [piece.ice for piece in known.ice if piece.state not in STOPPED]


def _offers(scene: Scene, verb: str) -> Iterator[Offer]:
    if scene.dossier.access != "admin":
        return
    world, pieces = scene.world, _switchable(scene.dossier, verb)
    noticed: tuple[Note, ...] = (Note("raises-alert"),) if queries.alert_level(world, scene.here) >= WARY else ()
    if not noticed and verb == "disable" and keepers.of(world, scene.here):
        noticed = (Note("pages"),)

    def notes(switched: list[Entity]) -> tuple[Note, ...]:
        erases = verb == "disable" and any(queries.destroys_prize(world, piece) for piece in switched)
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
    known = knowledge.dossier(turn.world, task.actor, task.system)
    pieces = [piece for piece in _switchable(known, verb) if task.subject in (piece, task.system)]
    if not pieces:
        moot(turn, task)
        return
    turn.tell(task.actor, "enabled" if verb == "enable" else "disabled", target=task.action.target or "")
    for piece in pieces:
        if verb == "enable":
            damage.restore(turn, piece)
        else:
            damage.stop(turn, piece, "off")
    if known.staff:
        contacts.announce(turn, task.actor, "switches-on")
        keepers.find_tampering(turn, task.actor, task.system)
    elif queries.alert_level(turn.world, task.system) >= WARY:
        alert.raise_alert(turn, task.system)
    elif verb == "disable":
        keepers.page(turn, task.system)


DISABLE = Verb(lambda scene: _offers(scene, "disable"), _switch, admin_only=True)
ENABLE = Verb(lambda scene: _offers(scene, "enable"), _switch, admin_only=True)
