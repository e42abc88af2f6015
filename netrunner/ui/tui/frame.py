"""The app's side of every page: where input goes, the theme, and notices."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

from textual import events
from textual.app import App
from textual.filter import LineFilter
from textual.notifications import SeverityLevel
from textual.scrollbar import ScrollBar
from textual.widgets import Footer, Input

from netrunner import content
from netrunner.content.settings import commands
from netrunner.core.text import printable
from netrunner.session.preferences import Preferences
from netrunner.text.themes import forced_by
from netrunner.ui.tui import input_guard
from netrunner.ui.tui.appearance import Appearance, Terminal, appearance_of
from netrunner.ui.tui.bindings import COMMAND_KEY, STEERING, textual_keymap
from netrunner.ui.tui.command_palette import CommandsPalette
from netrunner.ui.tui.guards import LEFT_BUTTON, ClickGuard, HeldKeyGuard
from netrunner.ui.tui.input_guard import GuardedApp, textual_key
from netrunner.ui.tui.input_queue import InputQueue, laid_out, settle
from netrunner.ui.tui.navigation import ToggleCodex, ToggleSettings
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.styling import filters_for, theme_of
from netrunner.ui.tui.widgets.overlays import NO, YES, fits

_PAGE_KEYS = ("pageup", "pagedown")


class Frame(GuardedApp):
    CSS = content.asset_text("screen.tcss")
    TITLE = "Netrunner"
    ALLOW_SELECT = False
    # Textual would bind it to a key that the player could not change.
    ENABLE_COMMAND_PALETTE = False
    # A notice stays until the next key.
    NOTIFICATION_TIMEOUT = 24 * 60 * 60

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences, self.terminal = preferences, Terminal()
        self.inputs = InputQueue(self)
        self.guard, self._clicks = HeldKeyGuard(self.inputs, self._take_key, self._say_key_is_held), ClickGuard()
        self.last_key: str | None = None
        """None after a click or a paste."""
        self.last_input_at = float("inf")
        self._pressed: tuple[events.MouseDown, object] | None = None
        """The button that is down, and the screen that it went down on."""
        self._worn: Appearance | None = None
        self._line_filters = list[LineFilter]()
        self._has_notice = False

    def on_load(self) -> None:
        # The theme is in place before any style is read, which would otherwise be read twice.
        chosen = appearance_of(self.preferences, self.terminal)
        self.register_theme(theme := theme_of(chosen.palette))
        self.set_reactive(App.theme, theme.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self.wear(chosen)

    def on_unmount(self) -> None:
        self.inputs.close()

    def wear(self, chosen: Appearance) -> None:
        """Gives stock widgets the colours, signs and keys of the page that is up."""
        self.animation_level = "full" if self.preferences.settings.motion else "none"
        was, self._worn = self._worn, chosen
        if chosen is was:
            return
        if was is None or was.keymap is not chosen.keymap:
            self.set_keymap(textual_keymap(chosen.keymap))
        self.no_color = chosen.palette.name == "none"
        self.register_theme(theme := theme_of(chosen.palette))
        self.theme = theme.name
        if self._line_filters != (filters := filters_for(chosen)):
            self._line_filters = filters
            for widget in (each for screen in self.screen_stack for each in screen.query("*")):
                widget.refresh()
                if widget.show_vertical_scrollbar:
                    widget.vertical_scrollbar.refresh()

    def delay_update(self, delay: float = 0.05) -> None:
        """The command palette calls this as it closes, and would hold back the picture of what its command did."""

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._line_filters

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """A notice is never markup, whatever is asked for, since it may quote a player's file."""
        self._has_notice = True
        text = "\n".join(map(printable, message.split("\n")))
        super().notify(text, title=printable(title), severity=severity, timeout=timeout, markup=False)

    def obey(self, command: str, page: Page) -> bool:
        """Carries out a command that means the same on every page. Returns False for any other."""
        chosen = self.preferences
        if command == "exit":
            self.exit()
        elif command == "next-module":
            notice = chosen.turn_module(1) or f"{chosen.module.label}. {chosen.module.summary}"
            is_forced = forced_by(page.system_here)
            self.notify(f"{notice} This system forces its own while you are in it." if is_forced else notice)
        elif command == "true-names":
            chosen.shows_true_names = not chosen.shows_true_names
            self.notify("True names." if chosen.shows_true_names else "The module's names.")
        elif command == "palette":
            self.push_screen(CommandsPalette(chosen.keymap))
        elif command in ("help", "settings"):
            page.go(ToggleCodex() if command == "help" else ToggleSettings())
        else:
            return False
        return True

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self.inputs.put(partial(self._take, event))
        else:
            await super().on_event(event)

    def simulate_key(self, key: str) -> None:
        """The footer calls this for a click on one of its keys."""
        self.inputs.put(partial(self._take_footer_click, key.removeprefix(COMMAND_KEY)), is_next=True)

    async def _take(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            await self.guard.press(event)
        elif isinstance(event, events.Paste):
            await self.guard.flush()
            await self._take_paste(event)
        elif not fits(self):
            return
        elif isinstance(event, events.MouseDown):
            await self.guard.flush()
            await laid_out(self)
            await self._take_button_down(event)
        elif isinstance(event, events.MouseUp):
            await self._take_button_up(event)
        elif isinstance(event, events.MouseMove):
            await super().on_event(event)
        elif not (self._page and self._page.question):
            await super().on_event(event)
            await self._redraw()

    @property
    def _page(self) -> Page | None:
        """None while the command palette is up."""
        return self.screen if isinstance(self.screen, Page) else None

    @asynccontextmanager
    async def _acting(self, key: str | None, at: float) -> AsyncIterator[None]:
        """Around each key, click or paste that counts."""
        screen = self.screen
        self.last_key, self.last_input_at, self.app_focus = key, at, True
        if self._has_notice:
            self._has_notice = False
            self.clear_notifications()
        if self._page:
            self._page.interrupt()
        yield
        await self._redraw()
        if self.screen_stack[-1:] != [screen]:
            self.guard.stop_at_change()
            self._clicks.note_action()

    async def _redraw(self) -> None:
        await settle(self)
        if not self.is_exiting and self._page:
            self._page.redraw()

    async def _take_key(self, event: events.Key) -> None:
        character = event.character if event.is_printable else None
        key = "space" if character == " " else character or event.key
        async with self._acting(key, event.time):
            page = self._page
            if page and fits(self) and (self._answers_question(page, key) or page.takes_key(key)):
                return
            # The number pad's keys have names of their own, and the same characters.
            typed = events.Key(textual_key(key), event.character)
            field = self.focused if self.focused and self.focused.check_consume_key(typed.key, character) else None
            command = self.preferences.keymap.command(page.kind if page else CommandsPalette.kind, key)
            if (command == "exit" and not field) or (command == "quit" and not fits(self)):
                self.exit()
            elif command == "suspend":
                input_guard.suspend(self)
            elif not fits(self):
                return
            elif field:
                input_guard.forward(typed, field)
            else:
                await self._give_to_bindings(typed, command)

    def _answers_question(self, page: Page, key: str) -> bool:
        """Says whether the key is used up. Any other closes the question, and does what it always does."""
        if (question := page.question) is None:
            return False
        if key != question.opened_by:
            page.answer(is_yes=key in question.yes_keys)
        return key in (question.opened_by, *question.yes_keys, "escape")

    async def _give_to_bindings(self, event: events.Key, command: str | None) -> None:
        key = STEERING.get(command or "", event.key)
        if isinstance(self.screen, CommandsPalette):
            event = events.Key("escape" if command in ("palette", "quit") else key, None)
            if key in ("enter", "up", "down", *_PAGE_KEYS):
                await self.screen.finish_search()
        if self.focused and key in _PAGE_KEYS:
            # Textual's lists fail on these while they have no size.
            await laid_out(self)
        await super().on_event(event)

    def _say_key_is_held(self) -> None:
        if self._page:
            self._page.say_key_is_held()

    async def _take_paste(self, event: events.Paste) -> None:
        if not fits(self):
            return
        async with self._acting(None, event.time):
            text = printable(event.text.strip())
            if page := self._page:
                page.answer(is_yes=False)
                page.paste(text)
            else:
                await super().on_event(events.Paste(text))

    async def _take_button_down(self, event: events.MouseDown) -> None:
        """Widgets hear of it only once it has turned out to be a click, unless they are made to be dragged."""
        self._pressed = None
        if event.button != LEFT_BUTTON or not self.size.contains(*event.screen_offset):
            return
        if isinstance(self.get_widget_at(*event.screen_offset)[0], ScrollBar | Input):
            await self._click(event)
        else:
            self._pressed = event, self.screen

    async def _take_button_up(self, up: events.MouseUp) -> None:
        pressed, self._pressed = self._pressed, None
        if self.mouse_captured:
            await super().on_event(up)
        elif pressed and pressed[1] is self.screen and self.size.contains(*(down := pressed[0]).screen_offset):
            page = self._page
            acts = page is None or page.question is not None or page.acts_on_click(down.screen_offset)
            if self._clicks.admits(down, up, acts=acts):
                await self._click(down, events.MouseUp.from_event(self.screen, down))

    async def _click(self, down: events.MouseDown, *more: events.MouseEvent) -> None:
        async with self._acting(None, down.time):
            widget = self.get_widget_at(*down.screen_offset)[0]
            if self._page and not isinstance(widget.parent, Footer):
                self._page.answer(is_yes=False)
            for event in (down, *more):
                await super().on_event(event)

    async def _take_footer_click(self, command: str) -> None:
        async with self._acting(None, self.last_input_at):
            if page := self._page:
                page.answer(is_yes=command == YES)
                if command not in (YES, NO) and not commands()[command].numbered:
                    await page.action_command(command)
