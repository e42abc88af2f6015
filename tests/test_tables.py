import pytest

from docs import tables


@pytest.mark.parametrize("path", tables.pages(), ids=lambda path: path.name)
def test_no_table_in_the_manual_is_stale(path):
    page = path.read_text(encoding="utf-8")
    assert page == tables.refreshed(page), "run `python -m docs.tables`"
    assert page.count("<!-- table") == len(tables.MARKED.findall(page))


def test_a_table_is_replaced_and_the_prose_around_it_is_kept():
    page = tables.refreshed("Before.\n<!-- table: decks -->\n| stale |\n<!-- /table -->\nAfter.\n")
    assert page.startswith("Before.\n<!-- table: decks -->\n| Deck |")
    assert "|\n|---|---|---|---|---|\n| Basic | 2 | 2 | 8 | 6 |\n" in page
    assert page.endswith("| 12 |\n<!-- /table -->\nAfter.\n")
    assert "stale" not in page
