"""Random keys, clicks, scrolls, pastes and resizes, through every screen."""

import asyncio
import random
from collections import Counter
from itertools import cycle
from time import monotonic

from rich.cells import cell_len
from textual import events
from textual.widgets import Input

from netrunner.content.settings import commands, commands_on
from netrunner.session.replay import Replay
from netrunner.ui.tui.app import NetrunnerApp
from tests.session.practice.samples import brief_reviews
from tests.soak.openings import OPENINGS
from tests.ui.tui.pilot import key_event, mouse_event, run_test, shown

SIZES = [
    (80, 24),
    (80, 24),
    (81, 25),
    (100, 30),
    (111, 33),
    (112, 34),
    (160, 46),
    (80, 60),
    (200, 24),
    (79, 23),
    (9, 3),
]
PASTES = [
    "wait",
    "run ",
    "[/]漢e\u0301\x1b[2J",
    "\n\n",
    "x" * 1200,
    "JH5G-PJB2-J0YP-NTAR",
    "rewind 2",
    "go floor + wait",
]
ODD_KEYS = ["é", "漢", "f9", "ctrl+z", "y", "delete", "[", "\u0301"]
WAYS_OUT = ("quit", "leave", "jack-out", "settings", "palette", "help", "exit", "cancel", "list")
VISIT, ASTRAY = 60, 12
"""It goes to the next opening after so many inputs, or so many on other pages than the one that it opened."""


async def monkey(seed, count, openings=tuple(OPENINGS)):
    """How many inputs each kind of page took."""
    luck, taken, app = random.Random(seed), Counter(), NetrunnerApp(lambda app: app.show_title())
    visits, hand, stop = cycle(luck.sample(openings, len(openings))), Hand(luck), app.exit
    app.exit = lambda: stop() if app.bug else app.show_title()
    async with run_test(app, size=SIZES[0], motion=True) as pilot:
        while left := count - taken.total():
            await _start_again(pilot, OPENINGS[next(visits)], luck)
            taken += await _visit(pilot, hand, min(left, VISIT))
    app.close_games()
    return taken


async def _visit(pilot, hand, count):
    app, taken, opened = pilot.app, Counter(), type(pilot.app.screen).__name__
    while taken.total() < count and taken.total() - taken[opened] < ASTRAY:
        page = app.screen
        taken[type(page).__name__] += 1
        await _one_input(pilot, hand)
        hand.note(has_left=app.screen is not page)
        _check_rows(app)
    _check_save(app.game)
    return taken


async def _start_again(pilot, opening, luck):
    app = pilot.app
    await pilot.resize_terminal(*luck.choice(SIZES[:-2]))
    app.preferences.change(keys={})
    with brief_reviews():
        await opening(app, luck)
    await pilot.pause()


async def _one_input(pilot, hand):
    app, luck, roll = pilot.app, hand.luck, hand.luck.random()
    page, (width, height) = app.screen, app.size
    place = hand.place(app)
    if roll < 0.01 or width < SIZES[0][0]:
        await pilot.resize_terminal(*luck.choice(SIZES))
    elif roll < 0.02:
        await pilot.send(events.Paste(luck.choice(PASTES)))
    elif roll < 0.04:
        await pilot.send(mouse_event(luck.choice([events.MouseScrollUp, events.MouseScrollDown]), place, button=0))
    elif roll < 0.05:
        elsewhere = luck.randrange(width), luck.randrange(height)
        drag = (events.MouseDown, place), (events.MouseMove, elsewhere), (events.MouseUp, elsewhere)
        await pilot.send(*(mouse_event(*each) for each in drag))
    elif roll < 0.07:
        await pilot.send(mouse_event(events.MouseMove, place, button=0))
    elif roll < 0.15:
        await pilot.send(mouse_event(events.MouseDown, place), mouse_event(events.MouseUp, place))
    else:
        await pilot.send(key_event(hand.key(page, app.preferences.keymap), monotonic() + 1))
    if luck.random() < 0.02:
        # Replays, motion and hints go on by timers, which get no turn while input keeps coming.
        await asyncio.sleep(0.05)


class Hand:
    """Picks keys. One that has led off a page is seldom picked there again, or a small page would get few."""

    def __init__(self, luck):
        self.luck, self._last, self._ways_out = luck, None, set()

    def key(self, page, keymap):
        luck, book = self.luck, commands_on(page.kind)
        if isinstance(page.focused, Input) and luck.random() < 0.3:
            return luck.choice([*"aegnot ", "home", "end", "delete", "ctrl+w", "ctrl+a", "ctrl+v", "enter"])
        if luck.random() < 0.03:
            return luck.choice([*ODD_KEYS, *luck.choice(list(commands().values())).keys])
        name = luck.choices(list(book), [self._weight(page, name) for name in book])[0]
        self._last, keys = (type(page), name), keymap.keys[name] or ODD_KEYS
        return keys[min(luck.randrange(len(keys)), luck.randrange(len(keys)))]

    def place(self, app):
        """Mostly a cell with something in it, since a large terminal is mostly empty."""
        luck, (width, height) = self.luck, app.size
        y = luck.randrange(height)
        filled = [x for x, letter in enumerate(shown(app).split("\n")[y]) if not letter.isspace()]
        return luck.choice(filled) if filled and luck.random() < 0.8 else luck.randrange(width), y

    def note(self, *, has_left):
        self._ways_out |= {self._last} if has_left else set()
        self._last = None

    def _weight(self, page, name):
        if name in WAYS_OUT or (page.kind != "run" and (type(page), name) in self._ways_out):
            return 0.06
        return 8 if name == "option" or (name, page.kind) in (("confirm", "run"), ("confirm", "career")) else 1


def _check_rows(app):
    lines = shown(app).split("\n")
    assert [cell_len(line) for line in lines] == [app.size.width] * app.size.height, "\n".join(lines)
    assert "".join(lines).isprintable()


def _check_save(game):
    if game and game.path and not game.options.career:
        saved = Replay.open_run(game.path)
        assert saved.run_at(len(saved.main_line)).view == game.run.view, "A turn is not on disk."
