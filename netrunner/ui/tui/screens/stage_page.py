"""What the pages that show the stage share: their panes, the cursor's keys and clicks, and motion."""

import sys
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from importlib import import_module

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Offset

from netrunner.protocol.view import SystemView, View
from netrunner.text.codex import Entry
from netrunner.text.narration import NarratedEvent
from netrunner.ui.tui import explanations
from netrunner.ui.tui.appearance import MOVES, using_appearance
from netrunner.ui.tui.panes.inspector import draw_inspector
from netrunner.ui.tui.panes.mods import mods_fired
from netrunner.ui.tui.panes.outlook import Remark, draw_outlook
from netrunner.ui.tui.panes.schedule import shift_of
from netrunner.ui.tui.panes.status import draw_status
from netrunner.ui.tui.rows import Block, Press, cycled
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.sight import Sight
from netrunner.ui.tui.stage import motion
from netrunner.ui.tui.stage.band_layout import lanes_in
from netrunner.ui.tui.stage.motion import Animation
from netrunner.ui.tui.stage.picture import target_toward
from netrunner.ui.tui.targets import Target
from netrunner.ui.tui.widgets.pane import Pane, StagePane

_ROUTER, _FIRST_LOOK_S = "netrunner.ui.tui.stage.router", 0.1
"""It is slow to load, so that is done while the player takes in the first picture, and before a key needs it."""
_CROWDED = 4
"""On a short screen, a map with this many lanes needs two more rows than a board."""
_IN_ORDER = {"page-down": 1, "page-up": -1}


class StagePage(Page):
    is_in_the_net = True
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self.add_class("staged")
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (112, "-wide"), (160, "-wider")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall"), (46, "-taller")]
        self.status, self.banner, self._gap = Pane("status"), Pane("banner"), Pane("gap")
        self.controls, self.outlook, self.inspector = Pane("controls"), Pane("outlook"), Pane("inspector")
        self.stage = StagePane(to_the_right=(self._gap, self.inspector))

    def sight(self) -> Sight | None:
        """None where there is no net to show, as between a career's jobs."""
        raise NotImplementedError

    def click(self, hit: Hashable) -> None:
        """A click on anything but a target or a key."""

    def on_mount(self) -> None:
        if _ROUTER not in sys.modules:
            self.set_timer(_FIRST_LOOK_S, lambda: self.run_worker(partial(import_module, _ROUTER), thread=True))

    def body(self) -> ComposeResult:
        # Textual would set these only after a first layout, and so paint twice.
        for size, points in zip(self.app.size, (self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS), strict=True):
            self.add_class(max(point for point in points or () if point[0] <= size)[1])
        yield self.status
        yield self.banner
        yield Horizontal(Vertical(self.stage, self.controls, self.outlook), self._gap, self.inspector)

    @property
    def system_here(self) -> SystemView | None:
        return sight.view.here if (sight := self.sight()) else None

    def show_sight(self, sight: Sight, remark: Callable[[int], Remark] = lambda _width: Remark([])) -> None:
        """Every pane but the banner and the controls. `remark` draws what goes under the news, for a width."""
        view, shift, fired = sight.view, shift_of(sight), mods_fired(sight.news)
        # The class goes on the panes that change, since one on the page would restyle every widget.
        for pane in (self.status, self.outlook):
            pane.set_class(self.is_crowded(sight), "-crowded")
        self.status.show(lambda width, height: draw_status(view, width, height, shift, fired), (view, shift, fired))
        self.show_stage(sight)
        self.outlook.show(lambda width, height: draw_outlook(sight, width, height, remark(width)))

    def is_crowded(self, sight: Sight) -> bool:
        """Whether the stage needs a row from the status and one from the outlook."""
        return self.has_class("-short") and _lanes_shown(sight) >= _CROWDED

    def draw_side(self, sight: Sight, width: int, height: int) -> Block:
        return draw_inspector(sight, width, height)

    def show_controls(self, draw: Callable[[int], Block]) -> None:
        """For words that must be read whole: the pane grows if it cannot hold them."""
        self.controls.styles.min_height = len(draw(self.controls.size.width or self.app.size.width))
        self.controls.show(lambda width, _height: draw(width))

    def show_stage(self, sight: Sight) -> None:
        """The stage, and the inspector, which has the room under a map that runs on over it."""

        def draw_side(width: int, height: int) -> Block:
            above = self.stage.rows_over(self.inspector)
            return above + self.draw_side(sight, width, height - len(above))

        self.stage.show_sight(sight, runs_on=self._runs_on(sight))
        self._gap.show(lambda _width, _height: self.stage.rows_over(self._gap))
        self.inspector.show(draw_side)

    def _runs_on(self, sight: Sight) -> bool:
        """A map in bands needs the whole width, on all but the widest screens."""
        return self.has_class("-wide") and _lanes_shown(sight) > 0

    def show_banner(self, rows: Block) -> None:
        if self.banner.styles.height is None or self.banner.styles.height.value != len(rows):
            self.banner.styles.height = len(rows)
        self.banner.show(lambda _width, _height: rows, rows)

    def show_motion(self, animations: Iterable[Animation]) -> None:
        if self.preferences.settings.motion:
            self.stage.play(animations)

    def show_turn(self, before: View, after: View, news: Sequence[NarratedEvent]) -> None:
        if self.preferences.settings.motion:
            with using_appearance(self.appearance):
                self.stage.play(motion.for_turn(before, after, news))

    def interrupt(self) -> None:
        self.stage.play(())

    def help_entry(self) -> Entry | None:
        sight = self.sight()
        return explanations.help_entry(sight.view, sight.cursor.target, ()) if sight else None

    def steer(self, command: str) -> bool:
        """Moves the cursor, or turns the stage over. False for any other command."""
        if (sight := self.sight()) is None:
            return False
        cursor = sight.cursor
        if command in ("next-pane", "last-pane"):
            cursor.turn_over(sight.view)
        elif command in MOVES or command in _IN_ORDER:
            with using_appearance(self.appearance):
                spots = self.stage.spots_of(sight, runs_on=self._runs_on(sight))
            if command in MOVES:
                cursor.slide_to(target_toward(spots, cursor.target, *MOVES[command]))
            elif cursor.target in spots:
                cursor.slide_to(cycled(list(spots), cursor.target, _IN_ORDER[command]))
        else:
            return False
        return True

    def hit_at(self, at: Offset) -> Hashable:
        widget = self.get_widget_at(*at)[0]
        return widget.hit_at(at) if isinstance(widget, Pane) else None

    def acts_on_click(self, at: Offset) -> bool:
        hit = self.hit_at(at)
        return not isinstance(self.get_widget_at(*at)[0], Pane) or not (hit is None or isinstance(hit, Target))

    def on_click(self, event: events.Click) -> None:
        hit, sight = self.hit_at(event.screen_offset), self.sight()
        if isinstance(hit, Press):
            self.obey(hit.command)
        elif isinstance(hit, Target) and sight:
            sight.cursor.slide_to(hit)
        elif hit is not None:
            self.click(hit)

    def on_mouse_scroll_down(self) -> None:
        self.turn_wheel("down")

    def on_mouse_scroll_up(self) -> None:
        self.turn_wheel("up")

    def turn_wheel(self, way: str) -> None:
        self.steer(way)


def _lanes_shown(sight: Sight) -> int:
    return lanes_in(sight.view) if sight.cursor.face == "net" else 0
