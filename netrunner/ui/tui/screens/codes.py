"""What the challenges and the records share: a list of codes, and a card on the one that is picked."""

from contextlib import suppress
from typing import NamedTuple

from netrunner.core.text import printable
from netrunner.session import indexing
from netrunner.session.racing import catalogue, medals, races, standings, wording
from netrunner.session.racing.codes import Code, CodeError
from netrunner.session.racing.results import Result
from netrunner.session.racing.standings import CATEGORIES, Standing
from netrunner.text.gear import handicap_lines
from netrunner.text.words import clock, counted
from netrunner.ui.tui.cursor import LEAVING, MOVES
from netrunner.ui.tui.panes import standing as panes
from netrunner.ui.tui.panes.footer import UP_DOWN, Offer, footer
from netrunner.ui.tui.rows import (
    Block,
    Span,
    beside,
    boxed,
    cycled,
    filled,
    fit,
    indented,
    more_marks,
    selectable,
    text_row,
    window,
    wrapped,
)
from netrunner.ui.tui.screens.page import ListPage

_LIST_WIDTH = 34
_LEAST_PLOT, _MOST_PLOT = 4, 10
_NOT_RACED = "You have not raced it. A first try with no ghost is ranked apart, as blind."
_STEPS = {"page-up": -15, "page-down": 15}


class Item(NamedTuple):
    label: str
    code: str = ""
    summary: str = ""


class CodesPage(ListPage[int]):
    """A list of codes, and a card on the one that is picked."""

    kind = "codes"
    largest = (108, 25)
    heading = ""

    def __init__(self) -> None:
        super().__init__()
        self.results, skipped = indexing.all_results()
        self.standings, self._pars = standings.by_code(self.results), medals.known_pars()
        self.streak = wording.streak_text(standings.streak(self.results, catalogue.now().date()))
        self.items = list[Item]()
        self.picked = 0
        self.notice = f"Skipped {counted(len(skipped), 'recording')}. {printable(skipped[0])}" if skipped else ""
        self._category = CATEGORIES[0]

    @property
    def code(self) -> Code | None:
        with suppress(CodeError, IndexError):
            return Code.parse(self.items[self.picked].code)
        return None

    def draw(self, width: int, height: int) -> Block:
        rows = beside(self._list(height - 1), self._card(width - _LIST_WIDTH, height - 1))
        return [*rows, footer(self.keys(), width)]

    def keys(self) -> list[Offer]:
        keys: list[Offer] = [(UP_DOWN, "pick"), ("confirm", "race"), ("copy-code", "copy")] if self.code else []
        keys += ["race-friend"] if self._fastest_friend() else []
        keys += ["watch", ("next-pane", "any/clean")] if self._standing().wins else []
        return [*keys, ("quit", "title")]

    def press(self, command: str) -> None:
        code, leaders = self.code, self._standing().table(self._category)
        self.error = self.notice = ""
        if step := _STEPS.get(command) or MOVES.get(command, (0, 0))[1]:
            self.picked = max(0, min(len(self.items) - 1, self.picked + step))
        elif command == "next-pane":
            self._category = cycled(CATEGORIES, self._category, 1)
        elif command in ("confirm", "toggle") and code:
            self.try_to(lambda: self.race(code))
        elif command == "copy-code" and code:
            self.notice = self.copy(code.text)
        elif command == "race-friend" and (friend := self._fastest_friend()):
            self.try_to(lambda: self.game_app.play(races.against(friend.path, friend.who)))
        elif command == "watch" and leaders:
            self.try_to(lambda: self.game_app.watch_file(leaders[0].path))
        elif command in LEAVING:
            self.game_app.show_title()

    def race(self, code: Code) -> None:
        self.game_app.play(races.start(code.options))

    def _fastest_friend(self) -> Result | None:
        return next((each for each in self._standing().table(self._category) if not each.is_own), None)

    def _standing(self, text: str | None = None) -> Standing:
        text = (self.code.text if self.code else "") if text is None else text
        return self.standings.get(text, Standing(text))

    def _list(self, height: int) -> Block:
        shown, rows = window(len(self.items), self.picked, height - 2), []
        for place in shown:
            item = self.items[place]
            best_ms = (best := self._standing(item.code).best()) and best.ranked_ms
            medal = panes.medal_mark(medals.medal_for(self._pars.get(item.code), best_ms or None))
            figures = (Span(f"{clock(best_ms):>8} ", "dim"), medal) if best_ms else ()
            label = fit((Span(f" {item.label}"),), _LIST_WIDTH - (14 if figures else 2))
            rows.append(selectable((*label, *figures), place, self.picked))
        return boxed(rows, _LIST_WIDTH, height, self.heading, focused=True, corner=more_marks(shown, len(self.items)))

    def _card(self, width: int, height: int) -> Block:
        item, code, room = self.items[self.picked], self.code, width - 4
        rows = wrapped(item.summary, room) if item.summary else []
        if code:
            rows += wrapped(wording.terms(code), room, "accent")
            par = wording.par_text(self._pars.get(code.text))
            notes = [*handicap_lines(code.handicaps), wording.other_rules(code), par]
            rows += [row for note in notes if note for row in wrapped(note, room, "dim")]
        remark = self.remark(self.notice, room) if self.error or self.notice else []
        rows += self._figures(room, height - 2 - len(rows) - len(remark)) if code else []
        rows = filled(rows, room, max(0, height - 2 - len(remark))) + remark
        corner = text_row(code.text, "prize") if code and code.text != item.label else ()
        return boxed(indented(rows), width, height, item.label, corner=corner, foot=self.streak)

    def _figures(self, width: int, height: int) -> Block:
        standing = self._standing()
        if not standing.results:
            return [(), *wrapped(_NOT_RACED, width, "dim")]
        rows: Block = [(), *panes.bests(standing)]
        if len(standing.own) < len(standing.results):
            room = max(2, height - len(rows) - 2 - (_LEAST_PLOT + 2 if standing.own else 0))
            rows += [(), (Span(f"Table: {self._category}", "dim"),), *panes.table(standing, self._category, room)]
        if standing.own and (room := min(_MOST_PLOT, height - len(rows) - 2)) >= _LEAST_PLOT:
            rows += [(), (Span(f"Your {counted(len(standing.own), 'run')}: ★ a new best, × no finish", "dim"),)]
            rows += panes.history(standing, width, room)
        return rows
