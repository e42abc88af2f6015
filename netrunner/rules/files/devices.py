"""Switching devices and remote programs. A kind's row in `assets/devices.toml` names its effect."""

from collections.abc import Callable, Iterator

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.actions import Note
from netrunner.rules import queries
from netrunner.rules.detection import schedule
from netrunner.rules.detection.components import Alert
from netrunner.rules.files import draws, handling
from netrunner.rules.files.components import Device
from netrunner.rules.ice import damage
from netrunner.rules.ice.components import Ice
from netrunner.rules.jobs.components import Escort, Job
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.knowledge.components import KnownMap
from netrunner.rules.net import access, outages
from netrunner.rules.net.components import Contents, Owner, System
from netrunner.rules.opponents.components import Keeper
from netrunner.rules.turns.components import Task, Timer
from netrunner.rules.turns.offers import ActionContext, Offer, Verb
from netrunner.rules.turns.turn import Turn


def _offers(context: ActionContext) -> Iterator[Offer]:
    escort = context.world.find(ROOT, Escort)
    for entity in context.dossier.devices:
        offer = handling.offer(context, "switch", entity, context.phase_ms)
        if escort and entity in escort.devices:
            if (place := escort.devices.index(entity)) >= escort.passed:
                yield evolve(offer, notes=_cue_notes(escort, place, context.chosen_ms + offer.time_ms))
        elif entity not in context.dossier.used:
            yield evolve(offer, notes=(draws.device_gift(context.world, context.world.get(entity, Device)),))


def _cue_notes(escort: Escort, place: int, lands_ms: int) -> tuple[Note, ...]:
    if place == 0:
        return (Note("team-starts"),)
    hold_ms = content.rules().cue_hold_ms
    is_early = escort.started_ms is None or lands_ms + hold_ms < escort.started_ms + escort.after_ms[place]
    holds = Note("holds", amount=hold_ms)
    return (Note("too-early"), holds) if is_early else (holds,)


def _switch(turn: Turn, task: Task) -> None:
    world, device, escort = turn.world, turn.world.get(task.subject, Device), turn.world.find(ROOT, Escort)
    world.update(task.subject, Device, switched_ms=turn.now_ms)
    turn.tell(task.actor, "switched", device=device.label)
    if escort and task.subject in escort.devices:
        turn.publish("switched", task.subject)
        return
    used = dossiers.dossier(world, task.actor, task.system).used
    dossiers.amend(world, task.actor, task.system, used=(*used, task.subject))
    _EFFECTS[content.devices()[device.kind].effect](turn, task.actor, device)
    sight.look_around(turn, task.actor)


def _subject(device: Device) -> Entity:
    """The system that the device acts on: its own, unless it names another."""
    return device.system if device.about is None else device.about


def _owner(world: World, device: Device) -> Entity:
    return world.get(_subject(device), System).owner


def _survey(turn: Turn, decker: Entity, device: Device) -> None:
    world, owner = turn.world, turn.world.get(_owner(turn.world, device), Owner)
    found = dossiers.chart_way(world, decker, device.system, *owner.systems)
    turn.tell(decker, "surveyed", owner=owner.name)
    dossiers.tell_of(turn, decker, found)


def _diagnose(turn: Turn, decker: Entity, device: Device) -> None:
    """Reads the ice of the system that it names, or else of every neighbour."""
    world = turn.world
    if device.about is not None:
        dossiers.chart_way(world, decker, device.system, device.about)
        sight.read_all_ice(world, decker, device.about)
        turn.tell(decker, "exposed", system=queries.name_of(world, device.about))
        return
    charted = set(world.get(decker, KnownMap).links)
    for link in world.get(device.system, Contents).links:
        if link in charted:
            sight.read_all_ice(world, decker, queries.other_end(world, link, device.system))
    turn.tell(decker, "diagnosed", system=queries.name_of(world, device.system))


def _hinder(turn: Turn, decker: Entity, device: Device) -> None:
    world = turn.world
    owner = turn.world.get(_owner(turn.world, device), Owner)
    by_ms = content.rules().keeper_hindrance_ms
    for entity, keeper in world.each(Keeper):
        if keeper.system in owner.systems:
            world.update(entity, Keeper, delay_ms=keeper.delay_ms + by_ms)
            for key, timer in queries.timers(world, "arrive", entity):
                world.update(key, Timer, due_ms=timer.due_ms + by_ms)
    if world.get(ROOT, Job).target in owner.systems:
        schedule.push_back(turn, decker, by_ms, "keeper")
    turn.tell(decker, "hindered", owner=owner.name, in_ms=by_ms)


def _distract(turn: Turn, decker: Entity, device: Device) -> None:
    """Delays the schedule. Where there is none, the owner skips an audit instead."""
    owner = _owner(turn.world, device)
    if queries.timers(turn.world, "audit", ROOT):
        turn.world.update(owner, Alert, distracted=True)
        turn.tell(decker, "distracted", owner=turn.world.get(owner, Owner).name)
    schedule.push_back(turn, decker, content.rules().distraction_ms)


def _scramble(turn: Turn, decker: Entity, device: Device) -> None:
    hold_ms = content.rules().scrambler_ms
    dossiers.amend(turn.world, decker, device.system, trace_hold_ms=hold_ms)
    turn.tell(decker, "scrambled", system=queries.name_of(turn.world, device.system), in_ms=hold_ms)


def _black_out(turn: Turn, decker: Entity, device: Device) -> None:
    outages.slow(turn, decker, _subject(device), content.rules().blackout_percent)


def _disarm(turn: Turn, decker: Entity, device: Device) -> None:
    """Stops one piece, and leaves nothing for a keeper or a Regenerate to find."""
    world, piece, system = turn.world, device.piece, _subject(device)
    if piece is None:
        return
    damage.stop(turn, piece, "silenced", concealed=True)
    if dossiers.find_dossier(world, decker, system):
        dossiers.sight(world, decker, piece, measured=True)
    turn.tell(decker, "disarmed", program=world.get(piece, Ice).program, system=queries.name_of(world, system))


def _follow(turn: Turn, decker: Entity, device: Device) -> None:
    dossiers.tell_of(turn, decker, dossiers.chart_way(turn.world, decker, device.system, _subject(device)))
    access.grant(turn, decker, _subject(device), "user")


_EFFECTS: dict[str, Callable[[Turn, Entity, Device], None]] = {
    "survey": _survey,
    "diagnose": _diagnose,
    "hinder": _hinder,
    "distract": _distract,
    "follow": _follow,
    "scramble": _scramble,
    "black-out": _black_out,
    "disarm": _disarm,
}

SWITCH = Verb(_offers, _switch, handling.touch)
