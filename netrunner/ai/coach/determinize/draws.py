"""The draws of a determinized world, from what the view says that each gives."""

from attrs import evolve

from netrunner import content
from netrunner.netgen.plan import DevicePlan, FilePlan, KeyPlan, NetPlan, SystemPlan, door_to
from netrunner.protocol.actions import Note
from netrunner.protocol.view import FLOOR, VAULT, KeyKind, SystemView
from netrunner.rules.deck.components import Copy

_TAKING_MS = 1000
_KEYS: dict[str, tuple[KeyKind, str]] = {
    "password": ("password", FLOOR),
    "vault-password": ("password", VAULT),
    "admin": ("admin", FLOOR),
    "notes": ("notes", ""),
    "profile": ("profile", ""),
}
"""For a gift, the kind of key and what its gate guards. Any other paper is taken to hold nothing."""
_EFFECTS = {"expose": "diagnose", "delay": "distract"}


def add_to_plan(net: NetPlan, seen: SystemView) -> None:
    reward, system = seen.reward, net.systems[seen.name]
    if reward is None or reward.gone:
        return
    system.draw, area = seen.draw, system.area_or_floor(reward.area)
    for action, gift in zip(reward.actions, reward.gives, strict=True):
        name = action.target or ""
        if action.verb == "switch":
            device = _device(net, name, area, gift)
            system.devices = [
                evolve(device, grade=each.grade) if each.name == name else each for each in system.devices
            ]
            system.devices += [] if name in system.names_taken() else [device]
            continue
        if name not in system.names_taken():
            system.files.append(_file(name, area, action.verb, gift))
        file = next(each for each in system.files if each.name == name)
        file.keys = file.keys or _keys(net, system, gift)


def _device(net: NetPlan, name: str, area: str, gift: Note) -> DevicePlan:
    effect = _EFFECTS.get(gift.kind, gift.kind)
    kind = next(each for each, row in content.devices().items() if row.effect == effect)
    about = gift.name if gift.name in net.systems and gift.kind != "diagnose" else None
    if effect != "disarm":
        return DevicePlan(name, name, kind, area, about=about)
    piece = next((role for role, each in net.target.ice.items() if each.program == gift.name), None)
    return DevicePlan(name, name, kind, area, about=net.job.system, piece=piece)


def _file(name: str, area: str, verb: str, gift: Note) -> FilePlan:
    file = FilePlan(name, name, area)
    if verb == "read":
        return file
    file = evolve(file, download_ms=_TAKING_MS)
    match gift.kind:
        case "mod":
            return evolve(file, kind="mod", mod=gift.name)
        case "program":
            return evolve(file, kind="program", program=Copy(gift.name, gift.amount, found=True))
        case "exploit":
            return evolve(file, kind="exploit", exploit=gift.amount)
    return evolve(file, kind="commodity" if verb == "lift" else "data", value=gift.amount)


def _keys(net: NetPlan, holder: SystemPlan, gift: Note) -> list[KeyPlan]:
    if gift.kind not in _KEYS or gift.name not in net.systems:
        return []
    (kind, guarded), ice = _KEYS[gift.kind], net.systems[gift.name].ice
    gates = (
        role for role, each in ice.items() if each.guards == guarded and content.does(each.program, "asks-password")
    )
    opens = next(gates, None) if guarded else ""
    return [] if opens is None else [KeyPlan(kind, gift.name, door_to(guarded), opens, holder.name, gift.amount)]
