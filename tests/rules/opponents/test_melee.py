"""Random play among opponents of every kind: what must hold of any turn, and that no mind reads the world."""

import random
from functools import cache

import pytest
from attrs import evolve

from netrunner import content
from netrunner.ai import minds
from netrunner.ai.run import Run
from netrunner.core.ecs import ROOT
from netrunner.rules.deck.components import Decker, Loadout
from netrunner.rules.detection.components import Log, LogEntry
from netrunner.rules.ice.components import Condition
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Keyring
from netrunner.rules.net.components import Contents, Place, System
from netrunner.rules.opponents import contacts, keepers, sides
from netrunner.rules.opponents.components import Contacts, Mind, Persona
from netrunner.rules.state import State
from netrunner.rules.turns.components import Luck, Tries
from tests.rules.knowledge.test_wall import all_that_shows, with_other_secrets
from tests.rules.opponents.staging import contested, entity, kept, rigged
from tests.rules.test_random_play import goes_forward_and_can_be_told, refused_exactly_when_blocked, resumes_the_same
from tests.rules.wandering import rummage
from tests.scenes import FIGHTS, Table, add_keeper, add_office

CASTS = {
    "by-the-book": ("mid-range-ai", "patrol-drone"),
    "hunter": ("high-end-ai", "follow-drone"),
    "trapper": ("police", "desktop-ai"),
    "coward": ("free-ai", "guard-drone"),
}


def melee(temper, key=0):
    """Everyone is on the net or on the way, and you carry everything."""
    net = contested(
        "doorbell", "alarm", "trace", "watchdog", own_job=bool(key % 2), kit="ghost" if key % 3 else "breaker"
    )
    net.tier = 4
    add_office(net, "desk", beyond="lab", owner="Mark")
    add_keeper(net, "sysop", temper=temper, delay_ms=FIGHTS.rival_starts_ms)
    for kind in CASTS[temper]:
        add_keeper(net, kind, delay_ms=FIGHTS.rival_starts_ms)
    every = [name for name, row in content.programs().items() if row.carried_from]
    table = Table(net, "3d6", key, skill=16, hacking=17, carry=every, skills={"webster": 40}, connection="old-cable")
    return rigged(table, "stranger", Decker, body=60).on_floor().wait_until(FIGHTS.rival_starts_ms - 500)


@cache
def played(temper):
    return list(rummage(melee(temper, list(CASTS).index(temper)).run, random.Random(temper), 90))


@pytest.mark.parametrize("temper", CASTS)
def test_nobody_stalls_all_can_be_told_and_a_resumed_run_goes_on_the_same(temper):
    steps = played(temper)
    goes_forward_and_can_be_told(steps)
    refused_exactly_when_blocked(steps[20::30])
    resumes_the_same(steps[10:30])


@pytest.mark.parametrize("temper", CASTS)
def test_nothing_shows_of_an_opponent_who_is_out_of_sight(temper):
    for run, _ in played(temper)[::15]:
        assert all_that_shows(Run(State(with_other_secrets(run.world)))) == all_that_shows(run)


def with_what_he_has_not_seen_changed(world, opponent):
    other, player = world.copy(), world.get(ROOT, Job).player
    other.update(ROOT, Luck, key=world.get(ROOT, Luck).key + 1)
    other.update(ROOT, Job, kind="forge", label="Other")
    other.put(player, Keyring(), Tries())
    for decker, place in sides.strangers(world, opponent):
        if not contacts.is_in_sight(world, opponent, decker):
            areas = world.get(place.system, System).areas
            # A Hunting owner tells his keeper where the player's line ends.
            if decker != player or not keepers.quarry_of(world, opponent):
                other.put(decker, evolve(place, area=areas[areas.index(place.area) - 1]))
            other.put(decker, Loadout(()), Contacts())
            other.update(decker, Decker, hacking=3, body=1)
    for system, _ in world.each(System):
        known = dossiers.find_dossier(world, opponent, system)
        for piece in world.get(system, Contents).ice:
            if known is None or known.sighting(piece) is None:
                other.put(piece, Condition("dead"))
    return other


def mind_of(world, opponent):
    state = State(world)
    state.actor = opponent
    return state.view(), state.post(), minds.choose(state.view(), state.menu(), state.post(), state.memory(), None)


@pytest.mark.parametrize("temper", CASTS)
def test_changing_what_an_opponent_has_not_seen_changes_neither_his_view_nor_his_choice(temper):
    kinds = set()
    for run, _ in played(temper)[::3]:
        for opponent in [each for each, _ in run.world.each(Mind) if run.world.has(each, Place)]:
            if sides.is_player(run.world, sides.principal(run.world, opponent)):
                continue
            assert mind_of(with_what_he_has_not_seen_changed(run.world, opponent), opponent) == mind_of(
                run.world, opponent
            )
            kinds.add(run.world.get(opponent, Persona).kind)
    assert kinds >= {"sysop", "rival", *CASTS[temper]}


def test_changing_what_he_has_seen_does_change_it():
    table = Table(kept()).in_vault()
    table.wait_for("keeper-arrives")
    sysop, world = entity(table, "sysop"), table.wait_until(10_600).run.world
    other, lab = world.copy(), world.get(ROOT, Job).target
    other.update(lab, Log, entries=(LogEntry(entity(table, "stranger"), "vault", 10_000),))
    assert [mind_of(each, sysop)[2][0].text for each in (world, other)] == ["go login", "go vault"]


def test_the_debrief_has_what_each_did_and_what_he_knew_at_the_time():
    table = Table(kept("sysop", "watchdog")).on_floor()
    table.wait_for("cut-off")
    table.result()
    (story,) = table.run.state.stories()
    told = [(deed.why, deed.knew, deed.knew_area) for deed in story.deeds]
    assert told[1:3] == [("evidence", "evidence", "login"), ("attack", "in-sight", "floor")]
