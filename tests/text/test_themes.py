"""The shipped modules, and those that players write."""

import json
import re
from typing import get_args

import pytest
from attrs import evolve

from netrunner import content
from netrunner.content.toml_schema import BadFileError
from netrunner.netgen.options import RunOptions
from netrunner.protocol.events import Event
from netrunner.session.game import Game
from netrunner.session.preferences import Preferences
from netrunner.session.replay import Replay
from netrunner.text import themes
from netrunner.text.narration import SLOT, NarratedEvent, narrate, slots_of, templates, themed_text, wordings
from netrunner.text.themes import SHIPPED, shipped, vocabulary_of
from netrunner.text.vocabulary import reword, using_vocabulary
from netrunner.ui.tui.appearance import Terminal, appearance_of
from netrunner.ui.tui.stage.stage import Stage
from tests.cli.driving import SCRIPTS, netrunner
from tests.copies import ROOT
from tests.ui.tui.pilot import shown
from tests.ui.tui.seats import app_of, prose, screen_of, turns_of

THEMED = SHIPPED[1:]
RECORDINGS = sorted((ROOT / "saves").glob("tier-*.jsonl"))


def in_words_of(module, event):
    told = narrate(event)
    with using_vocabulary(vocabulary_of(module)):
        return themed_text(told)


def test_every_event_has_a_name_of_its_own():
    assert len(templates()) == sum(len(each.texts) or 1 for each in wordings().values())


@pytest.mark.parametrize("name", THEMED)
def test_a_shipped_module_lacks_no_name_and_no_event(name):
    module, usual = shipped(name), shipped("marquee")
    assert set(module.names.programs) == set(content.programs())
    assert set(module.names.systems) == set(content.system_tables().kinds)
    assert set(module.names.opponents) | set(content.programs()) >= set(content.opponents().kinds)
    assert set(module.events) == set(templates())
    assert [event for event, texts in module.events.items() if texts == usual.events.get(event)] == []
    for part in ("label", "summary", "danger", "companion", "voice", "dark", "light", "glyphs"):
        assert getattr(module, part) != getattr(usual, part)


@pytest.mark.parametrize("name", THEMED)
def test_no_name_stands_for_two_things(name):
    names = list(vocabulary_of(shipped(name)).names.values())
    assert len(set(names)) == len(names)
    assert set(names) & {each.label for each in content.programs().values()} == set()


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_module_is_whole_and_its_wordings_keep_every_fact(name):
    module = shipped(name)
    assert set(module.dark) == set(module.light) == set(get_args(themes.ColourRole))
    assert set(module.glyphs) == set(get_args(themes.Glyph))
    assert len(set(module.glyphs.values())) == len(module.glyphs)
    assert len(module.danger) == 3
    for event, texts in module.events.items():
        for text in texts:
            assert {slot["name"] for slot in SLOT.finditer(text)} == set(slots_of(templates()[event])), text


@pytest.mark.parametrize("name", SHIPPED)
def test_the_commonest_events_have_several_wordings(name):
    commonest = "connected", "scouted", "systems-seen", "entered", "roll-webster-won", "roll-webster-lost"
    assert [event for event in commonest if len(shipped(name).events.get(event, ())) < 2] == []


@pytest.mark.parametrize("name", THEMED)
def test_every_event_of_a_recording_is_retold(name):
    with using_vocabulary(vocabulary_of(shipped(name))):
        for told in (each for path in RECORDINGS for each in Replay.open(path).events):
            assert themed_text(told) != told.text
            assert "{" not in themed_text(told)


@pytest.mark.parametrize("name", THEMED)
def test_an_event_with_any_fact_lost_or_changed_can_be_shown(name):
    events = {(each.kind, *each.facts): each for path in RECORDINGS for each in Replay.open(path).events}
    with using_vocabulary(vocabulary_of(shipped(name))):
        for told in events.values():
            for fact in told.facts:
                rest = {key: value for key, value in told.facts.items() if key != fact}
                for changed in ({}, {fact: ""}, {fact: "teapot"}, {fact: 99}):
                    assert themed_text(evolve(told, facts=rest | changed))


