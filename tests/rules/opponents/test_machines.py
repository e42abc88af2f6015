"""AIs, police and drones."""

import pytest

from netrunner.rules.deck.components import Decker
from netrunner.rules.ice.components import Snared
from netrunner.rules.opponents.components import Contacts
from tests.rules.opponents.staging import deeds, kept, opponent, rigged, truth, wait_till, whereabouts
from tests.scenes import FIGHTS, Table, add_file, add_ice, add_keeper, add_office, guarded_net, small_net


def watched(kind="desktop-ai", *parts, job=None, tier=3, **table):
    net = add_keeper(guarded_net(*parts), kind)
    net.tier = tier
    if job:
        net.job.kind, net.tier = job, 4
        add_office(net, "desk", beyond="lab", owner="Mark")
    return Table(net, **table)


def test_an_ai_is_always_there_and_takes_no_turns_while_nothing_happens():
    table = watched().on_floor().wait_until(10_000)
    assert (opponent(table, "ai").area, opponent(table, "ai").asleep, deeds(table, "ai")) == ("control", True, [])


@pytest.mark.parametrize(("hacking", "is_noticed"), [(13, False), (12, True)])
def test_it_contests_each_failed_try_with_your_hacking(hacking, is_noticed):
    table = watched(skills={"webster": 11}, hacking=hacking).at_login()
    assert table.option("run webster password").notes[0].amount == 100 * is_noticed
    table.finish("run webster password")
    assert ("seen" in table.wait_until(5000).kinds) == is_noticed


@pytest.mark.parametrize(
    ("kind", "blows"),
    [("desktop-ai", set()), ("mid-range-ai", {"run derez"}), ("high-end-ai", {"run derez", "run burnout"})],
)
def test_each_grade_adds_an_attack_and_the_highest_makes_both_in_one_phase(kind, blows):
    table = watched(kind).on_floor()
    table.act("run shield", "go control")
    assert {name for name, _ in table.coming("attack")} == blows
    assert len({at_ms for _, at_ms in table.coming("attack")}) == bool(blows)


def test_five_points_of_derez_throw_an_ai_out_for_a_while():
    table = watched(skills={"derez": 15}).on_floor()
    table.act("go control", "run derez ai")
    assert opponent(table, "ai").skill == 11
    table.act("run derez ai")
    assert table.coming("arrive") == [("control", table.now + FIGHTS.beaten_ms)]
    table.wait_for("keeper-arrives")
    assert opponent(table, "ai").skill == 13


def test_root_is_admin_against_plus_8_and_rewriting_is_programming_against_will():
    table = watched(hacking=18, tier=4).on_floor()
    assert table.why_not("root ai") == "needs-access"
    table.promoted()
    assert (table.modifiers("root ai"), table.offers("rewrite ai")) == ({"rung": 4 - 8}, False)
    rigged(table, "ai", Decker, hacking=13).act("wait")
    table.finish("root ai")
    assert (table.skill("rewrite ai"), table.option("rewrite ai").working.against) == (12, 10)


def test_the_free_ai_walks_its_systems_and_comes_home_between_them():
    table, path = watched("free-ai", job="liberate"), ["lab"]
    while table.now < 25_000:
        table.act("wait")
        path += [whereabouts(table, "ai")[0]] * (whereabouts(table, "ai")[0] != path[-1])
    assert path[:4] == ["lab", "desk", "lab", "desk"]


def test_the_free_ai_rewires_its_ice_against_what_you_have_used_most():
    table = watched("free-ai", "alarm", job="liberate", skills={"webster": 9}, hacking=20).at_login()
    table.attempt("run recon password", "run webster password", "run webster password")
    assert table.wait_for("rewired").facts["program"] == "webster"
    assert table.modifiers("run webster password")["rewired"] == -3
    assert "rewired" not in table.modifiers("run corrode password")
    assert "tripped" in table.finish("run webster password")


def test_liberate_is_won_by_rewriting_it_at_home():
    table = watched("free-ai", job="liberate", hacking=18).as_admin()
    table.finish("root ai")
    assert table.goals == [("admin", True), ("root", True), ("rewrite", False)]
    table.finish("rewrite ai")
    assert (table.facts("gone", "fate"), table.result()) == (["rewritten"], "won")


def test_police_track_you_out_of_the_system_snare_you_and_hold_you_for_the_trace():
    table = Table(kept("police", "watchdog")).on_floor().wait_until(8000)
    table.act("go vault", "copy prize", "wait", "go floor", "go step-1")
    table.wait_for("located")
    assert whereabouts(table, "police") == ("step-1", "floor")
    assert [kind for kind in table.kinds if kind in ("tracked", "snared", "trace-starts")][:3] == [
        "tracked",
        "snared",
        "trace-starts",
    ]


def test_a_patrol_drone_goes_round_for_ever_and_a_sever_destroys_it():
    table = watched("patrol-drone", skills={"sever": 14}).on_floor()
    table.wait_for("seen")
    table.finish("run sever drone")
    assert (table.alert, table.facts("gone", "fate"), table.coming("arrive")) == (1, ["destroyed"], [])


def test_a_guard_drone_stands_still_and_snares():
    table = Table(add_keeper(guarded_net(), "guard-drone", area="vault")).in_vault()
    table.wait_for("snared")
    assert whereabouts(table, "drone") == ("lab", "vault")


def test_a_follow_drone_follows_and_writes_where_you_are_in_the_log():
    table = Table(add_keeper(guarded_net(), "follow-drone", area="floor")).in_vault()
    table.wait_for("seen")
    assert (whereabouts(table, "drone"), table.lab.log.evidence) == (("lab", "vault"), 2)


def test_a_scout_maps_what_you_cannot_see_and_holds_no_memory():
    table = Table(small_net(steps=6), skills={"scout": 14})
    table.act("run scout")
    assert (table.view.deck.memory_used, [each.name for each in table.view.drones]) == (0, ["scout"])
    table.wait_for("drone-ends")
    assert (table.view.at, table.lab.scouted) == ("home", True)


def test_a_watchdog_that_catches_a_drone_traces_it_home():
    net = small_net(steps=5)
    add_ice(net.systems["step-2"], "dog", "watchdog", "floor", 20)
    add_ice(net.systems["step-2"], "trace", "trace", "floor", 14)
    table = Table(net, skills={"scout": 14})
    table.act("run scout")
    table.wait_for("drone-barked")
    assert table.view.traces[0].path == ("step-2", "step-1", "home")


def test_a_keeper_who_destroys_your_drone_learns_where_you_are():
    table = Table(kept(), skills={"decoy": 14}).in_vault().wait_until(8000)
    table.act("run decoy login")
    table.wait_for("tracked-back")
    assert [(each.area, each.in_sight) for each in truth(table, "sysop", Contacts).known[1:]] == [("vault", False)]


def test_a_courier_carries_a_commodity_to_the_fence_while_you_stay():
    net = guarded_net()
    add_office(net, "fence", kind="pirate-board")
    add_file(net.target, "bonds", kind="commodity", download_ms=200, value=1000)
    table = Table(net, skills={"courier": 14}).enter("step-1", "fence", "step-1", "lab")
    table.finish("lift bonds")
    table.act("run courier fence")
    table.wait_for("looted")
    assert (table.view.at, table.view.cargo, table.view.loot) == ("lab", (), 800)


def test_a_sentry_reports_who_comes_and_snares_him():
    table = Table(kept(), skills={"sentry": 14}).on_floor()
    table.act("run sentry", "go vault")
    assert table.wait_for("reported").facts["who"] == "sysop"
    wait_till(table, lambda: truth(table, "sysop", Snared))
