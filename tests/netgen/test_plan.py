"""Fields are copied by name, so one that is renamed on only one side would silently keep its default."""

import pytest
from attrs import fields_dict

from netrunner.content.nets import Holding, Role, WireRow
from netrunner.netgen.plan import DevicePlan, FilePlan, PiecePlan, SystemPlan
from netrunner.rules.files.components import Device, File
from netrunner.rules.ice.components import Wire
from netrunner.rules.net.components import System


def only_in(source, target):
    return fields_dict(source).keys() - fields_dict(target).keys()


@pytest.mark.parametrize(
    ("source", "target", "used_otherwise"),
    [
        (FilePlan, File, set()),
        (DevicePlan, Device, set()),
        (WireRow, Wire, {"on"}),
        (
            SystemPlan,
            System,
            {"patterns", "wires", "ice", "files", "devices", "keeper", "resident", "draw", "answers_threat"},
        ),
        (Role, PiecePlan, {"areas", "integral_on"}),
    ],
)
def test_each_field_is_copied_or_is_used_in_another_way(source, target, used_otherwise):
    assert only_in(source, target) == used_otherwise


def test_a_file_takes_these_fields_of_its_holding():
    copied = fields_dict(Holding).keys() - only_in(Holding, FilePlan)
    assert copied == {"kind", "grade", "download_ms", "edits", "admins_only", "exploit", "raid_ms"}
