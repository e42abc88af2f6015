"""Codes, handicaps, the named challenges and the daily."""

import time
from datetime import UTC, date, datetime, timedelta
from functools import partial

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from netrunner import content
from netrunner.ai.bots import expert
from netrunner.ai.run import new_run
from netrunner.core.dice import MODELS
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import chain_text
from netrunner.session.racing import authors, catalogue, codes, field, races
from netrunner.session.racing.codes import ALPHABET, Code, CodeError
from tests.cli.driving import netrunner
from tests.session.racing.samples import SPRINT, code_of, raced, winning

CODES = st.builds(
    Code,
    key=st.integers(0, 2**40 - 1),
    rules=st.integers(0, 511),
    format=st.sampled_from(["sprint", "gauntlet"]),
    tier=st.integers(1, 5),
    kit=st.sampled_from(list(content.kits())),
    dice=st.sampled_from(list(MODELS)),
    job=st.sampled_from([None, *content.jobs()]),
    handicaps=st.sets(st.sampled_from(list(content.handicaps()))).map(lambda names: tuple(sorted(names))),
)


@given(CODES)
def test_a_code_holds_all_its_options_however_it_is_typed(code):
    text = code.text
    assert len(text) <= 24
    ways = text.lower(), text.replace("-", ""), f" {text.replace('-', ' ')}\n", text.replace("-", "–"), " ".join(text)
    look_alikes = text.replace("0", "o").replace("1", "l"), text.replace("0", "O").replace("1", "I")
    assert {Code.parse(each) for each in (*ways, *look_alikes)} == {code}


@given(CODES)
def test_every_slip_of_one_character_is_caught(code):
    text, slips = code.text.replace("-", ""), set()
    for place in range(len(text)):
        before, after = text[:place], text[place + 1 :]
        slips |= {before + other + after for other in (*ALPHABET, "U", "?", "")}
        slips |= {before + "7" + text[place:], before + after[:1] + text[place] + after[1:]}
    for slip in slips - {text}:
        with pytest.raises(CodeError):
            Code.parse(slip)


def test_the_tables_that_a_code_points_into_grow_only_at_their_ends_and_still_fit():
    tables = codes._tables() | {"handicaps": list(content.handicaps())}
    released = {
        "format": "sprint gauntlet",
        "tier": "1 2 3 4 5",
        "kit": "ghost breaker sprinter duelist",
        "dice": "3d6 d10 none",
        "job": "None steal divert forge scrub plant crash overwatch wiretap unmask liberate",
        "handicaps": "no-recon terminal stale wary-owner short-window half-memory no-cover glass-jaw",
    }
    for name, table in tables.items():
        assert " ".join(map(str, table)).startswith(released[name])
        assert len(table) <= (codes._BITS[name] if name == "handicaps" else 2 ** codes._BITS[name])
    assert evolve(code_of("lantern"), rules=1).text == "XD4K-Y5C8-M9DM-8775"


def test_a_code_plays_the_net_and_the_dice_of_its_seed():
    options = "--seed", "Tide", "--tier", "2", "--kit", "breaker", "--dice", "d10", "--handicap", "stale"
    code = netrunner("challenge", "--new", *options, "--json").objects[0]["code"]
    typed = ["wait", "wait", "jack out"]
    raced_it = netrunner("challenge", *code.lower().split("-"), "--json", typed=typed)
    assert raced_it.objects == netrunner("play", *options, "--json", typed=typed).objects
    assert f"Code: {code}" in netrunner("play", *options, typed=typed).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["XD4K-Y5C8-M9DM-8776"], "mistyped"),
        (["XD4K"], "16 characters"),
        (["milk-rum"], "milk-run"),
        (["x" * 2000], "far longer"),
        (["milk-run", "--tier", "2"], "only with --new"),
        (["milk-run", "--new"], "Choose one"),
        (["--new", "--scenario", "x"], "no code"),
        (["--new", "--save", "x"], "--save"),
    ],
)
def test_a_bad_request_is_explained(arguments, cause):
    assert netrunner("challenge", *arguments).is_refusal(cause)


def test_a_code_from_other_rules_plays_unranked_with_a_notice():
    ran = netrunner("challenge", evolve(SPRINT, rules=SPRINT.rules + 1).text, "--json", typed=winning(SPRINT))
    assert "other rules" in ran.err
    assert (ran.objects[-1]["outcome"]["result"], ran.objects[-1]["outcome"]["ranked"]) == ("won", False)


