"""`?`: what is under the cursor, the keys, and a codex that is searched by typing."""

from collections.abc import Hashable

from netrunner import content
from netrunner.content.commands import Keymap, commands_on
from netrunner.core.text import printable
from netrunner.text import codex, opponents, systems, themes
from netrunner.text.codex import Entry
from netrunner.text.options import option_details
from netrunner.text.systems import piece_title
from netrunner.text.themes import forced_by
from netrunner.text.vocabulary import reword
from netrunner.text.words import duration, percent, who_label
from netrunner.ui.tui.cursor import LEAVING, MOVES
from netrunner.ui.tui.look import key_for
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, footer
from netrunner.ui.tui.rows import Block, Span, beside, boxed, inked, spread, width_of, window, wrapped
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.targets import decker_named

_LIST_WIDTH = 28
_WIDEST_TEXT = 84
_LONGEST_QUERY, _KEYS_WIDTH = 40, 6


class CodexPage(Page):
    kind = "codex"
    largest = (122, 38)

    def __init__(self, first: Entry | None = None, screen: str = "run") -> None:
        super().__init__()
        self._first, self._screen = first, screen
        self._query = ""
        self._index = 0
        self._scrolled = 0

    @classmethod
    def about(cls, ui: RunUI) -> "CodexPage":
        return cls(_under_the_cursor(ui))

    @classmethod
    def on(cls, title: str, screen: str) -> "CodexPage":
        return cls(next(each for each in codex.entries() if each.title == title), screen)

    @property
    def is_typing(self) -> bool:
        return True

    @property
    def _entries(self) -> list[Entry]:
        own = [*filter(None, [self._first]), Entry("Keys", "Help", _keys_text(self._screen, self.look.keymap))]
        found = [each for each in own if self._query.casefold() in each.title.casefold()]
        return found + codex.search(self._query, self._other_names)

    @property
    def _other_names(self) -> dict[str, str]:
        """What the module in force calls each entry, which may be a virtual game's."""
        pages = [each for each in self.app.screen_stack if isinstance(each, Page)]
        forced = next(filter(None, (forced_by(each.system_here) for each in pages)), None)
        return themes.other_names(forced or self.game_app.preferences.module)

    def take_key(self, key: str, typed_at: float) -> None:
        # The key that opened it closes it, and no entry has a `?` to search for.
        if not key.isalnum() and self.look.keymap.command(self.kind, key) == "help":
            self.app.pop_screen()
        else:
            super().take_key(key, typed_at)

    def type(self, text: str) -> None:
        self._search(self._query + text)

    def draw(self, width: int, height: int) -> Block:
        entries, room = self._entries, height - 3
        listed = [self._listed(index, entries[index]) for index in window(len(entries), self._index, room)]
        search = (Span(self._query, "bright"), Span("_", "accent")) if self._query else (Span("type to search", "dim"),)
        entry = (
            entries[self._index]
            if entries
            else Entry("Nothing found", "", f"{key_for('rub-out')} shortens the search.")
        )
        text = wrapped(
            entry.text if entry.section in ("Here", "Help") else reword(entry.text),
            min(_WIDEST_TEXT, width - _LIST_WIDTH - 4),
        )
        self._scrolled = max(0, min(self._scrolled, len(text) - room))
        more = "←" * (self._scrolled > 0) + "→" * (self._scrolled + room < len(text))
        body = [(Span(" "), *row) for row in text[self._scrolled :]]
        other = self._other_names.get(entry.title)
        title = Span(entry.title, "bright"), Span(f" · you see it as {other}" * bool(other), "dim")
        foot = (Span(f"more {more}", "warn"),) * bool(more)
        panes = beside(
            boxed(listed, _LIST_WIDTH, height - 1, search, focused=True),
            boxed(body, width - _LIST_WIDTH, height - 1, title, foot=foot),
        )
        return [*panes, footer([(UP_DOWN, "pick"), (LEFT_RIGHT, "scroll"), ("confirm", "back")], width)]

    def press(self, command: str, typed_at: float) -> None:
        if command in ("confirm", *LEAVING):
            self.app.pop_screen()
        elif down := MOVES.get(command, (0, 0))[1]:
            self._index, self._scrolled = (self._index + down) % max(1, len(self._entries)), 0
        elif command in ("left", "right", "page-up", "page-down"):
            self._scrolled += 10 if command in ("right", "page-down") else -10
        elif command == "rub-out":
            self._search(self._query[:-1])

    def click(self, hit: Hashable, clicked_at: float) -> None:
        if isinstance(hit, Entry):
            self._index, self._scrolled = self._entries.index(hit), 0

    def paste(self, text: str) -> None:
        self.type(text)

    def _search(self, query: str) -> None:
        self._query, self._index, self._scrolled = printable(query)[:_LONGEST_QUERY], 0, 0

    def _listed(self, index: int, entry: Entry) -> tuple[Span, ...]:
        section = (Span(f" {entry.section} ", "dim"),)
        title = (Span(f" {entry.title}"),)
        row = spread(title, section * (width_of(title + section) <= _LIST_WIDTH - 2), _LIST_WIDTH - 2)
        return inked(row, "cursor" * (index == self._index), entry)


def _keys_text(screen: str, keymap: Keymap) -> str:
    keys = {name: keymap.all_labels(name) for name in commands_on(screen)}
    # A long list of keys would push every line's words off a narrow page.
    return "\n".join(
        f"{keys[name]:<{_KEYS_WIDTH}} {each.help}" if len(keys[name]) <= _KEYS_WIDTH else f"{keys[name]}: {each.help}"
        for name, each in commands_on(screen).items()
    )


def _under_the_cursor(ui: RunUI) -> Entry:
    view = ui.view
    target = ui.cursor.target(view)
    system = view.system(target.system)
    piece = system.piece(target.name) if target.kind == "ice" else None
    after = content.programs()[piece.program].detail if piece else ""
    if piece:
        title, text = piece_title(piece), codex.piece_text(piece)
    elif other := decker_named(view, target.name) if target.kind == "decker" else None:
        title, text = who_label(other.name), opponents.explanation(view, other)
    elif target.kind == "file":
        file = next(file for file in system.files if file.name == target.name)
        title, text = file.label, systems.file_text(file)
    elif target.kind == "device":
        device = next(device for device in system.devices if device.name == target.name)
        title, text = device.label, systems.device_text(device, view)
    elif target.kind == "deck" and target.name:
        title = content.programs()[target.name].label
        text = next(each.text for each in codex.entries() if each.title == title)
    elif target.kind in ("log", "deck"):
        topic = "Evidence and audits" if target.kind == "log" else "Time and Memory"
        title, text = target.kind.capitalize(), next(each.text for each in codex.entries() if each.title == topic)
    else:
        title, text = system.name, codex.system_text(view, system)
    lines = []
    for number, choice in enumerate(ui.choices, start=1):
        option = choice.option
        details = [percent(option.odds), *option_details(option), f":{option.text}"] if option else []
        facts = [duration(choice.time_ms) * (not choice.turns_page), choice.remark, *details]
        lines.append(f"{number} {choice.label}: {'; '.join(filter(None, facts))}")
    return Entry(title, "Here", "\n\n".join(filter(None, [text, "\n".join(lines), after])))
