"""The net as it really was, for after the run."""

from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.opponents import Story
from netrunner.rules import queries
from netrunner.rules.detection.components import Log
from netrunner.rules.files.components import File
from netrunner.rules.ice.components import Fake
from netrunner.rules.jobs.components import Misled
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier, FileNote, KnownMap
from netrunner.rules.net.components import Contents
from netrunner.rules.opponents import rivals
from netrunner.rules.opponents.components import Contract, Intent, Keeper, Persona


def all_known(played: World, decker: Entity) -> World:
    """A copy of the world in which the decker knows everything. What he had found keeps its name and order."""
    world = played.copy()
    world.remove(ROOT, Misled)
    systems = [world.get(entity, Dossier).system for entity in world.get(decker, KnownMap).dossiers.values()]
    for system in systems:
        contents, log = world.get(system, Contents), world.find(system, Log)
        for link in contents.links:
            systems += dossiers.chart(world, decker, link)
        for piece in contents.ice:
            is_fake = world.has(piece, Fake)
            dossiers.sight(world, decker, piece, measured=True, mapped=True, studied=True, unmasked=is_fake)
        files = tuple(FileNote(file, read=True, state=world.get(file, File).state) for file in contents.files)
        seen = {"scouted": True, "visited": True, "trust_known": True, "log_unsure": False}
        dossiers.amend(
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
    """What each keeper and rival did."""
    told = []
    for decker, persona in world.each(Persona):
        if keeper := world.find(decker, Keeper):
            system = keeper.system
        elif world.has(decker, Contract):
            system = world.get(rivals.wanted_by(world, decker), File).system
        else:
            continue
        deeds = tuple(deed.told for _, deed in world.each(Intent) if deed.who == decker)
        who = persona.name, persona.kind, persona.temper, persona.avatar
        told.append(Story(*who, queries.name_of(world, system), persona.fate, deeds))
    return tuple(told)
