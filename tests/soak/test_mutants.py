"""Whatever is read, with any slip in it, is taken or refused in words, and never crashes the game.

For twenty times as many, and fresh ones: pytest tests/soak/test_mutants.py --hypothesis-profile soak
"""

import json
from contextlib import closing, suppress
from functools import cache, partial

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from netrunner.content import settings as chosen
from netrunner.content.toml_schema import BadFileError
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import RefusedError
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.home import records
from netrunner.session.journal.store import Journal
from netrunner.session.loading import SaveError
from netrunner.session.messages import refusal_message
from netrunner.session.practice import drills
from netrunner.session.racing import codes
from netrunner.session.replay import Replay
from netrunner.text import themes
from netrunner.ui.tui.appearance import Appearance, Palette, default_appearance, using_appearance
from netrunner.ui.tui.module_preview import module_preview
from netrunner.ui.tui.replay_view import ReplayView
from netrunner.ui.tui.rows import width_of
from netrunner.ui.tui.stage.stage import Stage
from tests.career.samples import shortest, with_a_job
from tests.cli.driving import netrunner
from tests.scenes import Table, guarded_net
from tests.session.journal.test_frozen import FROZEN
from tests.session.racing.samples import SPRINT, raced
from tests.soak.scenario_player import fits, view_fits

SCRAPS = ["", " ", *'{}[]"\n=.,+-19\\(*漢²', "{hint}", "{system:x}", "\\u001b", "\\u0301", "\0", "\r"]
ODD_VALUES = [None, -1, 0, 10**400, "x", "", "\x1b[2J\ud800", [], {}, [[]], True, 1.5]
DONE, NO, UNUSABLE = 0, 1, 2
WITH_COMPANY = ("duel", "sysop", "wires", "sleeping-dragon")


def examples(in_a_hundred):
    most = settings().max_examples * in_a_hundred // 100
    return settings(max_examples=most, phases=[Phase.generate], suppress_health_check=list(HealthCheck))


luck = st.randoms(use_true_random=True)


def frozen(name):
    return (FROZEN / name).read_text(encoding="utf-8")


def slipped(text, luck):
    for _ in range(luck.randint(1, 2)):
        at = luck.randint(0, len(text))
        text = text[:at] + luck.choice(SCRAPS) + text[at + luck.choice([0, 0, 1, 1, 3, 12]) :]
    return text


def spoilt(data, luck, spare=()):
    """With one value changed or dropped. One near the top is likelier than one deep down."""
    data = inner = json.loads(json.dumps(data))
    while True:
        key = luck.choice(
            [key for key in (inner if isinstance(inner, dict) else range(len(inner))) if key not in spare]
        )
        if not (inner[key] and isinstance(inner[key], dict | list)) or (inner is not data and luck.random() < 0.15):
            break
        inner = inner[key]
    if luck.random() < 0.2:
        del inner[key]
    else:
        inner[key] = luck.choice(ODD_VALUES)
    return data


def assert_no_bug(*arguments, typed=()):
    ran = netrunner(*arguments, typed=typed)
    assert ran.status in (DONE, NO, UNUSABLE), (arguments, bug_reports())
    assert "\x1b" not in ran.out + ran.err or "cast" in arguments
    return ran


def bug_reports():
    return [path.read_text(encoding="utf-8") for path in records.path().parent.glob("reports/*")][-1:]


@examples(200)
@given(luck)
def test_a_module_is_refused_or_draws_whole(luck):
    with suppress(BadFileError):
        module, usual = themes.parse(slipped(frozen("module.toml"), luck), "mutant"), default_appearance()
        palette, terms = Palette(module, "module", "dark"), themes.vocabulary_of(module)
        with using_appearance(
            Appearance(module, palette, module.glyphs, terms, usual.keymap, is_ascii=False, has_hints=True)
        ):
            rows = module_preview(44, 20)
        assert (max(map(width_of, rows)) <= 44, len(rows) <= 20) == (True, True)
        assert all(span.text.isprintable() and palette.style(span.ink) for row in rows for span in row)


@examples(200)
@given(luck)
def test_settings_are_refused_or_give_every_command_a_key(luck):
    with suppress(BadFileError):
        keymap = chosen.keymap_of(chosen.parse(slipped(frozen("settings.toml"), luck)))
        assert all(keymap.label(name) for name in keymap.keys)


