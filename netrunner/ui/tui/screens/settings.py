"""Settings: each takes effect, and is saved, as it is changed."""

from collections.abc import Callable, Hashable, Iterator
from typing import get_args

from netrunner.content.settings import KEY_NAMES, Background, PaletteName, commands
from netrunner.content.toml_schema import BadFileError
from netrunner.core.text import printable
from netrunner.protocol.events import Event
from netrunner.session import preferences as stored
from netrunner.text.hints import hint_text
from netrunner.text.narration import narrate, themed_text
from netrunner.text.themes import GRADES, voiced
from netrunner.text.vocabulary import REAL_NAMES, reword, using_vocabulary
from netrunner.text.words import program_label, system_kind_label
from netrunner.ui.tui.appearance import MOVES, appearance, appearance_of, glyph, using_appearance
from netrunner.ui.tui.boxes import LEAVING, beside, boxed, cycled, indented, more_marks, selectable, window
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, Offer, footer
from netrunner.ui.tui.panes.news import TONE_INKS
from netrunner.ui.tui.rows import Block, Row, Span, fit, wrapped
from netrunner.ui.tui.screens.canvas_page import ListPage
from netrunner.ui.tui.stage.boxes import danger_mark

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
_EVENTS = (
    Event("connected", 0, {"system": "bank"}),
    Event("access", 0, {"system": "bank", "access": "user"}),
    Event("alarm", 0, {"system": "bank", "ice": "alarm"}),
)


class SettingsPage(ListPage[int]):
    kind = "settings"
    largest = (104, 28)

    def __init__(self) -> None:
        super().__init__()
        self._items, self.picked = [*_ABOUT, *commands()], 0
        self._pressed: list[str] | None = None
        """The new keys so far, while a command is being rebound."""
        self._opened_by: str | None = None

    @property
    def _item(self) -> str:
        return self._items[self.picked]

    @property
    def _is_setting(self) -> bool:
        """By its place in the list, since a setting and a command may share a name."""
        return self.picked < len(_ABOUT)

    def draw(self, width: int, height: int) -> Block:
        rest, app = width - _LIST_WIDTH, self.host
        about = indented(self._about(rest - 4))
        tall = max(_ABOUT_ROWS, min(len(about) + 2, height - 1 - 3))
        with using_appearance(appearance_of(app.preferences, app.terminal)):
            right = module_preview(rest, height - 1 - tall)
        right += boxed(about, rest, tall, _label(self._item))
        rebinding: list[Offer] = [("confirm", "rebind"), ("rub-out", "usual keys")]
        keys = [(UP_DOWN, "pick"), *([(LEFT_RIGHT, "change")] if self._is_setting else rebinding), ("quit", "back")]
        return [*beside(self._list(height - 1), right), footer(keys, width)]

    def _list(self, height: int) -> Block:
        rows = [selectable(fit(self._row(n), _LIST_WIDTH - 2), n, self.picked) for n in range(len(self._items))]
        rows[len(_ABOUT) : len(_ABOUT)] = [(), (Span(" Keys", "accent"),)]
        shown = window(len(rows), self.picked + (0 if self._is_setting else 2), height - 2)
        corner = more_marks(shown, len(rows))
        return boxed(rows[shown.start :], _LIST_WIDTH, height, "Settings", focused=True, corner=corner)

    def _row(self, place: int) -> Row:
        item = self._items[place]
        chosen, label = self.preferences, Span(f" {_label(item):<15}")
        if place >= len(_ABOUT):
            return label, Span(chosen.keymap.all_labels(item), "warn" if item in chosen.settings.keys else "key")
        value = chosen.module.label if item == "module" else getattr(chosen.settings, item)
        return label, Span(f"‹ {('on' if value else 'off') if isinstance(value, bool) else value} ›", "bright")

    def _about(self, width: int) -> Block:
        item, terminal = self._item, self.host.terminal
        if self.error:
            return wrapped(self.error, width, "danger")
        if self._pressed is not None:
            which = f" {len(self._pressed) + 1} of {len(commands()[item].keys)}" if commands()[item].numbered else ""
            return wrapped(f"Press new key{which}. Esc leaves it as it is.", width, "warn")
        if not self._is_setting:
            screens = ", ".join(commands()[item].on) or "every screen"
            return wrapped(commands()[item].help, width) + wrapped(f"On: {screens}.", width, "dim")
        shown = terminal.palette(chosen := self.preferences.settings.palette)
        notes = {
            "module": printable(f"Your own go in {stored.modules_folder()}"),
            "palette": "" if shown == chosen else f"This terminal shows it as: {shown}.",
            "ascii": "This terminal allows only ASCII." if terminal.needs_ascii else "",
        }
        return wrapped(_ABOUT[item], width) + wrapped(notes.get(item, ""), width, "dim")

    def takes_key(self, key: str) -> bool:
        if self._pressed is None or key == "ctrl+c":
            return False
        if key == self._opened_by:
            return True
        self.guard.stop_at_warning()
        key, command = "space" if key == " " else key, commands()[self._item]
        if key == "escape":
            self._pressed = None
        elif len(key) == 1 or key in KEY_NAMES:
            self._pressed.append(key)
            if not command.numbered or len(self._pressed) == len(command.keys):
                self._save(lambda: self.preferences.rebind(self._item, self._pressed))
                self._pressed = None
        return True

    def press(self, command: str) -> None:
        item, chosen = self._item, self.preferences
        self.error, self._pressed = "", None
        across, down = MOVES.get(command, (int(command in ("confirm", "toggle")), 0))
        if down := down or {"page-up": -_PAGE, "page-down": _PAGE}.get(command, 0):
            self.picked = (self.picked + down) % len(self._items)
        elif command in LEAVING:
            self.app.pop_screen()
        elif across and self._is_setting and item == "module":
            self.error = chosen.turn_module(across)
        elif across and self._is_setting and (values := _VALUES.get(item)):
            value = cycled(values, getattr(chosen.settings, item), across)
            self._save(lambda: chosen.change(**{item: value}))
        elif command in ("confirm", "toggle"):
            self._pressed, self._opened_by = [], self.host.last_key
        elif command == "rub-out" and not self._is_setting and item in chosen.settings.keys:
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


