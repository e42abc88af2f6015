"""What all pages share: a canvas of rows, redrawn after each key, click and resize."""

from collections.abc import Callable, Hashable, Iterable
from time import monotonic
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, cast

from attrs import frozen
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.timer import Timer

from netrunner.content.settings import ANYWHERE, key_label
from netrunner.core.text import printable
from netrunner.protocol.view import SystemView
from netrunner.session.loading import SaveError
from netrunner.text.codex import Entry
from netrunner.text.themes import Theme, forced_by
from netrunner.ui.tui.appearance import Appearance, appearance_of, default_appearance, key_for, using_appearance
from netrunner.ui.tui.boxes import in_the_middle, indented
from netrunner.ui.tui.canvas import Canvas
from netrunner.ui.tui.motion import FRAME_S, Animation
from netrunner.ui.tui.panes.footer import Press
from netrunner.ui.tui.rows import Block, Span, fit, inked, lines_of, wrapped
from netrunner.ui.tui.worker import Worker

if TYPE_CHECKING:
    from netrunner.ui.tui.app import NetrunnerApp

T = TypeVar("T")

SMALLEST = (80, 24)
_MOST_NOTICE = 8
YES, NO = "yes", "no"
_YES_KEYS = ("y", "enter")
"""Two, so that one is left whichever key asks."""


@frozen
class Question:
    """Asked before something that cannot be undone. The key that opened it never answers it."""

    text: str
    go_ahead: Callable[[], object]
    opened_by: str | None = None

    @property
    def yes_keys(self) -> list[str]:
        return [key for key in _YES_KEYS if key != self.opened_by]

    def rows(self, width: int) -> Block:
        """The rows that cover the bottom of the page."""
        lines = [fit(line, width) for line in indented(wrapped(self.text, width - 2, "bright"))]
        yes = Span(f" {' or '.join(map(key_label, self.yes_keys))}", "key", YES), Span(" go ahead ", "dim", YES)
        no = Span(f" {key_label('escape')}", "key", NO), Span(" back ", "dim", NO)
        return [*(inked(line, "picked") for line in lines), inked(fit((*yes, *no), width), "bar")]