@examples(50)
@given(luck)
def test_a_scenario_plays_exactly_if_check_passes_it(tmp_path, luck):
    (file := tmp_path / "net.toml").write_bytes(slipped(frozen("scenario.toml"), luck).encode())
    played = assert_no_bug("play", "--scenario", file, typed=["go library", "wait"])
    assert (played.status == DONE) == (assert_no_bug("check", file).status == DONE)


@cache
def journal_of(kind):
    if kind == "career":
        game = CareerGame.unsaved(RunOptions("tests", career=True))
        for action in (*shortest()[:-1], "buy quality"):
            with suppress(RefusedError):
                game.act(action)
        return game.replay.entries
    if kind == "old":
        return Journal.read(FROZEN / "fight.jsonl")[:6]
    if kind == "race":
        return raced(actions=["wait", "jack out"]).replay.entries
    game = Game.unsaved(RunOptions("mutant"))
    for action in ("wait", "rewind", "wait", "wait"):
        game.act(action)
    return game.replay.entries


def lines_of(kind):
    """A copy to change, as it would be read back."""
    return json.loads(json.dumps(journal_of(kind)))


def written(path, lines):
    path.unlink(missing_ok=True)
    Journal.create(path, lines).close()
    return path


@pytest.mark.parametrize("kind", ["run", "career"])
@examples(30)
@given(luck=luck)
def test_a_journal_with_a_slip_is_refused_untouched_or_resumes_at_a_turn_that_it_had(kind, tmp_path, luck):
    lines = lines_of(kind)
    data = slipped(written(path := tmp_path / "save.jsonl", lines).read_text(encoding="utf-8"), luck).encode()
    path.write_bytes(data)
    if assert_no_bug("resume", path, "--json").status == DONE:
        assert Journal.read(path)[1:] in (lines[1:], lines[1:-1])
    else:
        assert path.read_bytes() == data


@pytest.mark.parametrize("kind", ["run", "race", "career", "old"])
@examples(15)
@given(luck=luck)
def test_no_value_in_a_strangers_recording_is_a_bug(kind, tmp_path, luck):
    """Its sums are right, so only a forger could have made it."""
    assert_no_command_finds_a_bug(written(tmp_path / "forged.jsonl", spoilt(journal_of(kind), luck)), luck)


@pytest.mark.parametrize("kind", ["run", "race", "career"])
@pytest.mark.parametrize(
    "option",
    [
        *({"tier": 9}, {"kit": "x"}, {"kit": ""}, {"job": "x"}, {"dice": "x"}),
        *({"handicaps": ["x"]}, {"mods": ["x"]}, {"scenario": ""}),
    ],
)
def test_an_option_that_the_game_does_not_have_is_damage(kind, option, tmp_path):
    lines = lines_of(kind)[:2]
    lines[0]["options"] |= option
    path = written(tmp_path / "forged.jsonl", lines)
    assert netrunner("resume", path).is_refusal("is damaged")
    assert netrunner("race", path).status == UNUSABLE


def test_a_run_that_calls_itself_a_career_is_damaged(tmp_path):
    lines = lines_of("race")
    lines[0]["options"]["career"] = True
    ran = netrunner("replay", written(tmp_path / "forged.jsonl", lines))
    assert (ran.status, "is damaged" in ran.err) == (UNUSABLE, True)


def test_a_career_with_gear_that_does_not_exist_is_damaged(tmp_path):
    lines = lines_of("career")[:3]
    lines[2]["view"]["gear/rig"] = "x"
    ran = netrunner("replay", written(tmp_path / "forged.jsonl", lines))
    assert (ran.status, "is damaged" in ran.err) == (UNUSABLE, True)


def test_a_number_too_large_to_show_is_damage(tmp_path):
    lines = lines_of("run")[:2]
    (clock,) = lines[1]["world"]["Clock"].values()
    clock["now_ms"] = 10**400
    assert netrunner("resume", written(tmp_path / "forged.jsonl", lines)).is_refusal("is damaged")


@cache
def turns_with_company(name):
    game = Game.unsaved(drills.options_for(name))
    for step in drills.follow_script(game.run, drills.drill(name).mistake):
        game.act(step.action)
    return json.dumps(game.replay.entries[:40])