def test_a_bug_in_retelling_an_event_is_not_hidden(monkeypatch):
    told = Replay.open(RECORDINGS[0]).events[0]
    monkeypatch.setattr("netrunner.text.narration._with_aside", None)
    with using_vocabulary(vocabulary_of(shipped("castle"))), pytest.raises(TypeError):
        themed_text(told)


def test_an_event_of_other_rules_keeps_its_stored_text():
    with using_vocabulary(vocabulary_of(shipped("castle"))):
        assert themed_text(NarratedEvent("unheard-of", 0, "Alarm!", "info", {})) == "Alarm!"
        assert themed_text(NarratedEvent("alarm", 0, "Alarm!", "info", {"ice": 7})) == "Alarm!"


@pytest.mark.parametrize("script", SCRIPTS[:2], ids=str)
def test_actions_odds_and_outcome_are_the_same_in_every_module(script, tmp_path):
    seen = set()
    for name in SHIPPED:
        save = tmp_path / f"{name}.jsonl"
        out = netrunner(*script.arguments, "--plain", "--module", name, "--save", save, typed=script.actions).out
        options = re.findall(r"^(\d+\. .+?: [^;\n]+; [^;.\n]+)", out, re.MULTILINE)
        assert len(options) > 50
        seen.add((tuple(options), re.search("^Result: .*", out, re.MULTILINE)[0], save.read_text()))
    assert len(seen) == 1


async def test_a_run_on_the_screen_leaves_nothing_of_any_module_in_its_journal(tmp_path):
    script = SCRIPTS[1]
    with Game.start(script.options, tmp_path / "plain.jsonl") as game:
        for action in script.actions:
            game.act(action)
    app = app_of(Game.start(script.options, tmp_path / "screen.jsonl"))
    async with app.run_test(size=(120, 40)) as pilot:
        page = app.screen
        for action in script.actions:
            await pilot.send("M")
            page.ui.game.act(action)
            page.ui.cursor.follow(page.ui.view, page.ui.view)
    assert (tmp_path / "screen.jsonl").read_text() == (tmp_path / "plain.jsonl").read_text()


async def test_a_replay_switches_module_and_true_names_are_one_key_away():
    app = app_of()
    async with app.run_test(size=(120, 40)) as pilot:
        app.watch_file(ROOT / "saves/tier-2-traced.jsonl")
        await pilot.pause()
        await pilot.press("end")
        assert "Trace" in shown(app)
        await pilot.press(*"MMM")
        assert "Hellhound" in shown(app)
        assert "Trace" not in shown(app)
        await pilot.press("N")
        assert "Trace" in shown(app)
        assert "Hellhound" not in shown(app)


async def test_a_virtual_game_forces_its_own_module_while_you_are_in_it(tmp_path):
    text = (ROOT / "assets/drills/first-steps.toml").read_text(encoding="utf-8").partition("[drill]")[0]
    options = RunOptions.of_scenario(text.replace('"public-service"', '"virtual-game"', 1))
    app = app_of(Game.start(options))
    async with app.run_test(size=(120, 40)) as pilot:
        await pilot.press("1")
        assert "forces its own module on you: Castle" in prose(app)
        assert "Scry" in shown(app)
        await pilot.press("<")
        assert "Recon" in shown(app)
        assert "Scry" not in shown(app)


def test_prose_takes_a_modules_names_with_the_right_article():
    with using_vocabulary(vocabulary_of(shipped("castle"))):
        assert reword("An Alarm, a Sever, two Alarms, Skeleton Key; Tracery") == (
            "A Banshee, an Ogre, two Banshees, Rune; Tracery"
        )


