"""Turns a world that was stored under rules version 1 into one of today's.

It keeps its net, its window and its repeating audit, and gains no schedule and no draws. A view needs nothing: the
fields that it has lost are passed over, and those that it has gained have defaults.
"""

from collections import defaultdict
from typing import Any

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.netgen import usual_grades
from netrunner.rules.deck.components import Loadout
from netrunner.rules.detection.components import Alert, Log
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge.components import Dossier, KnownMap
from netrunner.rules.mods.components import Mods
from netrunner.rules.net.components import Line, Link, System
from netrunner.rules.turns.components import Tries
from netrunner.session.journal.patches import Tables

_OLD_NAME, _NEW_NAME = "log_unsure", "log_edited"
_EFFORTS = "effort>"
"""Strain was counted among the misses."""


def with_new_names(layer: Tables) -> Tables:
    """A stored world, or a step's changes, with today's name for each field."""
    return {**layer, "Dossier": _renamed(layer["Dossier"], depth=2)} if "Dossier" in layer else layer


def _renamed(data: Any, depth: int) -> Any:
    """The name ends a path, or is a key of the whole component."""
    if not (depth and isinstance(data, dict)):
        return data
    return {key.replace(_OLD_NAME, _NEW_NAME): _renamed(value, depth - 1) for key, value in data.items()}


def upgraded(stored: World) -> World:
    """`stored` must be valid, and is not changed. Only under version 1 did the player have no sockets."""
    player = stored.get(ROOT, Job).player
    if stored.has(player, Mods):
        return stored
    world = stored.copy()
    for decker, _ in world.each(Loadout):
        missed = {key: count for key, count in world.get(decker, Tries).missed.items() if not key.startswith(_EFFORTS)}
        world.update(decker, Tries, missed=missed)
        world.put(decker, Mods((), content.rules().sockets))
        _show_erased_logs(world, decker)
    for owner, alert in world.each(Alert):
        world.update(owner, Alert, caused=max(0, alert.level - alert.least))
    _grade_systems(world, home=world.get(player, Line).systems[0])
    return world


def _show_erased_logs(world: World, decker: Entity) -> None:
    """The result of an Erase used to be hidden until the log was read."""
    for entity in world.get(decker, KnownMap).dossiers.values():
        known = world.get(entity, Dossier)
        if known.log_edited and (log := world.find(known.system, Log)):
            world.update(entity, Dossier, evidence=len(log.on(decker)))


def _grade_systems(world: World, home: Entity) -> None:
    lines = defaultdict[Entity, list[tuple[Entity, bool]]](list)
    for _, link in world.each(Link):
        for end, other in (link.ends, link.ends[::-1]) if link.kind != "dialled" else ():
            lines[end].append((other, link.camouflaged))
    bands = usual_grades.bands(home, lines)
    for entity, system in world.each(System):
        world.update(entity, System, band=bands.get(entity, 0), danger=usual_grades.DANGERS[system.security])
