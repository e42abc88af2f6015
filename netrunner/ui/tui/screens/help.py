"""The two pages that open over any other and are searched by typing: the codex and the command palette."""

from collections.abc import Hashable

from netrunner import content
from netrunner.content.settings import Keymap, commands_on
from netrunner.core.text import printable
from netrunner.text import codex, opponents, systems, themes
from netrunner.text.codex import Entry
from netrunner.text.options import option_details
from netrunner.text.systems import piece_title
from netrunner.text.themes import forced_by
from netrunner.text.vocabulary import reword
from netrunner.text.words import duration, listed, percent, who_label
from netrunner.ui.tui.appearance import key_for
from netrunner.ui.tui.boxes import beside, boxed, filled, indented, more_marks, selectable, window
from netrunner.ui.tui.cursor import LEAVING, MOVES, devices_by_name, files_by_name
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, footer
from netrunner.ui.tui.rows import (
    Block,
    Row,
    Span,
    fit,
    inked,
    padded,
    set_into,
    spread,
    text_of,
    text_row,
    width_of,
    wrapped,
)
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.screens.page import Page

_LIST_WIDTH = 28
_WIDEST_TEXT = 84
_LONGEST_QUERY, _KEYS_WIDTH = 40, 6
_WIDTH, _NAME_WIDTH, _KEY_WIDTH, _TOP = 78, 14, 7, 2


class SearchPage(Page):
    """A list that is searched by typing, over the page that it was opened from."""

    is_typing = True

    def __init__(self, under: Page) -> None:
        super().__init__()
        self._under, self._query, self._picked = under, "", 0

    def type(self, text: str) -> None:
        self._search(self._query + text)

    def _search(self, query: str) -> None:
        self._query, self._picked = printable(query)[:_LONGEST_QUERY], 0


class CodexPage(SearchPage):
    """What is under the cursor, the keys, and the codex."""

    kind = "codex"
    largest = (122, 38)

    def __init__(self, under: Page) -> None:
        super().__init__(under)
        self._first, self._scrolled = under.help_entry(), 0

    @property
    def _entries(self) -> list[Entry]:
        keys = Entry("Keys", "Help", _keys_text(self._under.kind, self.appearance.keymap))
        own = [self._first, keys] if self._first else [keys]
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
        if not key.isalnum() and self.appearance.keymap.command(self.kind, key) == "help":
            self.app.pop_screen()
        else:
            super().take_key(key, typed_at)

    def draw(self, width: int, height: int) -> Block:
        entries, room = self._entries, height - 3
        titles = [self._row(index, entries[index]) for index in window(len(entries), self._picked, room)]
        search = (Span(self._query, "bright"), Span("_", "accent")) if self._query else (Span("type to search", "dim"),)
        nothing = Entry("Nothing found", "", f"{key_for('rub-out')} shortens the search.")
        entry = entries[self._picked] if entries else nothing
        is_reworded = entry.section not in ("Here", "Help")
        text = wrapped(reword(entry.text) if is_reworded else entry.text, min(_WIDEST_TEXT, width - _LIST_WIDTH - 4))
        self._scrolled = max(0, min(self._scrolled, len(text) - room))
        more = ("←" if self._scrolled else "") + ("→" if self._scrolled + room < len(text) else "")
        body = indented(text[self._scrolled :])
        other = self._other_names.get(entry.title)
        title = Span(entry.title, "bright"), Span(f" · you see it as {other}" if other else "", "dim")
        foot = text_row(f"more {more}", "warn") if more else ()
        left = boxed(titles, _LIST_WIDTH, height - 1, search, focused=True)
        panes = beside(left, boxed(body, width - _LIST_WIDTH, height - 1, title, foot=foot))
        return [*panes, footer([(UP_DOWN, "pick"), (LEFT_RIGHT, "scroll"), ("confirm", "back")], width)]

    def press(self, command: str) -> None:
        if command in ("confirm", *LEAVING):
            self.app.pop_screen()
        elif down := MOVES.get(command, (0, 0))[1]:
            self._picked, self._scrolled = (self._picked + down) % max(1, len(self._entries)), 0
        elif command in ("left", "right", "page-up", "page-down"):
            self._scrolled += 10 if command in ("right", "page-down") else -10
        elif command == "rub-out":
            self._search(self._query[:-1])

    def click(self, hit: Hashable) -> None:
        if isinstance(hit, Entry):
            self._picked, self._scrolled = self._entries.index(hit), 0

    def _search(self, query: str) -> None:
        super()._search(query)
        self._scrolled = 0

    def _row(self, index: int, entry: Entry) -> Row:
        section = (Span(f" {entry.section} ", "dim"),)
        title = (Span(f" {entry.title}"),)
        row = spread(title, section if width_of(title + section) <= _LIST_WIDTH - 2 else (), _LIST_WIDTH - 2)
        return inked(row, "cursor" if index == self._picked else "", entry)


