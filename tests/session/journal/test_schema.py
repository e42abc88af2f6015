"""The names and defaults that journals and records store. Saves outlive releases, so none may change by accident.

A new field with a default is safe; any other change needs a migration. To accept a change:

    python -m tools.regenerate
"""

from pathlib import Path
from typing import get_args

from attrs import NOTHING, Factory, fields, has

from netrunner.career.turn import Secret
from netrunner.netgen.options import RunOptions
from netrunner.protocol.career import Life
from netrunner.protocol.events import Outcome, Roll
from netrunner.protocol.view import View
from netrunner.rules.stored import STORED
from netrunner.session.journal.lines import Race
from netrunner.session.racing.results import Result

SNAPSHOT = Path(__file__).with_name("schema.txt")


def classes_in(kind):
    if has(kind):
        yield kind
    for inner in [field.type for field in fields(kind)] if has(kind) else get_args(kind):
        yield from classes_in(inner)


def field_line(kind, field):
    default = field.default.factory() if isinstance(field.default, Factory) else field.default
    return f"{STORED.get(kind, kind.__name__)}.{field.name}" + ("" if default is NOTHING else f" = {default!r}")


def schema():
    tops = (*STORED, View, Life, Secret, RunOptions, Outcome, Roll, Race, Result)
    kinds = {kind for top in tops for kind in classes_in(top)}
    names = [STORED.get(kind, kind.__name__) for kind in kinds]
    return sorted(names + [field_line(kind, field) for kind in kinds for field in fields(kind)])


def test_what_is_stored_matches_the_snapshot():
    assert schema() == SNAPSHOT.read_text().splitlines(), __doc__