class Page(Screen[None], inherit_bindings=False):
    kind: ClassVar[str] = ""
    """The page's name in `assets/commands.toml`."""
    is_in_the_net: ClassVar[bool] = False
    """Whether it shows a run. A module renames things only on such pages."""
    largest: ClassVar[tuple[int, int] | None] = None
    """Past this size it would only gain empty space, so it stands in the middle of the screen."""

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas()
        self.error = ""
        """Why the last thing that was tried could not be saved."""
        self.question: Question | None = None
        self.worker: Worker[Any] | None = None
        self._pressed_on: Hashable = None
        self._effects, self._began_s = list[Animation](), 0.0
        self._ticker: Timer | None = None
        self._imposed: Theme | None = None
        self._drawn_at: tuple[int, int] | None = None

    @property
    def game_app(self) -> "NetrunnerApp":
        return cast("NetrunnerApp", self.app)

    @property
    def is_typing(self) -> bool:
        """Whether letters are typed as text, instead of giving commands."""
        return False

    @property
    def system_here(self) -> SystemView | None:
        return None

    @property
    def appearance(self) -> Appearance:
        app, forced = self.game_app, forced_by(self.system_here)
        return appearance_of(app.preferences, app.terminal, forced=forced, has_true_names=not self.is_in_the_net)

    def draw(self, width: int, height: int) -> Block:
        raise NotImplementedError

    def press(self, command: str) -> None:
        raise NotImplementedError

    def type(self, text: str) -> None:
        """Takes typed text, while `is_typing`."""

    def click(self, hit: Hashable) -> None:
        """A click on anything but a key of the footer."""

    def acts_on_click(self, hit: Hashable) -> bool:
        """False if a click there would only move the cursor."""
        return True

    def paste(self, text: str) -> None:
        """Pasted text is never taken for keys."""
        if self.is_typing:
            self.type(text)

    def offers(self, command: str) -> bool:
        """Whether one of this screen's commands applies just now."""
        return True

    def help_entry(self) -> Entry | None:
        """What the codex shows first when it is opened from this page."""
        return None

    def remark(self, text: str, width: int, ink: str = "hint") -> Block:
        """The error if there is one, and otherwise the text."""
        return wrapped(self.error, width, "danger") if self.error else wrapped(text, width, ink)

    def start_work(self, work: Callable[[Callable[[float], None]], T], on_done: Callable[[T], None]) -> None:
        """Runs it in the background. `work` reports its progress, from 0 to 1, to the function that it is given."""
        self.worker = Worker(self, work, on_done, self.redraw)

    def stop_work(self) -> None:
        if self.worker:
            self.worker.cancel()
            self.worker = None

    def on_unmount(self) -> None:
        self.stop_work()

    def try_to(self, open_a_game: Callable[[], object]) -> None:
        try:
            open_a_game()
        except SaveError as error:
            self.error = printable(str(error))

    def copy(self, text: str) -> str:
        """Gives a notice that shows the text, since not every terminal lets a program set the clipboard."""
        self.app.copy_to_clipboard(text)
        return f"Copied: {text}"

    def compose(self) -> ComposeResult:
        yield self.canvas

    def redraw(self) -> None:
        # A timer may tick once more for a page that has been closed, and whose game has moved on.
        if self not in self.app.screen_stack:
            return
        width, height = self._drawn_at = self.app.size
        with using_appearance(self.appearance):
            self._announce_module()
            if not self._fits:
                self.canvas.rows = _too_small(width, height)
            elif self.largest:
                rows = self._draw_with_question(min(width, self.largest[0]), min(height, self.largest[1]))
                self.canvas.rows = in_the_middle(rows, width, height)
            else:
                self.canvas.rows = self._draw_with_question(width, height)
        self._paint()

    def _draw_with_question(self, width: int, height: int) -> Block:
        rows = self.draw(width, height)
        asking = self.question.rows(width) if self.question else []
        return [*rows[: len(rows) - len(asking)], *asking]

    def ask(self, text: str, go_ahead: Callable[[], object]) -> None:
        self.question = Question(text, go_ahead, self.game_app.last_key)
        self.game_app.guard.stop_at_warning()

    def say_key_is_held(self) -> None:
        """A held key has been dropped. Most pages have no need to say so."""

    def _announce_module(self) -> None:
        system = self.system_here
        was, self._imposed = self._imposed, forced_by(system)
        if system and self._imposed and self._imposed is not was:
            forces = f"{system.label} forces its own module on you: {self._imposed.label}."
            self.game_app.notice = f"{forces} {key_for('true-names')} shows true names."

    def show_motion(self, effects: Iterable[Animation]) -> None:
        if self.game_app.preferences.settings.motion and (wanted := list(effects)):
            self._effects, self._began_s = wanted, monotonic()
            self._ticker = self._ticker or self.app.set_interval(FRAME_S, self._paint)

    def _paint(self) -> None:
        rows, gone_s = self.canvas.rows, monotonic() - self._began_s
        self._effects = [each for each in self._effects if gone_s < each.seconds]
        if self._ticker and not self._effects:
            self._ticker.stop()
            self._ticker = None
        if self._fits and rows:
            for effect in self._effects:
                rows = effect.frame(rows, gone_s / effect.seconds)
            if notice := self.game_app.notice:
                band = _band(notice, self.app.size.width)
                rows = [rows[0], *band, *rows[len(band) + 1 :]]
        self.canvas.paint(rows, self.appearance)

    def on_resize(self) -> None:
        if self.app.size != self._drawn_at:
            self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def take_key(self, key: str, typed_at: float) -> None:
        """`key` is the character, or Textual's name for a key that has none."""
        self._end_notice_and_motion()
        self.game_app.last_key, self.game_app.last_input_at = key, typed_at
        if self.question and self._fits and self._answers(self.question, key):
            self._redraw_if_shown()
            return
        keymap = self.game_app.preferences.keymap
        command = keymap.command(self.kind, "space" if key == " " else key)
        if command and command in ANYWHERE.values() and not (self.is_typing and len(key) == 1):
            self.obey(command)
        elif not self._fits:
            if command == "quit":
                self.app.exit()
        elif self.is_typing and len(key) == 1:
            self.type(key)
        # Enter and the like still serve a line of text, though their commands be bound to letters.
        elif command := command or (default_appearance().keymap.command(self.kind, key) if self.is_typing else None):
            self.obey(command)
        self._redraw_if_shown()

    def _answers(self, question: Question, key: str) -> bool:
        """Says whether the key is used up. Any other closes the question, and does what it always does."""
        if key == question.opened_by:
            return True
        self._close_question(is_yes=key in question.yes_keys)
        return key in (*question.yes_keys, "escape")

    def _close_question(self, *, is_yes: bool) -> None:
        question, self.question = self.question, None
        if question and is_yes:
            self.game_app.guard.stop_at_warning()
            question.go_ahead()

    def obey(self, command: str) -> None:
        if not self.game_app.obey(command, self):
            self.press(command)

    def _end_notice_and_motion(self) -> None:
        self._effects, self.game_app.notice = [], ""

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed_on = self.canvas.hit_at(event.screen_x, event.screen_y)

    def on_click(self, event: events.Click) -> None:
        hit = self.canvas.hit_at(event.screen_x, event.screen_y)
        acts = self.question is not None or isinstance(hit, Press) or (hit is not None and self.acts_on_click(hit))
        is_drag = hit != self._pressed_on
        if is_drag or self.app.screen is not self or not self.game_app.clicks.admits(event, acts=acts):
            return
        self._end_notice_and_motion()
        self.game_app.last_key, self.game_app.last_input_at = None, event.time
        is_answer = self.question is not None and hit in (YES, NO)
        self._close_question(is_yes=hit == YES)
        if isinstance(hit, Press):
            self.obey(hit.command)
        elif hit is not None and not is_answer:
            self.click(hit)
        self._redraw_if_shown()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._scroll_by("down")

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._scroll_by("up")

    def _scroll_by(self, command: str) -> None:
        if self._fits and not self.question:
            self.press(command)
            self._redraw_if_shown()

    def take_paste(self, text: str) -> None:
        self._end_notice_and_motion()
        self.question = None
        self.paste(text)
        self._redraw_if_shown()

    def _redraw_if_shown(self) -> None:
        if self.app.screen is self and self.is_mounted:
            self.redraw()

    @property
    def _fits(self) -> bool:
        return self.app.size.width >= SMALLEST[0] and self.app.size.height >= SMALLEST[1]


class ListPage(Page, Generic[T]):
    """A page with a list. A click picks a line, and a click on the picked line acts on it."""

    picked: T
    click_command: ClassVar[str] = "confirm"

    def acts_on_click(self, hit: Hashable) -> bool:
        return hit == self.picked

    def click(self, hit: Hashable) -> None:
        if hit == self.picked:
            self.press(self.click_command)
        else:
            self.picked = cast(T, hit)


def _band(notice: str, width: int) -> Block:
    return [fit((Span(f" {line}", "gleam"),), width, "gleam") for line in lines_of(notice, width - 2)[:_MOST_NOTICE]]


def _too_small(width: int, height: int) -> Block:
    text = f"This terminal is too small: {width}×{height}. Netrunner needs {SMALLEST[0]}×{SMALLEST[1]}."
    cure = f"Enlarge it, or press {key_for('quit')} to quit; any run is saved. `--plain` plays at any size."
    return in_the_middle(wrapped(f"{text} {cure}", max(1, width - 2)), width, height)
