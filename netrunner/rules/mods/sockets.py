"""Putting mods in a deck's sockets, and taking them from a beaten opponent."""

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.actions import Note
from netrunner.rules.deck import hardware, slots
from netrunner.rules.deck.components import Copy, Loadout
from netrunner.rules.files import storage
from netrunner.rules.files.components import File
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import sight
from netrunner.rules.mods import passives
from netrunner.rules.mods.components import Mods
from netrunner.rules.net.components import Place
from netrunner.rules.opponents import sides
from netrunner.rules.turns.components import RollKey
from netrunner.rules.turns.turn import Turn


def unless_fits(world: World, decker: Entity, mod: str) -> Note | None:
    mods = passives.mods_of(world, decker)
    if mod in mods.held:
        return Note("mod-held", mod)
    return Note("sockets-full") if len(mods.held) >= mods.sockets else None


def install(turn: Turn, decker: Entity, mod: str) -> None:
    turn.world.update(decker, Mods, held=(*turn.world.get(decker, Mods).held, mod))
    turn.tell(decker, "mod-found", mod=mod, text=content.mods()[mod].text)
    loadout, tier = turn.world.get(decker, Loadout), content.tiers()[turn.world.get(ROOT, Job).tier]
    if name := content.brought_by(mod, [copy.program for copy in (*loadout.slots, *slots.carried(loadout))]):
        slots.add_find(turn, decker, Copy(name, tier.program_skill + content.programs()[name].skill_shift, found=True))


def remove(turn: Turn, decker: Entity, mod: str) -> None:
    turn.world.update(decker, Mods, held=tuple(each for each in turn.world.get(decker, Mods).held if each != mod))


def seize(turn: Turn, victor: Entity, victim: Entity) -> None:
    """The player takes a beaten opponent's mods. One that has no socket falls where he stands, as a file."""
    world = turn.world
    for mod in passives.mods_of(world, victim).held if sides.is_player(world, victor) else ():
        remove(turn, victim, mod)
        if (obstacle := unless_fits(world, victor, mod)) is None:
            install(turn, victor, mod)
        elif obstacle.kind == "sockets-full":
            _drop(turn, victor, mod)


def _drop(turn: Turn, decker: Entity, mod: str) -> None:
    world, place, row = turn.world, turn.world.get(decker, Place), content.mods()[mod]
    size_ms = hardware.phase_ms(world, decker)
    file = File(place.system, place.area, mod, row.label, row.text, size_ms, kind="mod", grade="open", mod=mod)
    storage.put_back(world, world.spawn(file, RollKey(f"{world.get(place.system, RollKey).name}:{mod}")))
    turn.tell(decker, "mod-dropped", mod=mod)
    sight.look_around(turn, decker)
