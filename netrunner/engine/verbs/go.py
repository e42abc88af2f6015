"""Moving: along a link to another system, or to another area of this one."""

from collections.abc import Iterator

from netrunner.ecs import Entity
from netrunner.engine import queries
from netrunner.engine.components import Dossier, Down, Gate, Ice, Keeper, Link, Place, System, Task
from netrunner.engine.queries import HUNTING
from netrunner.engine.rule import Offer, Spark, Verb
from netrunner.engine.scene import Scene
from netrunner.engine.systems import access, keepers, knowledge, line, sight
from netrunner.engine.turn import Turn, shown_odds
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.routes import can_dial_from, next_area


def offers(scene: Scene) -> Iterator[Offer]:
    for link, known in scene.neighbours():
        yield _dialling(scene, link, known)
    for area in scene.system.areas:
        if area != scene.area:
            watched = any(
                scene.world.find(each, Place) == Place(scene.here, area) for each, _ in scene.world.each(Keeper)
            )
            notes = (Note("keeper-there"),) if watched else ()
            action = Action("go", target=area)
            yield Offer(action, "area", scene.here, scene.phase_ms, notes=notes, blocked=_door_shut(scene, area))


def land(turn: Turn, task: Task) -> None:
    if task.subject == task.system:
        _walk(turn, task.actor, task.action.target or "")
    else:
        _dial(turn, task)


def _door_shut(scene: Scene, area: str) -> Note | None:
    if next_area(scene.area, area) != area:
        return Note("elsewhere", next_area(scene.area, area))
    areas = scene.system.areas
    # A door never stops anyone from leaving.
    inward = areas.index(area) > areas.index(scene.area)
    bar = access.known_bar(scene.world, scene.dossier, Gate(area=area)) if inward else None
    return Note("barred", bar.name) if bar else None


def _dialling(scene: Scene, link: Entity, known: Dossier) -> Offer:
    world = scene.world
    notes, sparks = ((), ()) if known.system in scene.line else _reception(scene, known)
    return Offer(
        Action("go", target=world.get(known.system, System).name),
        "system",
        known.system,
        world.get(link, Link).hops * scene.phase_ms,
        notes=(*(Note("aborts", task.action.text) for task in scene.tasks), *notes),
        sparks=sparks,
        blocked=_line_shut(scene, link, known),
    )


def _line_shut(scene: Scene, link: Entity, known: Dossier) -> Note | None:
    going_back = scene.line[-2:-1] == (known.system,)
    bar = access.known_bar(scene.world, scene.dossier, Gate(link=link))
    far = scene.world.get(known.system, System)
    if not can_dial_from(scene.area):
        return Note("elsewhere", next_area(scene.area, scene.system.areas[0]))
    if bar and not (going_back and queries.program_of(scene.world, bar.ice).gate == "password"):
        return Note("barred", bar.name)
    if going_back:
        return None
    if not scene.can_route:
        return Note("no-route")
    if known.trust_known and far.trusted_only and scene.here not in far.trusts:
        return Note("untrusted")
    return Note("down") if known.down else None


def _reception(scene: Scene, known: Dossier) -> tuple[tuple[Note, ...], tuple[Spark, ...]]:
    """What is known to meet a new connection."""
    world, notes, sparks = scene.world, list[Note](), list[Spark]()
    for piece in known.ice:
        if piece.state != "running" or queries.program_of(world, piece.ice).sense != "watch":
            continue
        disguise = line.disguise_attempt(world, scene.actor, piece.ice, known.system)
        sparks.append(Spark("connect", known.system, piece.name, on_miss=disguise is not None))
        if disguise is None:
            notes += scene.evidence("watched", known.system)
        elif piece.measured:
            notes.append(Note("disguise", amount=round(100 * shown_odds(world, disguise))))
        else:
            notes.append(Note("disguise-unknown"))
    if queries.alert_level(world, known.system) >= HUNTING:
        notes.append(Note("hunting"))
    return tuple(notes), tuple(sparks)


def _walk(turn: Turn, decker: Entity, area: str) -> None:
    # A gate can come back while the move is under way.
    if shut := _door_shut(Scene(turn.world, decker), area):
        turn.tell(decker, "blocked", ice=shut.name)
        return
    line.stand_at(turn.world, decker, area)
    turn.tell(decker, "entered", area=area)
    sight.look_around(turn, decker)
    keepers.meet(turn, decker)


def _dial(turn: Turn, task: Task) -> None:
    world, far = turn.world, turn.world.get(task.subject, System)
    wall = access.wall_on(world, queries.link_between(world, task.system, task.subject))
    is_new = task.subject not in Scene(world, task.actor).line
    if wall is not None:
        knowledge.sight(world, task.actor, wall)
        name, system = (knowledge.name_of(world, task.actor, wall), world.get(world.get(wall, Ice).system, System).name)
        turn.tell(task.actor, "blocked", ice=name, system=system)
    elif world.has(task.subject, Down):
        knowledge.amend(world, task.actor, task.subject, down=True)
        turn.tell(task.actor, "no-answer", system=far.name)
    elif is_new and far.trusted_only and task.system not in far.trusts:
        knowledge.amend(world, task.actor, task.subject, trust_known=True)
        turn.tell(task.actor, "call-refused", system=far.name)
    else:
        line.move_to(turn, task.actor, task.subject)


GO = Verb(offers, land)
