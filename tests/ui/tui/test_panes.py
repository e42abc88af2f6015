"""The facts that the run's panes must show."""

import re

from rich.cells import cell_len

from netrunner import content
from netrunner.text import codex
from netrunner.text.hints import _hints
from tests.ui.tui.seats import TO_THE_VAULT, guarded_net, screen_of, ui_of


def test_the_line_shows_the_trace_coming_home(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT, "download prize")
    drawn = []
    while not ui.view.located:
        drawn.append(next(line for line in screen_of(ui).splitlines() if line.startswith(" Line")).split()[1])
        ui.game.act("wait")
    assert list(dict.fromkeys(drawn)) == [
        "⌂━━step-1━━step-2━━@",
        "⌂━━step-1━━step-2━━@◀",
        "⌂━━step-1━━step-2◀━@",
        "⌂━━step-1◀━step-2━━@",
    ]
    assert "LOCATED: raid in" in screen_of(ui)


def test_the_board_draws_a_wire_from_its_piece_and_marks_a_piece_that_fires_itself(tmp_path):
    screen = screen_of(ui_of(guarded_net(), tmp_path, *TO_THE_VAULT))
    assert re.search("↯! Alarm 12 ━+▸ ◀ Trace 12", screen)


def test_a_large_screen_shows_the_way_out_the_rooms_the_ice_and_the_deck_at_once(tmp_path):
    screen = screen_of(ui_of(guarded_net(), tmp_path, *TO_THE_VAULT), 140, 45)
    for part in ("step-2", "FLOOR", "Alarm 12", "Misdirection"):
        assert part in screen


def test_every_hint_fits_one_line_of_the_smallest_screen():
    first_sights = [f"{row.label}: {row.summary}" for row in content.programs().values() if row.side == "ice"]
    assert max(map(cell_len, [*_hints().values(), *first_sights])) <= 80 - len(" ▹ ")


def test_the_codex_has_every_program_and_pattern_and_ranks_titles_first():
    titles = [entry.title for entry in codex.entries()]
    rows = [*content.programs().values(), *content.pattern_book().patterns.values()]
    assert all(row.label in titles for row in rows)
    assert codex.search("BLOOD")[0].title == "Bloodhound"
    assert not any("{" in entry.text for entry in codex.entries())
