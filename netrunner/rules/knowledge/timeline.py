"""The timeline: the coming events, and opponents' next moves, that a decker knows of."""

from collections.abc import Callable

from attrs import evolve

from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.actions import Action
from netrunner.protocol.view import LOGIN, UNKNOWN, Moment
from netrunner.rules import queries
from netrunner.rules.files.components import Device, File
from netrunner.rules.ice.components import Dropped, Gate, Ice, Surging
from netrunner.rules.ice.wires import PRIZE_ORDERS
from netrunner.rules.jobs.components import Job, Misled
from netrunner.rules.jobs.progress import prize_of
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import Line, Place, System
from netrunner.rules.opponents import contacts, rivals, sides
from netrunner.rules.opponents.components import Contract, Keeper, Persona
from netrunner.rules.turns.components import Chain, Task, Timer


def timeline(world: World, decker: Entity) -> tuple[Moment, ...]:
    ranked: list[tuple[int, Moment]] = []
    for key, timer in world.each(Timer):
        task = world.find(key, Task)
        if task and task.actor == decker:
            ranked.append((timer.rank, Moment(timer.due_ms, "task", task.action.text)))
        elif task:
            ranked += [(timer.rank, each) for each in [_of_task(world, decker, task, timer.due_ms)] if each]
        elif chain := world.find(key, Chain):
            ranked += [(timer.rank, each) for each in _of_chain(world, decker, timer, chain)]
        elif (reader := _READERS.get(timer.kind)) and (moment := reader(world, decker, timer)):
            ranked.append((timer.rank, moment))
    place = world.get(decker, Place)
    if place.area == LOGIN and not dossiers.routes(world, dossiers.dossier(world, decker, place.system)):
        at_ms = queries.next_staff_login_ms(world, place.system, queries.now_ms(world))
        ranked.append((0, Moment(at_ms, "staff-login", system=world.get(place.system, System).name)))
    return tuple(moment for _, moment in sorted(ranked, key=lambda entry: (entry[1].at_ms, entry[0])))


def _in_sight(world: World, decker: Entity, system: Entity) -> bool:
    return system in world.get(decker, Line).systems


def _of_ice(world: World, decker: Entity, timer: Timer, kind: str, *, danger: bool = False) -> Moment | None:
    if not _in_sight(world, decker, world.get(timer.subject, Ice).system):
        return None
    name = dossiers.name_of(world, decker, timer.subject)
    return Moment(timer.due_ms, kind, name, queries.system_of(world, timer.subject).name, danger)


def _found_ice(world: World, decker: Entity, timer: Timer) -> Moment | None:
    found = dossiers.sighting_of(world, decker, timer.subject)
    return _of_ice(world, decker, timer, timer.kind, danger=timer.kind == "rebuild") if found else None


def _launch(world: World, decker: Entity, timer: Timer) -> Moment | None:
    gate = world.find(timer.subject, Gate)
    if gate and gate.area:
        found = dossiers.sighting_of(world, decker, timer.subject)
        return _of_ice(world, decker, timer, "renew") if found else None
    return _of_ice(world, decker, timer, "launch", danger=True)


def _watched(world: World, decker: Entity, timer: Timer) -> Moment | None:
    """An inspection or a question shows only to a decker who has read the wires of the piece that makes it."""
    watcher = dossiers.sighting_of(world, decker, timer.by) if timer.by else None
    if watcher is None or not watcher.mapped:
        return None
    return _of_ice(world, decker, timer, timer.kind, danger=timer.kind == "ask")


def _order(world: World, decker: Entity, timer: Timer) -> Moment | None:
    is_told = prize_of(world, decker) == world.get(ROOT, Job).prize and not world.has(ROOT, Misled)
    if (timer.name in PRIZE_ORDERS and is_told) or _in_sight(world, decker, timer.subject):
        return Moment(timer.due_ms, "order", timer.name, world.get(timer.subject, System).name, danger=True)
    return None


def _reboot(world: World, decker: Entity, timer: Timer) -> Moment | None:
    known = dossiers.find_dossier(world, decker, timer.subject)
    return (
        Moment(timer.due_ms, "reboot", system=world.get(timer.subject, System).name) if known and known.down else None
    )


def _surge(world: World, decker: Entity, timer: Timer) -> Moment | None:
    victim = world.get(timer.subject, Surging).victim
    if victim == decker:
        return _of_ice(world, decker, timer, "surge", danger=True)
    moment = _of_ice(world, decker, timer, "strike")
    return evolve(moment, who=sides.name_of(world, victim)) if moment else None


def _fade(world: World, decker: Entity, timer: Timer) -> Moment | None:
    is_own = decker in (timer.subject, sides.principal(world, timer.subject))
    return Moment(timer.due_ms, "fade", who=sides.name_of(world, timer.subject)) if is_own else None


def _job(world: World, decker: Entity, timer: Timer) -> Moment | None:
    if not sides.is_player(world, decker):
        return None
    thing = world.find(timer.subject, Device) or world.find(timer.subject, File)
    if thing is None:
        return Moment(timer.due_ms, timer.name)
    return Moment(timer.due_ms, timer.name, thing.name, queries.name_of(world, thing.system))


