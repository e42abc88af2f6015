"""A module or a settings file with any slip in it is read or refused in words, and never crashes the game."""

from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from netrunner.content import settings as chosen
from netrunner.content.by_hand import BadFileError
from netrunner.narration import modules
from netrunner.tui.look import Look, usual_look, wearing
from netrunner.tui.palette import Palette
from netrunner.tui.panes.sample import sample
from netrunner.tui.rows import width_of

SAVES = Path(__file__).parents[2] / "saves"
SCRAPS = [
    "{",
    "}",
    "{hint}",
    "{system:x}",
    "\\u001b",
    "\\u0301",
    "漢",
    "[",
    "]",
    '"',
    "\n",
    "=",
    ".",
    "1",
    "\\",
    "(",
    "*",
    " ",
]


def mutants(name):
    text = (SAVES / name).read_text(encoding="utf-8")
    slip = st.tuples(st.integers(0, len(text)), st.integers(0, 12), st.sampled_from(["", *SCRAPS]))

    def slipped(slips):
        mutant = text
        for at, gone, scrap in slips:
            mutant = mutant[:at] + scrap + mutant[at + gone :]
        return mutant

    return st.lists(slip, min_size=1, max_size=2).map(slipped)


@settings(max_examples=300)
@given(mutants("module-1.toml"))
def test_a_mutant_module_is_refused_or_draws_whole(text):
    with suppress(BadFileError):
        module, usual = modules.parse(text, "mutant"), usual_look()
        palette, terms = Palette(module, "module", "dark"), modules.terms_of(module)
        with wearing(Look(module, palette, module.glyphs, terms, usual.keymap, is_ascii=False, has_hints=True)):
            rows = sample(44, 20)
        assert {width_of(row) for row in rows} == {44}
        assert all(span.text.isprintable() and palette.style(span.ink) for row in rows for span in row)


@settings(max_examples=300)
@given(mutants("settings-1.toml"))
def test_mutant_settings_are_refused_or_give_every_command_a_key(text):
    with suppress(BadFileError):
        keymap = chosen.keymap_of(chosen.parse(text))
        assert all(keymap.label(name) for name in keymap.keys)
