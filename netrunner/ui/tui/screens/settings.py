"""Settings: each takes effect, and is saved, as it is changed."""

from collections.abc import Callable, Iterable
from typing import get_args

from textual import on
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import DataTable, Select, Static, Switch

from netrunner.content.settings import KEY_NAMES, Background, Keymap, PaletteName, commands
from netrunner.content.toml_schema import BadFileError
from netrunner.core.text import printable
from netrunner.session import preferences as stored
from netrunner.ui.tui.appearance import appearance_of
from netrunner.ui.tui.bindings import LEFT_RIGHT, UP_DOWN, FooterKey, Offer
from netrunner.ui.tui.module_preview import ModulePreview
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.styling import inked_text
from netrunner.ui.tui.widgets.form import Choice, Field, Form, Toggle

_ABOUT = {
    "module": "How the net looks and reads. It changes no rule.",
    "background": "Light ink on a dark page, or dark ink on a light one.",
    "palette": "The module's own colours; a set that never sets red against green; your terminal's sixteen; or none.",
    "ascii": "Draws with ASCII alone, for a terminal or a font that lacks the other signs.",
    "motion": "A pulse along a wire that fires, and a moment for an alarm or an ending. Any key skips it.",
    "hints": "One line at the first sight of anything.",
}
_SWITCHES = ("ascii", "motion", "hints")
_COMMAND_WIDTH, _KEYS_WIDTH = 13, 16


class KeyTable(DataTable[Content]):
    """At either end it leaves up and down to the page."""

    def action_cursor_up(self) -> None:
        if self.cursor_row == 0:
            raise SkipAction
        super().action_cursor_up()

    def action_cursor_down(self) -> None:
        if self.cursor_row == self.row_count - 1:
            raise SkipAction
        super().action_cursor_down()


