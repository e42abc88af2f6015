"""Files that are not what they should be: each is refused with its cause."""

import tomllib
from unittest.mock import patch

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from netrunner.content import toml_schema
from netrunner.content.toml_schema import BadFileError, PastLimitError
from netrunner.content.toml_syntax import MAX_DOTS, MAX_NESTING, excess_nesting
from netrunner.netgen.scenario.schema import Scenario
from netrunner.session import preferences as stored
from netrunner.session.game import Game
from netrunner.session.journal.store import Journal
from tests.cli.driving import netrunner
from tests.session.practice.samples import DENTIST, scenario

NESTED = {
    "key": lambda depth: ".".join(["a"] * depth) + " = 1.5",
    "quoted key": lambda depth: " . ".join(["'a'", '"b.c"'][number % 2] for number in range(depth)) + " = 1",
    "header": lambda depth: f"[{'.'.join(['a'] * depth)}]",
    "array header": lambda depth: f"[[{'.'.join(['a'] * depth)}]]",
    "inline key": lambda depth: f"x = {{ {'.'.join(['a'] * depth)} = 1 }}",
    "arrays": lambda depth: "x = " + "[ # ]\n[], " * (depth - 1) + "']'" + "]" * (depth - 1),
    "inline tables": lambda depth: "x = " + "{a = " * depth + "1" + "}" * depth,
}


def checked(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return netrunner("check", path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("# To do\n", "it is empty"),
        ("label = “Reef”", "curly quotes"),
        ('label = "Reef”\nsummary = "x"', "curly quotes"),
        ("[systems.‘a b’]", "curly quotes"),
        (f"```toml\n{DENTIST}```", "Markdown code fence"),
        (f"Here it is:\n\n~~~\n{DENTIST}~~~", "Markdown code fence"),
        ("tier\u00a0= 2", "no-break space"),
        ("[systems.café]", "goes in quotes"),
        ("tier =\u00a02", "no-break space"),
        (DENTIST.replace('system = "surgery"', 'system = "ｓｕｒｇｅｒｙ"'), "Did you mean `surgery`?"),
        (DENTIST.replace("small-business", "public-service"), "a public system has no login"),
        ("kit = ghost", "Text goes in quotes"),
        ("ascii = True", "lower case"),
        ("tier = 2".encode("utf-16-le").decode(), "not UTF-8"),
        ("title = 0x" + "f" * 100_000, "title: expected text in quotes, and found a whole number"),
        ("tier = " + "9" * 100_000, "thousands of digits"),
        (f"_parts = 1\n{DENTIST}", "_parts: there is no key"),
        (f'{DENTIST}[opponents.pal]\nkind = "partner"', "opponents.pal.kind: there is no such choice"),
        (DENTIST.replace("skill = 15", 'guards = "prize"'), "a Password must guard one of"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_the_message_names_the_cause(tmp_path, text, cause):
    ran = checked(tmp_path / "file.toml", text)
    assert (ran.status, cause in ran.out) == (1, True), ran


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("luck = true\ntier = 9\nqq = 1", "luck"),
        ("qq = 1\nluck = true", "qq"),
        ("tier = 1", "job"),
        ("[Systems.Lab]\nIce-Skill = 0", "Systems.Lab.Ice-Skill"),
        ("links = [{ from = 'a', to = 'b' }, { to = 'b' }]", "links[2].from"),
        ("links = [{ from_ = 'a' }]", "links[1].from_"),
        ("[systems.'[a]']\ntrusts = 'home'", "systems.[a].trusts"),
    ],
)
def test_the_first_fault_in_the_file_is_reported_at_its_place_as_typed(text, place):
    with pytest.raises(BadFileError) as fault:
        toml_schema.parse(text, Scenario)
    assert fault.value.place == place


@pytest.mark.parametrize("text", ["handicaps = ['q', 'qq', 'qqq']", "decker.programs = { q = 1, qq = 1, qqq = 1 }"])
def test_reading_stops_at_the_first_bad_entry(text):
    with patch.object(toml_schema, "get_close_matches", return_value=[]) as nearest, pytest.raises(BadFileError):
        toml_schema.parse(text, Scenario)
    assert nearest.call_count == 1


def test_an_empty_file_is_sound_where_the_game_reads_it(monkeypatch):
    assert "sound settings" in checked(stored.settings_path(), "").out
    assert "sound module" in checked(stored.modules_folder() / "reef.toml", "").out
    monkeypatch.chdir(stored.modules_folder())
    assert "sound module" in netrunner("check", "reef.toml").out


def test_a_file_of_only_key_bindings_is_settings(tmp_path):
    assert "sound settings" in checked(tmp_path / "mine.toml", '[keys]\nquit = "f9"').out


def test_toml_1_1_is_read(tmp_path):
    text = DENTIST.replace("{ skill = 15 }", "{\n  skill = 15,\n}")
    assert checked(tmp_path / "net.toml", text).status == 0


def test_tables_that_differ_in_letter_case_are_one():
    text = DENTIST + "[Systems.Flat]\ncores = 2\n[SYSTEMS.LIBRARY]\nlabel = 'L'"
    systems = scenario(text).net().systems
    assert (systems["flat"].cores, systems["library"].label) == (2, "L")


@pytest.mark.parametrize("form", NESTED)
def test_nesting_is_read_up_to_the_limit_and_no_further(form):
    assert toml_schema.toml_of(NESTED[form](MAX_NESTING))
    for depth in (MAX_NESTING + 1, 5000):
        with pytest.raises(PastLimitError, match="nested too deeply"):
            toml_schema.toml_of(NESTED[form](depth))


def test_there_is_a_limit_on_all_dots_together():
    assert "dots" in excess_nesting("a.b.c=1\n" * (MAX_DOTS // 2 + 1))


@given(
    st.lists(st.sampled_from(['"', "'", "\\", "\n", "#", "[" * 9, ".a" * 9, '"""', "'''"])).map("".join), st.booleans()
)
def test_what_is_inside_a_string_is_not_nesting_and_hides_none(text, is_multiline):
    written = tomli_w.dumps({text: text}, multiline_strings=is_multiline)
    assert tomllib.loads(written)
    assert excess_nesting(written) is None
    assert excess_nesting(written + NESTED["key"](MAX_NESTING + 1))


@pytest.mark.parametrize("extra", [NESTED["key"](900), "#" * toml_schema.MAX_BYTES], ids=["deep", "large"])
def test_the_limits_hold_for_a_scenario_in_a_save(tmp_path, extra):
    header, *rest = Game.unsaved(scenario()).replay.entries
    header["options"]["scenario"] += extra
    Journal.create(save := tmp_path / "run.jsonl", [header, *rest]).close()
    assert netrunner("resume", save).is_refusal("damaged")
    with pytest.raises(PastLimitError):
        scenario(header["options"]["scenario"])