def misnamed(lines, luck):
    """With one value in one view changed to another of its type, so that only the sense of it is wrong."""

    def places(inner):
        for key, value in inner.items() if isinstance(inner, dict) else enumerate(inner):
            yield from places(value) if isinstance(value, dict | list) else [(inner, key, value)]

    found = list(places([line["view"] for line in lines if "view" in line]))
    inner, key, value = luck.choice(found)
    inner[key] = luck.choice([each for *_, each in found if type(each) is type(value)] + [type(value)()] * 50)
    return lines


@pytest.mark.parametrize("name", WITH_COMPANY)
def test_those_recordings_are_sound_until_they_are_changed(name, tmp_path):
    with closing(Replay.follow(written(tmp_path / "sound.jsonl", json.loads(turns_with_company(name))))) as replay:
        assert ReplayView(replay).last > 3


@examples(40)
@given(luck)
def test_a_recording_with_a_wrong_name_or_number_is_damaged_or_draws_on_every_face(tmp_path, luck):
    lines = json.loads(turns_with_company(luck.choice(WITH_COMPANY)))
    for _ in range(3):
        misnamed(lines, luck)
    with suppress(SaveError), closing(Replay.follow(written(tmp_path / "forged.jsonl", lines))) as replay:
        viewer = ReplayView(replay)
        viewer.seek(luck.randint(0, viewer.last))
        view_fits(viewer.sight.view, luck)
        fits(partial(viewer.draw_screen, Stage()), luck)


def assert_no_command_finds_a_bug(path, luck):
    exports = (["export", "--format", each] for each in ("lss", "text", "line", *["cast"] * (luck.random() < 0.3)))
    for command in (["verify"], ["replay"], ["race"], ["records", "--add"], *exports, ["resume"]):
        assert_no_bug(*command, path)


@pytest.mark.parametrize("kind", ["run", "career"])
@pytest.mark.parametrize("key", ["kind", "at_ms", "text", "tone", "facts"])
def test_an_event_of_the_wrong_shape_is_damage(kind, key, tmp_path):
    lines = lines_of(kind)[:2]
    lines[1]["events"][0][key] = []
    assert netrunner("resume", written(tmp_path / "forged.jsonl", lines)).is_refusal("is damaged")


def test_a_career_in_a_job_that_it_never_took_is_damaged(tmp_path):
    lines = lines_of("career")[:5]
    lines[3]["view"]["posting"] = None
    assert netrunner("resume", written(tmp_path / "forged.jsonl", lines)).is_refusal("is damaged")


@examples(40)
@given(luck)
def test_no_record_is_a_bug(luck):
    lines = [json.loads(line) for line in frozen("records.jsonl").split("\n") if line]
    text = "\n".join(json.dumps(spoilt(line, luck, spare=("format", "type"))) for line in lines)
    records.path().write_bytes(slipped(text, luck).encode())
    code = next(line["code"] for line in lines if "code" in line)
    for command in (["records"], ["records", code], ["records", "--json"], ["practice"], ["challenge", code]):
        assert assert_no_bug(*command).status == DONE


@examples(30)
@given(luck)
def test_a_code_is_refused_or_plays_even_if_its_check_is_right(luck):
    digits = [codes.ALPHABET.index(each) for each in SPRINT.text.replace("-", "")[:-1]]
    digits[luck.randrange(len(digits))] = luck.randrange(len(codes.ALPHABET))
    text = "".join(codes.ALPHABET[digit] for digit in (*digits, codes._remainder((*digits, 0))))
    for typed in (text, slipped(text, luck)):
        ran = assert_no_bug("challenge", "--json", "--", typed, typed=["wait"])
        assert ran.is_refusal("Error: ") or len(ran.objects) == 2


@cache
def turn_of(kind):
    if kind == "career":
        return (career := with_a_job(3)), [each.text for each in career.choices]
    run = Table(guarded_net("alarm")).at_login().run
    return run, [each.text for each in run.options]


@pytest.mark.parametrize("kind", ["run", "career"])
@examples(200)
@given(luck=luck)
def test_an_action_is_refused_in_words_or_taken_under_a_text_that_does_the_same(kind, luck):
    game, texts = turn_of(kind)
    try:
        step = game.act(slipped(" + ".join(luck.sample(texts, luck.choice([1, 1, 2]))), luck))
    except RefusedError as refusal:
        assert refusal_message(refusal)["error"].isprintable()  # noqa: PT017
    else:
        assert game.act(step.action).action == step.action
