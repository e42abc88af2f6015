"""A decker's own part of a preparation, supposed done, so that the action after it can be previewed."""

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.actions import Note
from netrunner.protocol.options import Option
from netrunner.rules.deck import slots
from netrunner.rules.deck.components import Loadout
from netrunner.rules.files import draws
from netrunner.rules.ice.components import Snared
from netrunner.rules.knowledge import dossiers
from netrunner.rules.mods.components import Mods
from netrunner.rules.net import movement
from netrunner.rules.net.components import Place, System
from netrunner.rules.turns.components import Clock


def after(world: World, decker: Entity, step: Option) -> World:
    """A copy in which the step has worked. No timer fires and nothing is seen, so it gives nothing away."""
    ahead, action = world.copy(), step.action
    ahead.update(ROOT, Clock, now_ms=world.get(ROOT, Clock).now_ms + step.time_ms)
    if (action.verb, step.about) == ("go", "system"):
        movement.stand_in(ahead, decker, _system_named(world, action.target))
    elif action.verb == "go":
        movement.stand_at(ahead, decker, action.target or "")
    elif (action.verb, step.about) == ("run", "ice"):
        _disarmed(ahead, decker, step)
    elif action.verb in ("load", "run"):
        ahead.put(decker, (_loaded if action.verb == "load" else _raised)(world.get(decker, Loadout), step))
    elif action.verb == "struggle":
        ahead.remove(decker, Snared)
    elif action.verb == "tailor":
        dossiers.amend(ahead, decker, _system_named(world, action.target), profiled=True)
    elif action.verb == "crack":
        known = dossiers.dossier(world, decker, world.get(decker, Place).system)
        things = (*(note.file for note in known.files), *known.devices)
        cracked = (each for each in things if draws.thing_of(world, each).name == action.target)
        dossiers.amend(ahead, decker, known.system, cracked=(*known.cracked, *cracked))
    if mods := world.find(decker, Mods):
        ahead.put(decker, _spent(mods, step))
    return ahead


def _system_named(world: World, name: str | None) -> Entity:
    return next(each for each, row in world.each(System) if row.name == name)


def _disarmed(world: World, decker: Entity, step: Option) -> None:
    """A piece is spliced or silenced, as far as the decker knows."""
    known = dossiers.dossier(world, decker, world.get(decker, Place).system)
    piece = next(each.ice for each in known.ice if dossiers.name_of(world, decker, each.ice) == step.action.target)
    if content.does(step.action.program, "splices"):
        victim = next((note.name for note in step.notes if note.kind == "turns-on"), None)
        dossiers.amend_sighting(world, decker, piece, spliced=True, splice_victim=victim)
    else:
        dossiers.amend_sighting(world, decker, piece, state="silenced")


def _loaded(loadout: Loadout, step: Option) -> Loadout:
    spare = next(each for each in slots.carried(loadout) if each.program == step.action.program)
    leaving = [note.name for note in step.notes if note.kind == "swaps-out"]
    return evolve(loadout, slots=(*(each for each in loadout.slots if each.program not in leaving), spare))


def _raised(loadout: Loadout, step: Option) -> Loadout:
    closed = [note.name for note in step.notes if note.kind == "closes"]
    return evolve(loadout, up=(*(each for each in loadout.up if each not in closed), step.action.program or ""))


def _spent(mods: Mods, step: Option) -> Mods:
    return evolve(
        mods,
        held=tuple(each for each in mods.held if (step.action.verb, step.action.target) != ("eject", each)),
        free_moves=mods.free_moves - (Note("free-move") in step.notes),
        primed=mods.primed and Note("primed") not in step.notes,
    )
