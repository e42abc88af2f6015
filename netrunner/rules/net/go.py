"""Moving: along a link to another system, or to another area of this one."""

from collections.abc import Iterator

from attrs import evolve

from netrunner.core.ecs import Entity
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.routes import can_dial_from, next_area
from netrunner.protocol.view import HUNTING
from netrunner.rules import queries
from netrunner.rules.deck import hardware
from netrunner.rules.detection import presence, watchdogs
from netrunner.rules.detection.components import Tripwire
from netrunner.rules.ice import dropped
from netrunner.rules.ice.components import Gate, Snared
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.net import access, movement
from netrunner.rules.net.components import Down, Link, Place, System
from netrunner.rules.opponents import riding, sides
from netrunner.rules.opponents.components import Riding
from netrunner.rules.turns.components import Task, Timer
from netrunner.rules.turns.offers import ActionContext, Offer, Verb, WireTrigger
from netrunner.rules.turns.turn import Turn, shown_odds


def offers(context: ActionContext) -> Iterator[Offer]:
    is_held = context.world.has(context.actor, Snared)
    return (evolve(offer, blocked=Note("snared")) if is_held else offer for offer in _moves(context))


def _moves(context: ActionContext) -> Iterator[Offer]:
    for link, known in context.neighbours:
        if context.wants(context.name_of(known.system)):
            yield _dialling(context, link, known)
    if context.foreseen:
        return
    time_ms = context.phase_ms * presence.stride(context.world, context.actor)
    for area in context.system.areas:
        if area != context.area and context.wants(area):
            notes = (*_who_is_there(context, Place(context.here, area)), *_leaving_notes(context))
            action, blocked = Action("go", target=area), _door_shut(context, area)
            yield Offer(
                action, "area", context.here, time_ms, notes=notes, blocked=blocked, slow=time_ms > context.phase_ms
            )


def _who_is_there(context: ActionContext, place: Place) -> Iterator[Note]:
    """Who and what is known to be waiting there."""
    world = context.world
    for other in context.in_sight:
        if Place(other.system, other.area) == place and sides.is_staff(world, other.who):
            yield Note("keeper-there", context.name_of_decker(other))
    for _, wire in world.each(Tripwire):
        if Place(wire.system, wire.area) == place and context.actor in wire.seen_by:
            yield Note("tripwire-there")


def _leaving_notes(context: ActionContext) -> Iterator[Note]:
    world = context.world
    for other in context.in_sight:
        if presence.would_chase(world, other.who, context.actor):
            chance = shown_odds(world, presence.getaway(world, context.actor, other.who))
            yield Note("shakes-off", context.name_of_decker(other), round(100 * chance))
    if world.has(context.actor, Riding):
        yield Note("dismounts")


def land(turn: Turn, task: Task) -> None:
    riding.dismount(turn, task.actor)
    if task.subject == task.system:
        _walk(turn, task.actor, task.target)
    else:
        _dial(turn, task)


def _door_shut(context: ActionContext, area: str) -> Note | None:
    if next_area(context.area, area) != area:
        return Note("elsewhere", next_area(context.area, area))
    areas = context.system.areas
    # A door never stops anyone from leaving.
    inward = areas.index(area) > areas.index(context.area)
    bar = access.known_bar(context.world, context.dossier, Gate(area=area)) if inward else None
    return Note("barred", bar.name) if bar else None


def _dialling(context: ActionContext, link: Entity, known: Dossier) -> Offer:
    world, wire = context.world, context.world.get(link, Link)
    is_back = known.system in context.line
    notes, triggers = (
        ((), ()) if is_back or known.staff or "backdoor" in known.footholds else _connection_warnings(context, known)
    )
    busy_ms = 0 if is_back else movement.busy_ms(world, link, known.system, context.chosen_ms)
    delays = [note for note in (Note("busy", amount=busy_ms), Note("old-switch", amount=wire.delay)) if note.amount]
    if not known.staff:
        notes = (*_who_is_there(context, Place(known.system, world.get(known.system, System).areas[0])), *notes)
    closing = (Note("closes", program) for program in movement.local_programs(world, context.actor))
    time_ms = (wire.hops + wire.delay) * context.phase_ms + busy_ms
    leaves_ms = queries.now_ms(world) + time_ms
    tasks = queries.tasks_of(world, context.actor) if context.tasks else ()
    unfinished = (task for timer, task in tasks if world.get(timer, Timer).due_ms > leaves_ms)
    return Offer(
        Action("go", target=world.get(known.system, System).name),
        "system",
        known.system,
        time_ms,
        notes=(
            *(Note("aborts", task.action.text) for task in unfinished),
            *closing,
            *notes,
            *delays,
            *_leaving_notes(context),
        ),
        triggers=triggers,
        blocked=_line_shut(context, link, known),
        slow=time_ms > context.phase_ms,
    )


