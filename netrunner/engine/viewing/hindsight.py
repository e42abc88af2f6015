"""The net as it really was, for after the run."""

from netrunner.ecs import ROOT, Entity, World
from netrunner.engine import queries
from netrunner.engine.components import (
    Atlas,
    Contents,
    Contract,
    Deed,
    Dossier,
    File,
    FileNote,
    Keeper,
    Log,
    Misled,
    Persona,
    Sham,
)
from netrunner.engine.systems import contracts, knowledge
from netrunner.protocol.opponents import Story


def all_known(played: World, decker: Entity) -> World:
    """What was found keeps its name and its place in the order of discovery."""
    world = played.copy()
    world.remove(ROOT, Misled)
    systems = [world.get(entity, Dossier).system for entity in world.get(decker, Atlas).dossiers.values()]
    for system in systems:
        contents, log = world.get(system, Contents), world.find(system, Log)
        for link in contents.links:
            systems += knowledge.chart(world, decker, link)
        for piece in contents.ice:
            is_fake = world.has(piece, Sham)
            knowledge.sight(world, decker, piece, measured=True, mapped=True, studied=True, unmasked=is_fake)
        files = tuple(FileNote(file, read=True, state=world.get(file, File).state) for file in contents.files)
        seen = {"scouted": True, "visited": True, "trust_known": True, "log_unsure": False}
        knowledge.amend(
            world,
            decker,
            system,
            files=files,
            devices=contents.devices,
            evidence=len(log.on(decker)) if log else 0,
            **seen,
        )
    return world


def stories(world: World) -> tuple[Story, ...]:
    """Of each keeper and rival."""
    told = []
    for decker, persona in world.each(Persona):
        if keeper := world.find(decker, Keeper):
            system = keeper.system
        elif world.has(decker, Contract):
            system = world.get(contracts.wanted_by(world, decker), File).system
        else:
            continue
        deeds = tuple(deed.told for _, deed in world.each(Deed) if deed.who == decker)
        who = persona.name, persona.kind, persona.temper, persona.avatar
        told.append(Story(*who, queries.name_of(world, system), persona.fate, deeds))
    return tuple(told)
