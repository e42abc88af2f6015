"""The other deckers as one of them knows them, and what a keeper's systems tell him."""

from collections.abc import Iterator
from typing import Any

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.minds import Lead, PostView
from netrunner.protocol.opponents import OpponentView, TripwireView
from netrunner.rules import queries
from netrunner.rules.deck import hardware
from netrunner.rules.deck.components import Decker, Loadout
from netrunner.rules.detection import presence, traces
from netrunner.rules.detection.components import Log, Tracing, Tripwire
from netrunner.rules.ice import player_ice
from netrunner.rules.ice.components import Dropped
from netrunner.rules.knowledge import dossiers
from netrunner.rules.mods import passives
from netrunner.rules.net.components import Place, System
from netrunner.rules.opponents import contacts, duels, intents, keepers, sides
from netrunner.rules.opponents.components import Contact, Contacts, Drone, Habits, Keeper, Mind, Persona, Standby
from netrunner.rules.opponents.verbs import stealable_files


def in_sight(world: World, decker: Entity) -> tuple[OpponentView, ...]:
    return tuple(_live(world, decker, each) for each in contacts.in_sight(world, decker))


def last_seen(world: World, decker: Entity) -> tuple[OpponentView, ...]:
    known = world.get(decker, Contacts).known
    return tuple(_remembered(world, decker, each) for each in known if not each.in_sight and not each.gone)


def drones(world: World, decker: Entity) -> Iterator[OpponentView]:
    for drone in sides.drones_of(world, decker):
        place, skill = world.get(drone, Place), world.get(drone, Decker).hacking
        seen = Contact(drone, place.system, place.area, queries.now_ms(world), skill, hardware.phase_ms(world, drone))
        yield _remembered(world, decker, seen, doing=world.get(drone, Mind).memory.why)


def tripwires(world: World, decker: Entity) -> Iterator[TripwireView]:
    for _, wire in world.each(Tripwire):
        if decker in (wire.by, *wire.seen_by):
            yield TripwireView(queries.name_of(world, wire.system), wire.area, mine=wire.by == decker)


def post_view(world: World, decker: Entity) -> PostView:
    persona, keeper, drone = world.get(decker, Persona), world.find(decker, Keeper), world.find(decker, Drone)
    if keeper is None:
        return PostView(persona.kind, persona.temper, order=drone.order if drone else "")
    beat = (*keepers.systems_kept(world, decker), world.get(decker, Place).system)
    logs = ((system, world.find(system, Log)) for system in beat)
    logged = (
        _lead(world, system, entry.area, entry.at_ms) for system, log in logs if log for entry in log.entries[-1:]
    )
    alarms = (piece for _, piece in world.each(Dropped) if content.programs()[piece.program].drops == "area")
    ringing = (
        _lead(world, alarm.system, alarm.area, queries.now_ms(world)) for alarm in alarms if alarm.system in beat
    )
    quarry = keepers.quarry_of(world, decker)
    habits = world.find(world.get(keeper.system, System).owner, Habits)
    return PostView(
        persona.kind,
        persona.temper,
        queries.name_of(world, keeper.system),
        order=keeper.area,
        evidence=max(logged, key=lambda lead: lead.at_ms, default=None),
        ringing=next(ringing, None),
        habits=habits.launches if habits and sides.kind_of(world, decker).rewires else {},
        quarry=_lead(world, quarry.system, quarry.area, queries.now_ms(world)) if quarry else None,
    )


def _lead(world: World, system: Entity, area: str, at_ms: int) -> Lead:
    return Lead(queries.name_of(world, system), area, at_ms)


def _remembered(world: World, decker: Entity, other: Contact, **live: Any) -> OpponentView:
    persona, known = world.get(other.who, Persona), dossiers.find_dossier(world, decker, other.system)
    own_traces = (each for trace, each in world.each(Tracing) if player_ice.runner_of(world, trace) == decker)
    tracing = next(own_traces, None)
    return OpponentView(
        name=persona.name,
        kind=persona.kind,
        system=queries.name_of(world, other.system),
        area=other.area if known and known.surveyed else "",
        skill=other.skill,
        phase_ms=other.phase_ms,
        side=persona.side,
        temper=persona.temper,
        avatar=persona.avatar,
        seen_ms=other.seen_ms,
        programs=other.programs,
        hails=other.hails,
        truce=other.truce,
        grudge=other.grudge,
        rooted=other.rooted,
        mods=passives.mods_of(world, other.who).held,
        trace_hops=traces.hops_left(world, tracing) if tracing and tracing.quarry == other.who else None,
        **live,
    )


def _live(world: World, decker: Entity, other: Contact) -> OpponentView:
    who, mind = other.who, world.find(other.who, Mind)
    doing = (
        mind.memory.why if mind and sides.is_player(world, decker) and intents.is_overheard(world, decker, who) else ""
    )
    live: dict[str, Any] = {"asleep": world.has(who, Standby), "doing": doing}
    if presence.is_monitored(world, decker, who) and (theirs := contacts.of(world, who, decker)):
        live["thinks_you_at"] = queries.name_of(world, theirs.system), theirs.area
    if other.close:
        live |= {
            "close": True,
            "sees_you": contacts.is_close(world, who, decker),
            "up": world.get(who, Loadout).up,
            "body": None if sides.kind_of(world, who).machine else world.get(who, Decker).body,
            "held": duels.is_held(world, who),
            "cargo": bool(stealable_files(world, who)),
        }
    return _remembered(world, decker, other, **live)
