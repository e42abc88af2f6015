"""A scenario's draws, mods, bands and schedule."""

import json
from typing import get_args

import pytest

from netrunner.ai.run import new_run
from netrunner.content.toml_schema import BadFileError
from netrunner.netgen.options import RunOptions
from netrunner.protocol.view import DrawKind
from netrunner.session.journal import patches
from netrunner.ui.reports.net import as_scenario
from tests.cli.driving import netrunner


def text(top="", job="", hub="", lab=""):
    return f"""tier = 3
dice = "none"
{top}
[job]
system = "lab"
{job}
[systems.hub]
kind = "public-service"
links = ["home"]
{hub}
[systems.lab]
links = ["hub"]
ice.trace = {{}}
{lab}
"""


def worlds_match(options):
    exported = RunOptions.of_scenario(as_scenario(options))
    return patches.world_patch(new_run(exported).world) == patches.world_patch(new_run(options).world)


@pytest.mark.parametrize("kind", get_args(DrawKind))
def test_a_draw_with_nothing_behind_it_gets_a_thing_that_can_be_taken_and_exported(kind):
    options = RunOptions.of_scenario(text(hub=f'draw = "{kind}"\nfiles.memo = {{ text = "Nothing." }}'))
    run = new_run(options).act("go hub").run
    run = run.act(run.view.here.reward.actions[0].text).run
    while run.view.tasks:
        run = run.act("wait").run
    assert (run.view.here.draw, run.view.here.reward.gone) == (kind, True)
    assert worlds_match(options)


def test_a_draw_that_has_its_thing_gets_no_other():
    net = RunOptions.of_scenario(text(hub='draw = "cash"\nfiles.till = { value = 5 }')).net()
    assert net.systems["hub"].names_taken() == ["till"]


def test_a_shortcut_by_default_gives_the_address_of_the_systems_camouflaged_line():
    top = 'links = [{ from = "hub", to = "annex", kind = "camouflaged" }]'
    run = new_run(RunOptions.of_scenario(text(top, hub='draw = "shortcut"', lab='[systems.annex]\nlinks = ["lab"]')))
    for action in ("go hub", "read directory", "go annex"):
        run = run.act(action).run
    assert run.view.at == "annex"


def test_every_new_key_survives_an_export():
    options = RunOptions.of_scenario(
        text(
            'mods = ["carrion"]',
            'charted = true\nthreat = "trace"\nstaff_login_ms = 4000\nschedule = [{ kind = "wary", at_ms = 900 }]',
            'band = 2\nlane = 1\ndanger = 0\ndraw = "lever"\nanswers_threat = true\n'
            'devices.plug = { kind = "kill-switch", about = "lab", piece = "trace" }',
            '[opponents.voss]\nkind = "sysop"\nmod = "reflex"',
        )
    )
    assert "carrion" in new_run(options).view.deck.mods
    assert worlds_match(options)


def test_a_mod_given_as_an_option_is_exported():
    written = netrunner("net", "--seed=a", "--mod=carrion", "--format=toml").out
    assert "carrion" in new_run(RunOptions.of_scenario(written)).view.deck.mods


@pytest.mark.parametrize(
    ("parts", "place", "says"),
    [
        ({"top": 'mods = ["carion"]'}, "mods", "carrion"),
        ({"hub": 'draw = "mods"'}, "systems.hub.draw", "mod"),
        ({"hub": "danger = 4"}, "systems.hub.danger", "3"),
        ({"hub": "band = 0"}, "systems.hub.band", "home"),
        ({"hub": "band = 1\nlane = 0", "lab": "band = 1\nlane = 0"}, "systems.lab.lane", "hub has this lane"),
        ({"hub": "answers_threat = true"}, "systems.hub.answers_threat", "job.threat"),
        ({"hub": 'files.patch = { kind = "mod" }'}, "systems.hub.files.patch.mod", "names its mod"),
        ({"hub": 'files.patch = { kind = "data", mod = "carrion" }'}, "systems.hub.files.patch.mod", "no other kind"),
        ({"hub": 'devices.plug = { kind = "kill-switch" }'}, "systems.hub.devices.plug.piece", "missing"),
        ({"hub": 'devices.plug = { kind = "kill-switch", about = "lab", piece = "trac" }'}, "systems.hub", "trace"),
        ({"hub": 'devices.door = { kind = "door", piece = "trace" }'}, "systems.hub.devices.door.piece", "kill-switch"),
        ({"lab": 'draw = "key"'}, "systems.lab.draw", "Add a file"),
        ({"lab": '[systems.home]\ndraw = "cash"'}, "systems.home.draw", "home has no draw"),
        ({"job": 'threat = "sever"'}, "job.threat", "no such ice"),
        ({"job": 'charted = "yes"'}, "job.charted", "true"),
        ({"job": 'schedule = [{ kind = "warry", at_ms = 1 }]'}, "job.schedule", "wary"),
        ({"job": 'window_ms = 5000\nschedule = [{ kind = "wary", at_ms = 5000 }]'}, "job.schedule", "shuts at 5,000"),
    ],
)
def test_a_fault_is_named_with_its_place(parts, place, says):
    with pytest.raises(BadFileError) as caught:
        RunOptions.of_scenario(text(**parts))
    assert caught.value.place.startswith(place)
    assert says in caught.value.problem


def test_the_report_has_bands_dangers_draws_and_the_schedule():
    net = RunOptions("report", 3).net()
    data = json.loads(netrunner("net", "--seed=report", "--tier=3", "--json").out)
    shown = [(each["band"], each["danger"], each["draw"]) for each in data["systems"]]
    assert shown == [(each.band, each.danger, each.draw) for each in net.systems.values()]
    assert data["job"]["schedule"] == [{"kind": beat.kind, "at_ms": beat.at_ms} for beat in net.job.schedule]
    lines = netrunner("net", "--seed=report", "--tier=3").out.splitlines()
    assert sum(line.startswith("Band ") for line in lines) == net.target.band + 1
    assert any(line.startswith("Schedule: keeper at") for line in lines)


@pytest.mark.parametrize(("job", "mark"), [("unmask", "rival"), ("liberate", "free-ai")])
def test_the_report_names_whom_the_job_is_about(job, mark):
    name = next(each.name for each in RunOptions("report", 4, job=job).net().opponents if each.kind == mark)
    assert f" {name}" in netrunner("net", "--seed=report", "--tier=4", f"--job={job}").out.splitlines()[0]