def test_a_players_module_sets_only_what_it_changes():
    text = 'Based_On = "Castle"\r\n\r\n[NAMES.Programs]\r\n"Black Ice" = "Wyrm"\r\n'
    module = themes.parse(text, "mine")
    assert (module.label, module.names.programs["black-ice"], module.names.programs["alarm"]) == (
        "mine",
        "Wyrm",
        "Banshee",
    )
    assert module.dark == shipped("castle").dark


def test_names_that_are_swapped_are_swapped_once():
    module = themes.parse(
        '[names.programs]\nalarm = "Trace"\ntrace = "Alarm"\n[events]\nwoke = "{ice}, not Alarm"', "x"
    )
    assert in_words_of(module, Event("woke", 0, {"ice": "trace"})) == "Alarm, not Trace"


def test_a_wording_can_count_in_its_own_noun():
    module = themes.parse('[events]\nscouted = "{count:imp} at {system}"', "x")
    assert in_words_of(module, Event("scouted", 0, {"count": 2, "system": "{count}"})) == "2 imps at {count}"


@pytest.mark.parametrize(
    ("text", "place", "cure"),
    [
        ('[names.programs]\nwatchdg = "Dog"', "names.programs.watchdg", "`watchdog`"),
        ('[names.programs]\nalarm = "漢漢漢漢漢漢漢漢"', "names.programs.alarm", "15 columns"),
        ('[dark]\ntext = "link https://example.invalid"', "dark.text", "#rrggbb"),
        ('[glyphs]\nhome = "漢"', "glyphs.home", "one column"),
        ('[glyphs]\nhome = "\\u0301"', "glyphs.home", "one column"),
        ('[glyphs]\nhome = "@"', "glyphs.home", "`you`"),
        ('[events]\nconected = "x"', "events.conected", "`connected`"),
        ('[events]\nconnected = "{system.__class__}"', "events.connected", "no slot"),
        ('[events]\naudit = "{system}"', "events.audit", "no slots"),
        ("[events]\nconnected = []", "events.connected", "empty"),
        ('danger = ["a", "b"]', "danger", "3 grades"),
        ('voice = "Hello"', "voice", "{hint}"),
        ('based_on = "../castle"', "based_on", "`castle`"),
        ("format = 2", "format", "Upgrade"),
    ],
)
def test_a_fault_is_named_with_its_place_and_cure(text, place, cure):
    with pytest.raises(BadFileError) as caught:
        themes.parse(text, "mine")
    assert caught.value.place == place
    assert cure in caught.value.problem


@pytest.mark.parametrize(
    ("kind", "facts", "is_reworded"),
    [
        ("downloading", {"file": "Shield 16"}, True),
        ("mod-found", {"mod": "riposte", "text": "Your Shield throws it back."}, True),
        ("downloading", {"file": "Shield plans"}, False),
        ("read", {"file": "Memo", "text": "Ask about Shield."}, False),
    ],
)
def test_a_module_renames_a_program_in_the_games_own_words_alone(kind, facts, is_reworded):
    told = narrate(Event(kind, 0, facts))
    with using_vocabulary(vocabulary_of(shipped("castle"))):
        assert ("Shield" not in themed_text(told)) == is_reworded


def test_check_knows_a_module_and_names_its_faint_colours(tmp_path):
    (file := tmp_path / "mine.toml").write_bytes(b'\xef\xbb\xbf[dark]\r\nhint = "#202020"\r\n')
    assert "a sound module, mine. Under a contrast of 4.5 to 1: dark.hint." in netrunner("check", file).out
    file.write_text('[dark]\nhint = "grey"')
    ran = netrunner("check", file, "--json")
    assert (ran.status, json.loads(ran.out)["place"]) == (1, "dark.hint")


