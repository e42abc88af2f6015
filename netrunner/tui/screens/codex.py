"""`?`: what is under the cursor, the keys, and a codex that is searched by typing."""

from collections.abc import Hashable

from netrunner import content
from netrunner.narration import codex, opponents, things
from netrunner.narration.codex import Entry
from netrunner.narration.options import option_details
from netrunner.narration.systems import piece_title
from netrunner.narration.words import duration, percent, printable, who_label
from netrunner.tui.commands import COMMANDS
from netrunner.tui.desk import Desk
from netrunner.tui.panes.footer import footer
from netrunner.tui.rows import Block, Span, beside, boxed, inked, spread, window, wrapped
from netrunner.tui.screens.page import Page
from netrunner.tui.targets import decker_named

_LIST_WIDTH = 28
_WIDEST_TEXT = 84
_LONGEST_QUERY = 40


class CodexPage(Page):
    def __init__(self, first: Entry | None = None) -> None:
        super().__init__()
        keys = Entry("Keys", "Help", "\n".join(f"{command.shown:<6}{command.help}" for command in COMMANDS))
        self._own = [first, keys] if first else [keys]
        self._query = ""
        self._index = 0
        self._scrolled = 0

    @classmethod
    def about(cls, desk: Desk) -> "CodexPage":
        return cls(_under_the_cursor(desk))

    @classmethod
    def on(cls, title: str) -> "CodexPage":
        return cls(next(each for each in codex.entries() if each.title == title))

    @property
    def _entries(self) -> list[Entry]:
        return [each for each in self._own if self._query.casefold() in each.title.casefold()] + codex.search(
            self._query
        )

    def draw(self, width: int, height: int) -> Block:
        entries, room = self._entries, height - 3
        listed = [self._listed(index, entries[index]) for index in window(len(entries), self._index, room)]
        search = (Span(self._query, "bright"), Span("_", "accent")) if self._query else (Span("type to search", "dim"),)
        entry = entries[self._index] if entries else Entry("Nothing found", "", "Backspace shortens the search.")
        text = wrapped(entry.text, min(_WIDEST_TEXT, width - _LIST_WIDTH - 4))
        self._scrolled = max(0, min(self._scrolled, len(text) - room))
        more = "←" * (self._scrolled > 0) + "→" * (self._scrolled + room < len(text))
        body = [(Span(" "), *row) for row in text[self._scrolled :]]
        title, foot = (Span(entry.title, "bright"),), (Span(f"more {more}", "warn"),) * bool(more)
        panes = beside(
            boxed(listed, _LIST_WIDTH, height - 1, search, focused=True),
            boxed(body, width - _LIST_WIDTH, height - 1, title, foot=foot),
        )
        return [
            *panes,
            footer(
                [("↑↓", "pick", ""), ("←→", "scroll", "right"), ("a-z", "search", ""), ("Enter", "back", "enter")],
                width,
            ),
        ]

    def press(self, key: str, typed_at: float) -> None:
        if key in ("enter", "escape", "?", "f1"):
            self.app.pop_screen()
        elif key in ("up", "down"):
            self._index, self._scrolled = (self._index + (1 if key == "down" else -1)) % max(1, len(self._entries)), 0
        elif key in ("left", "right", "pageup", "pagedown"):
            self._scrolled += 10 if key in ("right", "pagedown") else -10
        elif key == "backspace" or len(key) == 1:
            self._search(self._query[:-1] if key == "backspace" else self._query + key)

    def click(self, hit: Hashable, clicked_at: float) -> None:
        if isinstance(hit, Entry):
            self._index, self._scrolled = self._entries.index(hit), 0

    def paste(self, text: str) -> None:
        self._search(self._query + text)

    def _search(self, query: str) -> None:
        self._query, self._index, self._scrolled = printable(query)[:_LONGEST_QUERY], 0, 0

    def _listed(self, index: int, entry: Entry) -> tuple[Span, ...]:
        section = (Span(f"{entry.section} ", "dim"),)
        row = spread((Span(f" {entry.title}"),), section, _LIST_WIDTH - 2)
        return inked(row, "cursor" * (index == self._index), entry)


def _under_the_cursor(desk: Desk) -> Entry:
    view = desk.view
    target = desk.cursor.target(view)
    system = view.system(target.system)
    piece = system.piece(target.name) if target.kind == "ice" else None
    after = content.programs()[piece.program].detail if piece else ""
    if piece:
        title, text = piece_title(piece), codex.piece_text(piece)
    elif other := decker_named(view, target.name) if target.kind == "decker" else None:
        title, text = who_label(other.name), opponents.explanation(view, other)
    elif target.kind == "file":
        file = next(file for file in system.files if file.name == target.name)
        title, text = file.label, things.file_text(file)
    elif target.kind == "device":
        device = next(device for device in system.devices if device.name == target.name)
        title, text = device.label, things.device_text(device, view)
    elif target.kind == "deck" and target.name:
        title = content.programs()[target.name].label
        text = next(each.text for each in codex.entries() if each.title == title)
    elif target.kind in ("log", "deck"):
        topic = "Evidence and audits" if target.kind == "log" else "Time and Memory"
        title, text = target.kind.capitalize(), next(each.text for each in codex.entries() if each.title == topic)
    else:
        title, text = system.name, codex.system_text(view, system)
    lines = []
    for number, choice in enumerate(desk.choices, start=1):
        option = choice.option
        details = [percent(option.odds), *option_details(option), f":{option.text}"] if option else []
        facts = [duration(choice.time_ms) * (not choice.turns_page), choice.remark, *details]
        lines.append(f"{number} {choice.label}: {'; '.join(filter(None, facts))}")
    return Entry(title, "Here", "\n\n".join(filter(None, [text, "\n".join(lines), after])))
