"""Moving: along a link to another system, or to another area of this one."""

from collections.abc import Iterator

from netrunner.ecs import Entity
from netrunner.engine import hardware, queries, sides
from netrunner.engine.components import Dossier, Down, Gate, Link, Place, Riding, Snared, System, Task, Tripwire
from netrunner.engine.queries import HUNTING
from netrunner.engine.rule import Offer, Spark, Verb
from netrunner.engine.scene import Scene
from netrunner.engine.systems import access, calls, dropped, knowledge, line, presence, riding
from netrunner.engine.turn import Turn, shown_odds
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.routes import can_dial_from, next_area
from netrunner.values import evolve


def offers(scene: Scene) -> Iterator[Offer]:
    is_held = scene.world.has(scene.actor, Snared)
    return (evolve(offer, blocked=Note("snared")) if is_held else offer for offer in _moves(scene))


def _moves(scene: Scene) -> Iterator[Offer]:
    for link, known in scene.neighbours:
        if scene.wants(scene.name_of(known.system)):
            yield _dialling(scene, link, known)
    if scene.foreseen:
        return
    time_ms = scene.phase_ms * presence.stride(scene.world, scene.actor)
    for area in scene.system.areas:
        if area != scene.area and scene.wants(area):
            notes = (*_company(scene, Place(scene.here, area)), *_parting(scene))
            action, blocked = Action("go", target=area), _door_shut(scene, area)
            yield Offer(
                action, "area", scene.here, time_ms, notes=notes, blocked=blocked, slow=time_ms > scene.phase_ms
            )


def _company(scene: Scene, place: Place) -> Iterator[Note]:
    """Who and what is known to be waiting there."""
    world = scene.world
    for other in scene.in_sight:
        if Place(other.system, other.area) == place and sides.is_staff(world, other.who):
            yield Note("keeper-there", scene.name_of_decker(other))
    for _, wire in world.each(Tripwire):
        if Place(wire.system, wire.area) == place and scene.actor in wire.seen_by:
            yield Note("tripwire-there")


def _parting(scene: Scene) -> Iterator[Note]:
    world = scene.world
    for other in scene.in_sight:
        if presence.would_chase(world, other.who, scene.actor):
            chance = shown_odds(world, presence.getaway(world, scene.actor, other.who))
            yield Note("shakes-off", scene.name_of_decker(other), round(100 * chance))
    if world.has(scene.actor, Riding):
        yield Note("dismounts")


def land(turn: Turn, task: Task) -> None:
    riding.dismount(turn, task.actor)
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
    world, wire = scene.world, scene.world.get(link, Link)
    is_back = known.system in scene.line
    notes, sparks = ((), ()) if is_back or known.staff or "backdoor" in known.footholds else _reception(scene, known)
    busy_ms = 0 if is_back else calls.busy_ms(world, link, known.system, scene.chosen_ms)
    delays = [Note("busy", amount=busy_ms)] * bool(busy_ms) + [Note("old-switch", amount=wire.delay)] * bool(wire.delay)
    if not known.staff:
        notes = (*_company(scene, Place(known.system, world.get(known.system, System).areas[0])), *notes)
    closing = (Note("closes", program) for program in line.left_behind(world, scene.actor))
    time_ms = (wire.hops + wire.delay) * scene.phase_ms + busy_ms
    return Offer(
        Action("go", target=world.get(known.system, System).name),
        "system",
        known.system,
        time_ms,
        notes=(
            *(Note("aborts", task.action.text) for task in scene.tasks),
            *closing,
            *notes,
            *delays,
            *_parting(scene),
        ),
        sparks=sparks,
        blocked=_line_shut(scene, link, known),
        slow=time_ms > scene.phase_ms,
    )


def _bar_on(scene: Scene, link: Entity, far: Entity) -> str | None:
    """The name of what bars a link. A Codewall shows from both ends; a Password never bars the way back."""
    if (wall := scene.walls.get(link)) is not None:
        return knowledge.name_of(scene.world, scene.actor, wall)
    gate = access.known_bar(scene.world, scene.dossier, Gate(link=link))
    return gate.name if gate and scene.came_from != far else None


def _line_shut(scene: Scene, link: Entity, known: Dossier) -> Note | None:
    far = scene.world.get(known.system, System)
    if not can_dial_from(scene.area):
        return Note("elsewhere", next_area(scene.area, scene.system.areas[0]))
    if bar := _bar_on(scene, link, known.system):
        return Note("barred", bar)
    if scene.came_from == known.system:
        return None
    if not scene.can_route:
        return Note("no-route")
    is_land_line = scene.world.get(link, Link).kind != "uplink"
    if scene.at_home and is_land_line and hardware.connection_of(scene.world, scene.actor).dish:
        return Note("dish")
    if far.protocol and not known.driver:
        return Note("protocol", far.protocol)
    if not calls.answers(scene.world, known, scene.here):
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
        programs = [queries.program_of(world, piece.ice) for piece in known.ice if piece.state == "running"]
        notes.append(Note("hunting" if any(program.effect == "trace" for program in programs) else "hunting-unsure"))
    return tuple(notes), tuple(sparks)


def _walk(turn: Turn, decker: Entity, area: str) -> None:
    # A gate can come back while the move is under way.
    scene = Scene(turn.world, decker)
    if shut := _door_shut(scene, area):
        turn.tell(decker, "blocked", ice=shut.name)
    elif not dropped.holds_back(turn, dropped.at(turn.world, Place(scene.here, area), "door"), decker):
        line.walk_to(turn, decker, area)


def _dial(turn: Turn, task: Task) -> None:
    world, far = turn.world, turn.world.get(task.subject, System)
    scene = Scene(world, task.actor)
    is_trusted = calls.is_trusted(world, knowledge.dossier(world, task.actor, task.subject), task.system)
    link = queries.link_between(world, task.system, task.subject)
    if bar := _bar_on(scene, link, task.subject):
        turn.tell(task.actor, "blocked", ice=bar)
    elif world.has(task.subject, Down):
        knowledge.amend(world, task.actor, task.subject, down=True)
        turn.tell(task.actor, "no-answer", system=far.name)
    elif task.subject not in scene.line and far.trusted_only and not is_trusted:
        knowledge.amend(world, task.actor, task.subject, trust_known=True)
        turn.tell(task.actor, "call-refused", system=far.name)
    elif not dropped.holds_back(turn, dropped.on_link(world, link), task.actor):
        line.move_to(turn, task.actor, task.subject)


GO = Verb(offers, land)
