"""The seven kinds of key, and the edges that are found: exploits and notes."""

import pytest

from netrunner import content
from netrunner.netgen.plan import KeyPlan
from tests.scenes import Table, add_file, guarded_net, leave_key


def locked(lock, rating="average", reading=("profile",)):
    net = guarded_net()
    net.target.ice["front-door"].lock, net.target.ice["front-door"].rating = lock, rating
    leave_key(net)
    leave_key(net, "profile", opens="")
    return Table(net, hacking=17).enter("step-1").attempt(*(f"read {name}" for name in reading)).at_login()


@pytest.mark.parametrize("lock", content.rules().locks)
def test_webster_guesses_only_passwords_and_challenges_but_a_key_or_a_hole_opens_any(lock):
    assert locked(lock).offers("run webster password") == (lock in ("password", "challenge"))
    assert locked(lock, reading=["password"]).attempt("unlock password").lab.access == "user"
    assert locked(lock).attempt("hack lab", "hack lab").lab.access == "user"


@pytest.mark.parametrize(("rating", "skill"), [("simple", 15), ("average", 14), ("complex", 12)])
def test_a_rating_shifts_webster(rating, skill):
    assert locked("challenge", rating).skill("run webster password") == skill


@pytest.mark.parametrize(
    ("lock", "rating", "skill"),
    [("voice", "complex", 10), ("biometric", "average", 11), ("brainlock", "simple", 12), ("x-ray", "average", 9)],
)
def test_a_counterfeit_is_programming_and_needs_a_found_profile(lock, rating, skill):
    assert locked(lock, rating, reading=()).why_not("counterfeit password") == "no-sample"
    table = locked(lock, rating)
    assert (table.skill("counterfeit password"), table.option("counterfeit password").time_ms) == (skill, 800)
    assert table.attempt("counterfeit password").lab.access == ("user" if skill > 10 else "denied")


@pytest.mark.parametrize("lock", ["brainlock", "x-ray", "dna"])
def test_some_complex_keys_cannot_be_counterfeited(lock):
    assert locked(lock, "complex").why_not("counterfeit password") == "inimitable"


def armed(exploit=0, notes=0):
    net = guarded_net()
    step = net.systems["step-1"]
    add_file(step, "hole", kind="exploit", download_ms=200, exploit=exploit)
    add_file(step, "rumour", keys=[KeyPlan("notes", "lab", "login", "", "step-1", notes)])
    table = Table(net, skills={"loop": 14, "crash": 14}).enter("step-1").attempt("read rumour")
    return table.attempt(*["download hole"] * bool(exploit)).at_login().attempt("exploit lab")


@pytest.mark.parametrize("edge", [2, 4])
def test_an_exploit_is_used_up_and_lasts_until_the_audit(edge):
    table = armed(exploit=edge)
    assert (table.modifiers("run webster password"), table.view.exploits) == ({"exploit": edge}, ())
    assert table.wait_until(25_000).modifiers("run webster password") == {}


@pytest.mark.parametrize("edge", [1, 2, 3])
def test_notes_last(edge):
    assert armed(notes=edge).wait_until(25_000).modifiers("run webster password") == {"notes": edge}


def test_together_they_give_at_most_4():
    assert armed(exploit=2, notes=3).attempt("run recon password").skill("run webster password") == 18


def test_they_count_in_every_roll_against_the_system_and_loop_only_in_its_contests():
    table = armed(notes=1).on_floor().attempt("run loop")
    assert table.modifiers("hack lab")["loop"] == 2
    rolls = [table.modifiers("run promote lab"), table.modifiers("run erase log")]
    rolls += map(table.promoted().modifiers, ("run crash lab", "wreck lab", "backdoor lab"))
    assert {(each["notes"], "loop" in each) for each in rolls} == {(1, False)}
