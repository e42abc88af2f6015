"""Every kind of job, through each command that takes `--job`."""

import json

import pytest

from netrunner import content
from netrunner.netgen.options import RunOptions
from tests.cli.driving import netrunner, won

pytestmark = pytest.mark.parametrize("job", content.jobs())


def test_play_takes_it_and_it_can_be_won_in_json_and_in_lines(job):
    script = won(job)
    objects = netrunner(*script.arguments, "--json", typed=script.actions).objects
    first, last = objects[0]["view"]["job"], objects[-1]["view"]["job"]
    assert (first["kind"], first["done"], objects[-1]["outcome"]["result"]) == (job, False, "won")
    assert [goal["done"] for goal in last["goals"]] == [True] * len(last["goals"]) != []
    ran = netrunner(*script.arguments, "--plain", typed=script.actions)
    assert (ran.status, ran.out.isascii()) == (0, True)
    assert ran.out.endswith(f"Seed: {script.options.seed}\n")


@pytest.mark.parametrize("tier", [1, 5])
def test_net_shows_all_of_it_in_each_form(job, tier):
    net, arguments = RunOptions("1", tier, job=job).net(), ("net", "--seed=1", f"--tier={tier}", f"--job={job.upper()}")
    data = netrunner(*arguments, "--json").objects[0]
    text, dot = (netrunner(*arguments, "--format", form).out for form in ("text", "dot"))
    parts = {part: getattr(net.job, part) for part in ("kind", "twist", "fence", "mirror", "subscriber", "briefed")}
    assert data["job"].items() >= parts.items()
    assert [tuple(cue.values()) for cue in data["job"]["cues"]] == net.job.cues
    assert all(content.jobs()[job].order.split()[0] in form.split("\n\n")[0] for form in (text, dot))
    assert dot.count(" -- ") == len(data["links"]) == len(net.links)
    _job, bands, *paragraphs = text.split("\n\n")
    for system, shown, paragraph in zip(net.systems.values(), data["systems"], paragraphs, strict=True):
        assert f" {system.name} (" in bands.splitlines()[shown["band"]]
        assert [thing["name"] for thing in (*shown["files"], *shown["devices"])] == system.names_taken()
        assert all(f" {name} (" in paragraph for name in system.names_taken())


def test_sim_plays_it(job, tmp_path):
    ran = netrunner("sim", "--bot=novice", "--seeds=1", "--job", job, "--jobs=1", "--save", tmp_path / "runs", "--json")
    header, checkpoint, *_, end = map(json.loads, (tmp_path / "runs" / "1.jsonl").read_text().splitlines())
    assert (ran.status, header["options"]["job"], checkpoint["view"]["job"]["kind"]) == (0, job, job)
    assert end["type"] == "end"
