"""Trying puzzles, dealing them, and making them of the player's own mistakes."""

import pytest
from attrs import evolve

from netrunner.rules import version
from netrunner.session.home import records
from netrunner.session.puzzles import catalogue, dealing, lines, mistakes, progress, situation
from netrunner.session.puzzles.attempt import Attempt, PuzzleController
from netrunner.text.words import seconds
from tests.cli.driving import netrunner
from tests.session.practice.samples import game_after
from tests.session.puzzles.samples import LOUDLY, OPTIONS, PUZZLE, QUIETLY, TO_THE_FLOOR, rated, review_of, ship


def tried(*typed, setup=None):
    attempt = Attempt(setup or PUZZLE.setup())
    for text in typed:
        PuzzleController(attempt).enter(text)
    return attempt


def test_a_puzzle_is_read_as_it_was_written():
    assert catalogue.from_toml(catalogue.as_toml([PUZZLE])) == (PUZZLE,)


@pytest.mark.parametrize(
    "typed",
    [QUIETLY, ("Silence Alarm careful", "download ledger"), ("silence alarm + go vault", *QUIETLY[1:])],
    ids=["one by one", "another pace, and an errand", "a chain"],
)
def test_the_right_line_solves_it(typed):
    ending = tried(*typed).ending
    assert (ending.answer.is_right, ending.is_rated, ending.after.streak) == (True, True, 1)
    assert progress.read().points == ending.after.points > 1500


def test_the_decision_is_graded_though_the_roll_misses():
    move = evolve(PUZZLE.moves[0], action="run corrode alarm")
    attempt = tried(move.action, setup=evolve(PUZZLE, moves=(move,)).setup())
    rolls = [told.roll.success for stop in lines.right_line(attempt)[1:] for told in stop.news if told.roll]
    assert (attempt.ending.answer.is_right, rolls) == (True, [False])


def test_an_errand_is_graded_by_its_first_wrong_action_and_refuted_to_the_loss():
    attempt = tried("download ledger")
    assert (attempt.ending.answer.action, attempt.ending.answer.chance, attempt.place) == ("go vault", 40, 0)
    assert "`download ledger`, begins with `go vault`" in lines.verdict(attempt, attempt.ending)
    stops = lines.refutation(attempt)
    assert (stops[0].action, lines.how_it_ends(stops[-1])) == ("go vault", "Arrested.")


def test_the_refutation_is_of_the_move_that_was_played():
    attempt = tried("jack out")
    stops = lines.refutation(attempt)
    assert ([stop.action for stop in stops], stops[-1].run.outcome.result) == (["jack out", ""], "walked")


def test_the_question_says_what_is_left_to_do_and_how_long_there_is():
    view = tried().game.run.view
    left = seconds(view.job.window_ms - view.clock_ms)
    assert (
        situation.summary(tried().game.run) == f"You have {left} (window shuts). To do: download (3 s), unplug (1 s)."
    )


def test_a_theme_is_not_dealt_twice_running(monkeypatch):
    other = evolve(rated(3000)[0], themes=("shield",))
    ship(monkeypatch, *rated(1500, 1501, 1502), other)
    monkeypatch.setattr(dealing, "_NEAREST", 1)
    assert [play_dealt(solves=True).themes for _ in range(2)] == [("tripwire",), ("shield",)]


@pytest.mark.parametrize("text", ["dance", "hint", "rewind", "go nowhere", "retry"])
def test_what_is_no_action_is_not_graded(text):
    assert (tried(text).is_open, progress.read().tries) == (True, [])


def play_dealt(*, solves):
    attempt = Attempt(dealing.deal())
    attempt.answer(attempt.move.action if solves else "go vault")
    return attempt.puzzle


def test_puzzles_are_dealt_near_the_rating_and_the_same_until_one_is_tried(monkeypatch):
    ship(monkeypatch, *rated(*range(800, 2400, 20)))
    assert dealing.deal().puzzle == dealing.deal().puzzle
    for _ in range(4):
        points = progress.read().points
        assert abs(play_dealt(solves=True).rating - points) <= 140
    assert progress.read().points > 1800


def test_a_missed_puzzle_comes_back_after_a_rest_and_is_then_unrated(monkeypatch):
    ship(monkeypatch, *rated(*range(1000, 2000, 50)))
    missed = play_dealt(solves=False).name
    later = [play_dealt(solves=True).name for _ in range(12)]
    assert later.count(missed) == 1
    assert later.index(missed) >= dealing.REST
    assert len(progress.read().rated) == 12


