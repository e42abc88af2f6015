"""Scenarios play the same however they were saved, and say where they are wrong."""

import json
import re
import tomllib
import unicodedata

import pytest
import tomli_w
from attrs import fields, has
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from netrunner import content
from netrunner.ai.run import new_run
from netrunner.content.toml_schema import BadFileError, key_of
from netrunner.netgen.options import RunOptions
from netrunner.netgen.scenario import schema
from netrunner.session.journal import patches
from netrunner.session.practice import drills
from netrunner.ui.reports.net import as_scenario
from netrunner.ui.tui.run_ui import RunUI
from tests.cli.driving import Script, netrunner
from tests.docs.test_manual import ticked
from tests.session.practice.samples import DENTIST, game_after, played, scenario
from tests.ui.tui.seats import screen_of


@pytest.fixture
def saved(tmp_path):
    def save(text):
        path = tmp_path / "net.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return save


def story(run):
    return run.result, [(event.kind, event.at_ms, event.roll) for event in run.events]


def test_the_worked_example_is_sound_and_can_be_won(saved):
    assert netrunner("check", saved(DENTIST)).status == 0
    assert played(scenario()).result == "won"


def test_every_key_of_the_file_is_in_the_guide():
    sheets = [
        each
        for each in vars(schema).values()
        if isinstance(each, type) and has(each) and each.__module__ == schema.__name__
    ]
    named = {word for text in ticked("scenarios.md") for word in text.split(".")}
    assert {key_of(field.name) for sheet in sheets for field in fields(sheet)} - named == set()


@pytest.mark.parametrize("job", content.jobs())
@pytest.mark.parametrize("tier", [1, 3, 5])
def test_a_generated_net_written_out_is_the_same_world(job, tier):
    options = RunOptions(f"{job} {tier}", tier, "duelist", "d10", job)
    assert patches.world_patch(new_run(scenario(as_scenario(options))).world) == patches.world_patch(
        new_run(options).world
    )


def test_through_the_commands_it_gives_the_same_lines(saved):
    options, actions = ("--seed=harbour", "--tier=3"), Script("novice", RunOptions("harbour", 3)).actions
    file = saved(netrunner("net", *options, "--format=toml").out)
    ran = netrunner("play", "--scenario", file, "--json", typed=actions)
    assert ran.objects[-1]["outcome"] is not None
    assert ran.out == netrunner("play", *options, "--json", typed=actions).out


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text.replace("\n", "\n\n"),
        lambda text: text.replace("[systems.surgery]", "[Systems.SURGERY]").replace(
            '"three-strikes"', '"Three Strikes"'
        ),
        str.upper,
    ],
)
def test_it_plays_the_same_however_it_was_saved(saved, resave):
    actions = played(scenario()).actions
    clean, other = (
        netrunner("play", "--scenario", saved(text), "--json", typed=actions) for text in (DENTIST, resave(DENTIST))
    )
    assert clean.objects[-1]["outcome"]["result"] == "won"
    assert [each["actions"] for each in other.objects] == [each["actions"] for each in clean.objects]


def renamed(data, names):
    if isinstance(data, dict):
        return {
            names.get(key, key): value if key in ("kind", "program") else renamed(value, names)
            for key, value in data.items()
        }
    return (
        [renamed(each, names) for each in data]
        if isinstance(data, list)
        else names.get(data, data)
        if isinstance(data, str)
        else data
    )


def test_names_in_other_scripts_change_no_roll():
    text = as_scenario(RunOptions("scripts", 3, job="steal"))
    data = tomllib.loads(text)
    names = {name: f"Узел研究{number}" for number, name in enumerate(data["systems"]) if name != "home"}
    first, run, events = played(scenario(text)), new_run(scenario(tomli_w.dumps(renamed(data, names)))), []
    for action in first.actions:
        step = run.act(" ".join(names.get(word, word).upper() for word in action.split()))
        run, events = step.run, events + [(event.kind, event.at_ms, event.roll) for event in step.events]
    assert (run.outcome.result, events) == story(first)


def test_a_name_is_typed_in_any_unicode_form():
    game = game_after(
        scenario(DENTIST.replace("library", "Café Noir").replace("systems.Café Noir", 'systems."Café Noir"'))
    )
    game.act(unicodedata.normalize("NFD", "go CAFÉ-NOIR"))
    assert game.run.view.at == "café-noir"


@pytest.mark.parametrize("name", ["[red]a[/]", "\\u001b[2J", "研究所の図書館です", "{0}"])
def test_markup_escape_codes_and_wide_letters_show_as_text(saved, name):
    text = DENTIST.replace("systems.library", f'systems."{name}"').replace('"library"', f'"{name}"')
    shown, lines = (
        json.loads(f'"{name}"').replace("\x1b", "\\x1b"),
        netrunner("play", "--scenario", saved(text), "--plain", typed=["1"]).out,
    )
    screen = screen_of(RunUI(game_after(scenario(text)), set()))
    assert shown.casefold() in screen
    assert f"You are at {shown.casefold()}, with guest access." in lines
    assert "\x1b" not in screen + lines + netrunner("net", "--scenario", saved(text), "--format=dot").out