def _keys_text(screen: str, keymap: Keymap) -> str:
    keys = {name: keymap.all_labels(name) for name in commands_on(screen)}
    # A long list of keys would push every line's words off a narrow page.
    return "\n".join(
        f"{keys[name]:<{_KEYS_WIDTH}} {each.help}" if len(keys[name]) <= _KEYS_WIDTH else f"{keys[name]}: {each.help}"
        for name, each in commands_on(screen).items()
    )


def entry_under_cursor(ui: RunUI) -> Entry:
    view = ui.view
    target = ui.cursor.target(view)
    system = view.system(target.system)
    piece = target.piece(system)
    after = content.programs()[piece.program].detail if piece else ""
    if piece:
        title, text = piece_title(piece), codex.piece_text(piece)
    elif other := target.decker(view):
        title, text = who_label(other.name), opponents.explanation(view, other)
    elif target.kind == "file":
        file = files_by_name(system)[target.name]
        title, text = file.label, systems.file_text(file)
    elif target.kind == "device":
        device = devices_by_name(system)[target.name]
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
        facts = listed("" if choice.turns_page else duration(choice.time_ms), choice.remark, *details, between="; ")
        lines.append(f"{number} {choice.label}: {facts}")
    return Entry(title, "Here", listed(text, "\n".join(lines), after, between="\n\n"))


class CommandsPage(SearchPage):
    """The command palette: all that the page underneath can do."""

    kind = "commands"

    def __init__(self, under: Page) -> None:
        super().__init__(under)
        book = commands_on(under.kind)
        usable = (name for name, each in book.items() if not (each.steers or each.numbered) and under.offers(name))
        self._helps = {name: book[name].help for name in usable if name != "palette"}

    @property
    def _found(self) -> list[str]:
        words = self._query.casefold().split()
        found = [name for name, text in self._helps.items() if all(word in f"{name} {text}".lower() for word in words)]
        return sorted(found, key=lambda name: not all(word in name for word in words))

    def draw(self, width: int, height: int) -> Block:
        found = self._found
        shown = window(len(found), self._picked, height - 2 * _TOP - 2)
        rows = [selectable(self._row(found[place]), found[place], found[self._picked]) for place in shown]
        title = Span("Commands ", "bright"), Span(f"{self._query}_" if self._query else "type to search", "accent")
        rows = rows or [(Span(" No command has those words.", "dim"),)]
        box = boxed(rows, _WIDTH, len(rows) + 2, title, focused=True, corner=more_marks(shown, len(found)))
        behind = [(Span(text_of(row), "dim"),) for row in self._under.canvas.rows[:-1]]
        page = filled(behind, width, height - 1)
        for y, row in enumerate(box, start=_TOP):
            page[y] = set_into(page[y], (width - _WIDTH) // 2, row)
        return [*page, footer([(UP_DOWN, "pick"), ("confirm", "do it"), ("cancel", "back")], width)]

    def _row(self, name: str) -> Row:
        key = Span(f" {padded(self.appearance.keymap.label(name), _KEY_WIDTH)}", "key")
        label = Span(f"{name.replace('-', ' '):<{_NAME_WIDTH}}", "bright")
        return fit((key, label, Span(self._helps[name])), _WIDTH - 2)

    def press(self, command: str) -> None:
        found = self._found
        if command == "rub-out":
            self._search(self._query[:-1])
        elif command in LEAVING:
            self.app.pop_screen()
        elif command == "confirm" and found:
            self.click(found[self._picked])
        elif command in MOVES and found:
            self._picked = (self._picked + MOVES[command][1]) % len(found)

    def click(self, hit: Hashable) -> None:
        self.app.pop_screen()
        self._under.obey(str(hit))
