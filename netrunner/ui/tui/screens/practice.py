"""The list of lessons and drills, and a drill's solution."""

from netrunner.netgen.options import fresh_seed
from netrunner.session.practice import drills
from netrunner.session.practice.endless import endless
from netrunner.session.racing import medals
from netrunner.session.review import coaching
from netrunner.text.words import clock
from netrunner.ui.tui.appearance import MOVES
from netrunner.ui.tui.boxes import LEAVING, beside, boxed, cycled, indented, list_box
from netrunner.ui.tui.navigation import ShowSolution, ShowTitle, StartRun
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, Offer, footer
from netrunner.ui.tui.panes.racing import medal_mark
from netrunner.ui.tui.rows import Block, Row, Span, fit, wrapped
from netrunner.ui.tui.screens.canvas_page import ListPage

_LIST_WIDTH = 34


class PracticePage(ListPage[str]):
    kind = "practice"
    largest = (96, 28)

    def __init__(self, picked: str | None = None) -> None:
        super().__init__()
        self._best, self._advice = drills.best_times(), coaching.suggestion()
        unplayed = (name for name in drills.names() if name not in self._best)
        self.picked = picked or coaching.suggested_drill() or next(unplayed, drills.names()[0])

    def draw(self, width: int, height: int) -> Block:
        rows = beside(self._list(height - 1), self._card(width - _LIST_WIDTH, height - 1))
        keys: list[Offer] = [(UP_DOWN, "pick"), (LEFT_RIGHT, "group"), ("confirm", "play"), "solution"]
        keys += ["endless"] if self.offers("endless") else []
        return [*rows, footer([*keys, ("quit", "title")], width)]

    def offers(self, command: str) -> bool:
        return command != "endless" or self.picked in drills.syllabus().patterns

    def press(self, command: str) -> None:
        names, groups, self.error = drills.names(), list(drills.groups().values()), ""
        across, down = MOVES.get(command, (0, 0))
        if down:
            self.picked = cycled(names, self.picked, down)
        elif across:
            self.picked = cycled(groups, next(group for group in groups if self.picked in group), across)[0]
        elif command in ("confirm", "toggle"):
            self.go(StartRun(drills.options_for(self.picked)))
        elif command == "endless" and self.offers(command):
            self.go(StartRun(endless(self.picked, fresh_seed())))
        elif command == "solution":
            self.go(ShowSolution(drills.options_for(self.picked)))
        elif command in (*LEAVING, "list"):
            self.go(ShowTitle())

    def _list(self, height: int) -> Block:
        lines: list[tuple[str | None, Row]] = []
        for group, names in drills.groups().items():
            lines += [(None, ()), (None, (Span(f" {group.capitalize()}", "accent"),))]
            for name in names:
                medal = medal_mark(medals.medal(drills.drill(name).par_ms, self._best.get(name)))
                lines.append((name, (*fit((Span(f"  {drills.options_for(name).seed}"),), _LIST_WIDTH - 6), medal)))
        won = f"{len(self._best.keys() & drills.names())} of {len(drills.names())} won"
        return list_box(lines[1:], self.picked, _LIST_WIDTH, height, "Practice", won)

    def _card(self, width: int, height: int) -> Block:
        options, drill, best = drills.options_for(self.picked), drills.drill(self.picked), self._best.get(self.picked)
        rows = [(), *wrapped(drill.teaches, width - 4, "bright"), ()]
        for medal, most_ms in medals.medal_times(drill.par_ms).items():
            limit = f"{clock(most_ms)} s" if most_ms else "any win"
            rows.append((medal_mark(medal), Span(f" {medal.capitalize():<8}", "dim"), Span(limit)))
        rows += [(), (Span("Your best: ", "dim"), Span(f"{clock(best)} s" if best else "none yet")), ()]
        dice = "There are no dice here: the higher skill wins, and a retry adds 1. " if options.dice == "none" else ""
        rows += wrapped(f"{dice}Being located adds 15 s. Hints and rewinds cost the medal.", width - 4, "dim")
        rows += [(), *self.remark(self._advice, width - 4)]
        return boxed(indented(rows), width, height, options.seed)
