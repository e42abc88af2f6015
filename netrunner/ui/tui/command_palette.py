"""Textual's command palette, offering the commands of the page underneath."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from rich.text import Text
from textual.command import CommandInput, CommandPalette, Hit, Hits, Provider
from textual.worker import WorkerCancelled

from netrunner.content.settings import Keymap, commands_on
from netrunner.ui.tui.rows import padded
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.widgets.overlays import cover_if_too_small

_KEY_WIDTH, _NAME_WIDTH = 7, 14


class PageCommands(Provider):
    async def discover(self) -> Hits:
        for hit in self._hits([]):
            yield hit

    async def search(self, query: str) -> Hits:
        for hit in self._hits(query.casefold().split()):
            yield hit

    def _hits(self, words: list[str]) -> Iterator[Hit]:
        """The commands that have every word. Those that have them in their name come first."""
        page = self.screen
        assert isinstance(page, Page)
        keymap = page.preferences.keymap
        for name, each in commands_on(page.kind).items():
            is_listed = not (each.steers or each.numbered or name == "palette") and page.offers(name)
            if is_listed and all(word in f"{name} {each.help}".casefold() for word in words):
                key = padded(keymap.label(name) if keymap.keys[name] else "", _KEY_WIDTH)
                line = Text.assemble((key + padded(name.replace("-", " "), _NAME_WIDTH), "bold"), each.help)
                line.highlight_words(words, "underline", case_sensitive=False)
                yield Hit(all(word in name for word in words), line, partial(page.obey, name), text=name)


class CommandsPalette(CommandPalette):
    kind = "commands"
    SCOPED_CSS = False
    CSS = """
    CommandsPalette {
        background: transparent;
        & > Vertical {
            width: 80;
            margin-top: 2;
            background: $picked;
        }
        SearchIcon, LoadingIndicator {
            display: none;
        }
        #--input {
            background: $picked;
            border: round $accent;
        }
        #--input.--list-visible {
            border-bottom: none;
        }
        CommandInput {
            height: 1;
            border: none;
            padding: 0 1;
        }
        CommandList {
            background: $picked;
            border: round $accent;
            border-top: none;
            & > .option-list--option {
                padding: 0 0 0 1;
                text-style: none;
            }
            & > .option-list--option-highlighted {
                color: $block-cursor-foreground;
                background: $block-cursor-background;
                text-style: $block-cursor-text-style;
            }
        }
    }
    """

    def __init__(
        self, keymap: Keymap, provider: type[Provider] = PageCommands, placeholder: str = "Search the commands"
    ) -> None:
        super().__init__([provider], placeholder=placeholder)
        self._keymap = keymap

    async def finish_search(self) -> None:
        """Matches are found by a worker, which a key typed ahead would otherwise overtake."""
        for search in [each for each in self.workers if each.node is self]:
            with suppress(WorkerCancelled):
                await search.wait()

    def on_mount(self) -> None:
        self.query_one(CommandInput).cursor_blink = False

    def on_resize(self) -> None:
        cover_if_too_small(self, self._keymap)
