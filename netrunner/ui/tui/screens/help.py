"""The two pages that open over any other and are searched by typing: the codex and the command palette."""

from collections.abc import Hashable

from netrunner.content.settings import Keymap, commands_on
from netrunner.core.text import printable
from netrunner.text import codex, themes
from netrunner.text.codex import Entry
from netrunner.text.themes import forced_by
from netrunner.text.vocabulary import reword
from netrunner.ui.tui.appearance import MOVES, key_for
from netrunner.ui.tui.boxes import LEAVING, beside, boxed, indented, window
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, footer
from netrunner.ui.tui.rows import Block, Row, Span, inked, spread, text_row, width_of, wrapped
from netrunner.ui.tui.screens.canvas_page import CanvasPage
from netrunner.ui.tui.screens.page import Page

_LIST_WIDTH = 28
_WIDEST_TEXT = 84
_LONGEST_QUERY, _KEYS_WIDTH = 40, 6


class SearchPage(CanvasPage):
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
        return themes.other_names(forced or self.preferences.module)

    def takes_key(self, key: str) -> bool:
        # The key that opened it closes it, and no entry has a `?` to search for.
        if not key.isalnum() and self.appearance.keymap.command(self.kind, key) == "help":
            self.app.pop_screen()
            return True
        return super().takes_key(key)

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