def test_the_guides_example_is_sound_and_plays(home):
    example = re.search(r"```toml\n(.*?)```", (ROOT / "docs/modules.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    (home / "modules").mkdir()
    (file := home / "modules" / "Coral Reef.TOML").write_text(example, encoding="utf-8")
    assert netrunner("check", file).out.endswith("a sound module, Coral Reef.\n")
    assert "You swim" in netrunner("play", "--seed=7", "--plain", "--module=coral-reef", typed=["1"]).out


@pytest.mark.parametrize(("seed", "tier"), [("names-1", 1), ("names-2", 3), ("names-3", 5), ("names-4", 4)])
def test_no_true_name_is_left_on_the_run_screen(seed, tier):
    look = appearance_of(Preferences(module="castle"), Terminal())
    # Crash is also a kind of job.
    labels = {each.label for each in content.programs().values()} - {"Crash"}
    true_name, left = re.compile(rf"\b(?:{'|'.join(labels)})s?\b"), set()
    stage = Stage()
    for ui in (each for each in turns_of(RunOptions(seed, tier)) if each.game.news):
        ui.appearance = look
        for turn_to in (ui.cursor.toggle_deck, ui.cursor.turn_over, ui.cursor.turn_over):
            turn_to(ui.view)
            screen = screen_of(ui, 140, 45, stage)
            left |= {screen[max(0, found.start() - 20) : found.end() + 20] for found in true_name.finditer(screen)}
    assert left == set()


@pytest.mark.parametrize("newer", themes._NEWER_GLYPHS)
@pytest.mark.parametrize("base", SHIPPED)
def test_a_module_of_release_0_1_keeps_a_sign_that_has_since_become_a_usual_one(newer, base):
    sign = shipped(base).glyphs[newer]
    module = themes.parse(f'based_on = "{base}"\n[glyphs]\nunread = "{sign}"', "old")
    assert (module.glyphs["unread"], module.glyphs[newer] == sign) == (sign, False)
    assert len(set(module.glyphs.values())) == len(module.glyphs)


def test_such_a_module_plays_with_its_own_sign(home):
    (home / "modules").mkdir()
    (home / "modules/old.toml").write_text('[glyphs]\nhome = "!"\npublic = "z"', encoding="utf-8")
    ui, chosen = next(turns_of(RunOptions("7"))), Preferences(module="old")
    ui.appearance = appearance_of(chosen, Terminal())
    assert (chosen.problems, " ! home " in screen_of(ui)) == ([], True)


def test_a_module_may_not_give_one_sign_to_a_new_glyph_and_another():
    with pytest.raises(BadFileError, match="also the glyph of"):
        themes.parse('[glyphs]\nunread = "!"\nalarm = "!"', "mine")


def test_a_portrait_keeps_its_spaces_and_the_other_roles_come_from_the_base():
    rows = ["  /\\  /\\", " | o  o |", "", " |  漢  | ", "[/]"]
    module = themes.parse(f'based_on = "castle"\n[portraits]\nkeeper = {json.dumps(rows)}', "mine")
    assert module.portraits == shipped("castle").portraits | {"keeper": tuple(rows)}


def test_an_escape_code_in_a_portrait_stays_text():
    module = themes.parse('[portraits]\nai = ["\\u001b[2J", "\\t", "", "", ""]', "mine")
    assert module.portraits["ai"][:2] == ("\\x1b[2J", "\\t")


@pytest.mark.parametrize(
    ("line", "place", "cure"),
    [
        ('keeper = ["o", "o"]', "portraits.keeper", "give 5 rows"),
        ("keeper = []", "portraits.keeper", "give 5 rows"),
        ('keeper = "o o"', "portraits.keeper", "expected a list"),
        ('rival = ["o           o", "", "", "", ""]', "portraits.rival", "at most 12 columns"),
        ('rival = ["漢漢漢漢漢漢漢", "", "", "", ""]', "portraits.rival", "at most 12 columns"),
        ('rival = [1, "", "", "", ""]', "portraits.rival", "expected"),
        ('keper = ["", "", "", "", ""]', "portraits", "keeper"),
    ],
)
def test_a_bad_portrait_is_refused_with_its_place_and_a_cure(line, place, cure):
    with pytest.raises(BadFileError) as caught:
        themes.parse(f"[portraits]\n{line}", "mine")
    assert caught.value.place.startswith(place)
    assert cure in caught.value.problem
