"""What a paper gives: keys, clues to keys, and addresses. Open papers give it on sight."""

from netrunner import content
from netrunner.core.ecs import Entity
from netrunner.protocol.view import FLOOR
from netrunner.rules import queries
from netrunner.rules.files import draws
from netrunner.rules.files.components import File
from netrunner.rules.ice.components import Gate
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Keyring
from netrunner.rules.net import access
from netrunner.rules.net.components import Key, Place
from netrunner.rules.turns.turn import Turn


def skim(turn: Turn, decker: Entity) -> None:
    """Reads every open paper within reach that would set nothing off."""
    world, place = turn.world, turn.world.get(decker, Place)
    known = dossiers.dossier(world, decker, place.system)
    for note in known.files:
        file = world.get(note.file, File)
        if note.read or file.kind != "paper" or note.state != "intact" or file.area not in (FLOOR, place.area):
            continue
        is_open = content.rules().grades[file.grade].guests and not access.known_bar(world, known, Gate(file=note.file))
        if is_open and not draws.is_wired(world, note.file):
            dossiers.amend_note(world, decker, note.file, read=True, skimmed=True)
            learn_from(turn, decker, file)


def learn_from(turn: Turn, decker: Entity, file: File) -> None:
    world = turn.world
    for clue in (each for each in file.clues if each not in world.get(decker, Keyring).known):
        access.learn_of_key(world, decker, clue)
        key = world.get(clue, Key)
        system, holder = queries.name_of(world, key.system), queries.name_of(world, key.kept_at)
        turn.tell(decker, "clue", key=key.kind, door=key.door, system=system, holder=holder)
    for held in file.keys:
        access.take_key(turn, decker, held)
    dossiers.tell_of(turn, decker, dossiers.chart_way(world, decker, file.system, *file.addresses))
