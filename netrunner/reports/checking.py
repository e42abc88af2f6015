"""A file that somebody wrote: which kind it is, and whether it is sound."""

from pathlib import Path

from netrunner.content import by_hand, settings
from netrunner.host.preferences import module_names
from netrunner.narration import modules
from netrunner.narration.contrast import LEAST_CONTRAST, faint_colours
from netrunner.netgen.scenario.shape import Scenario
from netrunner.training import scripts


def verdict(text: str, file: Path) -> str:
    """Raises BadFileError. The kind is the one that has most of the file's keys; on a tie, where it lies decides."""
    kinds = {Scenario: _scenario, modules.Module: _module, settings.Settings: _settings}
    by_place = {settings.Settings: file.stem.casefold() == "settings", modules.Module: file.parent.name == "modules"}
    kind = max(kinds, key=lambda shape: (by_hand.keys_known(text, shape), by_place.get(shape, False)))
    return kinds[kind](text, file)


def _scenario(text: str, _file: Path) -> str:
    return f"a sound scenario of {len(scripts.checked(text).net().systems):,} systems."


def _module(text: str, file: Path) -> str:
    module = modules.parse(text, file.stem)
    faint = ", ".join(faint_colours(module))
    return f"a sound module, {module.label}." + f" Under a contrast of {LEAST_CONTRAST} to 1: {faint}." * bool(faint)


def _settings(text: str, _file: Path) -> str:
    if (name := settings.parse(text).module) not in module_names():
        raise by_hand.unknown("module", name, "module", module_names())
    return "sound settings."
