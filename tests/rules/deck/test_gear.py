"""What you bring: rigs, connections, specialties, cards, and programs old, new or improvised."""

import pytest

from netrunner import content
from netrunner.netgen.outfit import outfit
from netrunner.rules.deck.arsenal import age_edge
from tests.scenes import RULES, Table, add_program, guarded_net, small_net, trapped_net


def fittings(table):
    return {option.action.target for option in table.run.options if option.action.verb == "fit"}


def improvised(table):
    options = (option for option in table.run.options if "improvised" in table.notes(option.text))
    return {option.action.program for option in options}


def aged(net, months):
    net.target.ice_age_months = months
    return net


def test_fitting_takes_no_time_and_ends_when_the_clock_starts():
    table = Table(small_net())
    table.act("fit trodes", "fit optic", "fit power")
    deck = table.view.deck
    assert (deck.rig, deck.phase_ms, deck.connection, deck.specialty, table.now) == ("trodes", 250, "optic", "power", 0)
    assert table.why_not("fit optic") == "fitted"
    table.act("wait")
    assert table.why_not("fit wireless") == "jacked-in"


@pytest.mark.parametrize(("tier", "rigs"), [(2, 2), (3, 3), (4, 4), (5, 5)])
def test_a_tier_offers_its_own_rig_and_the_plainer_ones(tier, rigs):
    by_grade = ["terminal", "trodes", "vr-jack", "full-vr", "immersion"]
    assert fittings(Table(small_net(tier=tier))) & set(by_grade) == set(by_grade[:rigs])


def test_a_terminal_unplugs_at_once():
    table = Table(small_net(), rig="terminal")
    table.act("jack out")
    assert table.run.outcome.clock_ms == 0


@pytest.mark.parametrize(
    ("connection", "skill", "hops", "raid_ms"),
    [("optic", 15, 2, 4000), ("wireless", 14, 2, 7000), ("old-cable", 13, 4, 10_000)],
)
def test_a_connection_trades_rolls_against_time_to_get_away(connection, skill, hops, raid_ms):
    trace_ms = hops * RULES.trace_hop_ms
    table = Table(trapped_net("trace"))
    table.attempt(f"fit {connection}").at_login()
    assert table.skill("run webster password") == skill
    started_ms = table.downloading().wait_for("trace-starts").at_ms
    assert table.view.traces[0].earliest_ms == table.wait_for("located").at_ms == started_ms + trace_ms
    assert table.coming("raid") == [("", started_ms + trace_ms + raid_ms)]


def test_the_specialty_and_each_card_give_1_to_their_class():
    table = Table(guarded_net("alarm"), specialty="speed", cards=("speed", "speed", "power")).at_login()
    skills = [table.skill(f"run {text}") for text in ("webster password", "corrode password", "silence alarm")]
    assert skills == [17, 15, 14]


@pytest.mark.parametrize(
    ("months", "penalty"), [(3, 1), (6, 2), (9, 3), (12, 5), (15, 7), (18, 9), (24, 12), (30, 15), (36, 18)]
)
def test_the_older_of_two_programs_loses_by_steps(months, penalty):
    assert Table(aged(guarded_net(), months)).at_login().modifiers("run webster password") == {"age": penalty}
    assert Table(aged(guarded_net(), -months)).at_login().modifiers("run webster password") == {"age": -penalty}
    assert age_edge(months - 1) < penalty


