"""Settings: each takes effect, and is saved, as it is changed."""

from collections.abc import Callable, Hashable
from typing import get_args

from netrunner.content.commands import KEY_NAMES, commands
from netrunner.content.settings import Background, PaletteName
from netrunner.content.toml_schema import BadFileError
from netrunner.core.text import printable
from netrunner.session.home import settings as stored
from netrunner.ui.tui.cursor import LEAVING, MOVES
from netrunner.ui.tui.look import look_of, using_look
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, Offer, footer
from netrunner.ui.tui.panes.sample import sample
from netrunner.ui.tui.rows import Block, Row, Span, beside, boxed, cycled, indented, list_box, wrapped
from netrunner.ui.tui.screens.page import ListPage

_LIST_WIDTH, _ABOUT_ROWS, _PAGE = 36, 7, 15
_VALUES: dict[str, tuple[object, ...]] = {
    "background": get_args(Background),
    "palette": get_args(PaletteName),
    **dict.fromkeys(("ascii", "motion", "hints"), (False, True)),
}
_ABOUT = {
    "module": "How the net looks and reads. It changes no rule.",
    "background": "Light ink on a dark page, or dark ink on a light one.",
    "palette": "The module's own colours; a set that never sets red against green; your terminal's sixteen; or none.",
    "ascii": "Draws with ASCII alone, for a terminal or a font that lacks the other signs.",
    "motion": "A pulse along a wire that fires, and a moment for an alarm or an ending. Any key skips it.",
    "hints": "One line at the first sight of anything.",
}


class SettingsPage(ListPage[str]):
    kind = "settings"
    largest = (104, 28)

    def __init__(self) -> None:
        super().__init__()
        self.picked = "module"
        self._pressed: list[str] | None = None
        """The new keys so far, while a command is being rebound."""
        self._opened_by: str | None = None

    def draw(self, width: int, height: int) -> Block:
        rest, app = width - _LIST_WIDTH, self.game_app
        about = indented(self._about(rest - 4))
        tall = max(_ABOUT_ROWS, min(len(about) + 2, height - 1 - 3))
        with using_look(look_of(app.preferences, app.terminal)):
            right = sample(rest, height - 1 - tall)
        right += boxed(about, rest, tall, _label(self.picked))
        rebinding: list[Offer] = [("confirm", "rebind"), ("rub-out", "usual keys")]
        keys = [
            (UP_DOWN, "pick"),
            *([(LEFT_RIGHT, "change")] if self.picked in _ABOUT else rebinding),
            ("quit", "back"),
        ]
        return [*beside(self._list(height - 1), right), footer(keys, width)]

    def _list(self, height: int) -> Block:
        lines: list[tuple[str | None, Row]] = [(item, self._row(item)) for item in (*_ABOUT, *commands())]
        lines[len(_ABOUT) : len(_ABOUT)] = [(None, ()), (None, (Span(" Keys", "accent"),))]
        return list_box(lines, self.picked, _LIST_WIDTH, height, "Settings")

    def _row(self, item: str) -> Row:
        chosen, label = self.game_app.preferences, Span(f" {_label(item):<15}")
        if item not in _ABOUT:
            return label, Span(chosen.keymap.all_labels(item), "warn" if item in chosen.settings.keys else "key")
        value = chosen.module.label if item == "module" else getattr(chosen.settings, item)
        return label, Span(f"‹ {('on' if value else 'off') if isinstance(value, bool) else value} ›", "bright")

    def _about(self, width: int) -> Block:
        item, terminal = self.picked, self.game_app.terminal
        if self.error:
            return wrapped(self.error, width, "danger")
        if self._pressed is not None:
            which = f" {len(self._pressed) + 1} of {len(commands()[item].keys)}" if commands()[item].numbered else ""
            return wrapped(f"Press new key{which}. Esc leaves it as it is.", width, "warn")
        if item not in _ABOUT:
            screens = ", ".join(commands()[item].on) or "every screen"
            return wrapped(commands()[item].help, width) + wrapped(f"On: {screens}.", width, "dim")
        shown = terminal.palette(chosen := self.game_app.preferences.settings.palette)
        notes = {
            "module": printable(f"Your own go in {stored.modules_folder()}"),
            "palette": "" if shown == chosen else f"This terminal shows it as: {shown}.",
            "ascii": "This terminal allows only ASCII." if terminal.needs_ascii else "",
        }
        return wrapped(_ABOUT[item], width) + wrapped(notes.get(item, ""), width, "dim")

    def take_key(self, key: str, typed_at: float) -> None:
        if self._pressed is None or key == "ctrl+c":
            super().take_key(key, typed_at)
            return
        if key == self._opened_by:
            return
        self.game_app.guard.stop_at_warning()
        key, command = "space" if key == " " else key, commands()[self.picked]
        if key == "escape":
            self._pressed = None
        elif len(key) == 1 or key in KEY_NAMES:
            self._pressed.append(key)
            if not command.numbered or len(self._pressed) == len(command.keys):
                self._save(lambda: self.game_app.preferences.rebind(self.picked, self._pressed))
                self._pressed = None
        self.redraw()

    def press(self, command: str) -> None:
        item, chosen = self.picked, self.game_app.preferences
        self.error, self._pressed = "", None
        across, down = MOVES.get(command, (int(command in ("confirm", "toggle")), 0))
        if down := down or {"page-up": -_PAGE, "page-down": _PAGE}.get(command, 0):
            self.picked = cycled([*_ABOUT, *commands()], item, down)
        elif command in LEAVING:
            self.app.pop_screen()
        elif across and item == "module":
            self.error = chosen.turn_module(across)
        elif across and (values := _VALUES.get(item)):
            value = cycled(values, getattr(chosen.settings, item), across)
            self._save(lambda: chosen.change(**{item: value}))
        elif command in ("confirm", "toggle"):
            self._pressed, self._opened_by = [], self.game_app.last_key
        elif command == "rub-out" and item in chosen.settings.keys:
            self._save(lambda: chosen.rebind(item, None))

    def _save(self, change: Callable[[], str]) -> None:
        try:
            self.error = change()
        except BadFileError as error:
            self.error = error.problem

    def click(self, hit: Hashable) -> None:
        self._pressed, self.error = None, ""
        super().click(hit)


def _label(item: str) -> str:
    return "ASCII" if item == "ascii" else item.replace("-", " ").capitalize()