def _bar_on(context: ActionContext, link: Entity, far: Entity) -> str | None:
    """The name of what bars a link. A Codewall shows from both ends; a Password never bars the way back."""
    if (wall := context.walls.get(link)) is not None:
        return dossiers.name_of(context.world, context.actor, wall)
    gate = access.known_bar(context.world, context.dossier, Gate(link=link))
    return gate.name if gate and context.came_from != far else None


def _line_shut(context: ActionContext, link: Entity, known: Dossier) -> Note | None:
    far = context.world.get(known.system, System)
    if not can_dial_from(context.area):
        return Note("elsewhere", next_area(context.area, context.system.areas[0]))
    if bar := _bar_on(context, link, known.system):
        return Note("barred", bar)
    if context.came_from == known.system:
        return None
    if not context.can_route:
        return Note("no-route")
    is_land_line = context.world.get(link, Link).kind != "uplink"
    if context.at_home and is_land_line and hardware.connection_of(context.world, context.actor).dish:
        return Note("dish")
    if far.protocol and not known.driver:
        return Note("protocol", far.protocol)
    if not movement.answers(context.world, known, context.here):
        return Note("untrusted")
    return Note("down") if known.down else None


def _connection_warnings(context: ActionContext, known: Dossier) -> tuple[tuple[Note, ...], tuple[WireTrigger, ...]]:
    """What is known to meet a new connection."""
    world, notes, triggers = context.world, list[Note](), list[WireTrigger]()
    for piece in known.ice:
        if piece.state != "running" or not queries.does(world, piece.ice, "watches"):
            continue
        disguise = watchdogs.disguise_attempt(world, context.actor, piece.ice, known.system)
        triggers.append(WireTrigger("connect", known.system, piece.name, on_miss=disguise is not None))
        if disguise is None:
            notes += context.evidence("watched", known.system)
        elif piece.measured:
            notes.append(Note("disguise", amount=round(100 * shown_odds(world, disguise))))
        else:
            notes.append(Note("disguise-unknown"))
    if queries.alert_level(world, known.system) >= HUNTING:
        programs = [queries.program_of(world, piece.ice) for piece in known.ice if piece.state == "running"]
        notes.append(Note("hunting" if any(program.effect == "trace" for program in programs) else "hunting-unsure"))
    return tuple(notes), tuple(triggers)


def _walk(turn: Turn, decker: Entity, area: str) -> None:
    # A gate can come back while the move is under way.
    context = ActionContext(turn.world, decker)
    if shut := _door_shut(context, area):
        turn.tell(decker, "blocked", ice=shut.name)
    elif not dropped.holds_back(turn, dropped.at(turn.world, Place(context.here, area), "door"), decker):
        movement.walk_to(turn, decker, area)


def _dial(turn: Turn, task: Task) -> None:
    world, far = turn.world, turn.world.get(task.subject, System)
    context = ActionContext(world, task.actor)
    is_trusted = movement.is_trusted(world, dossiers.dossier(world, task.actor, task.subject), task.system)
    link = queries.link_between(world, task.system, task.subject)
    if bar := _bar_on(context, link, task.subject):
        turn.tell(task.actor, "blocked", ice=bar)
    elif world.has(task.subject, Down):
        dossiers.amend(world, task.actor, task.subject, down=True)
        turn.tell(task.actor, "no-answer", system=far.name)
    elif task.subject not in context.line and far.trusted_only and not is_trusted:
        dossiers.amend(world, task.actor, task.subject, trust_known=True)
        turn.tell(task.actor, "call-refused", system=far.name)
    elif not dropped.holds_back(turn, dropped.on_link(world, link), task.actor):
        movement.move_to(turn, task.actor, task.subject)


GO = Verb(offers, land)
