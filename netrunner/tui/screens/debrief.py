"""The debrief: what ended the run, what to learn from it, and the net as it really was."""

from collections.abc import Hashable

from attrs import evolve

from netrunner import content
from netrunner.host import Game, SaveError
from netrunner.narration import endings
from netrunner.narration.opponents import who_came
from netrunner.narration.words import printable, who_label
from netrunner.play import RunOptions, fresh_seed
from netrunner.play.hindsight import hindsight, stories
from netrunner.tui.commands import MOVES
from netrunner.tui.cursor import Cursor
from netrunner.tui.lettering import large
from netrunner.tui.panes.footer import Press, footer
from netrunner.tui.panes.log import told_rows
from netrunner.tui.panes.net import NetPane
from netrunner.tui.panes.wiring import wiring_pane
from netrunner.tui.rows import Block, Span, beside, filled, fit, spread, width_of, wrapped
from netrunner.tui.screens.messages import MessagesPage
from netrunner.tui.screens.page import Page
from netrunner.tui.screens.stories import StoriesPage
from netrunner.tui.targets import Target

_LEAST_PANES = 11


class DebriefPage(Page):
    def __init__(self, game: Game) -> None:
        super().__init__()
        assert game.run.outcome is not None
        self._game, self._outcome = game, game.run.outcome
        # Where anyone stood at the end is only as the player knew it. Their stories have the truth.
        self._view = evolve(hindsight(game.run), opponents=(), last_seen=(), drones=())
        self._stories = who_came(stories(game.run))
        self._cursor = Cursor(self._view, panes=("net", "inside"))
        self._cursor.point_at(Target("system", self._view.job.system))
        self._net = NetPane(self._cursor.map)
        self._error = ""

    def draw(self, width: int, height: int) -> Block:
        view, cursor = self._view, self._cursor
        advice = (
            wrapped(self._error, width - 2, "danger")
            if self._error
            else wrapped(endings.lesson(self._outcome, self._game.run.view, self._stories), width - 2, "hint")
        )
        top = [(), *self._banner(width), *((Span(" "), *row) for row in advice)]
        if self._stories:
            names = ", ".join(who_label(story.name) for story in self._stories)
            top.append((Span(" o", "key", Press("o")), Span(f" what they did and knew: {names}", "accent", Press("o"))))
        room = height - 1 - _LEAST_PANES - len(top)
        story = [row for told in endings.turning_points(self._game.history) for row in told_rows(told, width)]
        top += [*[()] * (len(story) < room), *story[-room:]] if room > 0 else []
        right, panes = max(46 if cursor.pane == "inside" else 34, width * 42 // 100), height - 1 - len(top)
        picked = cursor.inside(view) if cursor.pane == "inside" else None
        title = (Span("The net as it was", "bright"),)
        seed = (Span("seed ", "dim"), Span(printable(self._game.options.seed)), Span(" "))
        net = self._net.draw(view, cursor.system, width - right, panes, focused=picked is None, title=title)
        keys = [
            ("a", "same seed again", "a"),
            ("n", "new net", "n"),
            *[("u", "next tier", "u")] * bool(self._next_tier),
        ]
        keys += [("m", "log", "m"), ("t", "title", "t"), ("q", "quit", "q"), ("↑↓←→", "look", "")]
        wiring = wiring_pane(view, cursor.system, picked, right, panes)
        top[0] = spread((), seed if width_of(seed) <= width else fit(seed, width), width)
        return [*filled(top, width, len(top)), *beside(net, wiring), footer(keys, width)]

    def press(self, key: str, typed_at: float) -> None:
        options = self._game.options
        if key in MOVES:
            self._cursor.move(self._view, *MOVES[key])
        elif key == "tab":
            self._cursor.next_pane(1)
        elif key in ("a", "n"):
            self._start(options if key == "a" else evolve(options, seed=fresh_seed()))
        elif key == "u" and self._next_tier:
            self._start(evolve(options, seed=fresh_seed(), tier=self._next_tier))
        elif key == "m":
            self.app.push_screen(MessagesPage(self._game.history))
        elif key == "o" and self._stories:
            self.app.push_screen(StoriesPage(self._stories))
        elif key == "t":
            self.game_app.show_title()
        elif key == "q":
            self.app.exit()

    def click(self, hit: Hashable, clicked_at: float) -> None:
        if isinstance(hit, Target):
            self._cursor.point_at(hit)

    @property
    def _next_tier(self) -> int | None:
        tier = self._game.options.tier + 1
        return tier if self._outcome.result == "won" and tier in content.tiers() else None

    def _start(self, options: RunOptions) -> None:
        try:
            self.game_app.start(options)
        except SaveError as error:
            self._error = printable(str(error))

    def _banner(self, width: int) -> Block:
        outcome, options = self._outcome, self._game.options
        ink = {"won": "good", "walked": "warn"}.get(outcome.result, "danger")
        word = [(Span(" "), *row, Span("  ")) for row in large("clean" if outcome.clean else outcome.result, ink)]
        kit = content.kits()[options.kit].label
        facts: Block = [
            (Span(f"{endings.verdict(outcome).capitalize()}. ", "bright"), Span(endings.pay(outcome))),
            (Span(endings.times(outcome)), Span(f" · score {outcome.score:,}" * bool(outcome.score), "prize")),
            (
                Span(
                    f"{content.jobs()[self._view.job.kind].label}, tier {options.tier} · {kit} · {options.dice}", "dim"
                ),
            ),
        ]
        return beside(word, filled(facts, width - width_of(word[0]), len(word)))
