"""What is drawn, at many sizes and in many situations."""

import pytest
from rich.cells import cell_len

from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import chain_text
from netrunner.session.game import Game
from netrunner.text import codex
from netrunner.text.hints import _hints
from netrunner.ui.tui.cursor import Target, deckers_in_order, target_of, targets_inside
from netrunner.ui.tui.run_layout import RunLayout
from netrunner.ui.tui.run_ui import RunUI
from tests.ui.tui.seats import guarded_net, screen_of, text_of, ui_of
from tests.ui.tui.test_run_ui import TO_THE_VAULT

SIZES = [(80, 24), (100, 30), (118, 36), (140, 45), (201, 60)]


def situations(seed, tier, bot):
    """A RunUI at every turn of a bot's run on which something happened; and its layout, which keeps what it drew."""
    with Game.start(RunOptions(seed, tier)) as game:
        ui, play = RunUI(game, set()), BOTS[bot](seed)
        layout = RunLayout(ui)
        while not game.run.outcome:
            if game.news:
                yield ui, layout
            action = chain_text(play(game.run.view, game.run.menu))
            assert ui.do(lambda _game, action=action: iter([action]))


def every_target(view):
    yield Target("deck", view.at)
    yield from targets_inside(view.here)
    yield from (target_of(view, other) for other in deckers_in_order(view))
    yield from (Target("system", system.name) for system in view.systems[-3:])


@pytest.mark.parametrize(("seed", "tier", "bot"), [("a", 1, "novice"), ("b", 3, "expert"), ("c", 5, "expert")])
def test_every_frame_fills_its_terminal_exactly_and_lists_every_choice(seed, tier, bot):
    for turn, (ui, layout) in enumerate(situations(seed, tier, bot)):
        for number, target in enumerate(every_target(ui.view)):
            width, height = SIZES[(turn + number) % len(SIZES)] if number % 2 else SIZES[0]
            ui.cursor.point_at(target)
            lines = text_of(layout.draw(width, height, None)).split("\n")
            assert [cell_len(line) for line in lines] == [width] * height
            for place, choice in enumerate(ui.choices, start=1):
                assert any(f" {place} {choice.label}" in line for line in lines)


def test_the_line_shows_the_trace_coming_home(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT, "download prize")
    drawn = []
    while not ui.view.located:
        drawn.append(next(line for line in screen_of(ui).splitlines() if line.startswith(" Line")).split()[1])
        ui.game.act("wait")
    assert list(dict.fromkeys(drawn)) == ["⌂━━◇━━◇━━@", "⌂━━◇━━◇━━@◀", "⌂━━◇━━◇◀━@", "⌂━━◇◀━◇━━@"]
    assert "LOCATED: raid in" in screen_of(ui)


def test_the_wiring_draws_each_wire_from_its_piece(tmp_path):
    screen = screen_of(ui_of(guarded_net(), tmp_path, *TO_THE_VAULT))
    assert "Alarm 12 ┬←touch" in screen
    assert "         └→ Trace" in screen


def test_a_large_screen_shows_net_plan_wiring_and_deck_at_once(tmp_path):
    screen = screen_of(ui_of(guarded_net(), tmp_path, *TO_THE_VAULT), 140, 45)
    for part in ("step-2", "┳floor", "Alarm 12", "Misdirection"):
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
