"""Changing a file's state, removing it from its system, putting it back, and cashing it in."""

from netrunner.core.ecs import Entity, World
from netrunner.protocol.view import FileState
from netrunner.rules.deck.components import Decker
from netrunner.rules.files.components import Draw, File, Haul
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import Contents
from netrunner.rules.turns.turn import Turn


def set_state(world: World, file: Entity, state: FileState, by: Entity | None = None) -> None:
    world.update(file, File, state=state, deleted_by=by if state == "deleted" else None)
    for decker, _ in world.each(Decker):
        dossiers.amend_note(world, decker, file, state=state)


def take_out(world: World, file: Entity) -> None:
    system = world.get(file, File).system
    world.update(system, Contents, files=tuple(each for each in world.get(system, Contents).files if each != file))
    for decker, _ in world.each(Decker):
        if known := dossiers.find_dossier(world, decker, system):
            dossiers.amend(world, decker, system, files=tuple(note for note in known.files if note.file != file))
    _note_draw(world, file, is_gone=True)


def put_back(world: World, file: Entity) -> None:
    system = world.get(file, File).system
    world.update(system, Contents, files=(*world.get(system, Contents).files, file))
    _note_draw(world, file, is_gone=False)


def _note_draw(world: World, file: Entity, *, is_gone: bool) -> None:
    system = world.get(file, File).system
    draw = world.find(system, Draw)
    for decker, _ in world.each(Decker) if draw and file in draw.things else ():
        if dossiers.find_dossier(world, decker, system):
            dossiers.amend(world, decker, system, draw_gone=is_gone)


def cash_in(turn: Turn, decker: Entity, file: File, cut_percent: int = 0) -> None:
    """Adds a file's value, less any cut, to the decker's loot."""
    value = file.value * (100 - cut_percent) // 100
    turn.world.update(decker, Haul, loot=turn.world.get(decker, Haul).loot + value)
    if file.prize:
        turn.tell(decker, "delivered" if file.kind == "commodity" else "downloaded", file=file.label)
    else:
        turn.tell(decker, "looted", file=file.label, value=value)
