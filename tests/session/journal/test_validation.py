"""Files whose checksums and types are right, and whose parts do not fit together."""

from functools import cache

import pytest

from netrunner import content
from netrunner.netgen.options import RunOptions
from netrunner.rules import version
from netrunner.rules.net.components import Place
from netrunner.rules.stored import STORED
from netrunner.rules.turns.actions import offers
from netrunner.session.journal.validation import REFERENCES, TASK_SUBJECTS, validate_world
from tests.cli.driving import netrunner
from tests.rules.wandering import rummaged
from tests.session.journal.test_schema import schema
from tests.session.practice.samples import game_after
from tests.session.racing.samples import forged


@cache
def with_every_part():
    def has_them(net):
        has_wall = any(
            content.does(piece.program, "walls-off") for each in net.systems.values() for piece in each.ice.values()
        )
        return has_wall and [each.kind for each in net.opponents] == ["sysop"]

    every = (RunOptions(f"parts {number}", tier=3, job="divert") for number in range(500))
    return next(options for options in every if has_them(options.net()))


@pytest.fixture
def save(tmp_path):
    with game_after(with_every_part(), "wait", "rewind", save=tmp_path / "run.jsonl") as game:
        return game.path


def first(table):
    return next(iter(table.values()))


def add_task(world, verb, subject=None, program=None, target=None):
    job, place = first(world["Job"]), first(world["Place"])
    action = {"verb": verb, "program": program, "target": target}
    task = {"actor": job["player"], "action": action, "system": place["system"], "started_ms": 0}
    world["Task"] = {"9000": task | {"subject": subject or place["system"]}}
    add_timer(world, "task", job["player"])


def add_timer(world, kind, subject, name=""):
    world["Timer"]["9000"] = {"kind": kind, "subject": subject, "due_ms": 1, "rank": 0, "name": name}


def add_draw(world, system, thing):
    world["Draw"] = {str(system): {"kind": "cash", "things": [thing]}}


def add_splice(world, piece, by):
    world["Spliced"] = {str(piece): {"by": by, "victim": None, "since_ms": 0}}


def add_reward(view, **changes):
    actions, gives = [{"verb": "download", "target": "till"}], [{"kind": "cash", "amount": 1}]
    view["systems"][1]["reward"] = {"actions": actions, "gives": gives, "area": "floor", "gone": False} | changes


def sysop(world):
    return world["Persona"][next(iter(world["Keeper"]))]


WORLDS = {
    "a task with no subject": lambda world: add_task(world, "run", 8999, "webster"),
    "a task with the wrong sort of subject": lambda world: add_task(world, "download"),
    "a task with no verb": lambda world: add_task(world, ""),
    "a task with no program": lambda world: add_task(world, "run"),
    "a walk to no area": lambda world: add_task(world, "go", target=""),
    "a timer with no task": lambda world: add_timer(world, "task", first(world["Job"])["player"]),
    "a turn for no decker": lambda world: add_timer(world, "turn", first(world["Job"])["target"]),
    "no such order": lambda world: add_timer(world, "order", first(world["Job"])["target"], "teapot"),
    "a keeper with no post": lambda world: world["Keeper"].popitem(),
    "a keeper with no mind": lambda world: world["Mind"].popitem(),
    "no such temper": lambda world: sysop(world).update(kind="sysop", temper="teapot"),
    "a doubt about no log": lambda world: first(world["Dossier"]).update(log_edited=True),
    "an area that is not there": lambda world: first(world["Place"]).update(area="vault"),
    "a line with a loop": lambda world: first(world["Line"])["systems"].extend(first(world["Line"])["systems"]),
    "no window": lambda world: world.pop("Timer"),
    "a file deleted by nobody": lambda world: first(world["File"]).update(deleted_by=9999),
    "no such tuning": lambda world: first(world["System"]).update(tuning=""),
    "lines that are never free": lambda world: first(world["System"]).update(busy_percent=100),
    "no clock": lambda world: world.pop("Clock"),
    "no contents": lambda world: world["Contents"].popitem(),
    "no fence": lambda world: world.pop("Fencing"),
    "no gate": lambda world: world.pop("Gate"),
    "no dossier": lambda world: first(world["Atlas"])["dossiers"].popitem(),
    "no line": lambda world: first(world["Line"]).update(systems=[]),
    "no such system": lambda world: first(world["Place"]).update(system=-1),
    "no such program": lambda world: first(world["Ice"]).update(program="teapot"),
    "no speed": lambda world: first(world["Deck"]).update(speed_index=0),
    "no such mod": lambda world: first(world["Mods"]).update(held=["teapot"]),
    "a file of no such mod": lambda world: first(world["File"]).update(mod="teapot"),
    "a keeper with no sockets": lambda world: world["Mods"].popitem(),
    "a task with no such mod": lambda world: add_task(world, "use", target="teapot"),
    "no such beat": lambda world: add_timer(world, "beat", 0, "teapot"),
    "a beat for no job": lambda world: add_timer(world, "beat", first(world["Job"])["target"], "wary"),
    "a draw of nothing that exists": lambda world: add_draw(world, first(world["Job"])["target"], 9999),
    "a draw on no system": lambda world: add_draw(world, 0, first(world["Job"])["prize"]),
    "a splice by nobody": lambda world: add_splice(world, next(iter(world["Ice"])), 9999),
    "a splice on no ice": lambda world: add_splice(world, 0, first(world["Job"])["player"]),
    "no such danger": lambda world: first(world["System"]).update(danger=4),
    "a band before home": lambda world: first(world["System"]).update(band=-1),
    "no such threat": lambda world: first(world["Job"]).update(threat="teapot"),
    "no such entity": lambda world: world["Clock"].update(x={"now_ms": 0}),
}
VIEWS = {
    "a task with no name": lambda view: view["timeline"][0].update(kind="task", name=""),
    "a move with no program": lambda view: view["timeline"][0].update(kind="move", name="run"),
    "no such order": lambda view: view["timeline"][0].update(kind="order", name="teapot"),
    "nowhere": lambda view: view.update(at="nowhere"),
    "a link to nowhere": lambda view: view["links"][0].update(to="nowhere"),
    "a system on no link": lambda view: view.update(links=[]),
    "no line": lambda view: view.update(line=[]),
    "no goal": lambda view: view["job"].update(goals=[]),
    "no such program": lambda view: view["deck"]["programs"][0].update(program="teapot"),
    "no such mod": lambda view: view["deck"].update(mods=["teapot"]),
    "sockets past counting": lambda view: view["deck"].update(sockets=10**9),
    "no such beat": lambda view: view["timeline"][0].update(kind="beat", name="teapot"),
    "a band far beyond the net": lambda view: view["systems"][1].update(band=10**9),
    "a draw that gives nothing": lambda view: add_reward(view, gives=[]),
    "no such gift": lambda view: add_reward(view, gives=[{"kind": "teapot"}]),
    "a gift of no such mod": lambda view: add_reward(view, gives=[{"kind": "mod", "name": "teapot"}]),
    "odds that are no number": lambda view: view["deck"].update(chain_odds=[float("nan")]),
}
LINES = {
    "a step first": lambda lines: lines.pop(1),
    "a rewind to no step": lambda lines: lines[3].update(step=9),
    "a patch past the end": lambda lines: lines[2]["view"].update({"systems/99/name": "x"}),
    "a patch into a number": lambda lines: lines[2]["view"].update({"body/x": 1}),
}


