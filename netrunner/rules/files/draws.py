"""A system's draw: which things make it up, how it is shown, and how it is lost."""

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import LOGIN, VAULT, FileKind, RewardView
from netrunner.rules import queries
from netrunner.rules.files import storage
from netrunner.rules.files.components import Device, Draw, File
from netrunner.rules.ice.components import Ice
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.net.components import Contents, Key
from netrunner.rules.opponents import sides
from netrunner.rules.turns import tasks
from netrunner.rules.turns.turn import Turn

_VERBS: dict[FileKind, str] = {"paper": "read", "commodity": "lift", "record": "alter"}
"""Any other file is downloaded."""


def thing_of(world: World, entity: Entity) -> File | Device:
    return world.find(entity, File) or world.get(entity, Device)


def is_drawn(world: World, entity: Entity) -> bool:
    draw = world.find(thing_of(world, entity).system, Draw)
    return draw is not None and entity in draw.things


def is_wired(world: World, entity: Entity) -> bool:
    """Whether touching it fires its system's `touch` wires."""
    thing = thing_of(world, entity)
    return isinstance(thing, Device) or thing.area == VAULT or is_drawn(world, entity)


def remove_files(turn: Turn, system: Entity) -> bool:
    """Takes what is left of the draw off its system. Returns whether there was any."""
    world, draw = turn.world, turn.world.find(system, Draw)
    left = [each for each in world.get(system, Contents).files if draw and each in draw.things]
    for decker in sides.intruders(world):
        tasks.abort(turn, decker, lambda task: task.subject in left)
    for file in left:
        storage.take_out(world, file)
    return bool(left)


def erase(turn: Turn, system: Entity) -> None:
    world, draw = turn.world, turn.world.find(system, Draw)
    wanting = [
        each
        for each in dossiers.callers(world, system)
        if draw and not is_gone(draw, dossiers.dossier(world, each, system))
    ]
    if remove_files(turn, system):
        for decker in wanting:
            turn.tell(decker, "draw-erased", system=queries.name_of(world, system))


def is_gone(draw: Draw, known: Dossier) -> bool:
    is_spent = any(note.file in draw.things and (note.read or note.state == "altered") for note in known.files)
    return known.draw_gone or is_spent or any(each in known.used for each in draw.things)


def reward_view(world: World, known: Dossier) -> RewardView | None:
    draw = world.find(known.system, Draw)
    if draw is None or not draw.things:
        return None
    things = [thing_of(world, each) for each in draw.things]
    verbs = ("switch" if isinstance(each, Device) else _VERBS.get(each.kind, "download") for each in things)
    actions = tuple(Action(verb, target=each.name) for verb, each in zip(verbs, things, strict=True))
    gives = tuple(device_gift(world, each) if isinstance(each, Device) else _file_gift(world, each) for each in things)
    return RewardView(actions, gives, things[0].area, is_gone(draw, known), draw.answers_threat)


def device_gift(world: World, device: Device) -> Note:
    """What switching it would do."""
    effect, rules = content.devices()[device.kind].effect, content.rules()
    if device.piece is not None:
        return Note(effect, world.get(device.piece, Ice).program)
    if effect == "diagnose" and device.about is not None:
        return Note("expose", queries.name_of(world, device.about))
    if effect == "distract" and not queries.timers(world, "audit", ROOT):
        return Note("delay", amount=rules.distraction_ms)
    amounts = {"hinder": rules.keeper_hindrance_ms, "scramble": rules.scrambler_ms}
    return Note(effect, queries.name_of(world, device.about or device.system), amounts.get(effect, 0))


def _file_gift(world: World, file: File) -> Note:
    if file.mod:
        return Note("mod", file.mod)
    if file.program:
        return Note("program", file.program.program, file.program.skill)
    if file.keys:
        key = world.get(file.keys[0], Key)
        kind = "vault-password" if key.kind == "password" and key.door != LOGIN else key.kind
        return Note(kind, queries.name_of(world, key.system), key.strength)
    return Note("exploit", amount=file.exploit) if file.exploit else Note("cash", amount=file.value)
