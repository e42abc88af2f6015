"""The list of lessons and drills."""

from collections.abc import Iterable, Iterator

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from netrunner.netgen.options import fresh_seed
from netrunner.session.practice import drills
from netrunner.session.practice.endless import endless
from netrunner.session.racing import medals
from netrunner.session.review import coaching
from netrunner.text.words import clock
from netrunner.ui.tui.bindings import LEFT_RIGHT, UP_DOWN, Offer
from netrunner.ui.tui.navigation import ShowPuzzle, ShowSolution, ShowTitle, StartRun
from netrunner.ui.tui.panes.racing import medal_mark
from netrunner.ui.tui.rows import Block, Row, Span, cycled, spread
from netrunner.ui.tui.screens.sheet_page import SheetPage
from netrunner.ui.tui.styling import content_of, inked_text
from netrunner.ui.tui.widgets.row_list import EDGES, RowList
from netrunner.ui.tui.widgets.titles import entitle

_LIST_WIDTH = 37
_NO_DICE = "There are no dice here: the higher skill wins, and a retry adds 1. "
_TERMS = "Being located adds 15 s. Hints and rewinds cost the medal."


class PracticePage(SheetPage):
    kind = "practice"
    DEFAULT_CSS = f"""
    PracticePage {{
        #sheet {{ max-width: 100; max-height: 40; }}
        RowList {{ width: {_LIST_WIDTH}; margin-right: 1; }}
        #card {{ height: 1fr; padding: 1 1 0 1; }}
        #advice {{ margin-top: 1; padding: 0 1; }}
    }}
    """

    def __init__(self, picked: str | None = None) -> None:
        super().__init__()
        self._best = drills.best_times()
        unplayed = (name for name in drills.names() if name not in self._best)
        self._first = picked or coaching.suggested_drill() or next(unplayed, drills.names()[0])
        self._list = RowList(classes="panel")
        self._card, self._advice = Static(id="card", classes="panel"), Static(id="advice", classes="panel")

    @property
    def picked(self) -> str:
        return self._list.picked or self._first

    def body(self) -> ComposeResult:
        yield Horizontal(self._list, Vertical(self._card, self._advice), id="sheet")

    def restyle(self) -> None:
        self._list.fill(list(self._lines())[1:], self.picked)
        entitle(self._list, "PRACTICE", f"{len(self._best.keys() & drills.names())} of {len(drills.names())} won")
        self._advice.update(inked_text(advice := coaching.suggestion(), "hint"))
        self._advice.display = bool(advice)
        entitle(self._advice, "FROM YOUR REVIEWS")

    def _lines(self) -> Iterator[tuple[str | None, Row]]:
        for group, names in drills.groups().items():
            yield from ((None, (Span(" "),)), (None, (Span(group.upper()),)))
            for name in names:
                medal = medal_mark(medals.medal(drills.drill(name).par_ms, self._best.get(name)))
                yield name, spread((Span(drills.options_for(name).seed),), (medal,), _LIST_WIDTH - EDGES)

    def paint(self) -> None:
        options, drill, best = drills.options_for(self.picked), drills.drill(self.picked), self._best.get(self.picked)
        rows: Block = [(Span(drill.teaches, "bright"),), ()]
        for medal, most_ms in medals.medal_times(drill.par_ms).items():
            limit = f"within {clock(most_ms)} s" if most_ms else "any win"
            rows.append((medal_mark(medal), Span(f" {medal.capitalize():<8}", "dim"), Span(limit)))
        rows += [(), (Span("Your best   ", "dim"), Span(f"{clock(best)} s", "bright") if best else Span("none yet"))]
        rows += [(), (Span(_NO_DICE + _TERMS if options.dice == "none" else _TERMS, "dim"),)]
        self._card.update(content_of(*rows), layout=False)
        entitle(self._card, options.seed.upper())

    def footer_keys(self) -> Iterable[Offer]:
        keys: list[Offer] = [(UP_DOWN, "pick"), (LEFT_RIGHT, "group"), ("confirm", "play"), "solution"]
        return [*keys, *(["endless"] if self.offers("endless") else []), "puzzles", ("quit", "title")]

    def offers(self, command: str) -> bool:
        return command != "endless" or self.picked in drills.syllabus().patterns

    def press(self, command: str) -> None:
        if command in ("left", "right"):
            groups = list(drills.groups().values())
            own = next(group for group in groups if self.picked in group)
            self._list.pick(cycled(groups, own, -1 if command == "left" else 1)[0])
        elif command in ("confirm", "toggle"):
            self.go(StartRun(drills.options_for(self.picked)))
        elif command == "endless" and self.offers(command):
            self.go(StartRun(endless(self.picked, fresh_seed())))
        elif command == "puzzles":
            self.go(ShowPuzzle())
        elif command == "solution":
            self.go(ShowSolution(drills.options_for(self.picked)))
        elif command in ("quit", "cancel", "list"):
            self.go(ShowTitle())

    def on_option_list_option_selected(self) -> None:
        self.press("confirm")