def _capture(world: World, decker: Entity, timer: Timer) -> Moment | None:
    system = queries.name_of(world, timer.subject)
    return Moment(timer.due_ms, "capture", timer.name, system) if timer.by == decker else None


def _dissolve(world: World, decker: Entity, timer: Timer) -> Moment | None:
    wall = world.get(timer.subject, Dropped)
    system = queries.name_of(world, wall.system)
    return Moment(timer.due_ms, "dissolve", wall.program, system) if wall.by == decker else None


def _deadline(_world: World, decker: Entity, timer: Timer) -> Moment | None:
    if timer.kind in ("raid", "fuse", "expire") and timer.subject != decker:
        return None
    return Moment(timer.due_ms, timer.kind, timer.name, danger=timer.kind == "raid")


def _of_task(world: World, decker: Entity, task: Task, due_ms: int) -> Moment | None:
    """The moment of another decker's task. It uses only names that the observer knows, so that nothing leaks."""
    action, who, system = task.action, sides.name_of(world, task.actor), queries.name_of(world, task.system)
    if action.verb == "deliver" and _is_reported(world, decker, task.actor):
        return Moment(due_ms, "handover", "", system, danger=True, who=who)
    is_seen = contacts.is_in_sight(world, decker, task.actor)
    if task.subject == decker and action.verb in ("run", "rob"):
        return Moment(due_ms, "attack", _bare(action), system, danger=True, who=who if is_seen else UNKNOWN)
    if not is_seen:
        return None
    if action.verb == "go":
        return _move(world, decker, task, due_ms)
    if action.verb == "repair" and dossiers.sighting_of(world, decker, task.subject):
        return Moment(due_ms, "repair", dossiers.name_of(world, decker, task.subject), system, danger=True, who=who)
    return Moment(due_ms, "move", _bare(action), system, who=who)


def _of_chain(world: World, decker: Entity, timer: Timer, chain: Chain) -> list[Moment]:
    if not contacts.is_in_sight(world, decker, timer.subject):
        return []
    who, system = sides.name_of(world, timer.subject), queries.name_of(world, world.get(timer.subject, Place).system)
    aimed = [action.target == sides.name_of(world, decker) for action in chain.actions]
    return [
        Moment(timer.due_ms, "attack" if is_aimed else "move", _bare(action), system, is_aimed, who)
        for action, is_aimed in zip(chain.actions, aimed, strict=True)
    ]


def _of_turn(world: World, decker: Entity, timer: Timer) -> Moment | None:
    """The next turn of an opponent in sight who has no task under way."""
    other = timer.subject
    if not contacts.is_in_sight(world, decker, other) or queries.tasks_of(world, other):
        return None
    system = queries.name_of(world, world.get(other, Place).system)
    return Moment(timer.due_ms, "idle", "", system, who=sides.name_of(world, other))


def _of_arrival(world: World, decker: Entity, timer: Timer) -> Moment | None:
    post = world.get(timer.subject, Keeper)
    if sides.is_staff(world, decker) or not dossiers.sees_keeper_of(world, decker, post.system):
        return None
    is_here = world.get(decker, Place) == Place(post.system, post.area)
    who = world.get(timer.subject, Persona).name
    return Moment(timer.due_ms, "arrive", post.area, queries.name_of(world, post.system), is_here, who)


def _of_jacking_in(world: World, decker: Entity, timer: Timer) -> Moment | None:
    is_told = _is_reported(world, decker, timer.subject)
    return Moment(timer.due_ms, "jack-in", who=sides.name_of(world, timer.subject)) if is_told else None


def _is_reported(world: World, decker: Entity, other: Entity) -> bool:
    is_rival = world.has(other, Contract) and decker == world.get(ROOT, Job).player
    return is_rival and rivals.concerns_player(world, other)


def _bare(action: Action) -> str:
    return Action(action.verb, action.program).text


def _move(world: World, decker: Entity, task: Task, due_ms: int) -> Moment:
    who, system, here = sides.name_of(world, task.actor), queries.name_of(world, task.system), world.get(decker, Place)
    known, is_keeper = dossiers.find_dossier(world, decker, task.subject), sides.is_staff(world, task.actor)
    if task.subject != task.system:
        there = queries.name_of(world, task.subject) if known else UNKNOWN
        return Moment(due_ms, "call", there, system, danger=is_keeper and task.subject == here.system, who=who)
    area = task.target if known and known.surveyed else UNKNOWN
    return Moment(due_ms, "patrol", area, system, danger=is_keeper and here == Place(task.system, area), who=who)


_READERS: dict[str, Callable[[World, Entity, Timer], Moment | None]] = {
    "launch": _launch,
    "surge": _surge,
    "fuse": _deadline,
    "expire": _deadline,
    "order": _order,
    "corrode": _found_ice,
    "lapse": _found_ice,
    "rebuild": _found_ice,
    "inspect": _watched,
    "ask": _watched,
    "reboot": _reboot,
    "arrive": _of_arrival,
    "jack-in": _of_jacking_in,
    "turn": _of_turn,
    "fade": _fade,
    "job": _job,
    "capture": _capture,
    "dissolve": _dissolve,
    "audit": _deadline,
    "beat": _deadline,
    "raid": _deadline,
    "window": _deadline,
}
