"""What `check` calls sound, plays.

For twenty times as many, and fresh ones: pytest tests/soak/test_sound_files.py --hypothesis-profile soak
"""

import tomllib

from hypothesis import given

from netrunner.content import settings
from netrunner.content.settings import KEY_NAMES, commands
from netrunner.netgen.options import RunOptions
from netrunner.session import preferences as stored
from netrunner.text import themes
from netrunner.ui.tui.appearance import Appearance, Palette, default_appearance
from netrunner.ui.tui.run_ui import RunUI
from tests.session.practice.samples import blocks, game_after
from tests.soak.mutator import TEXTS, Mutator
from tests.soak.scenario_mutants import mutant
from tests.soak.scenario_player import SIZES, plays, run_fits, succeeds
from tests.soak.test_mutants import examples, luck

RUN, ACTIONS = RunOptions("harbour", 3), ("wait", "wait")


@examples(20)
@given(luck)
def test_a_scenario_that_check_passes_plays_in_every_way(luck):
    plays(mutant(luck), luck)


def draws_a_run(appearance, luck):
    ui = RunUI(game_after(RUN, *ACTIONS), set())
    ui.appearance = appearance
    for turn_to in (ui.cursor.turn_over, ui.cursor.toggle_deck, ui.cursor.go_to_action):
        turn_to(ui.view)
        run_fits(ui, luck.choice(SIZES))


def module_text(key, luck):
    if key in ("dark", "light"):
        return f"#{luck.randrange(2**24):06X}"
    if key == "glyphs":
        return chr(luck.choice([luck.randrange(33, 127), luck.randrange(160, 0x3000)]))
    slots = luck.choice(["{hint}", "{system}", "{count:{", "{count:x}", "{who}", "{}", ""])
    return luck.choice(TEXTS)[: luck.choice([5, 15, 24, 900])] + (slots if key in ("voice", "events") else "")


@examples(10)
@given(luck)
def test_a_module_that_check_passes_tells_and_draws_a_run(luck):
    mutator = Mutator(themes.Theme, luck, lambda key, _: module_text(key, luck))
    text = mutator.evolved(tomllib.loads(blocks("modules.md", "toml")[0]), 80, lambda text: themes.parse(text, "odd"))
    stored.modules_folder().mkdir(exist_ok=True)
    (file := stored.modules_folder() / "odd.toml").write_text(text, encoding="utf-8")
    succeeds("check", file)
    assert succeeds("play", "--seed=harbour", "--tier=3", "--module=odd", "--plain", typed=[*"1111", "look"]).out
    module = themes.parse(text, "odd")
    palette, terms = Palette(module, "module", luck.choice(["dark", "light"])), themes.vocabulary_of(module)
    draws_a_run(
        Appearance(module, palette, module.glyphs, terms, default_appearance().keymap, is_ascii=False, has_hints=True),
        luck,
    )


def settings_text(key, luck):
    return luck.choice(themes.SHIPPED if key == "module" else luck.choice([KEY_NAMES, "é漢[\\'\"~{Z", TEXTS]))


@examples(10)
@given(luck)
def test_settings_that_check_passes_draw_a_run_and_are_written_back_the_same(luck):
    mutator = Mutator(settings.Settings, luck, lambda key, _: settings_text(key, luck))
    stored.settings_path().write_text(mutator.evolved({"keys": {}}, 80, settings.parse), encoding="utf-8")
    succeeds("check", stored.settings_path())
    chosen = stored.read()
    stored.update(lambda same: same)
    assert stored.read() == chosen
    usual, keymap = default_appearance(), settings.keymap_of(chosen)
    assert all(keymap.all_labels(name) or (each.yields and keymap.label(name)) for name, each in commands().items())
    draws_a_run(
        Appearance(usual.module, usual.palette, usual.glyphs, usual.terms, keymap, is_ascii=False, has_hints=True), luck
    )
