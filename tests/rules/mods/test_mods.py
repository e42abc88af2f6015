"""The table of mods, a scene for each, and random play with random sets of them."""

import random
from collections import Counter
from contextlib import suppress
from typing import get_args

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from netrunner import content
from netrunner.ai.run import Run
from netrunner.content.mods import Cue, Family, Passive, Reaction
from netrunner.protocol.actions import RefusedError
from netrunner.rules.deck.components import Decker
from netrunner.rules.mods.components import Mods
from netrunner.rules.mods.effects import EFFECTS
from netrunner.rules.state import State
from tests.rules.jobs.job_nets import NETS, crowded
from tests.rules.mods.mod_scenes import SCENES, wired_net
from tests.rules.opponents.staging import kept, opponent, rigged, wait_till
from tests.rules.test_random_play import goes_forward_and_can_be_told, resumes_the_same, rolls_as_shown
from tests.rules.wandering import rummage
from tests.scenes import USUAL_PROGRAMS, Table

MODS = content.mods()
RULES = [rule for mod in MODS.values() for rule in mod.rules]
UNANNOUNCED = ("scales-noise", "adds-splices")
"""These change a price or a limit that shows all the time, and have no moment at which they fire."""


def dealer(*mods, tables=None):
    def deal(net, **rest):
        table = Table(net, **{"carry": (*USUAL_PROGRAMS, "splice", "sever"), "mods": mods, **rest})
        ([] if tables is None else tables).append(table)
        return table

    return deal


def test_there_are_at_least_48_in_six_families_and_about_a_quarter_are_prerelease():
    families = Counter(mod.family for mod in MODS.values())
    assert set(families) == set(get_args(Family))
    assert min(families.values()) >= 8
    assert 0.2 <= sum(mod.prerelease for mod in MODS.values()) / len(MODS) <= 0.3


@pytest.mark.parametrize("name", MODS)
def test_a_text_has_at_most_14_words_and_a_prerelease_has_a_catch(name):
    mod = MODS[name]
    assert len(mod.text.split()) <= 14
    assert all(0 < len(rule.brief) <= 26 for rule in mod.rules)
    assert not mod.prerelease or mod.rules[-1].does in ("hurts", "makes-noise", "trips-alarms", "scales-noise")


def test_every_cue_and_effect_is_used_and_only_passives_are_always_on():
    assert {rule.on for rule in RULES} == set(get_args(Cue))
    assert {rule.does for rule in RULES if rule.on == "always"} == set(get_args(Passive))
    assert {rule.does for rule in RULES if rule.on != "always"} == set(get_args(Reaction)) == set(EFFECTS)


def test_each_kit_has_a_signature_of_a_family_of_its_own():
    assert len({MODS[kit.mod].family for kit in content.kits().values()}) == len(content.kits())


def test_every_mod_has_a_scene_and_every_scene_a_mod():
    assert set(SCENES) == set(MODS)


@pytest.mark.parametrize("name", MODS)
def test_a_mod_fires_in_its_scene_which_goes_otherwise_without_it(name):
    tables = []
    assert SCENES[name](dealer(name, tables=tables))
    assert not SCENES[name](dealer())
    is_silent = all(rule.does in UNANNOUNCED for rule in MODS[name].rules)
    assert is_silent or name in tables[-1].facts("mod-fired", "mod")


def test_an_option_names_the_mods_that_it_would_cue_and_whether_that_takes_a_miss():
    table = dealer("slipstream", "rust", "adrenaline", "contagion")(wired_net()).at_login()
    cued = [(note.kind, note.name) for note in table.option("run webster password").notes if "mod" in note.kind]
    assert cued == [("mod", "slipstream"), ("miss-mod", "rust"), ("miss-mod", "adrenaline")]


def test_a_mod_never_takes_the_last_body():
    table = rigged(dealer("overdrive")(wired_net()), "stranger", Decker, body=1)
    assert table.why_not("use overdrive") == "not-now"


def beaten(*held):
    table = dealer(*held)(kept(delay_ms=1000, mod="quick-draw"), skills={"sever": 30, "shield": 30})
    table.on_floor().attempt("run shield")
    wait_till(table, lambda: (seen := opponent(table, "sysop")) and seen.close)
    assert opponent(table, "sysop").mods == ("quick-draw",)
    return table.attempt("run sever sysop")


def test_a_beaten_keepers_mod_is_yours():
    assert beaten().view.deck.mods == ("quick-draw",)


def test_with_full_sockets_it_falls_where_you_stand():
    table = beaten("rust", "seep", "keyhole").attempt("eject rust", "download quick-draw")
    assert table.view.deck.mods == ("seep", "keyhole", "quick-draw")


@settings(max_examples=12, phases=[Phase.generate])
@given(st.sampled_from(list(NETS)), st.lists(st.sampled_from(list(MODS)), min_size=3, max_size=20, unique=True))
def test_any_set_of_mods_plays_on_and_rolls_at_the_odds_shown(job, mods):
    table = crowded(job)
    world = table.run.world.copy()
    for decker, _ in world.each(Mods):
        world.put(decker, Mods(tuple(mods), len(mods) + 1))
    steps = list(rummage(Run(State(world)), random.Random(repr(mods)), 90))
    goes_forward_and_can_be_told(steps, options_every=6)
    rolls_as_shown(steps)
    resumes_the_same(steps[40:46])


@pytest.mark.parametrize("name", [name for name, mod in MODS.items() if mod.needs])
def test_a_mod_that_needs_a_program_does_nothing_in_its_scene_without_one(name):
    def deal(net, skills=None, **rest):
        kept_skills = {each: skill for each, skill in (skills or {}).items() if each not in needed}
        carry = [each for each in (*USUAL_PROGRAMS, "splice", "sever") if each not in needed]
        return dealer(name, tables=tables)(net, carry=carry, skills=kept_skills, **rest)

    needed, tables = content.programs_that(MODS[name].needs), []
    # The scene may stop short, at an action or an event that takes the program.
    with suppress(RefusedError, AssertionError, StopIteration):
        SCENES[name](deal)
    assert not tables[-1].facts("mod-fired", "mod")


@pytest.mark.parametrize(
    "mods", [(), ("second-wind", "hair-trigger", "rust"), ("junction-box", "live-wire", "cats-cradle")]
)
def test_with_mods_and_a_splice_the_dice_come_up_as_often_as_the_odds_say(mods):
    shown, hits = [], []
    for key in range(150):
        table = dealer(*mods)(wired_net(), dice="3d6", key=key, skills={"splice": 13, "webster": 12}).at_login()
        for text in ("run splice alarm", "run webster password", "run webster password"):
            if table.offers(text) and (odds := table.option(text).odds) is not None:
                rolled = len(table.rolls(what := text.split()[1]))
                table.finish(text)
                for roll in table.rolls(what)[rolled:]:
                    assert roll.odds == odds
                    shown.append(odds)
                    hits.append(roll.success)
    spread = sum(odds * (1 - odds) for odds in shown) ** 0.5
    assert len(shown) > 200
    assert abs(sum(hits) - sum(shown)) < 3 * spread
