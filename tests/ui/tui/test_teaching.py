"""What the screen explains unasked: words and signs as they first show, and risks that a card has no room for."""

from netrunner.text.glossary import Teacher, glossary
from netrunner.text.themes import shipped, vocabulary_of
from netrunner.text.vocabulary import using_vocabulary
from netrunner.ui.tui.appearance import default_appearance
from tests.scenes import add_ice, add_wire
from tests.ui.tui.pilot import shown
from tests.ui.tui.seats import TO_THE_LOGIN, app_of, game_of, guarded_net, pane_of, ui_of


def test_the_first_term_that_is_not_known_yet_is_explained():
    teacher, texts = Teacher(default_appearance().glyphs), ["Then: keeper paged", "◌ Mask 12"]
    known, lines = set(), []
    while lesson := teacher.first_lesson(texts, known):
        known.add(lesson[0])
        lines.append(lesson[1])
    assert [line.partition(":")[0] for line in lines] == ["keeper", "◌", "Mask"]
    assert lines[0].endswith(glossary().words["keeper"])


def test_a_term_is_found_only_as_a_whole_word_and_under_the_modules_name():
    castle = shipped("castle")
    with using_vocabulary(vocabulary_of(castle)):
        teacher = Teacher(castle.glyphs)
    assert teacher.first_lesson(["shopkeepers and Watchdog"], ()) is None
    assert teacher.first_lesson([castle.names.programs["watchdog"]], ())[0] == "watchdog"


async def test_each_turn_explains_something_new(tmp_path):
    app, hints = app_of(game_of(guarded_net(), tmp_path)), []
    async with app.run_test(size=(120, 36)) as player:
        for _ in range(3):
            await player.press("w")
            hints += [line.split("▹")[1][:40] for line in shown(app).split("\n") if "▹" in line]
    assert len(set(hints)) == len(hints) == 3
    assert any(hint.startswith(" Memory: ") for hint in hints)


def test_a_risk_that_the_card_in_focus_has_no_room_for_is_spelled_out_below(tmp_path):
    net = guarded_net()
    net.target.security = "secure"
    add_ice(net.target, "regenerate", "regenerate")
    add_wire(net.target, "regenerate", "damage", launch="alarm")
    ui = ui_of(net, tmp_path, *TO_THE_LOGIN, "run recon lab", "wait", "wait", skill=18)
    ui.hand.focus(next(card.digit for card in ui.hand.cards if card.item.label == "Corrode"))
    # With two cards, this gives each the width that it would have among four on the smallest screen.
    controls, outlook = (pane_of(ui, name, width=40) for name in ("controls", "outlook"))
    assert ("guest only" in controls, "1 more risk" in controls) == (True, True)
    assert "Corrode · Regenerate may fire Alarm" in outlook
