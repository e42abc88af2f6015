"""Over bots' runs on every job, tier, module and size: nothing is cut off, and the glossary has all that is shown."""

from itertools import cycle, islice
from typing import get_args

import pytest

from netrunner import content
from netrunner.netgen.options import RunOptions
from netrunner.netgen.scenario.schema import AREAS
from netrunner.protocol.view import IceState
from netrunner.text import codex
from netrunner.text.glossary import glossary
from netrunner.text.themes import SHIPPED, Glyph
from netrunner.text.words import alert_label, who_label
from netrunner.ui.tui.appearance import using_appearance
from netrunner.ui.tui.panes import card_text, lanes
from netrunner.ui.tui.rows import text_of, width_of
from netrunner.ui.tui.stage import boxes, chips, deck, wires
from netrunner.ui.tui.stage.rooms import LINES
from netrunner.ui.tui.stage.stage import Stage
from netrunner.ui.tui.targets import deck_programs
from tests.ui.tui.seats import SCREENS, appearance_with, every_target, panes_of, turns_of

PUNCTUATION = set(" .,:;'’\"()-–−+/%?$<>")
"""As prose and figures use them."""
MOST_TURNS = 36


def runs():
    """Each job once, at the first tier in turn that has it."""
    tiers, modules = cycle(content.tiers()), cycle(SHIPPED)
    return [(name, max(next(tiers), job.tier), next(modules)) for name, job in content.jobs().items()]


def explained(appearance):
    """The glossary's signs and its words."""
    signs = codex.sign_entries(appearance.glyphs)
    titles = [each.title for each in codex.entries() if each.section == "Glossary"]
    titles += [each.title.partition(" ")[2] for each in signs]
    marks = set("".join(each.title.partition(" ")[0] for each in signs))
    for style in (wires.LIGHT, wires.HEAVY, wires.DASHED, wires.DOTTED):
        marks |= set(style) if style[2] in marks else set()
    return marks, {title.casefold() for title in titles}


def state_words(ui):
    """Without the figures and names that follow them."""
    view, sight, system = ui.view, ui.sight(), ui.view.here
    for piece in system.ice:
        for caption in chips.state_captions(view, system, piece):
            yield (
                "miss"
                if caption.text[0].isdigit()
                else next((start for start in STARTS if caption.text.startswith(f"{start} ")), caption.text)
            )
    yield from (boxes.way_in(each).text for each in view.systems)
    yield from (deck.program_state(view, name).text.partition(" ")[0] or "up" for name in deck_programs(view))
    people = {who_label(each.who) for each in (*view.timeline, *view.schedule)}
    option = sight.item and (sight.item.option or sight.item.awaited)
    names = (lane.name for lane in lanes.lanes_of(view, sight.preview, card_text.miss_label(option or None)))
    yield from (name.rstrip("0123456789 ") for name in names if name not in people)


STARTS = (*(verb for verb, _ in chips._COUNTDOWNS.values()), "wakes at", "guards", "run by", "hits")


def faults_at(ui, size, stage, marks, words):
    portraits = set("".join(row for rows in ui.appearance.module.portraits.values() for row in rows) + "◉•─")
    for name, (rows, room) in panes_of(ui, *size, stage).items():
        yield from [f"{name} has too many rows"] * (len(rows) > room.height)
        for row in rows:
            if width_of(row) > room.width or "…" in text_of(row):
                yield f"{name} at {size}: {text_of(row)}"
            unknown = {each for each in text_of(row) if not each.isalnum()} - marks - PUNCTUATION - {"…"}
            yield from (
                f"the sign {each} in {name}" for each in unknown - (portraits if name == "inspector" else set())
            )
    with using_appearance(appearance_with()):
        yield from (f"the word {each}" for each in state_words(ui) if each.casefold() not in words)


def faults_in(options, module, bot="expert", most_turns=MOST_TURNS):
    """At each size in turn, where the cursor goes by itself and on one other target."""
    appearance, faults, stages = appearance_with(module=module), set(), {size: Stage() for size in SCREENS.values()}
    marks, words = explained(appearance)
    busy = (ui for ui in turns_of(options, bot) if ui.game.news and (ui.view.here.ice or not ui.view.clock_ms))
    for turn, (ui, size) in enumerate(zip(islice(busy, most_turns), cycle(stages))):
        ui.appearance, targets, (face, target) = (
            appearance,
            list(every_target(ui.view)),
            (ui.cursor.face, ui.cursor.target),
        )
        for place, on in ((targets[turn * 7 % len(targets)], None), (target, face)):
            ui.cursor.point_at(place, on)
            for _ in range(turn % 4):
                ui.hand.focus_next()
            faults.update(faults_at(ui, size, stages[size], marks, words))
    return sorted(faults)


@pytest.mark.parametrize(("job", "tier", "module"), runs())
def test_nothing_is_cut_off_and_every_sign_and_state_is_in_the_glossary(job, tier, module):
    assert faults_in(RunOptions(f"whole {job}", tier, job=job), module) == []


def test_those_runs_cover_every_tier_and_module():
    assert [{*column} for column in zip(*runs(), strict=True)][1:] == [{*content.tiers()}, {*SHIPPED}]


def test_the_glossary_has_every_glyph_and_the_states_that_a_run_may_not_meet():
    states = ["down" if each == "lapsed" else each for each in get_args(IceState)]
    lane_names = lanes.YOU, lanes.ICE, lanes.DECK, lanes.JOB, "Also", "Then", "Miss", "Miss badly", "If seen"
    others = "wrecked", "needs a driver", "erases it if killed", "countered", "worn", "yours"
    wanted = (*states, *STARTS, *AREAS, LINES, *map(alert_label, range(4)), *lane_names, *others)
    assert {each.casefold() for each in wanted} - explained(appearance_with())[1] == set()
    assert set(glossary().glyphs) == set(get_args(Glyph))
