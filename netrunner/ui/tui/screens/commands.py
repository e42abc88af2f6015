"""The command palette: all that the page underneath can do, searched by typing."""

from collections.abc import Hashable

from netrunner.content.commands import commands_on
from netrunner.ui.tui.cursor import LEAVING, MOVES
from netrunner.ui.tui.panes.footer import UP_DOWN, footer
from netrunner.ui.tui.rows import (
    Block,
    Row,
    Span,
    boxed,
    filled,
    fit,
    more_marks,
    padded,
    selectable,
    set_into,
    text_of,
    window,
)
from netrunner.ui.tui.screens.codex import SearchPage
from netrunner.ui.tui.screens.page import Page

_WIDTH, _NAME_WIDTH, _KEY_WIDTH, _TOP = 78, 14, 7, 2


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
        behind = [(Span(text_of(row), "dim"),) for row in self._under.sheet.rows[:-1]]
        page = filled(behind, width, height - 1)
        for y, row in enumerate(box, start=_TOP):
            page[y] = set_into(page[y], (width - _WIDTH) // 2, row)
        return [*page, footer([(UP_DOWN, "pick"), ("confirm", "do it"), ("cancel", "back")], width)]

    def _row(self, name: str) -> Row:
        key = Span(f" {padded(self.look.keymap.label(name), _KEY_WIDTH)}", "key")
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
