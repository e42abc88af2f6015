import pytest
from attrs import evolve
from cattrs import ForbiddenExtraKeysError

from docs import tables
from netrunner import content
from netrunner.content import convert
from netrunner.content.settings import Command


@pytest.mark.parametrize("path", tables.pages(), ids=lambda path: path.name)
def test_no_table_in_the_manual_is_stale(path):
    page = path.read_text(encoding="utf-8")
    assert page == tables.refreshed(page), "run `python -m tools.regenerate`"
    assert page.count("<!-- table") == len(tables.MARKED.findall(page))


def test_every_table_is_on_some_page():
    asked = {
        marked[2] for path in tables.pages() for marked in tables.MARKED.finditer(path.read_text(encoding="utf-8"))
    }
    assert asked == set(tables.TABLES)


@pytest.mark.parametrize("name", ["systems", "patterns", "tiers"])
def test_a_change_to_the_assets_makes_the_page_on_nets_stale(name, monkeypatch):
    rows = {"systems": content.system_tables().kinds, "patterns": content.pattern_book().patterns}.get(
        name, content.tiers()
    )
    key = list(rows)[-1]
    page = tables.refreshed(next(path for path in tables.pages() if path.name == "nets.md").read_text(encoding="utf-8"))
    monkeypatch.setitem(rows, key, evolve(rows[key], label="Changed"))
    assert page != tables.refreshed(page)


def test_a_table_is_replaced_and_the_prose_around_it_is_kept():
    page = tables.refreshed("Before.\n<!-- table: decks -->\n| stale |\n<!-- /table -->\nAfter.\n")
    assert page.startswith("Before.\n<!-- table: decks -->\n| Deck |")
    assert "|\n|---|---|---|---|---|\n| Basic | 2 | 2 | 8 | 6 |\n" in page
    assert page.endswith("| 12 |\n<!-- /table -->\nAfter.\n")
    assert "stale" not in page


def test_rows_are_equal_by_what_they_hold():
    patterns = content.pattern_book().patterns.values()
    rows = [
        *content.programs().values(),
        *content.tiers().values(),
        *(wire for each in patterns for wire in each.wires),
    ]
    assert [evolve(row) for row in rows] == rows


@pytest.mark.parametrize(
    ("row", "error"),
    [
        ({"keys": [], "help": "", "act": True}, ForbiddenExtraKeysError),
        ({"keys": [], "help": "", "acts": "no"}, TypeError),
    ],
)
def test_a_row_with_a_misspelt_key_or_a_value_of_the_wrong_type_is_refused(row, error):
    with pytest.raises(error):
        convert.converter.structure(row, Command)
