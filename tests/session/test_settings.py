"""The settings file, the settings page, and rebound keys."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from attrs import evolve

from netrunner.content import settings
from netrunner.content.settings import Keymap, commands, commands_on
from netrunner.content.toml_schema import BadFileError
from netrunner.netgen.options import RunOptions
from netrunner.session import preferences as stored
from netrunner.session.game import Game
from netrunner.session.preferences import Preferences
from tests.cli.driving import netrunner
from tests.copies import ROOT
from tests.ui.tui.pilot import shown
from tests.ui.tui.seats import app_of

SMALL = (80, 24)
MANUAL = (ROOT / "docs/settings.md").read_text(encoding="utf-8")


def running():
    return app_of(Game.start(RunOptions("7")))


def test_the_usual_keys_do_not_clash():
    assert list(Keymap().clashes()) == []


def test_the_manuals_example_is_sound():
    assert settings.parse(re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]).module == "castle"


def test_a_file_as_people_type_it_reads_the_same(home):
    typed = '\ufeffModule = "Deep Space"\r\n\r\nPALETTE = "Colour_Blind"\r\n[Keys]\r\nJack_Out = "Ctrl+X"\r\n'
    (home / "settings.toml").write_bytes(f'{typed}wait = ["Z", "F5"]\r\n'.encode())
    keys = {"jack-out": ("ctrl+x",), "wait": ("Z", "f5")}
    assert stored.read() == settings.Settings(module="deep-space", palette="colour-blind", keys=keys)


@pytest.mark.parametrize(
    ("text", "place", "cure"),
    [
        ('[keys]\nwait = "x"', "keys.wait", "`x` is given to both `wait` and `jack-out`"),
        ('[keys]\nwait = "z"\nretry = "z"', "keys.retry", "both `wait` and `retry`"),
        ('[keys]\nhelp = "a"', "keys.help", "both `again` and `help`"),
        ('[keys]\nwait = ["z", "z"]', "keys.wait", "twice"),
        ('[keys]\nwiat = "z"', "keys.wiat", "`wait`"),
        ('[keys]\nwait = "pagedwon"', "keys.wait[1]", "`pagedown`"),
        ("[keys]\nwait = []", "keys.wait", "at least one"),
        ('[keys]\noption = ["a"]', "keys.option", "9 keys"),
        ('motion = "no"', "motion", "true or false"),
        ("format = 2", "format", "Upgrade"),
    ],
)
def test_a_fault_is_named_with_its_place_and_cure(text, place, cure):
    with pytest.raises(BadFileError) as caught:
        settings.parse(text)
    assert caught.value.place == place
    assert cure in caught.value.problem


def test_commands_may_swap_keys_or_share_one_on_different_screens():
    keymap = settings.keymap_of(settings.parse('[keys]\nwait = "x"\njack-out = "."\nagain = "x"'))
    assert [keymap.command(*each) for each in (("run", "x"), ("run", "."), ("debrief", "x"))] == [
        "wait",
        "jack-out",
        "again",
    ]


def test_every_key_that_release_0_1_let_a_command_have_is_still_its_own():
    old = tomllib.loads(Path(__file__).with_name("commands-0.1.toml").read_text(encoding="utf-8"))
    in_use = {key for each in commands().values() for key in each.keys}
    for name, each in old.items():
        beside = [other for other in old.values() if not (each["on"] and other["on"]) or {*each["on"]} & {*other["on"]}]
        for key in in_use - {key for other in beside for key in other["keys"]}:
            own = (key, *each["keys"][1:])
            keymap = settings.keymap_of(settings.parse(f"[keys]\n{name} = {json.dumps(own)}"))
            assert name in settings.GONE or keymap.keys[name] == own


@pytest.mark.parametrize(("own", "left"), [({"wait": ("v",)}, ()), ({"again": ("v",)}, ("v",))])
def test_a_new_default_gives_way_to_the_players_own_key_on_its_screens(own, left, monkeypatch):
    monkeypatch.setitem(commands(), "more", evolve(commands()["more"], keys=("v",), on=("run",), yields=True))
    keymap = settings.keymap_of(settings.Settings(keys=own))
    assert (keymap.keys["more"], keymap.label("more")) == (left, "v" if left else "Ctrl+P")


def test_keys_for_a_command_that_has_gone_are_passed_over_with_a_notice_and_kept(home, monkeypatch):
    monkeypatch.setattr(settings, "GONE", ("dance",))
    (home / "settings.toml").write_text('[keys]\ndance = "x"\nwait = "z"')
    chosen = Preferences()
    assert (chosen.keymap.command("run", "z"), chosen.keymap.command("run", "x")) == ("wait", "jack-out")
    assert [problem.rpartition(": ")[2] for problem in chosen.problems] == ["`dance`."]
    assert (chosen.change(hints=False), stored.read().keys["dance"]) == ("", ("x",))


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [("settings.toml", "motoin = false", "motoin"), ("modules/mine.toml", "[dark]\ntext = 3", "dark.text")],
)
async def test_a_broken_file_is_named_and_left_alone_and_the_game_starts(home, name, text, place):
    (home / "modules").mkdir()
    (home / "settings.toml").write_text('module = "mine"')
    (home / name).write_text(text)
    ran = netrunner("play", "--plain", typed=["wait"])
    assert (ran.status, f"{home / name}: {place}:" in ran.err) == (0, True)
    assert netrunner("check", home / name).status == 1
    app = running()
    async with app.run_test(size=SMALL) as pilot:
        assert f"{place}:" in shown(app)
        assert app.preferences.module.label == "Marquee"
        await pilot.press("w", "M")
        assert app.game.run.view.clock_ms
        assert app.preferences.module.label == "Neon"
    assert (home / name).read_text() == text


def test_a_file_written_by_hand_is_copied_aside_before_it_is_rewritten(home):
    (home / "settings.toml").write_text(typed := "# Mine.\nhints = false\n")
    for motion in (False, True):
        assert Preferences().change(motion=motion) == ""
    assert [each.read_text() for each in home.glob("*.bak")] == [typed]
    assert stored.read() == settings.Settings(hints=False)


def test_an_option_of_the_command_line_is_not_saved():
    Preferences(module="neon", ascii=True).change(hints=False)
    assert stored.read() == settings.Settings(hints=False)


def test_an_unknown_module_is_refused_with_the_nearest():
    assert netrunner("play", "--module", "casle").is_refusal("`castle`")
    assert netrunner("play", "--module", "../settings").is_refusal("no module")


async def test_the_page_changes_a_setting_at_once_and_keeps_it():
    app = running()
    async with app.run_test(size=SMALL) as pilot:
        assert "Time waits until you act" in shown(app)
        await pilot.press("comma", "left", *["down"] * 5, "right", "escape")
        assert "Time waits until you act" not in shown(app)
    assert stored.read() == settings.Settings(module="world-tour", hints=False)


async def test_the_page_rebinds_a_key_and_refuses_one_that_is_taken():
    app = running()
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("comma", *["down"] * 9, "enter", "x")
        assert "both `wait` and" in shown(app)
        await pilot.press("enter", "z", "q", "full_stop")
        assert app.game.run.view.clock_ms == 0
        await pilot.press("z", "y")
        assert app.game.run.view.clock_ms > 0
    assert stored.read().keys == {"wait": ("z",)}


async def test_a_command_that_shares_its_name_with_a_setting_can_be_rebound():
    app = running()
    async with app.run_test(size=SMALL) as pilot:
        from_the_end = len(commands()) - list(commands()).index("palette")
        await pilot.press("comma", *["up"] * from_the_end, "enter", "f9")
    assert (stored.read().keys, stored.read().palette) == ({"palette": ("f9",)}, settings.Settings().palette)


async def test_footer_menu_help_and_palette_all_show_a_rebound_key(home):
    options = ", ".join(f'"f{number}"' for number in range(5, 13))
    (home / "settings.toml").write_text(f'motion = false\n[keys]\nwait = "z"\noption = ["g", {options}]')
    app = running()
    async with app.run_test(size=(120, 40)) as pilot:
        assert " z wait" in shown(app)
        assert f" g  {app.screen.ui.hand.cards[0].item.label}" in shown(app)
        await pilot.press("ctrl+p")
        assert re.search(r"z +wait +Wait", shown(app))
        await pilot.press("escape", "question_mark", "down")
        assert re.search(r"z +Wait for", shown(app))
        await pilot.press("enter", "g")
        assert app.game.run.view.at != "home"


async def test_the_palette_finds_a_command_and_gives_it():
    app = running()
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("ctrl+p", *"one phase", "enter")
        assert (app.screen.kind, app.game.run.view.clock_ms) == ("run", 375)


def test_every_screen_that_a_command_names_is_a_page():
    source = "".join(each.read_text(encoding="utf-8") for each in (ROOT / "netrunner/ui/tui/screens").glob("*.py"))
    kinds = set(re.findall(r'^    kind(?:, \w+)? = "(\w+)"', source, re.MULTILINE))
    assert {screen for each in commands().values() for screen in each.on} <= kinds
    assert all("quit" in commands_on(kind) for kind in kinds)


@pytest.mark.parametrize(("name", "verdict"), [("settings", "sound settings"), ("module", "a sound module")])
def test_check_tells_the_kind_of_a_file(name, verdict):
    assert verdict in netrunner("check", ROOT / f"saves/format-1/{name}.toml").out
