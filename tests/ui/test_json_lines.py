"""The JSON protocol, over whole games."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from netrunner.ai.run import new_run
from netrunner.core.ecs import ROOT, NextEntity, World
from netrunner.core.luck import seed_key
from netrunner.session.messages import message
from tests.cli.driving import SCRIPTS, SHORT, netrunner

VIEW = {"stage": str, "at": str, "line": list, "body": int, "job": dict, "timeline": list, "systems": list}
OUTCOME = {"result": str, "clean": bool, "clock_ms": int, "ranked": bool, "ranked_ms": int | None}
ACTION = {"text": str, "verb": str, "program": str | None, "target": str | None, "time_ms": int}
EVENT = {"kind": str, "at_ms": int, "text": str}
ROLL = {"mine": bool, "success": bool, "odds": float | None}


def assert_shape(data, shape):
    assert all(isinstance(data[key], kind) for key, kind in shape.items()), data


def assert_net(data):
    for system in data["systems"]:
        assert_shape(system, {"name": str, "kind": str, "security": str, "ice": list})
        assert all(isinstance(piece["program"], str) for piece in system["ice"])
    names = [system["name"] for system in data["systems"]]
    assert len(set(names)) == len(names)
    assert all(link["from"] in names and link["to"] in names and link["hops"] >= 1 for link in data["links"])


def play(typed, script=SHORT):
    return netrunner(*script.arguments, "--json", typed=typed)


@pytest.mark.parametrize("script", SCRIPTS, ids=str)
def test_every_object_of_a_game_has_the_promised_keys(script):
    ran = play([*script.actions, "wait"], script)
    objects = ran.objects
    assert (ran.status, ran.err, len(objects)) == (0, "", len(script.actions) + 1)
    for each in objects:
        assert_shape(each["view"], VIEW)
        assert_net(each["view"])
        for event in each["events"]:
            assert_shape(event, EVENT | (ROLL if event["kind"] == "roll" else {}))
            assert event["at_ms"] <= each["clock_ms"]
        for action in each["actions"]:
            assert_shape(action, ACTION)
            assert action["odds"] is None or 0 <= action["odds"] <= 1
    assert all(each["actions"] and each["outcome"] is None for each in objects[:-1])
    assert objects[-1]["actions"] == []
    assert_shape(objects[-1]["outcome"], OUTCOME)
    assert script.options.seed not in ran.out
    assert str(seed_key(script.options.seed)) not in ran.out


def test_no_entity_id_shows_since_renumbering_them_changes_nothing(monkeypatch, home):
    def renumbered():
        world = World()
        world.put(ROOT, NextEntity(7000))
        return world

    usual = play(SHORT.actions)
    monkeypatch.setattr("netrunner.netgen.build.World", renumbered)
    assert play(SHORT.actions) == usual
    assert sum('"7001"' in save.read_text() for save in home.glob("saves/*")) == 1


@pytest.mark.parametrize("script", SCRIPTS, ids=str)
def test_every_listed_action_is_accepted(script):
    run = new_run(script.options)
    for turn, action in enumerate(script.actions):
        if turn % 3 == 0:
            for listed in message(run, ())["actions"]:
                assert run.act(listed["text"]).action == listed["text"]
        run = run.act(action).run


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (b"", "invalid"),
        (b"   ", "invalid"),
        (b"wiat", "invalid"),
        (b"wait +", "invalid"),
        (b"\xff\xfe\x00go", "invalid"),
        (b"\x1b[2J", "invalid"),
        (b"wait".ljust(1001), "invalid"),
        (b"wait".ljust(100_000) + b"wait", "invalid"),
        (b"go no-such-system", "illegal"),
        (b"unload", "invalid"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_a_bad_line_gets_one_refusal_and_changes_nothing(line, code):
    first, refusal, last = play(line + b"\nwait\n").objects
    assert refusal.keys() == {"error", "code", "candidates"}
    assert refusal["code"] == code
    assert refusal["error"].isprintable()
    assert [first, last] == play(["wait"]).objects


def test_an_action_that_could_mean_several_lists_them():
    first, refusal = play(["go"]).objects
    assert refusal["code"] == "ambiguous"
    assert refusal["candidates"] == [action["text"] for action in first["actions"] if action["verb"] == "go"]


def test_a_slip_of_the_fingers_names_what_was_meant():
    assert "wait" in play(["wiat"]).objects[1]["candidates"]


@pytest.mark.parametrize(
    "typed",
    [
        b"wait\r\njack out\r\n",
        b"\xef\xbb\xbfwait\njack out",
        b"  WAIT \n\tJack   Out\n",
        b"wait".ljust(1000) + b"\r\njack out\n",
    ],
    ids=["crlf", "bom", "case", "longest"],
)
def test_input_as_people_save_it_plays_the_same(typed):
    assert play(typed) == play(["wait", "jack out"])


_WORDS = ["go", "run", "recon", "stealth", "home", "+", "careful", "load", "close", "read", "log", "{0}", "all"]


@settings(max_examples=10)
@given(st.lists(st.lists(st.sampled_from(_WORDS), max_size=4).map(" ".join) | st.text(max_size=9), max_size=30))
def test_any_line_gets_exactly_one_answer(lines):
    ran = play([line.replace("\r", "").replace("\n", "") for line in lines])
    assert (ran.status, len(ran.objects)) == (0, len(lines) + 1)


def test_the_net_report_has_the_promised_keys():
    ran = netrunner("net", "--seed=1", "--tier=4", "--job=steal", "--json")
    data = json.loads(ran.out)
    assert_net(data)
    assert data["job"]["kind"] == "steal"
    assert [opponent["kind"] for opponent in data["opponents"]][:2] == ["sysop", "mid-range-ai"]
    assert ran == netrunner("net", "--seed=1", "--tier=4", "--job=steal", "--format=JSON")
