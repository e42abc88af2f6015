"""Lines that are not on the map: an outdial's, a dish's, and those that a telco's admin controls."""

from collections.abc import Iterator

from netrunner.ecs import Entity
from netrunner.engine import hardware, jobs, queries
from netrunner.engine.components import Atlas, Contents, Dossier, Key, Keyring, Link, System, Task
from netrunner.engine.rule import Offer, Verb
from netrunner.engine.scene import Scene
from netrunner.engine.systems import calls, footholds, knowledge
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.options import TargetKind


def _is_on_dish(scene: Scene) -> bool:
    return scene.at_home and hardware.connection_of(scene.world, scene.actor).dish


def _addresses(scene: Scene) -> list[Entity]:
    """Those on the map in the order of discovery, then those that are only named in a clue or the job."""
    world = scene.world
    keys = [world.get(each, Key) for each in world.get(scene.actor, Keyring).known]
    by_name = {system.name: entity for entity, system in world.each(System)}
    names = (*world.get(scene.actor, Atlas).dossiers, *(goal.system for goal in jobs.goals_of(world, scene.actor)))
    known = (*(by_name[name] for name in names), *(each for key in keys for each in (key.kept_at, key.system)))
    return [system for system in dict.fromkeys(known) if world.get(system, System).listed]


def _opening(scene: Scene, verb: str, systems: list[Entity], blocked: Note | None = None) -> Iterator[Offer]:
    world, beside = scene.world, [known.system for _, known in scene.neighbours]
    for system in systems:
        if system not in (*beside, scene.here, scene.line[0]):
            about: TargetKind = "system" if knowledge.find_dossier(world, scene.actor, system) else "address"
            notes = (Note("opens-line", amount=_line_to(scene, system).hops),)
            action = Action(verb, target=scene.name_of(system))
            yield Offer(action, about, system, scene.phase_ms, notes=notes, blocked=blocked)


def _line_to(scene: Scene, system: Entity) -> Link:
    if _is_on_dish(scene):
        return Link((scene.here, system), hops=1, kind="uplink")
    return Link((scene.here, system), calls.hops_between(scene.world, scene.here, system), kind="dialled")


def _open(turn: Turn, task: Task) -> None:
    calls.open_line(turn, task.actor, _line_to(Scene(turn.world, task.actor), task.subject))


def _dial_offers(scene: Scene) -> Iterator[Offer]:
    if _is_on_dish(scene):
        yield from _opening(scene, "dial", queries.providers(scene.world, "uplink"))
    elif queries.offers_service(scene.world, scene.here, "outdial"):
        yield from _opening(scene, "dial", _addresses(scene), None if scene.can_route else Note("no-route"))


def _runs_exchange(scene: Scene) -> bool:
    return scene.dossier.access == "admin" and queries.offers_service(scene.world, scene.here, "exchange")


def subscribers(scene: Scene) -> list[Dossier]:
    """Those whose lines the decker has power over from here."""
    is_open = _runs_exchange(scene) and scene.dossier.looked_up
    return [knowledge.dossier(scene.world, scene.actor, each) for each in scene.system.subscribers if is_open]


def _lookup_offers(scene: Scene) -> Iterator[Offer]:
    if _runs_exchange(scene) and not scene.dossier.looked_up:
        action = Action("lookup", target=scene.system.name)
        yield Offer(action, "system", scene.here, scene.phase_ms, notes=(Note("lists-subscribers"),))


def _lookup(turn: Turn, task: Task) -> None:
    world, found = turn.world, list[Entity]()
    served = world.get(task.system, System).subscribers
    arrivals = knowledge.ways_from(world, task.actor, task.system)
    for system in dict.fromkeys(served):
        links = world.get(system, Contents).links
        found += knowledge.chart_along(world, task.actor, arrivals, system)
        found += [new for link in links for new in knowledge.chart(world, task.actor, link)]
        if any(world.get(link, Link).camouflaged for link in links):
            # A hidden line that is now on the map may be a shorter way to the others.
            arrivals = knowledge.ways_from(world, task.actor, task.system)
    knowledge.amend(world, task.actor, task.system, looked_up=True)
    turn.tell(task.actor, "looked-up", names=", ".join(queries.name_of(world, each) for each in served))
    knowledge.tell_of(turn, task.actor, found)


def _forward_offers(scene: Scene) -> Iterator[Offer]:
    return _opening(scene, "forward", [known.system for known in subscribers(scene)])


def _busy_offers(scene: Scene) -> Iterator[Offer]:
    for known in subscribers(scene):
        if "busied" not in known.footholds:
            action = Action("busy", target=scene.name_of(known.system))
            yield Offer(action, "system", known.system, scene.phase_ms, notes=(Note("no-paging"),))


def _busy(turn: Turn, task: Task) -> None:
    footholds.gain(turn, task.actor, task.subject, "busied")


DIAL = Verb(_dial_offers, _open)
LOOKUP = Verb(_lookup_offers, _lookup, admin_only=True)
FORWARD = Verb(_forward_offers, _open, admin_only=True)
BUSY = Verb(_busy_offers, _busy, admin_only=True)
