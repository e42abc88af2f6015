"""The cards and the list: digits, the focus, the mouse, and finishing a job with nothing else."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from netrunner.session import macros
from netrunner.ui.tui.menus.hand import Hand
from netrunner.ui.tui.menus.items import MenuItem
from tests.scenes import add_wire
from tests.ui.tui.pilot import mouse_event, place_of, shown
from tests.ui.tui.seats import TO_THE_LOGIN, app_of, cards, game_of, guarded_net, ui_of

WAIT = macros.sequence("wait")
items = st.builds(
    lambda label, can, rare, pressing: MenuItem(label, 100, WAIT if can else None, rare=rare, pressing=pressing),
    st.sampled_from("abcdefgh"),
    *[st.booleans()] * 3,
)


@given(st.lists(st.lists(items, unique_by=lambda item: item.label), min_size=1, max_size=6))
def test_at_most_four_cards_show_nothing_is_lost_and_a_digit_keeps_its_meaning_while_its_item_is_on_offer(menus):
    hand, meanings = Hand(), {}
    for menu in menus:
        hand.deal("the same target", menu)
        dealt = {card.digit: card.item.label for card in hand.cards}
        assert len(dealt) == len(hand.cards) <= 4
        assert sorted([*dealt.values(), *(item.label for item in hand.rest)]) == sorted(item.label for item in menu)
        on_offer = [item.label for item in menu if item.macro]
        meanings = {digit: label for digit, label in meanings.items() if label in on_offer}
        assert all(
            (digit == was) == (label == meant) for digit, label in dealt.items() for was, meant in meanings.items()
        )
        meanings |= {digit: label for digit, label in dealt.items() if label in on_offer}
        assert bool(dealt) >= any(item.macro for item in menu)


def test_on_another_target_the_digits_start_from_one():
    hand, (first, second) = Hand(), (MenuItem(label, 100, WAIT) for label in "ab")
    hand.deal("one", [first, second])
    hand.deal("one", [second])
    assert hand.cards == [(1, second)]
    hand.deal("other", [second])
    assert hand.cards == [(0, second)]


def test_a_miss_leaves_each_card_on_its_digit(tmp_path):
    def tried(key):
        (tmp_path / str(key)).mkdir()
        ui = ui_of(guarded_net(), tmp_path / str(key), *TO_THE_LOGIN, dice="3d6", key=key, skills={"webster": 16})
        before = {card.item.label: card.digit for card in ui.hand.cards}
        ui.pick(before["Webster"])
        return ui, before

    ui, before = next(each for each in map(tried, range(99)) if each[0].view.here.piece("password").misses)
    assert before.items() <= {card.item.label: card.digit for card in ui.hand.cards}.items()


@pytest.fixture
def game(tmp_path):
    """At a login where Webster is in focus, and a miss with it would fire the Alarm."""
    net = guarded_net()
    add_wire(net.target, "door", "miss", launch="alarm")
    game = game_of(net, tmp_path, dice="3d6", skill=18, skills={"webster": 14})
    for action in TO_THE_LOGIN:
        game.act(action)
    return game


def focus(app):
    return app.screen.ui.hand.focused.item.label


def first_taken(game):
    return game.replay.past_actions()[len(TO_THE_LOGIN)].action


def is_lit(app):
    return "━▸" in shown(app) or "┃" in shown(app)


async def test_space_takes_the_focus_and_its_preview_round_the_cards_and_takes_no_turn(game):
    app, run, seen = app_of(game), game.run, []
    async with app.run_test() as pilot:
        labels = cards(app.screen.ui)
        for _ in range(len(labels) + 1):
            seen.append((focus(app), is_lit(app)))
            await pilot.press("space")
    assert seen == [(label, label.startswith("Webster")) for label in (*labels, labels[0])]
    assert game.run is run


async def test_enter_plays_the_card_in_focus(game):
    app = app_of(game)
    async with app.run_test() as pilot:
        await pilot.press("space")
        option = app.screen.ui.hand.focused.item.option
        await pilot.press("enter")
    assert first_taken(game) == option.text != "run webster password"


async def test_hovering_moves_the_focus_and_takes_no_turn_and_then_one_click_plays(game):
    app, run = app_of(game), game.run
    async with app.run_test() as pilot:
        await pilot.send(mouse_event(events.MouseMove, place_of(app, "Corrode"), button=0))
        await pilot.pause()
        assert (focus(app), is_lit(app), game.run is run) == ("Corrode", False, True)
        await pilot.click("Corrode")
    assert first_taken(game) == "run corrode password"


async def test_a_click_plays_only_the_card_in_focus(game):
    app, run = app_of(game), game.run
    async with app.run_test() as pilot:
        for label in ("Corrode", "Webster", "Corrode"):
            await pilot.click(f" {label} ")
            assert (focus(app), game.run is run) == (label, True)
        await pilot.click(" Corrode ")
    assert first_taken(game) == "run corrode password"


async def test_a_digit_with_no_card_says_so_and_takes_no_turn(game):
    app, run = app_of(game), game.run
    async with app.run_test() as pilot:
        await pilot.press("9")
        assert ("There is no card 9 here." in shown(app), game.run is run) == (True, True)


async def test_the_list_is_searched_and_plays_what_is_on_no_card(game):
    app, run = app_of(game), game.run
    async with app.run_test() as pilot:
        await pilot.press("v", "escape")
        assert (app.screen.kind, game.run is run) == ("run", True)
        await pilot.press("v", *"shield")
        assert "resists Sever" in shown(app)
        await pilot.press("enter")
        await pilot.see("Up: Shield")


def test_a_digit_that_has_just_come_free_goes_only_to_the_first_choice():
    hand, crack, stash = Hand(), MenuItem("Crack", 100, WAIT), MenuItem("Stash", 100, WAIT)
    hand.deal("the prize", [crack, MenuItem("Download", 100, None)])
    hand.deal("the prize", [MenuItem("Download", 100, WAIT), stash])
    assert {card.digit: card.item.label for card in hand.cards} == {1: "Download", 2: "Stash"}
    assert hand.focused.item.label == "Download"
