"""How a race code stands: the table of times, and the plot of your own runs."""

from functools import partial

from netrunner.session.racing.results import Standing
from netrunner.text.words import counted
from netrunner.ui.tui.panes import racing as panes
from netrunner.ui.tui.widgets.fitted import Fitted
from netrunner.ui.tui.widgets.table import Column, Table
from netrunner.ui.tui.widgets.titles import entitle

_COLUMNS = [
    Column("Run", 6, is_figure=False),
    Column("Place", 4),
    Column("Time", 9),
    Column("Clean", 7),
    Column("Name", 60, is_figure=False),
]


class Leaders(Table, can_focus=False):
    def __init__(self) -> None:
        super().__init__(show_header=False, cursor_type="none", cell_padding=0, classes="panel prose")

    def show(self, standing: Standing, category: str) -> None:
        rows = [
            (*figures, name._replace(text=f" {name.text}")) for *figures, name in panes.leader_rows(standing, category)
        ]
        self.fill(_COLUMNS, rows)
        entitle(self, "FASTEST RUNS" if category == "any" else "FASTEST CLEAN RUNS")


class History(Fitted):
    def __init__(self) -> None:
        super().__init__("history", "panel prose")

    def plot(self, standing: Standing) -> None:
        self.show(partial(panes.history, standing))
        entitle(self, f"YOUR {counted(len(standing.own), 'run').upper()}", "★ a new best · × no finish")