def test_a_puzzle_that_no_longer_plays_is_passed_over(monkeypatch):
    stale = evolve(PUZZLE, name="stale", before=("go nowhere",))
    ship(monkeypatch, stale, *rated(3000))
    assert dealing.deal().puzzle.name == "at-3000"
    assert netrunner("puzzle", "stale").is_refusal("does not play under this game's rules")


def own_mistake(monkeypatch):
    """Made under fresh dice, in a run that is never saved."""
    ship(monkeypatch)
    replay = game_after(OPTIONS, "wait", "rewind fresh", *TO_THE_FLOOR, *LOUDLY[:5]).replay
    assert [mistakes.keep(replay, review_of(replay, blunder=5)) for _ in range(2)] == [1, 1]
    (name,) = mistakes.kept()
    return name, replay.run_at(replay.decisions[5][0] - 1)


def test_a_mistake_becomes_an_unrated_puzzle_that_needs_no_recording(monkeypatch):
    name, run = own_mistake(monkeypatch)
    setup = dealing.setup_of(name)
    assert (setup.run.view, setup.run.state.luck, len(records.read("mistake", mistakes.Mistake))) == (
        run.view,
        run.state.luck,
        1,
    )
    again, better = (tried(text, setup=setup).ending for text in ("go vault", QUIETLY[0]))
    assert (again.answer.is_right, again.answer.chance, better.answer.is_right) == (False, 40, True)
    assert (progress.read().points, dealing.deal().puzzle.name) == (1500, PUZZLE.name)


def test_the_coach_judges_any_other_answer_to_a_mistake(monkeypatch):
    name, _ = own_mistake(monkeypatch)
    result = netrunner("puzzle", name, "--json", typed=["jack out"]).objects[-1]["puzzle"]["result"]
    assert (result["solved"], result["rated"], result["chance"] < 50) == (False, False, True)


@pytest.mark.parametrize("harm", ["new rules", "file gone", "file damaged"])
def test_a_mistake_that_no_longer_opens_is_passed_over_and_kept(monkeypatch, home, harm):
    name, _ = own_mistake(monkeypatch)
    file, kept = home / "puzzles" / f"{name}.jsonl", records.path().read_bytes()
    tried(*QUIETLY)
    assert dealing.deal().puzzle.name == name
    if harm == "new rules":
        monkeypatch.setattr(version, "RULES_VERSION", version.RULES_VERSION + 1)
    else:
        file.unlink() if harm == "file gone" else file.write_text("{}\n")
    assert dealing.deal().puzzle.name == PUZZLE.name
    assert records.path().read_bytes().startswith(kept)


def test_json_hides_the_theme_until_the_end(monkeypatch):
    ship(monkeypatch)
    ran = netrunner("puzzle", "--json", typed=["dance", QUIETLY[0], "wait", "never read"])
    first, refusal, second, last = ran.objects
    assert (refusal["code"], 'tripwire"]' in "".join(ran.out.splitlines()[:3])) == ("invalid", False)
    assert [each["puzzle"]["move"] for each in (first, second)] == [1, 2]
    assert first["events"][-1]["text"] == PUZZLE.setup().news[-1].text
    result = last["puzzle"]["result"]
    assert (result["solved"], result["chance"], result["themes"], last["actions"]) == (False, 70, ["tripwire"], [])
    (listed,) = netrunner("puzzle", "--list", "--json").objects[0]["puzzles"]
    assert listed == {"name": "quiet", "rating": 1500, "themes": ["tripwire"], "solved": False}


def test_plain_mode_asks_grades_refutes_and_deals_the_next(monkeypatch):
    ship(monkeypatch, PUZZLE, *rated(1900))
    assert "tripwire" not in netrunner("puzzle", "--list").out
    out = netrunner("puzzle", "QUIET", typed=["look", "", "download ledger", "next", "Give Up", "quit"]).out
    for said in (
        "Find the 3 moves",
        "begins with `go vault`, which wins 40%, against 90%.",
        "Arrested.",
        "Theme: tripwire",
    ):
        assert said in out
    assert ("Puzzle at-1900" in out, "You gave up." in out) == (True, True)


def test_leaving_a_puzzle_costs_nothing_and_bad_requests_are_refused(monkeypatch):
    ship(monkeypatch)
    assert (netrunner("puzzle", typed=["quit"]).status, progress.read().tries) == (0, [])
    assert netrunner("puzzle", "quite").is_refusal("Did you mean `quiet`?")
    assert netrunner("puzzle", "quiet", "--list").is_refusal("Choose one")
