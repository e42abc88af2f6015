"""The facts that the run's panes must show."""

import re

import pytest
from attrs import evolve
from rich.cells import cell_len

from netrunner import content
from netrunner.protocol.opponents import TripwireView
from netrunner.protocol.view import CargoView, DroppedView, Moment
from netrunner.text import codex
from netrunner.text.glossary import glossary
from netrunner.text.hints import _hints
from netrunner.ui.tui.panes import briefing
from netrunner.ui.tui.panes.inspector import draw_inspector
from netrunner.ui.tui.panes.outlook import draw_outlook
from netrunner.ui.tui.panes.status import draw_status
from netrunner.ui.tui.sight import Sight
from netrunner.ui.tui.stage.stage import Stage
from netrunner.ui.tui.targets import Target
from tests.ui.tui.seats import TO_THE_LOGIN, TO_THE_VAULT, guarded_net, screen_of, text_of, ui_of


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


def test_the_codex_has_every_program_mod_and_pattern_and_ranks_titles_first():
    titles = [entry.title for entry in codex.entries()]
    rows = [*content.programs().values(), *content.mods().values(), *content.pattern_book().patterns.values()]
    assert all(row.label in titles for row in rows)
    assert codex.search("BLOOD")[0].title == "Bloodhound"
    assert not any("{" in entry.text for entry in codex.entries())


def showing(ui, **changes):
    """Each pane that a smallest screen has, on the board and then on the map, for the view with these changes."""
    view, cursor, drawn = evolve(ui.view, **changes), ui.cursor, []
    for face in ("board", "net"):
        cursor.point_at(Target("system", view.at), face)
        sight = Sight(view, cursor)
        drawn += *draw_status(view, 80), *Stage().draw(sight, 80, 11).rows(), *draw_outlook(sight, 80, 4)
    return text_of(drawn)


@pytest.mark.parametrize(
    ("changes", "fact"),
    [
        ({"tripwires": (TripwireView("lab", "floor", mine=False),)}, "^ tripwire"),
        ({"tripwires": (TripwireView("lab", "login", mine=True),)}, "^ your tripwire"),
        ({"ridden_by": ("wren",)}, "Wren rides you"),
        ({"dropped": (DroppedView("codewall", 12, "lab", "login", "step-2"),)}, "╫ your Codewall"),
        ({"dropped": (DroppedView("codewall", 12, "step-2", "floor", "step-1"),)}, "━╫step-2"),
        ({"timeline": (Moment(3400, "renew", "password", "lab"),)}, "back up in 2 s"),
    ],
)
def test_the_smallest_screen_shows(changes, fact, tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT)
    assert (fact in showing(ui), fact in showing(ui, **changes)) == (False, True)


def test_a_false_trail_shows_on_the_line_and_on_the_map(tmp_path):
    screen = showing(ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN[:2], "run misdirection", "wait", "wait", "go lab"))
    assert ("━~step-2━" in screen, "~ your false trail" in screen) == (True, True)


def test_cargo_and_loot_are_in_the_inspector_and_the_briefing(tmp_path):
    ui = ui_of(guarded_net(), tmp_path)
    view = evolve(ui.view, loot=900, cargo=(CargoView("bonds", "Bonds", "commodity", 500, False, 0, False),))
    pages = draw_inspector(Sight(view, ui.cursor), 31, 31), briefing.job_rows(view, ui.game.options, 60)
    assert all(part in text_of(rows) for rows in pages for part in ("Bonds, undelivered", "loot $900"))


def test_every_program_that_a_decker_can_run_has_a_purpose_that_fits_beside_its_name():
    packed = {name for kit in content.kits().values() for name in kit.programs}
    runnable = packed | {name for name, row in content.programs().items() if row.side == "decker" or row.defaults}
    assert runnable <= set(glossary().purposes) <= set(content.programs())
    assert max(map(cell_len, glossary().purposes.values())) <= 17