@pytest.mark.parametrize("name", WORLDS)
def test_a_world_with_a_part_missing_is_damage(name, save):
    file = forged(save, lambda lines: WORLDS[name](lines[1]["world"]))
    assert all(netrunner(command, file).is_refusal("is damaged") for command in ("resume", "review"))


@pytest.mark.parametrize("name", VIEWS)
def test_a_view_that_cannot_be_drawn_is_damage(name, save):
    file = forged(save, lambda lines: VIEWS[name](lines[1]["view"]))
    assert netrunner("export", "--format=cast", file).is_refusal("is damaged")


def test_the_parts_that_those_cases_spoil_are_sound_in_themselves(save):
    def add_them(lines):
        world, job = lines[1]["world"], first(lines[1]["world"]["Job"])
        add_draw(world, job["target"], job["prize"])
        add_splice(world, next(iter(world["Ice"])), job["player"])
        add_timer(world, "beat", 0, "wary")
        add_reward(lines[1]["view"])

    file = forged(save, add_them)
    assert [netrunner(*command, file).status for command in (["export", "--format=cast"], ["resume"])] == [0, 0]


@pytest.mark.parametrize("name", LINES)
def test_a_line_that_does_not_fit_is_damage_to_every_command(name, save):
    file = forged(save, LINES[name])
    assert all(netrunner(each, file).is_refusal("is damaged") for each in ("resume", "replay", "race", "export"))


def test_damage_that_a_later_step_covers_up_is_damage_to_a_review(save):
    def lose_the_luck_for_a_step(lines):
        lines[3]["step"], lines[3]["changes"]["Luck"] = 1, lines[1]["world"]["Luck"]
        lines[2]["changes"]["Luck"] = dict.fromkeys(lines[1]["world"]["Luck"])

    assert netrunner("review", forged(save, lose_the_luck_for_a_step)).is_refusal("is damaged")


@pytest.mark.parametrize("job", content.jobs())
def test_whatever_play_leads_to_is_valid(job):
    kinds = {name: kind for kind, name in STORED.items()}
    for run, _ in rummaged(job)[::5]:
        validate_world(world := run.world)
        for offer in (offer for decker, _ in world.each(Place) for offer in offers(world, decker)):
            allowed = [kinds[name] for name, verbs in TASK_SUBJECTS.items() if offer.action.verb in verbs.split()]
            assert any(world.has(offer.subject, kind) for kind in allowed or STORED), offer


def test_a_later_release_is_named_as_the_cause_of_a_word_that_is_unknown(save):
    def make_newer(lines):
        lines[0]["rules"] = version.RULES_VERSION + 1
        lines[1]["view"]["systems"][0]["security"] = "sealed"

    assert netrunner("replay", forged(save, make_newer)).is_refusal("Upgrade the game")


def test_every_field_that_is_checked_is_one_that_is_stored():
    stored = {line.split()[0] for line in schema()}
    assert {field for listed in REFERENCES.values() for field in listed.split()} - stored == set()
