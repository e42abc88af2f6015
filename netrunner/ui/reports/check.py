"""A file that somebody wrote: which kind it is, and whether it is sound."""

from pathlib import Path

from netrunner.content import settings, toml_schema
from netrunner.netgen.scenario.schema import Scenario
from netrunner.session.practice import drills
from netrunner.session.preferences import module_names
from netrunner.text import themes
from netrunner.text.themes import LEAST_CONTRAST, faint_colours


def check_file(text: str, file: Path) -> str:
    """Raises BadFileError. The kind is the one that has most of the file's keys; on a tie, where it lies decides."""
    kinds = {Scenario: _scenario, themes.Theme: _module, settings.Settings: _settings}
    data, folder = toml_schema.toml_of(text), file.absolute().parent.name
    by_place = {settings.Settings: file.stem.casefold() == "settings", themes.Theme: folder == "modules"}
    if not data and not any(by_place.values()):
        problem = "it is empty, so nothing tells whether it is a scenario, a module or settings. Give it a key."
        raise toml_schema.BadFileError("", problem)
    known = {shape: toml_schema.keys_known(data, shape) for shape in kinds}
    # A scenario shares only `keys` with settings, and cannot be made of that alone.
    kind = max(
        kinds, key=lambda shape: (known[shape], by_place.get(shape, False), known[shape] and shape is not Scenario)
    )
    return kinds[kind](text, file)


def _scenario(text: str, _file: Path) -> str:
    return f"a sound scenario of {len(drills.checked_options(text).net().systems):,} systems."


def _module(text: str, file: Path) -> str:
    module = themes.parse(text, file.stem)
    faint = ", ".join(faint_colours(module))
    warning = f" Under a contrast of {LEAST_CONTRAST} to 1: {faint}." if faint else ""
    return f"a sound module, {module.label}.{warning}"


def _settings(text: str, _file: Path) -> str:
    if (name := settings.parse(text).module) not in module_names():
        raise toml_schema.unknown("module", name, "module", module_names())
    return "sound settings."
