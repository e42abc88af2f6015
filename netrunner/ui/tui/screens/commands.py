"""The command palette: all that the page underneath can do, searched by typing."""

from collections.abc import Hashable

from netrunner.content.commands import commands_on
from netrunner.core.text import printable
from netrunner.ui.tui.cursor import LEAVING, MOVES
from netrunner.ui.tui.panes.footer import UP_DOWN, footer
from netrunner.ui.tui.rows import Block, Row, Span, boxed, filled, fit, inked, more_marks, padded, set_into, window
from netrunner.ui.tui.screens.page import Page

_WIDTH, _NAME_WIDTH, _KEY_WIDTH, _LONGEST_QUERY, _TOP = 78, 14, 7, 40, 2


class CommandsPage(Page):
    kind = "commands"

    def __init__(self, under: Page) -> None:
        super().__init__()
        self._under, self._query, self._picked = under, "", 0
        book = commands_on(under.kind)
        usable = (name for name, each in book.items() if not (each.steers or each.numbered) and under.offers(name))
        self._helps = {name: book[name].help for name in usable if name != "palette"}

    @property
    def is_typing(self) -> bool:
        return True

    @property
    def _found(self) -> list[str]:
        words = self._query.casefold().split()
        found = [name for name, text in self._helps.items() if all(word in f"{name} {text}".lower() for word in words)]
        return sorted(found, key=lambda name: not all(word in name for word in words))

    def draw(self, width: int, height: int) -> Block:
        found = self._found
        shown = window(len(found), self._picked, height - 2 * _TOP - 2)
        rows = [inked(self._row(found[place]), "cursor" * (place == self._picked), found[place]) for place in shown]
        title = Span("Commands ", "bright"), Span(f"{self._query}_" if self._query else "type to search", "accent")
        rows = rows or [(Span(" No command has those words.", "dim"),)]
        box = boxed(rows, _WIDTH, len(rows) + 2, title, focused=True, corner=more_marks(shown, len(found)))
        behind = [(Span("".join(span.text for span in row), "dim"),) for row in self._under.sheet.rows[:-1]]
        page = filled(behind, width, height - 1)
        for y, row in enumerate(box, start=_TOP):
            page[y] = set_into(page[y], (width - _WIDTH) // 2, row)
        return [*page, footer([(UP_DOWN, "pick"), ("confirm", "do it"), ("cancel", "back")], width)]

    def _row(self, name: str) -> Row:
        key = Span(f" {padded(self.look.keymap.label(name), _KEY_WIDTH)}", "key")
        label = Span(f"{name.replace('-', ' '):<{_NAME_WIDTH}}", "bright")
        return fit((key, label, Span(self._helps[name])), _WIDTH - 2)

    def type(self, text: str) -> None:
        self._query, self._picked = printable(self._query + text)[:_LONGEST_QUERY], 0

    def paste(self, text: str) -> None:
        self.type(text)

    def press(self, command: str, typed_at: float) -> None:
        found = self._found
        if command == "rub-out":
            self._query, self._picked = self._query[:-1], 0
        elif command in LEAVING:
            self.app.pop_screen()
        elif command == "confirm" and found:
            self.click(found[self._picked], typed_at)
        elif command in MOVES and found:
            self._picked = (self._picked + MOVES[command][1]) % len(found)

    def click(self, hit: Hashable, clicked_at: float) -> None:
        self.app.pop_screen()
        self._under.obey(str(hit), clicked_at)
