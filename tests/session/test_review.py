"""Reviews of recorded runs, and the records that they leave."""

import pytest
from attrs import evolve

from netrunner.ai.coach.verdicts import FAULTS, STUDY_EFFORT
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.view import LOCKDOWN
from netrunner.session.home import records
from netrunner.session.practice import drills
from netrunner.session.review import analysis as reviews
from netrunner.session.review import coaching
from netrunner.session.review.analysis import Decision, keep, review
from tests.cli.driving import netrunner
from tests.session.practice.samples import brief_reviews, game_after, scenario


def recording_of(name, script):
    options = drills.options_for(name)
    return game_after(options, *(step.action for step in drills.follow_script(new_run(options), script))).replay


def test_a_blunder_is_found_and_charged_to_what_was_in_play():
    lost = recording_of("lotus-eater", drills.drill("lotus-eater").mistake)
    done = review(lost, jobs=1)
    worst = max(done.faults, key=lambda each: each.loss)
    assert (worst.action, worst.verdict, worst.loss > 50) == ("wait", "blunder", True)
    assert worst.best in coaching.comment(worst)
    assert all(each.loss <= 100 * each.chance + 0.1 for each in done.decisions)
    keep(lost, done)
    keep(lost, done)
    assert drills.costs()[0] == ("lotus-eater", done.costs["lotus-eater"])
    assert coaching.suggested_drill() == "lotus-eater"


@pytest.mark.parametrize("width", [2, 9, 130])
def test_the_graph_ends_where_the_run_did_and_marks_a_fault_once(width):
    fine = Decision(0, 0, "home", "wait", "wait", "", "best", chance=0.9, loss=0, error=0, luck=0, change=0)
    columns = coaching.graph_columns([fine, fine, evolve(fine, verdict="blunder", change=-90)], width)
    assert len(columns) == width
    assert {place for each in columns for place in each.places} == {0, 1, 2}
    assert (columns[0].chance, columns[-1].chance) == pytest.approx((0.9, 0))
    assert "".join(each.mark for each in columns) == "B"


def test_an_unlikely_miss_is_luck_and_no_fault():
    text = (
        drills.options_for("patience")
        .scenario.replace('dice = "none"', "luck = LUCK")
        .replace("webster = 13", "webster = 17")
    )
    opening = "go hub", "go lab", "run webster password", "wait"
    games = (game_after(scenario(text.replace("LUCK", str(luck))), *opening) for luck in range(99))
    missed = next(game for game in games if game.run.view.here.access == "denied")
    while not missed.run.view.traces:
        missed.act("wait")
    *_, tried, waited = review(missed.replay, jobs=1).decisions
    assert waited.luck < 0
    assert tried.verdict not in FAULTS


@pytest.fixture
def _just_enough_effort(monkeypatch):
    """For a glance at every decision, and a study of one."""
    monkeypatch.setattr(reviews, "FEWEST_DECISIONS", 2 * STUDY_EFFORT // reviews.EFFORT_A_DECISION)


@pytest.mark.usefixtures("_just_enough_effort")
def test_the_command_reports_each_decision_the_same_on_any_number_of_cores(tmp_path):
    options, save = RunOptions("short"), tmp_path / "run.jsonl"
    with game_after(options, "wait", "wait", "jack out", save=save) as game:
        alone = review(game.replay, jobs=1).decisions
    before, (data,) = save.read_bytes(), netrunner("review", save, "--json").objects
    assert [(each["action"], each["loss"]) for each in data["decisions"]] == [
        (each.action, each.loss) for each in alone
    ]
    assert [each["verdict"] for each in data["decisions"]][-1] == "blunder"
    with brief_reviews():
        assert "Blunder: it lost" in netrunner("review", save).out
    assert save.read_bytes() == before
    assert netrunner("review", tmp_path / "none.jsonl").is_refusal("There is no save")


def test_a_review_reports_progress_and_can_be_stopped():
    shares = []

    def tell(share):
        shares.append(share)
        if len(shares) == 12:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        review(recording_of("moat", drills.drill("moat").mistake), tell, jobs=1)
    assert shares == sorted(shares)


def test_a_damaged_line_of_the_records_is_passed_over_and_kept():
    records.add("drill", drills.DrillTime("moat", 9))
    with records.path().open("a") as file:
        file.write('\n[1]\n{"format": 1, "type": "drill", "name": 3, "time_ms": 1}\n{"torn')
    records.add("drill", drills.DrillTime("fog", 7))
    records.add("drill", drills.DrillTime("twins", 10**400))
    assert drills.best_times() == {"moat": 9, "fog": 7}
    assert '{"torn' in records.path().read_text()


LONG_ODDS = """
tier = 3
luck = 1
job = { system = "lab", prize = "Ledger" }
decker.programs = { recon = 16, webster = 9, corrode = 18 }
systems.hub = { kind = "public-service", links = ["home"] }

[systems.lab]
kind = "research"
owner = "Corvid"
security = "normal"
links = ["hub"]
files.ledger = { label = "Ledger", download_ms = 9000 }
ice.front-door = { skill = 13 }
ice.first = { program = "alarm" }
ice.second = { program = "alarm" }
ice.third = { program = "alarm" }
wires = [
    { on = "front-door", when = "miss", launch = "first" },
    { on = "front-door", when = "miss", nth = 2, launch = "second" },
    { on = "front-door", when = "miss", nth = 3, launch = "third" },
]
"""


def test_three_long_shots_that_bring_a_lockdown_are_flagged_for_it(monkeypatch):
    monkeypatch.setattr(reviews, "FEWEST_DECISIONS", 3 * STUDY_EFFORT // reviews.EFFORT_A_DECISION)
    game, guess = game_after(scenario(LONG_ODDS), "go hub", "go lab"), "run webster password"
    assert game.run.menu.named(guess).odds < 0.15
    for action in (guess, "wait") * 3 + ("wait",) * 3:
        game.act(action)
    assert game.run.view.alert("Corvid") == LOCKDOWN
    guesses = [each for each in review(game.replay, jobs=1).decisions if each.action == guess]
    blamed = [each for each in guesses if each.verdict in FAULTS]
    assert "best" not in [each.verdict for each in guesses]
    assert "lockdown" in [each.cause for each in blamed]
    assert all("A miss fires Alarm" in each.reason and "%" in each.reason for each in blamed)
