"""Which of a system's files and devices make up its draw."""

from netrunner import content
from netrunner.netgen.plan import DevicePlan, FilePlan, SystemPlan
from netrunner.protocol.view import DrawKind, FileKind, KeyKind

_BY_KEY: dict[KeyKind, DrawKind] = {"profile": "intel", "notes": "intel", "address": "shortcut"}
"""Any other key is a `key` draw."""
_BY_FILE: dict[FileKind, DrawKind] = {"mod": "mod", "program": "program", "exploit": "intel"}
_BY_DEVICE: dict[str, DrawKind] = {"survey": "intel", "diagnose": "intel", "scramble": "cover", "follow": "shortcut"}
"""Any other effect is a `lever`."""


def kind_of(thing: FilePlan | DevicePlan) -> DrawKind | None:
    if isinstance(thing, DevicePlan):
        return _BY_DEVICE.get(content.devices()[thing.kind].effect, "lever")
    if thing.keys:
        return _BY_KEY.get(thing.keys[0].kind, "key")
    return _BY_FILE.get(thing.kind) or ("cash" if thing.value else None)


def things_of(system: SystemPlan) -> list[str]:
    """The first thing that is of the draw's kind; for a mod, all of them, as a choice."""
    things: list[FilePlan | DevicePlan] = [*system.files, *system.devices]
    names = [each.name for each in things if system.draw and kind_of(each) == system.draw]
    return names if system.draw == "mod" else names[:1]


def mod_file(mod: str, area: str, download_ms: int) -> FilePlan:
    row = content.mods()[mod]
    return FilePlan(mod, row.label, area, row.text, download_ms, kind="mod", mod=mod)


def findable_mods(tier: int) -> list[str]:
    signatures = [kit.mod for kit in content.kits().values()]
    return [name for name, row in content.mods().items() if row.tier <= tier and name not in signatures]