FAULTS = [
    ("ice_skill", "ice_skil", "systems.flat.ice_skil", "Did you mean `ice_skill`?"),
    ('launch = "trace"', 'launch = "trance"', "systems.surgery.wires[2].launch", "Did you mean `trace`?"),
    (', launch = "trace"', "", "systems.surgery.wires[2]", "either `launch` or `order`"),
    ('launch = "trace"', 'launch = "front-door"', "systems.surgery.wires[2].launch", "cannot be launched"),
    ("tier = 2", 'tier = "2"', "tier", "expected a whole number"),
    ("tier = 2", "tier = true", "tier", "expected a whole number"),
    ("tier = 2", "tier = 6", "tier", "from 1 to 5"),
    ("tier = 2", "tier = 2\nTier = 3", "Tier", "given twice"),
    ("tier = 2", "tier = ", "", "line 2"),
    ('links = ["home"]', 'links = "home"', "systems.library.links", "expected a list"),
    ('links = ["home"]', "", "systems.library", "no link leads here"),
    ('links = ["home"]', 'links = ["hone"]', "systems.library.links", "Did you mean `home`?"),
    ('"personal"', '"personel"', "systems.flat.kind", "Did you mean `person"),
    ('system = "surgery"\nprize', "prize", "job.system", "missing"),
    ('prize = "X-rays"', 'kind = "divert"', "job.fence", "needs this"),
    (
        '[keys.login]\nsystem = "surgery"',
        '[keys.login]\nsystem = "flat"',
        "systems.flat.files.diary.keys",
        "behind the lock",
    ),
    (
        'links = ["library"]\nice_skill',
        'links = ["surgery"]\nice_skill',
        "systems.flat.files.diary.keys",
        "behind the lock",
    ),
    (', keys = ["login"]', "", "keys.login", "nothing holds this key"),
    ('"X-rays"', '"C++"', "job.prize", "no `+`"),
    ("[opponents.porter]", "[opponents.flat]", "opponents.flat", "Rename him"),
    ("files.diary", "files.vault", "systems.flat: vault", "Rename it"),
    ("files.diary", 'files."a+b"', "systems.flat.files.a+b", "`+`"),
    ("ice.trace", "ice.tracer", "systems.surgery.ice.tracer", "Did you mean `trace`?"),
    ("[keys.login]", "".join(f"[systems.s{n}]\n" for n in range(2000)) + "[keys.login]", "systems", "at most 2,000"),
    (
        "ice.trace",
        "".join(f'ice.a{n}.program = "alarm"\n' for n in range(200)) + "ice.trace",
        "systems.surgery.ice",
        "at most 200",
    ),
]


@pytest.mark.parametrize(("sound", "wrong", "place", "cure"), FAULTS, ids=[f"{each[2]} {each[3]}" for each in FAULTS])
def test_a_fault_gets_its_place_and_its_cure(saved, sound, wrong, place, cure):
    assert sound in DENTIST
    file = saved(DENTIST.replace(sound, wrong))
    checked = netrunner("check", file, "--json")
    assert (checked.status, checked.objects[0]["place"]) == (1, place)
    assert cure in checked.objects[0]["problem"]
    assert netrunner("play", "--scenario", file).is_refusal(f"{file}: {place}")


def test_a_file_that_cannot_be_a_scenario_says_why(saved, tmp_path):
    assert "4 MB" in netrunner("check", saved(DENTIST + "#" * 4 * 2**20)).out
    assert "Save it again as UTF-8" in netrunner("check", saved(DENTIST.encode("utf-16"))).out
    assert netrunner("check", tmp_path / "none.toml").is_refusal("No such file")
    assert netrunner("play", "--scenario", saved(DENTIST), "--tier=1").is_refusal("cannot go with --tier")


def test_check_plays_a_drills_solution(saved):
    text = re.sub(r"par_ms = \d+", "par_ms = 10", drills.options_for("moat").scenario)
    assert "drill.par_ms: the solution misses it. Make it 9600" in netrunner("check", saved(text)).out


def test_kit_and_dice_replace_its_own_and_a_save_outlives_the_file(saved, tmp_path):
    file, save = saved(drills.options_for("moat").scenario), tmp_path / "run.jsonl"
    netrunner("play", "--scenario", file, "--kit=breaker", "--dice=d10", "--save", save, "--json")
    file.unlink()
    view = netrunner("resume", save, "--json").objects[0]["view"]
    assert (view["dice"], view["deck"]["specialty"]) == ("d10", "power")


def leaves(data, path=()):
    inner = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [found for key, value in inner for found in ((*path, key), *leaves(value, (*path, key)))]


WORDS = ("home", "hub", "lab", "vault", "login", "floor", "prize", "line", "public", "alarm", "codewall", "rival", "")


@settings(max_examples=150, phases=[Phase.generate])
@given(st.sampled_from(drills.names()), st.randoms(use_true_random=False))
def test_a_scenario_with_one_value_changed_is_refused_or_plays(name, luck):
    data = tomllib.loads(drills.options_for(name).scenario)
    del data["drill"]
    *path, last = luck.choice(leaves(data))
    table = data
    for key in path:
        table = table[key]
    table[last] = luck.choice([*WORDS, 0, 1, 30, True, [], {}, [luck.choice(WORDS)]])
    try:
        options = scenario(tomli_w.dumps(data))
    except BadFileError as error:
        assert error.place  # noqa: PT017
    else:
        assert played(options, "novice").result in ("won", "walked", "late", "arrested", "flatlined")
