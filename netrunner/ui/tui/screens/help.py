"""The codex, which opens over any page: what is under that page's cursor, its keys, and every entry."""

from collections.abc import Iterable
from functools import lru_cache

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static
from textual.widgets.option_list import Option

from netrunner.content.settings import Keymap, commands_on
from netrunner.text import codex, themes
from netrunner.text.codex import Entry
from netrunner.text.themes import forced_by
from netrunner.text.vocabulary import reword
from netrunner.ui.tui.appearance import appearance, key_for
from netrunner.ui.tui.bindings import UP_DOWN, Offer
from netrunner.ui.tui.navigation import Back
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.styling import inked_text
from netrunner.ui.tui.widgets.pick_list import PickList
from netrunner.ui.tui.widgets.text_field import TextField

_KEYS = Entry("Keys", "Help", "")
_LONGEST_QUERY, _KEYS_WIDTH = 40, 9


class CodexPage(Page):
    kind = "codex"
    DEFAULT_CSS = """
    CodexPage {
        align: center middle;
        #book { max-width: 124; max-height: 40; }
        #index { width: 30; margin-right: 1; }
        TextField.-textual-compact { padding: 0 1; margin-bottom: 1; }
        PickList { height: 1fr; max-height: 100%; text-wrap: nowrap; text-overflow: ellipsis; }
        PickList > .option-list--option-highlighted {
            color: $block-cursor-foreground;
            background: $block-cursor-background;
            text-style: $block-cursor-text-style;
        }
        #article { padding: 0 1; scrollbar-gutter: stable; }
        #heading { margin-bottom: 1; }
    }
    """

    def __init__(self, under: Page) -> None:
        super().__init__()
        self._under, first = under, under.help_entry()
        self._own = [first, _KEYS] if first else [_KEYS]
        self._listed = list[Entry | None]()
        """One for each line of the list. None is a heading."""
        self._other_names = dict[str, str]()
        self._searched: str | None = None
        self._read: Entry | None = None
        self._search, self._list = TextField(placeholder="Type to search", limit=_LONGEST_QUERY), PickList()
        self._list.can_focus = False
        self._heading, self._text = Static(id="heading"), Static()
        self._article = VerticalScroll(self._heading, self._text, id="article", classes="panel")

    def body(self) -> ComposeResult:
        index = Vertical(self._search, self._list, id="index", classes="panel")
        index.border_title = Content("CODEX")
        yield Horizontal(index, self._article, id="book")

    def restyle(self) -> None:
        # The module in force may be a virtual game's.
        pages = [each for each in self.app.screen_stack if isinstance(each, Page)]
        forced = next(filter(None, (forced_by(each.system_here) for each in pages)), None)
        self._other_names, self._read = themes.other_names(forced or self.preferences.module), None

    def paint(self) -> None:
        if self._searched != self._search.value:
            self._searched = self._search.value
            self._list_entries(self._searched.strip())
        place = self._list.highlighted
        nothing = Entry("Nothing found", "", f"{key_for('rub-out')} shortens the search.")
        entry = (place is not None and self._listed[place]) or nothing
        if entry != self._read:
            self._read = entry
            self._show(entry)

    def _list_entries(self, query: str) -> None:
        """Matches come best first. The whole codex comes under its sections' headings."""
        signs = codex.sign_entries(appearance().glyphs)
        own = [each for each in self._own if query.casefold() in each.title.casefold()]
        sections = {"": [*own, *codex.search(query, self._other_names, signs)]} if query else {"": own}
        for entry in () if query else (*codex.entries(), *signs):
            sections.setdefault(entry.section, []).append(entry)
        self._listed, options = [], list[Option]()
        for section, entries in sections.items():
            if section:
                self._listed.append(None)
                options.append(Option(Content(f"\n{section.upper()}"), disabled=True))
            self._listed += entries
            options += map(_line, entries)
        self._list.set_options(options)
        self._list.action_first()

    def _show(self, entry: Entry) -> None:
        other = self._other_names.get(entry.title)
        self._article.border_title = Content(entry.section.upper())
        self._heading.update(
            inked_text(entry.title, "bright") + inked_text(f" · you see it as {other}" if other else "", "dim")
        )
        if entry is _KEYS:
            self._text.update(_keys_table(self._under.kind, self.preferences.keymap))
        else:
            self._text.update(Content(entry.text if entry.section == "Here" else reword(entry.text)))
        self._article.scroll_home(animate=False)

    def footer_keys(self) -> Iterable[Offer]:
        if self.is_typing:
            return [(UP_DOWN, "pick"), ("page-up page-down", "scroll"), ("next-pane", "read"), ("cancel", "back")]
        return [(UP_DOWN, "scroll"), ("next-pane", "search"), ("cancel", "back")]

    def takes_key(self, key: str) -> bool:
        # The key that opened it closes it, and no entry has a `?` to search for.
        if closes := not key.isalnum() and self.preferences.keymap.command(self.kind, key) == "help":
            self.go(Back())
        return closes

    def paste(self, text: str) -> None:
        self.set_focus(self._search)
        super().paste(text)

    def press(self, command: str) -> None:
        if command in ("up", "down"):
            (self._list.action_cursor_up if command == "up" else self._list.action_cursor_down)()
        elif command in ("page-up", "page-down"):
            (self._article.scroll_page_up if command == "page-up" else self._article.scroll_page_down)(animate=False)
        else:
            super().press("cancel" if command == "confirm" else command)

    def on_input_submitted(self) -> None:
        self.go(Back())


@lru_cache(maxsize=1024)
def _line(entry: Entry) -> Option:
    return Option(Content(entry.title))


def _keys_table(kind: str, keymap: Keymap) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(style="bold", max_width=_KEYS_WIDTH, overflow="fold")
    table.add_column()
    for name, each in commands_on(kind).items():
        table.add_row(Text(keymap.all_labels(name) or keymap.label(name)), Text(each.help))
    return table
