"""One dossier as a view of its system. It reads of the world only what never changes during a run."""

from typing import TypeAlias

from netrunner.core.ecs import Entity, World
from netrunner.protocol.view import UNKNOWN, DeviceView, FileView, IceView, LogView, SystemView, WireView
from netrunner.rules import queries
from netrunner.rules.detection.components import Log
from netrunner.rules.files import draws
from netrunner.rules.files.components import Device, Draw, File
from netrunner.rules.files.handling import is_cleared
from netrunner.rules.ice import player_ice
from netrunner.rules.ice.components import Gate, Ice, Wire, Wiring
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier, FileNote, Sighting
from netrunner.rules.net import access
from netrunner.rules.net.components import Owner, System
from netrunner.rules.opponents import sides

Viewed: TypeAlias = tuple[Dossier, SystemView]


def system_view(world: World, known: Dossier, prize: Entity | None, earlier: Viewed | None = None) -> SystemView:
    """It takes over the views of the pieces that have not changed since `earlier`."""
    system, log = world.get(known.system, System), world.find(known.system, Log)
    ice = _ice_views(world, known, earlier)
    # A lever can name a piece of a system that the decker has never reached.
    seen_areas = () if known.surveyed else (system.areas[0], *(piece.area for piece in ice))
    return SystemView(
        name=system.name,
        label=system.label,
        kind=system.kind,
        security=system.security,
        owner=world.get(system.owner, Owner).name,
        city=system.city,
        cover=system.cover,
        access=known.access,
        scouted=known.scouted,
        visited=known.visited,
        profiled=known.profiled,
        down=known.down,
        phase_ms=system.phase_ms if known.surveyed else None,
        complexity=system.complexity if known.surveyed else None,
        trusts=tuple(queries.name_of(world, peer) for peer in (*system.trusts, *known.poses))
        if known.trust_known
        else None,
        trusted_only=known.trust_known and system.trusted_only,
        areas=tuple(each for each in system.areas if known.surveyed or each in seen_areas),
        ice=ice,
        files=tuple(_file_view(world, known, note, is_prize=note.file == prize) for note in known.files),
        log=LogView(log.area, log.printed, known.evidence) if log and known.visited else None,
        ice_age_months=system.ice_age_months if known.surveyed else None,
        tuning=system.tuning if known.surveyed else None,
        devices=tuple(_device_view(world, known, device) for device in known.devices),
        lines=system.lines if known.surveyed else None,
        cores=system.cores if known.surveyed else None,
        hardened=system.hardened if known.surveyed else None,
        listed=system.listed,
        protocol=system.protocol,
        driver=known.driver,
        wrecked=known.wrecked,
        sifted=known.sifted,
        subscribers=tuple(queries.name_of(world, each) for each in system.subscribers if known.looked_up),
        footholds=known.footholds,
        notes=known.notes,
        exploit=known.exploit,
        band=system.band,
        lane=system.lane,
        danger=system.danger,
        draw=draw.kind if (draw := world.find(known.system, Draw)) else None,
        reward=draws.reward_view(world, known),
        trace_hold_ms=known.trace_hold_ms,
    )


def _ice_views(world: World, known: Dossier, earlier: Viewed | None) -> tuple[IceView, ...]:
    if earlier is None or _standpoint(earlier[0]) != _standpoint(known):
        return tuple([_ice_view(world, known, sighting) for sighting in known.ice])
    pieces = zip(known.ice, earlier[0].ice, earlier[1].ice, strict=True)
    return tuple([view if now is before else _ice_view(world, known, now) for now, before, view in pieces])


def _standpoint(known: Dossier) -> tuple[object, ...]:
    """What the view of a piece takes from its dossier, besides its own sighting."""
    return known.access, known.visited, [(each.ice, each.name) for each in known.ice]


def _ice_view(world: World, known: Dossier, sighting: Sighting) -> IceView:
    ice, gate = world.get(sighting.ice, Ice), world.find(sighting.ice, Gate)
    password = gate if queries.program_of(world, sighting.ice).gate == "password" else None
    runner = player_ice.runner_of(world, sighting.ice)
    wires = tuple(
        _wire_view(known, wire, whole=sighting.studied or known.access == "admin" or index in sighting.fired)
        for index, wire in enumerate(world.get(sighting.ice, Wiring).wires)
        if sighting.mapped or index in sighting.fired
    )
    return IceView(
        name=sighting.name,
        program=ice.program,
        area=ice.area,
        skill=ice.skill - sighting.worn if sighting.measured else None,
        state=sighting.state,
        wires=wires,
        mapped=sighting.mapped,
        studied=sighting.studied,
        corroding=sighting.corroding,
        misses=sighting.misses,
        guards=_guarded(world, known, sighting, gate) if gate else None,
        passed=gate is not None and access.is_passed(world, known, sighting),
        integral=gate is not None and gate.integral and sighting.mapped,
        lock=password.lock if password else None,
        rating=password.rating if password else None,
        run_by=None if runner is None else sides.name_of(world, runner),
        spliced=sighting.spliced,
        splice_victim=sighting.splice_victim,
    )


def _guarded(world: World, known: Dossier, sighting: Sighting, gate: Gate) -> str | None:
    if gate.file is not None:
        return world.get(gate.file, File).name
    # Where an outgoing line leads shows only from inside. A Codewall falls on the line that you came by.
    is_wall = queries.program_of(world, sighting.ice).gate == "wall"
    if sighting.link is not None and (is_wall or (known.visited and dossiers.routes(world, known))):
        return world.get(queries.other_end(world, sighting.link, known.system), System).name
    return gate.area


def _wire_view(known: Dossier, wire: Wire, *, whole: bool) -> WireView:
    def name(piece: Entity | None) -> str | None:
        sighting = known.sighting(piece)
        return None if piece is None else sighting.name if sighting else UNKNOWN

    if not whole:
        return WireView(wire.when, name(wire.launch), wire.order, name(wire.asks), unread=wire.conditional)
    conditions = wire.nth, wire.stranger, wire.min_alert, name(wire.alive)
    return WireView(wire.when, name(wire.launch), wire.order, name(wire.asks), False, *conditions)


def _file_view(world: World, known: Dossier, note: FileNote, *, is_prize: bool) -> FileView:
    file = world.get(note.file, File)
    return FileView(
        name=file.name,
        label=file.label,
        area=file.area,
        prize=is_prize,
        download_ms=file.download_ms,
        text=file.text if (note.read or file.kind != "paper") and not file.prize else None,
        copied=note.copied,
        value=file.value,
        program=file.program.program if file.program else None,
        kind=file.kind,
        grade=file.grade,
        cleared=is_cleared(known, note.file, file.grade),
        state=note.state,
        cipher=file.cipher,
        pad=file.pad,
        mod=file.mod,
    )


def _device_view(world: World, known: Dossier, entity: Entity) -> DeviceView:
    device = world.get(entity, Device)
    cleared = is_cleared(known, entity, device.grade)
    return DeviceView(device.name, device.label, device.kind, device.area, device.grade, cleared, entity in known.used)