def test_103_days_cost_1_and_nothing_costs_more_than_18():
    assert (age_edge(-(103 // 30)), age_edge(-120)) == (-1, -18)


def test_age_counts_when_ice_meets_a_program_and_not_in_a_check_or_a_hole():
    def sever_skill(*first):
        table = Table(aged(trapped_net("sever"), 6)).downloading(*first).wait_until(2600)
        return table.rolls()[-1].skill

    assert (sever_skill("run shield"), sever_skill()) == (10, 12)
    assert "age" not in Table(aged(guarded_net(), 6)).at_login().modifiers("hack lab")


def test_a_prerelease_copy_is_newer_than_new_ice():
    net = guarded_net()
    add_program(net.systems["step-1"], "webster", 14, age_months=-3)
    table = Table(net).attempt("go step-1", "download build", "load webster").at_login()
    assert table.modifiers("run webster password") == {"age": 1}


def test_each_program_has_its_default():
    defaults = {name: row.defaults for name, row in content.programs().items()}
    by_hacking = {-2: "shield", -3: "recon", -4: "corrode crumble disguise erase misdirection promote silence success"}
    for shift, names in (by_hacking | {-5: "stealth webster"}).items():
        assert all(defaults[name] == {"hacking": shift} for name in names.split())
    assert defaults["skeleton-key-i"] == defaults["skeleton-key-ii"] == {"hacking": -5, "programming": -3}
    assert (defaults["loop"], defaults["fuse"], defaults["icepick"]) == ({"programming": -2}, {}, {})


@pytest.mark.parametrize(("hacking", "skill"), [(14, 9), (18, 13), (25, 13)])
def test_an_improvised_program_runs_at_its_default_and_never_above_13(hacking, skill):
    table = Table(guarded_net(), hacking=hacking, carry=(), specialty="speed", rig="full-vr").at_login()
    assert (table.skill("run webster password"), table.notes("run webster password")[0]) == (skill, "improvised")


@pytest.mark.parametrize(("hacking", "skill"), [(10, 9), (16, 11)])
def test_of_two_defaults_the_better_counts(hacking, skill):
    table = Table(guarded_net("datalock"), hacking=hacking, carry=["webster"], rig="full-vr").in_vault()
    assert table.skill("run skeleton-key-i datalock") == skill


@pytest.mark.parametrize(
    ("rig", "can"), [("terminal", False), ("trodes", False), ("vr-jack", False), ("full-vr", True), ("immersion", True)]
)
def test_improvising_takes_full_vr_or_better(rig, can):
    assert Table(small_net(), carry=(), rig=rig).offers("run shield") == can


def test_nothing_is_improvised_without_a_default_or_beyond_the_deck_or_the_tier():
    def offered(tier=3, **deck):
        return improvised(Table(small_net(tier=tier), carry=(), rig="full-vr", **deck).at_login())

    assert {"loop", "success"} <= offered()
    assert not {"fuse", "armour", "evade", "swap"} & offered()
    assert {"loop", "success"} & offered(complexity=2) == {"loop", "success"} & offered(2) == {"loop"}


def test_an_improvised_program_holds_memory_and_is_the_first_to_close():
    table = Table(small_net(), carry=("disguise", "stealth"), memory=4, rig="full-vr")
    table.act("run shield", "run stealth")
    assert (table.view.deck.improvised, table.view.deck.memory_used) == (("shield",), 4)
    table.act("run disguise")
    assert (table.view.deck.improvised, table.programs("up")) == ((), ["disguise", "stealth"])


@pytest.mark.parametrize("tier", content.tiers())
@pytest.mark.parametrize("kit", content.kits())
def test_a_kit_holds_its_pack_and_then_the_rest_of_the_tier(kit, tier):
    gear, rows = outfit(kit, tier), content.programs()
    held = [copy.program for copy in gear.loadout.slots + gear.loadout.spares]
    assert held[: len(gear.loadout.slots) + RULES.carried_spares] == content.kits()[kit].pack(tier)
    assert len(gear.loadout.slots) <= gear.deck.slots
    of_the_tier = {name for name, row in rows.items() if row.carried_from and row.carried_from <= tier}
    assert sorted(held) == sorted(of_the_tier | set(content.kits()[kit].pack(tier)))


def test_a_tiers_deck_can_run_every_program_of_the_tier():
    too_complex = {
        (tier, copy.program)
        for tier in content.tiers()
        for gear in (outfit(kit, tier) for kit in content.kits())
        for copy in gear.loadout.slots + gear.loadout.spares
        if content.programs()[copy.program].complexity > gear.deck.complexity
    }
    assert too_complex == set()


@pytest.mark.parametrize(("tier", "offered"), [(1, False), (2, True)])
def test_fit_and_hack_first_appear_at_tier_2(tier, offered):
    table = Table(small_net(tier=tier))
    assert table.offers("fit optic") == table.at_login().offers("hack lab") == offered


def test_a_verb_of_a_later_tier_is_refused_as_such():
    assert Table(small_net(tier=1)).at_login().why_not("hack lab") == "later-tier"
