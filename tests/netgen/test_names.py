"""Names are typed as targets and drawn in small boxes, and texts are read on one line."""

import re

from netrunner import content
from netrunner.protocol.opponents import STRANGER

TABLES, NAMES = content.system_tables(), content.names()
PAPER_SETS = [
    *NAMES.clue_papers.values(),
    *NAMES.key_papers.values(),
    *(holding.papers for holding in content.holdings().values()),
]
PAPERS = [paper for papers in PAPER_SETS for paper in papers]
ADDRESSES = [
    *(name for kind in TABLES.kinds.values() for name, _ in kind.names),
    *(f"{owner}-{kind.member[0]}" for owner, _ in NAMES.owners for kind in TABLES.kinds.values() if kind.member),
    *(name.lower() for name in NAMES.staff),
    "home",
]


def test_no_name_can_be_taken_for_another_word_of_an_action():
    things = [
        *(paper.name for paper in PAPERS),
        *(name for device in content.devices().values() for name, _ in device.names),
        *(prize.lower() + ending for prize in NAMES.prizes for ending in ("", "-copy")),
    ]
    reserved = [*content.tiers()[5].target_areas, *content.rules().paces, *content.programs(), "all", "log"]
    reserved += [STRANGER, *(name for pool in content.opponents().pools.values() for name in pool.names)]
    for words in (ADDRESSES + reserved, things + reserved):
        assert [word for word in set(words) if words.count(word) > 1] == []
        assert all(re.fullmatch(r"[a-z]+(-[a-z]+)*", word) for word in words)


def test_an_address_fits_the_map():
    assert max(map(len, ADDRESSES)) <= 9


def test_what_can_be_named_in_one_place_has_different_names(nets):
    for net in nets:
        for system in net.systems.values():
            assert len(set(system.names_taken())) == len(system.names_taken())
        sealed = [file.name for system in net.systems.values() for file in system.files if file.cipher]
        assert len(set(sealed)) == len(sealed)


def test_a_text_fits_a_line_with_the_longest_of_everything_in_it():
    address, phrases = "x" * 9, NAMES.key_phrases.values()
    longest = {
        "what": max((phrase.format(door="vault", system=address) for phrase in phrases), key=len),
        "staff": max(NAMES.staff, key=len),
        "city": max(NAMES.cities, key=len),
    }
    texts = [paper.text.format(holder=address, system=address, **longest) for paper in PAPERS]
    assert [text for text in texts if len(text) > 112 or not text.isprintable()] == []


def test_every_clue_says_what_and_where_and_every_key_paper_says_what():
    for papers in NAMES.clue_papers.values():
        assert all(part in paper.text for paper in papers for part in ("{what}", "{holder}", "{city}"))
    assert all("{what}" in paper.text for papers in NAMES.key_papers.values() for paper in papers)
    assert set(content.rules().locks) <= NAMES.key_papers.keys() == NAMES.key_phrases.keys()


def test_every_area_of_every_system_has_a_short_room_name(all_nets):
    for system in (system for net in all_nets for system in net.systems.values()):
        rooms = TABLES.kinds[system.kind].rooms
        assert all(0 < len(rooms.get(area, "")) <= 13 for area in system.areas), system.kind


def test_somebodys_own_machine_speaks_of_nobody_else(all_nets):
    for system in (each for net in all_nets for each in net.systems.values() if each.kind == "personal"):
        named = {name for file in system.files for name in re.findall(r"[A-Z]\w+", file.text) if name in NAMES.staff}
        assert named <= {system.label.removesuffix("'s Home")}