def test_an_edited_loadout_keeps_its_code_and_its_rank_and_comes_back_at_a_restart():
    game = raced(actions=["raise webster", *winning(SPRINT)])
    assert (game.outcome.result, game.outcome.ranked, game.replay.code) == ("won", True, SPRINT)
    verdict = netrunner("verify", game.path, "--json").objects[0]
    assert (verdict["valid"], verdict["code"], verdict["outcome"]["ranked"]) == (True, SPRINT.text, True)
    assert races.standing(SPRINT).best().ranked_ms == game.outcome.ranked_ms
    with races.again(game) as second:
        assert (second.run.view.clock_ms, second.run.view.deck.programs[0].program) == (0, "webster")
    assert "Code:" in netrunner("play", typed=["raise webster", "jack out"]).out


def start_of(*handicaps):
    return new_run(RunOptions("tide", tier=3, job="steal", handicaps=handicaps))


def programs_of(run):
    return {each.action.program for each in run.act("wait").run.options} | {s.program for s in run.view.deck.programs}


def age_at_the_target(run):
    play = expert.bot("")
    while run.view.at != run.view.job.system:
        run = run.act(chain_text(play(run.view, run.menu))).run
    return {dict(each.working.modifiers).get("age") for each in run.options if each.working}


EFFECTS = {
    "no-recon": lambda run: "recon" not in programs_of(run),
    "terminal": lambda run: run.view.deck.rig == "terminal" and all(o.text != "fit trodes" for o in run.options),
    "stale": lambda run: -2 in age_at_the_target(run),
    "wary-owner": lambda run: run.view.alert(run.view.job.owner) == 1,
    "short-window": lambda run: run.view.job.window_ms == start_of().view.job.window_ms * 67 // 100,
    "half-memory": lambda run: run.view.deck.memory == 4,
    "no-cover": lambda run: not {"stealth", "disguise", "misdirection"} & programs_of(run),
    "glass-jaw": lambda run: run.view.body == 3,
}


@pytest.mark.parametrize("name", content.handicaps())
def test_each_handicap_does_what_it_says(name):
    assert EFFECTS[name](start_of(name))
    assert not EFFECTS[name](start_of())


def test_a_scenario_keeps_its_handicaps(tmp_path):
    options = "--seed", "tide", "--handicap", "terminal", "--handicap", "wary-owner"
    (tmp_path / "net.toml").write_text(netrunner("net", *options, "--format", "toml").out, encoding="utf-8")
    assert netrunner("play", "--scenario", tmp_path / "net.toml", "--json") == netrunner("play", *options, "--json")


@pytest.mark.parametrize("name", catalogue.named())
def test_each_named_challenge_ships_a_route_that_wins_in_its_time(name):
    route = authors.route_of(code := catalogue.code_for(name.upper().replace("-", " ")))
    assert field.ranked_time(code.options, partial(following, iter(route.actions))) == route.ranked_ms > 0
    assert len(authors.field_of(code)) == 40


def following(actions):
    return lambda _run, _news: next(actions)


def test_twelve_challenges_are_listed():
    assert len({each["code"] for each in netrunner("challenge", "--list", "--json").objects[0]["challenges"]}) == 12


def test_the_daily_is_the_same_in_every_time_zone(monkeypatch):
    found, days = set(), {datetime.now(UTC).date()}
    for zone in ("AAA-14", "BBB+12", "UTC"):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            found.add(netrunner("daily", "--code").out.strip())
    time.tzset()
    days.add(datetime.now(UTC).date())
    assert found <= {catalogue.daily(day).text for day in days}


def test_each_day_has_a_code_of_its_own():
    days = [date(2027, 1, 1) + timedelta(number) for number in range(400)]
    assert len({catalogue.daily(day).key for day in days}) == len(days)
    assert netrunner("daily", "--code", "--date", "2027-01-01").out.strip() == catalogue.daily(days[0]).text
    assert netrunner("daily", "--date", "2027-02-30").is_refusal("2027-02-30")


def test_a_run_that_crosses_midnight_stays_that_days(monkeypatch):
    evenings = (datetime(2027, 3, day, 23, 59, 59, tzinfo=UTC) for day in range(1, 32))
    late = next(each for each in evenings if raced(catalogue.daily(each.date())).outcome.result == "won")
    monkeypatch.setattr(catalogue, "now", lambda: late)
    races.start_daily().close()
    monkeypatch.setattr(catalogue, "now", lambda: late + timedelta(hours=1))
    ran = netrunner("resume", typed=winning(catalogue.daily(late.date())))
    assert f"Netrunner Daily {late.date()} | won" in ran.out
    assert netrunner("records", "--json").objects[0]["streak"] == 1