def module_preview(width: int, height: int) -> Block:
    """A preview of the module: as many of its parts as fit, with blank lines between them if those fit too."""
    module, parts, rows = appearance().module, list(_sample_parts(width - 4)), list[tuple[Span, ...]]()
    gap: Block = [()] if sum(map(len, parts)) + len(parts) - 1 <= height - 2 else []
    for part in parts:
        if len(rows) + len(gap) + len(part) <= height - 2:
            rows += [*gap, *part] if rows else part
    return boxed(indented(rows), width, height, module.label)


def _sample_parts(width: int) -> Iterator[Block]:
    module, wire = appearance().module, Span("━━━", "accent")
    yield wrapped(module.summary, width, "dim")
    stops = Span(glyph("home"), "good"), wire, Span(glyph("public"), "accent"), wire, Span(glyph("entered"), "good")
    traced = Span(f"{glyph('trace')}━━", "danger"), Span(glyph("you"), "you"), Span("───", "wire")
    yield [
        (*stops, *traced, Span(glyph("secure"), "ice"), Span(f" {system_kind_label('bank')}")),
        *(
            (Span(f"{program_label(ice)} 12", "ice"), Span(" ─→ ", "wire"), Span(program_label(fired), ink))
            for ice, fired, ink in (("watchdog", "alarm", "ice"), ("alarm", "black-ice", "danger"))
        ),
    ]
    with using_vocabulary(REAL_NAMES):
        news = list(map(narrate, _EVENTS))
    yield [row for told in news for row in wrapped(themed_text(told), width, TONE_INKS[told.tone])]
    yield [danger_mark(grade) for grade in range(1, GRADES + 1)]
    yield wrapped(voiced(module, reword(hint_text("key"))), width, "hint")
