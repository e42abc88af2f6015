"""What all pages share: their commands, footer, appearance, questions and long work."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Protocol, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding
from textual.geometry import Offset
from textual.screen import Screen
from textual.widgets import Footer, Input
from textual.worker import Worker

from netrunner.content.settings import commands, commands_on
from netrunner.core.text import printable
from netrunner.protocol.view import SystemView
from netrunner.session.loading import SaveError
from netrunner.session.preferences import Preferences
from netrunner.text.codex import Entry
from netrunner.text.themes import Theme, forced_by
from netrunner.ui.tui import input_guard
from netrunner.ui.tui.appearance import Appearance, Terminal, appearance_of, using_appearance
from netrunner.ui.tui.bindings import STEERING, FooterKey, Offer, bindings_on, footer_bindings
from netrunner.ui.tui.guards import HeldKeyGuard
from netrunner.ui.tui.navigation import Back, Navigation
from netrunner.ui.tui.widgets.overlays import Question, WorkBar, cover_if_too_small, fits
from netrunner.ui.tui.worker import Report, in_background

T = TypeVar("T")

_PALETTE_IF_IT_FITS = FooterKey("palette", priority=100)


class Host(Protocol):
    """What a page may use of the app that shows it."""

    preferences: Preferences
    terminal: Terminal
    guard: HeldKeyGuard
    last_key: str | None
    last_input_at: float

    def obey(self, command: str, page: "Page") -> bool: ...

    def wear(self, chosen: Appearance) -> None: ...


class Page(Screen[None], inherit_bindings=False):
    kind: ClassVar[str] = ""
    """The page's name in `assets/commands.toml`."""
    is_in_the_net: ClassVar[bool] = False
    """Whether it shows a run. A module renames things only on such pages."""

    def __init_subclass__(cls, **options: Any) -> None:
        cls.BINDINGS = list(bindings_on(cls.kind))
        super().__init_subclass__(inherit_bindings=False, **options)

    def __init__(self) -> None:
        super().__init__()
        self.question: Question | None = None
        self.is_leaving = False
        """It has asked for another page, and its game may have moved on."""
        self._worker: Worker[None] | None = None
        self._work_bar: WorkBar | None = None
        self._styled_for: object = None
        self._imposed: Theme | None = None
        self._footer: tuple[Binding, ...] = ()
        self._published: object = None

    # What a page may override.

    def body(self) -> ComposeResult:
        """Its widgets, without the footer. Like `restyle` and `paint`, it runs with the page's appearance in force."""
        yield from ()

    def restyle(self) -> None:
        """Words and fills the widgets: before the first `paint`, and again when the appearance or the size changes."""

    def paint(self) -> None:
        """Brings the widgets up to date, after each input and each `restyle`."""

    def footer_keys(self) -> Iterable[Offer]:
        return [name for name, each in commands_on(self.kind).items() if each.footer and self.offers(name)]

    def press(self, command: str) -> None:
        """Takes a command that neither the app nor the widget in focus has a use for, such as `option 0`."""
        if command == "next-pane":
            self.focus_next()
        elif command == "last-pane":
            self.focus_previous()
        elif command in ("quit", "cancel"):
            self.go(Back())

    def offers(self, command: str) -> bool:
        """Whether the command palette, and the footer by default, should list a command just now."""
        return True

    def takes_key(self, key: str) -> bool:
        """Sees each key first, by its name in the settings. True uses the key up."""
        return False

    def interrupt(self) -> None:
        """A key, a click or a paste has come, and is about to act."""

    def paste(self, text: str) -> None:
        """Pasted text, made printable. It is never taken for keys."""
        if isinstance(self.focused, Input):
            input_guard.forward(events.Paste(text), self.focused)

    def acts_on_click(self, at: Offset) -> bool:
        """False if a click there would only move a cursor, so that the second of a double click may act."""
        widget, style = self.get_widget_at(*at)[0], self.get_style_at(*at)
        if hasattr(widget, "cursor_row"):
            return bool(style.meta.get("row") == widget.cursor_row)
        return bool(widget.acts_on_click(style)) if widget is not self and hasattr(widget, "acts_on_click") else True

    def say_key_is_held(self) -> None:
        """A held key has been dropped. Most pages have no need to say so."""

    def show_error(self, text: str) -> None:
        self.notify(text, severity="error")

    def help_entry(self) -> Entry | None:
        """What the codex shows first when it is opened from this page."""
        return None

    @property
    def system_here(self) -> SystemView | None:
        """The system that the page shows the player in, which may force its own module."""
        return None

    # What a page may use.

    @property
    def host(self) -> Host:
        return cast(Host, self.app)

    @property
    def preferences(self) -> Preferences:
        return self.host.preferences

    @property
    def guard(self) -> HeldKeyGuard:
        return self.host.guard

    @property
    def appearance(self) -> Appearance:
        host, forced = self.host, forced_by(self.system_here)
        return appearance_of(host.preferences, host.terminal, forced=forced, has_true_names=not self.is_in_the_net)

    @property
    def is_typing(self) -> bool:
        """Whether letters are typed as text, instead of giving commands."""
        return isinstance(self.focused, Input)

    @property
    def is_input_unseen(self) -> bool:
        """Whether the key or click that is acting came before the player could have seen the latest danger."""
        return self.guard.is_unseen(self.host.last_input_at)

    @property
    def is_working(self) -> bool:
        return self._worker is not None

    def go(self, where: Navigation) -> None:
        self.is_leaving = True
        self.post_message(where)

    def obey(self, command: str) -> None:
        if not self.host.obey(command, self):
            self.press(command)

    def try_to(self, open_a_game: Callable[[], object]) -> None:
        try:
            open_a_game()
        except SaveError as error:
            self.show_error(printable(str(error)))

    def copy(self, text: str) -> str:
        """Gives a notice that shows the text, since not every terminal lets a program set the clipboard."""
        self.app.copy_to_clipboard(text)
        return f"Copied: {text}"

    def ask(self, text: str, go_ahead: Callable[[], object]) -> None:
        self.answer(is_yes=False)
        self.question = Question(text, go_ahead, self.host.last_key)
        self.mount(self.question)
        self.guard.stop_at_warning()

    def answer(self, *, is_yes: bool) -> None:
        """Closes the question, if there is one."""
        question, self.question = self.question, None
        if question:
            question.remove()
            if is_yes:
                self.guard.stop_at_warning()
                question.go_ahead()

    def start_work(self, work: Callable[[Report], T], on_done: Callable[[T], object], label: str = "") -> None:
        """Runs it in the background until it ends, is stopped, or the page closes. With a label, a bar shows it."""

        async def run() -> None:
            result = await in_background(work, self.show_progress)
            self._end_work()
            on_done(result)
            self.redraw()

        self.stop_work()
        if label:
            self._work_bar = WorkBar(label)
            self.mount(self._work_bar)
        self._worker = self.run_worker(run)

    def show_progress(self, share: float) -> None:
        if self._work_bar:
            self._work_bar.bar.progress = share

    def stop_work(self) -> None:
        if self._worker:
            self._worker.cancel()
            self._end_work()

    def _end_work(self) -> None:
        if self._work_bar:
            self._work_bar.remove()
        self._worker = self._work_bar = None

    def redraw(self) -> None:
        """Follows every input by itself. A page calls it when a timer or the pointer has changed something."""
        if self.is_leaving or not self.is_mounted or self.app.screen_stack[-1:] != [self]:
            return
        cover_if_too_small(self, self.preferences.keymap)
        with using_appearance(chosen := self.appearance):
            if self._styled_for != (chosen, self.app.size):
                self._styled_for = chosen, self.app.size
                self.restyle()
            self.host.wear(chosen)
            self._announce_module()
            if fits(self.app):
                self.paint()
            offers = self.question.footer_keys() if self.question else _with_palette(tuple(self.footer_keys()))
        self._footer = footer_bindings(offers, chosen.keymap, self.app.size.width)
        self.refresh_bindings()

    def _announce_module(self) -> None:
        system = self.system_here
        was, self._imposed = self._imposed, forced_by(system)
        if system and self._imposed and self._imposed is not was:
            forces = f"{system.label} forces its own module on you: {self._imposed.label}."
            self.notify(f"{forces} {self.preferences.keymap.label('true-names')} shows true names.")

    # What Textual calls.

    def compose(self) -> ComposeResult:
        with using_appearance(self.appearance):
            yield from self.body()
        yield Footer(compact=True, show_command_palette=False)

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """While text is typed, a page's own commands leave keys such as Home to the field."""
        if action != "command" or not self.is_typing:
            return True
        command = commands()[str(parameters[0]).partition(" ")[0]]
        return command.steers or not command.on

    async def action_command(self, command: str) -> None:
        key = STEERING.get(command) if self.focused else None
        if not (key and await input_guard.run_widget_binding(self.app, key)):
            self.obey(command)

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """What the footer shows."""
        return {each.key: ActiveBinding(self, each, enabled=True) for each in self._footer}

    def refresh_bindings(self) -> None:
        """Textual would build the footer again at each move of the focus. It ignores changes while out of focus."""
        if self._published != (state := (self._footer, self.app.app_focus)):
            self._published = state
            super().refresh_bindings()


def _with_palette(offers: tuple[Offer, ...]) -> tuple[Offer, ...]:
    is_listed = any("palette" in (each, each[0]) for each in offers)
    return offers if is_listed else (*offers, _PALETTE_IF_IT_FITS)
