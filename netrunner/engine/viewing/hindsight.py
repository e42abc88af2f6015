"""The net as it really was, for after the run."""

from netrunner.ecs import ROOT, Entity, World
from netrunner.engine.components import Atlas, Contents, Dossier, File, FileNote, Log, Misled, Sham
from netrunner.engine.systems import knowledge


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
            world, decker, system, files=files, devices=contents.devices, evidence=log.evidence if log else 0, **seen
        )
    return world
