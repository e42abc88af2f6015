"""The briefing, and the loadout, which can be edited until the clock starts."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from netrunner import content
from netrunner.session import macros
from netrunner.text.gear import deck_facts, fitting_label, fitting_text
from netrunner.text.vocabulary import reword
from netrunner.text.words import program_label
from netrunner.ui.tui.bindings import LEFT_RIGHT, UP_DOWN, Offer
from netrunner.ui.tui.navigation import Back
from netrunner.ui.tui.panes import briefing as panes
from netrunner.ui.tui.rows import Block, Span, cycled
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.screens.sheet_page import SheetPage
from netrunner.ui.tui.styling import content_of
from netrunner.ui.tui.widgets.fitted import Fitted
from netrunner.ui.tui.widgets.row_list import EDGES, RowList
from netrunner.ui.tui.widgets.titles import entitle

_LOADOUT_WIDTH = 34
_GO = "jack in"
_RANKS = "Full Memory closes the last slot"
_TOO_LATE = "Once the clock has started, a carried spare is swapped in from your deck: press {key} in the run."


class BriefingPage(SheetPage):
    kind, is_in_the_net = "briefing", True
    AUTO_FOCUS = "RowList"
    DEFAULT_CSS = f"""
    BriefingPage {{
        #sheet {{ max-width: 116; max-height: 46; }}
        #order {{ background: $picked; padding: 0 1; }}
        #job {{ height: 1fr; scrollbar-gutter: stable; }}
        &.-wide #job-text {{ padding-right: 1; }}
        #about {{ margin-top: 1; }}
        RowList {{ width: {_LOADOUT_WIDTH}; margin-left: 1; }}
        &.-tall #order {{ padding: 1 2; margin-bottom: 1; }}
        &.-tall #about {{ min-height: 7; }}
    }}
    """

    def __init__(self, ui: RunUI) -> None:
        super().__init__()
        self._ui = ui
        self._order, self._job_text = Fitted("order"), Fitted("job-text")
        self._job = VerticalScroll(self._job_text, id="job", classes="panel prose")
        self._about, self._loadout = Static(id="about", classes="panel prose"), RowList(classes="panel")
        self._listed = ui.view.deck

    @property
    def picked(self) -> str:
        """The way in, a program, or one of the deck's fittings."""
        return self._loadout.picked or _GO

    @property
    def _way_in(self) -> str:
        return "back to the run" if self._ui.view.clock_ms else _GO

    @property
    def _fittings(self) -> dict[str, list[str]]:
        """For each part of the deck that can be changed now, what can go there."""
        gear = content.gear()
        offered = [option.action.target for option in self._ui.options if option.action.verb == "fit"]
        parts = {"rig": list(gear.rigs), "connection": list(gear.connections), "specialty": list(gear.specialties)}
        return {part: fits for part, names in parts.items() if (fits := [name for name in names if name in offered])}

    def body(self) -> ComposeResult:
        with Vertical(id="sheet"):
            yield self._order
            yield Horizontal(Vertical(self._job, self._about), self._loadout)

    def on_mount(self) -> None:
        self.watch(self._job, "show_vertical_scrollbar", self.redraw, init=False)

    def restyle(self) -> None:
        view, options = self._ui.view, self._ui.game.options
        self._order.show(lambda width, _height: panes.order_rows(view, width))
        self._job_text.show(lambda width, _height: panes.job_rows(view, options, width))
        entitle(self._job, "BRIEFING", f"tier {view.job.tier} · dice: {view.dice}")
        lines = panes.loadout_lines(view.deck, self._fittings, _LOADOUT_WIDTH - EDGES)
        self._loadout.fill([(_GO, (Span(f"▸ {self._way_in.capitalize()}", "key"),)), *lines], self.picked)
        entitle(self._loadout, "LOADOUT", deck_facts(view.deck)[0])
        self._listed = view.deck

    def paint(self) -> None:
        if self._listed != self._ui.view.deck:
            self.restyle()
        self._about.display = self.picked != _GO
        if self._about.display:
            (title, rows), notice = self._about_picked(), reword(self._ui.notice)
            self._about.update(content_of(*([(Span(notice, "danger"),)] if notice else rows)))
            entitle(self._about, title.upper(), "" if self.picked in self._fittings else reword(_RANKS))

    def _about_picked(self) -> tuple[str, Block]:
        deck = self._ui.view.deck
        if self.picked in self._fittings:
            name = getattr(deck, self.picked)
            return fitting_label(name), [(Span(reword(fitting_text(name)) if name else "Nothing is fitted."),)]
        program = content.programs()[self.picked]
        title = " · ".join(dict.fromkeys((program_label(self.picked), program.label)))
        return title, [(Span(reword(program.summary), "bright"),), (Span(reword(program.detail)),)]

    def footer_keys(self) -> Iterable[Offer]:
        if self._job.has_focus:
            return [("confirm", self._way_in), (UP_DOWN, "scroll"), ("next-pane", "loadout")]
        keys: list[Offer] = [("confirm", self._way_in), (UP_DOWN, "your loadout" if self.picked == _GO else "pick")]
        if self.picked in self._fittings:
            keys.append((LEFT_RIGHT, "change"))
        elif self.picked != _GO and not self._ui.view.clock_ms:
            keys += [("toggle", "load or unload"), ("rank-up", "move up")]
        return [*keys, ("next-pane", "scroll the job")] if self._job.show_vertical_scrollbar else keys

    def interrupt(self) -> None:
        self._ui.notice = ""

    def press(self, command: str) -> None:
        ui = self._ui
        if command in ("confirm", "briefing", "quit", "cancel"):
            ui.news_from = ui.news_from if ui.view.clock_ms else 0
            self.go(Back())
        elif command in ("left", "right", "toggle") and self.picked in self._fittings:
            choices, name = self._fittings[self.picked], getattr(ui.view.deck, self.picked)
            self._edit(
                f"fit {cycled(choices, name if name in choices else choices[-1], -1 if command == 'left' else 1)}"
            )
        elif command == "toggle" and self.picked != _GO:
            self._load_or_unload()
        elif command == "rank-up" and any(option.text == f"raise {self.picked}" for option in ui.options):
            self._edit(f"raise {self.picked}")
        else:
            super().press(command)

    def on_option_list_option_selected(self) -> None:
        self.press("confirm" if self.picked == _GO else "toggle")

    def _load_or_unload(self) -> None:
        if self._ui.view.clock_ms:
            self._ui.notice = _TOO_LATE.format(key=self.preferences.keymap.label("deck"))
        else:
            slot = next(slot for slot in self._ui.view.deck.programs if slot.program == self.picked)
            self._edit(f"{'load' if slot.state == 'spare' else 'unload'} {self.picked}")

    def _edit(self, action: str) -> None:
        self._ui.do(macros.sequence(action))