class SettingsPage(Page):
    kind = "settings"
    DEFAULT_CSS = """
    SettingsPage {
        align: center middle;
        #sheet { max-width: 104; max-height: 30; }
        #left { width: 36; margin-right: 1; }
        KeyTable { height: 1fr; margin-top: 1; }
        #preview { height: 1fr; padding: 0 1; }
        #about { height: auto; min-height: 7; margin-top: 1; padding: 0 1; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        settings = self.preferences.settings
        modules, self._broken = self.preferences.usable_modules()
        self._choices = {
            "module": Choice({name: each.label for name, each in modules.items()}, settings.module),
            "background": Choice({name: name.capitalize() for name in get_args(Background)}, settings.background),
            "palette": Choice({name: name.capitalize() for name in get_args(PaletteName)}, settings.palette),
        }
        self._switches = {name: Toggle(getattr(settings, name)) for name in _SWITCHES}
        self._controls: dict[str, Choice[str] | Toggle] = {**self._choices, **self._switches}
        self._form = Form(*(Field(name, _label(name), each) for name, each in self._controls.items()), title="SETTINGS")
        self._table = KeyTable(show_header=False, cursor_type="row", classes="panel")
        self._table.border_title = Content("KEYS")
        self._preview, self._about = ModulePreview(id="preview", classes="panel"), Static(id="about", classes="panel")
        self._modules, self._error = set(modules), ""
        self._pressed: list[str] | None = None
        """The new keys so far, while a command is being rebound."""
        self._opened_by: str | None = None

    def body(self) -> ComposeResult:
        with Horizontal(id="sheet"):
            yield Vertical(self._form, self._table, id="left")
            yield Vertical(self._preview, self._about)

    @property
    def _command(self) -> str:
        return list(commands())[self._table.cursor_row]

    def restyle(self) -> None:
        table, keymap = self._table, self.preferences.keymap
        place = table.cursor_row
        table.clear(columns=True)
        table.add_column("Command", width=_COMMAND_WIDTH)
        table.add_column("Keys", width=_KEYS_WIDTH)
        for name in commands():
            keys = self._keys_text(name, keymap)
            # Measuring a row is slow, so only one that must wrap is measured.
            table.add_row(Content(_label(name)), keys, height=1 if keys.cell_length <= _KEYS_WIDTH else None)
        table.move_cursor(row=place)
        self._preview.border_title = Content(self.preferences.module.label.upper())
        self._preview.wear(appearance_of(self.preferences, self.host.terminal))

    def _keys_text(self, name: str, keymap: Keymap) -> Content:
        if name in self.preferences.settings.keys:
            return inked_text(keymap.all_labels(name), "warn") + inked_text(" yours", "dim")
        return inked_text(keymap.all_labels(name), "key") if keymap.keys[name] else inked_text("no key", "dim")

    def paint(self) -> None:
        chosen, field = self.preferences, self._form.field
        # A key such as that for the next module changes a setting without its control.
        for name, choice in self._choices.items():
            if name != "module" or chosen.settings.module in self._modules:
                choice.value = getattr(chosen.settings, name)
        for name, switch in self._switches.items():
            switch.value = getattr(chosen.settings, name)
        self._about.border_title = Content(_label((field and field.name) or self._command).upper())
        self._about.update(self._about_text(field.name if field else None))

    def _about_text(self, setting: str | None) -> Content:
        command, terminal = commands()[self._command], self.host.terminal
        if self._error:
            return inked_text(self._error, "danger")
        if self._pressed is not None:
            which = f" {len(self._pressed) + 1} of {len(command.keys)}" if command.numbered else ""
            return inked_text(f"Press new key{which}. Esc leaves it as it is.", "warn")
        if setting is None:
            return Content(command.help) + inked_text(f"\nOn: {', '.join(command.on) or 'every screen'}.", "dim")
        shown = terminal.palette(chosen := self.preferences.settings.palette)
        notes = {
            "module": self._broken or printable(f"Your own go in {stored.modules_folder()}"),
            "palette": "" if shown == chosen else f"This terminal shows it as: {shown}.",
            "ascii": "This terminal allows only ASCII." if terminal.needs_ascii else "",
        }
        return Content(_ABOUT[setting]) + inked_text(f"\n{notes.get(setting, '')}", "dim")

    def footer_keys(self) -> Iterable[Offer]:
        if self._pressed is not None:
            return [FooterKey("cancel", "leave it as it is", shown="Esc")]
        rebinding = [("confirm", "rebind"), ("rub-out", "usual keys"), ("next-pane", "settings")]
        keys = [(LEFT_RIGHT, "change"), ("next-pane", "keys")] if self._form.field else rebinding
        return [(UP_DOWN, "pick"), *keys, ("quit", "back")]

    def offers(self, command: str) -> bool:
        return self._pressed is None

    def interrupt(self) -> None:
        self._error = ""
        if self.host.last_key is None:
            self._pressed = None

    def takes_key(self, key: str) -> bool:
        if self._pressed is None or key == "ctrl+c":
            return False
        if key == self._opened_by:
            return True
        self.guard.stop_at_warning()
        command = commands()[self._command]
        if key == "escape":
            self._pressed = None
        elif len(key) == 1 or key in KEY_NAMES:
            self._pressed.append(key)
            if not command.numbered or len(self._pressed) == len(command.keys):
                self._save(lambda: self.preferences.rebind(self._command, self._pressed))
                self._pressed = None
        return True

    def press(self, command: str) -> None:
        if command in ("quit", "cancel"):
            super().press(command)
        elif field := self._form.field:
            self._press_in_form(command, field)
        elif command in ("up", "down", "next-pane", "last-pane"):
            self._form.focus_field(-1 if command == "up" else 0)
        elif command == "toggle":
            self._start_rebinding()
        elif command == "rub-out" and self._command in self.preferences.settings.keys:
            self._save(lambda: self.preferences.rebind(self._command, None))

    def _press_in_form(self, command: str, field: Field) -> None:
        if command in ("up", "down") and not self._form.step(-1 if command == "up" else 1):
            self._table.move_cursor(row=self._table.row_count - 1 if command == "up" else 0)
            self.set_focus(self._table)
        elif command in ("next-pane", "last-pane"):
            self.set_focus(self._table)
        elif command == "confirm" and isinstance(field.control, Choice):
            field.control.action_show_overlay()

    def on_data_table_row_selected(self) -> None:
        self._start_rebinding()

    def _start_rebinding(self) -> None:
        self._pressed, self._opened_by = [], self.host.last_key

    @on(Select.Changed)
    @on(Switch.Changed)
    def _change(self, event: Select.Changed | Switch.Changed) -> None:
        name = next(name for name, each in self._controls.items() if each is event.control)
        if (value := self._controls[name].value) != getattr(self.preferences.settings, name):
            self._save(lambda: self.preferences.change(**{name: value}))

    def _save(self, change: Callable[[], str]) -> None:
        try:
            self._error = change()
        except BadFileError as error:
            self._error = error.problem


def _label(item: str) -> str:
    return "ASCII" if item == "ascii" else item.replace("-", " ").capitalize()
