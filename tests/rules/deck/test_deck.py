import pytest

from netrunner import content
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.netgen.outfit import outfit
from tests.scenes import Table, guarded_net, small_net


def states(table):
    return {slot.program: slot.state for slot in table.view.deck.programs if slot.state != "idle"}


def test_the_four_decks():
    decks = [(deck.complexity, deck.speed_index, deck.slots, deck.memory) for deck in content.gear().decks.values()]
    assert decks == [(2, 2, 8, 6), (3, 3, 9, 8), (4, 4, 10, 10), (5, 5, 12, 12)]


@pytest.mark.parametrize(
    ("complexity", "names"),
    [
        (1, "password bluff swap"),
        (2, "webster corrode recon alarm trace crash monitor transfer decrypt safety-net"),
        (3, "skeleton-key-ii success"),
        (4, "icepick black-ice maimer overwriter flatline"),
    ],
)
def test_the_complexity_of_programs(complexity, names):
    assert {content.programs()[name].complexity for name in names.split()} == {complexity}


def test_skeleton_key_i_runs_two_below_the_second():
    loadout = outfit("sprinter", 3).loadout
    skills = {copy.program: copy.skill for copy in loadout.slots + loadout.spares}
    assert skills["skeleton-key-i"] + 2 == skills["skeleton-key-ii"] == skills["corrode"]


def test_only_skeleton_key_i_stops_at_14():
    table = Table(guarded_net("datalock"), skills={"skeleton-key-i": 14, "skeleton-key-ii": 20}, specialty="power")
    table.in_vault()
    assert [table.skill(f"run skeleton-key-{mark} datalock") for mark in ("i", "ii")] == [14, 21]


@pytest.mark.parametrize(("rig", "penalty"), [("trodes", -1), ("terminal", -2)])
def test_a_plain_rig_takes_from_every_roll(rig, penalty):
    table = Table(guarded_net(), rig=rig).at_login()
    assert table.modifiers("run webster password") == {"rig": penalty}
    assert table.modifiers("hack lab")["rig"] == penalty


def test_a_running_program_holds_memory_until_it_lands_and_one_that_is_up_until_closed():
    table = Table(guarded_net()).at_login()
    table.act("run shield", "run webster password")
    assert table.view.deck.memory_used == 4
    table.act("wait")
    assert table.view.deck.memory_used == 2
    before = table.now
    table.act("close shield")
    assert (table.view.deck.memory_used, table.now) == (0, before)


def test_full_memory_closes_the_lowest_ranked_program_and_says_so_first():
    table = Table(small_net(), memory=4)
    table.act("run shield", "run disguise")
    assert [(note.kind, note.name) for note in table.option("run stealth").notes] == [("closes", "shield")]
    table.act("run stealth")
    assert states(table) == {"disguise": "up", "stealth": "up"}


def test_ranking_a_program_up_saves_it():
    table = Table(small_net(), memory=4)
    table.act(*["raise shield"] * 5, "run shield", "run disguise", "run stealth")
    assert states(table) == {"shield": "up", "stealth": "up"}


def test_slots_can_be_edited_until_the_clock_starts():
    table = Table(small_net(), rig="trodes")
    table.act("unload shield")
    assert table.why_not("run shield") == "not-loaded"
    table.act("load shield")
    assert table.now == 0
    table.act("run shield")
    assert table.why_not("unload shield") == "jacked-in"


def test_a_spare_needs_a_free_slot():
    run = new_run(RunOptions("slots", tier=2))
    while load := next((each for each in run.menu.of("load") if not each.blocked), None):
        run = run.act(load.text).run
    assert sum(slot.state != "spare" for slot in run.view.deck.programs) == run.view.deck.slots
    assert {option.blocked.kind for option in run.options if option.action.verb == "load"} == {"slots-full"}


@pytest.mark.parametrize("rig", ["trodes", "vr-jack", "full-vr"])
def test_unplugging_takes_a_second(rig):
    table = Table(small_net(), rig=rig)
    table.act("jack out")
    assert table.run.outcome.clock_ms == 1000


def test_leaving_immersion_takes_1d_seconds_and_the_option_shows_the_worst():
    tables = [Table(small_net(), "3d6", key, rig="immersion") for key in range(40)]
    assert tables[0].option("jack out").time_ms == 6000
    assert {table.run.act("jack out").run.outcome.clock_ms for table in tables} == set(range(1000, 7000, 1000))
