"""The `route` command, the medals that it sets, and the rolls that a home has seen."""

from itertools import takewhile
from xml.etree import ElementTree

import pytest
from attrs import evolve

from netrunner.ai.run import new_run
from netrunner.core.dice import Attempt
from netrunner.rules.turns.foresight import coming_roll
from netrunner.session.game import Game
from netrunner.session.racing import authors, background, medals, races, routes, seen_nets, seen_rolls
from netrunner.session.racing.authors import NO_FINISH, Route
from netrunner.session.racing.seen_rolls import SeenRoll
from tests.cli.driving import netrunner
from tests.session.racing.authors import experts_route
from tests.session.racing.samples import GAUNTLET, SPRINT, friends_run, raced, slower, time_after, winning

BEFORE_A_ROLL = tuple(takewhile(lambda action: not action.startswith("run webster"), winning(SPRINT)))
THE_ROLL = winning(SPRINT)[len(BEFORE_A_ROLL)]


def test_a_gauntlets_route_plays_in_its_time_verifies_and_makes_the_race_routed(tmp_path):
    code = GAUNTLET
    (found,) = netrunner("route", code.text, "--effort=900", "--json", "--save", tmp_path / "route.jsonl").objects
    time_ms = found["ranked_ms"]
    assert time_ms < experts_route(code).ranked_ms
    assert found["medals"] == {"author": time_ms, "gold": time_ms * 115 // 100, "silver": time_ms * 150 // 100}
    verdict = netrunner("verify", tmp_path / "route.jsonl", "--json").objects[0]
    assert (verdict["valid"], verdict["outcome"]["ranked_ms"]) == (True, time_ms)
    # Only the default effort sets the medals, and the solver's run is none of yours.
    assert (authors.route_of(code), races.standing(code).results) == (None, ())
    assert not seen_nets.is_unseen(evolve(code.options.of_net(code.options.nets - 1), format="sprint"))
    outcome = netrunner("challenge", code.text, "--json", typed=found["actions"]).objects[-1]["outcome"]
    assert (outcome["ranked"], outcome["ranked_ms"], races.standing(code).best().blind) == (True, time_ms, False)


def test_the_line_is_the_same_on_one_core_and_on_two_and_progress_is_told():
    shares = []
    assert routes.find_route(SPRINT.options, 800, shares.append, jobs=1) == routes.find_route(
        SPRINT.options, 800, jobs=2
    )
    assert (shares == sorted(shares), len(shares), shares[-1]) == (True, 12, 1)


def test_a_named_challenge_answers_at_once_with_the_line_that_sets_its_medals():
    shipped, ran = authors.shipped()["clockwork"], netrunner("route", "clockwork")
    assert f"Won in {shipped.ranked_ms / 1000:.3f} s. Medals: author" in ran.out
    assert shipped.actions[-1] in ran.out.splitlines()[-2]


def test_bad_input_is_refused_before_any_search(tmp_path):
    (tmp_path / "taken").touch()
    assert netrunner("route", SPRINT.text, "--save", tmp_path / "taken").is_refusal("already exists")
    assert netrunner("route", SPRINT.text, "--effort=0").is_refusal("--effort")
    assert netrunner("route", "clockwerk").is_refusal("clockwork")
    authors.keep_route(SPRINT, Route(1, ("wait",)))
    assert netrunner("route", SPRINT.text).is_refusal("damaged")
    assert seen_nets.is_unseen(SPRINT.options)


@pytest.mark.parametrize(
    ("time_ms", "medal"),
    [(1000, "author"), (1001, "gold"), (1150, "gold"), (1151, "silver"), (1500, "silver"), (1501, "bronze")],
)
def test_medals(time_ms, medal):
    assert medals.earned(medals.race_times(1000), time_ms) == medal
    assert medals.earned(medals.race_times(None), time_ms) == "author"


def test_a_percentile_counts_the_slower_and_the_lost():
    assert [medals.percentile((10, 20, 30, NO_FINISH), time_ms) for time_ms in (9, 10, 25, 99)] == [100, 75, 50, 25]


def test_another_process_sets_the_medals_and_leaves_the_race_blind(real_author):
    authors.keep_route(SPRINT, experts_route(SPRINT))
    work = background.work_on(SPRINT)
    assert (work.is_running, work.field, background.work_on(SPRINT)) == (True, None, work)
    work.wait()
    assert (len(work.field), len(set(work.field)) > 3, authors.field_of(SPRINT)) == (40, True, work.field)
    assert not background.work_on(SPRINT).is_running
    assert raced(actions=[]).race.blind


def test_work_on_one_code_stops_for_the_next(real_author):
    first = background.work_on(SPRINT)
    background.work_on(GAUNTLET)
    first.wait()
    assert (first.route, authors.route_of(SPRINT)) == (None, None)


def test_the_authors_ghost_takes_gold():
    assert netrunner("challenge", SPRINT.text, "--author").is_refusal("gold")
    authors.keep_route(SPRINT, Route(time_after() // 2, ()))
    raced()
    assert netrunner("challenge", SPRINT.text, "--author").is_refusal("gold")
    authors.keep_route(SPRINT, experts_route(SPRINT))
    assert "Ghost of the author" in netrunner("challenge", SPRINT.text, "--author").out


def test_the_splits_file_has_every_attempt_of_yours(tmp_path):
    def exported(path):
        return ElementTree.fromstring(netrunner("export", path, "--format", "lss").out)

    first, _lost, _best = (raced(actions=each) for each in (slower(4), ["wait", "jack out"], winning(SPRINT)))
    run = exported(first.path)
    times = [each.findtext("GameTime") for each in run.find("AttemptHistory")]
    assert times == [f"00:00:{time_after(4) / 1000:010.7f}", None, f"00:00:{time_after() / 1000:010.7f}"]
    reach = run.find("Segments/Segment")
    history = {each.get("id"): each.findtext("GameTime") for each in reach.find("SegmentHistory")}
    assert (run.findtext("AttemptCount"), list(history)) == ("3", ["1", "3"])
    assert reach.findtext("BestSegmentTime/GameTime") == history["3"] < history["1"]
    assert exported(friends_run(tmp_path)).findtext("AttemptCount") == "1"


def marks(game):
    options = (option for pace in ("rushed", "normal", "careful", "patient") for option in game.run.options_at(pace))
    results = {option.text: game.seen_result([option]) for option in options}
    return {text: result for text, result in results.items() if result is not None}


def test_only_a_roll_that_this_home_has_seen_is_marked_and_only_in_a_routed_race():
    assert marks(raced(actions=BEFORE_A_ROLL)) == {}
    raced(actions=["jack out"])
    assert marks(raced(actions=BEFORE_A_ROLL)) == {}
    raced()
    seen = marks(raced(actions=BEFORE_A_ROLL))
    assert THE_ROLL in seen
    assert "you have seen this roll" in netrunner("challenge", SPRINT.text, typed=BEFORE_A_ROLL).out
    assert marks(raced(evolve(SPRINT, dice="d10"), BEFORE_A_ROLL)) == {}
    with Game.start(evolve(SPRINT.options, format=None)) as game:
        for action in BEFORE_A_ROLL:
            game.act(action)
        assert marks(game) == {}


def test_each_mark_is_how_the_dice_then_land():
    raced()
    run, known, checked = new_run(SPRINT.options), seen_rolls.SeenRolls(), 0
    for action in winning(SPRINT):
        for option in (each for pace in ("rushed", "patient") for each in run.options_at(pace) if each.working):
            if (said := known.will_succeed(run, [option])) is not None:
                assert coming_roll(run.world, run.state.player, option.action).throw(run.world).success == said
                checked += 1
        run = run.act(action).run
    assert checked


@pytest.mark.parametrize(
    ("seen", "attempt", "is_measured", "result"),
    [
        (SeenRoll("", 12, 10, 9, True), Attempt(13, against=10), True, True),
        (SeenRoll("", 12, 10, 9, True), Attempt(7, against=10), True, None),
        (SeenRoll("", 12, 10, 9, True), Attempt(12, against=11), True, None),
        (SeenRoll("", 12, 10, 9, False), Attempt(14, against=10), True, None),
        (SeenRoll("", 12, 10, 9, False), Attempt(7, against=10), True, False),
        (SeenRoll("", 12, 10, 9, True), Attempt(12, against=10), False, True),
        (SeenRoll("", 12, 10, 9, True), Attempt(12, against=8), False, None),
        (SeenRoll("", 12, None, 13, False), Attempt(13), True, True),
        (SeenRoll("", 12, None, 11, True), Attempt(7), True, False),
    ],
)
def test_other_odds_on_the_same_dice_are_called_only_where_that_follows(seen, attempt, is_measured, result):
    assert seen_rolls.inferred("3d6", attempt, [seen], is_measured) is result
