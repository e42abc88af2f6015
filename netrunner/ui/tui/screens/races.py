"""The lists of race codes: the challenges on offer, and the records of those that have been raced."""

from contextlib import suppress
from typing import NamedTuple

from attrs import evolve

from netrunner import content
from netrunner.core.text import printable
from netrunner.netgen.options import RunOptions, fresh_seed
from netrunner.session import hall_of_fame, indexing
from netrunner.session.racing import catalogue, medals, races, results, wording
from netrunner.session.racing.codes import Code, CodeError
from netrunner.session.racing.results import CATEGORIES, Result, Standing
from netrunner.text.gear import handicap_lines
from netrunner.text.words import clock, counted
from netrunner.ui.tui.appearance import MOVES
from netrunner.ui.tui.boxes import LEAVING, beside, boxed, cycled, filled, indented, more_marks, selectable, window
from netrunner.ui.tui.navigation import Play, ShowTitle, Watch
from netrunner.ui.tui.panes import racing as panes
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, Offer, footer
from netrunner.ui.tui.rows import Block, Span, fit, text_row, wrapped
from netrunner.ui.tui.screens.canvas_page import ListPage

_LIST_WIDTH = 34
_LEAST_PLOT, _MOST_PLOT = 4, 10
_NOT_RACED = "You have not raced it. A first try with no ghost is ranked apart, as blind."
_STEPS = {"page-up": -15, "page-down": 15}
_DAILY, _TYPED, _SPRINT, _GAUNTLET = range(4)
_LONGEST_TYPED = 24
_SAME_FOR_ALL = "The same for everyone until midnight UTC."
_NEW = "A net that nobody has seen. The kit, job, dice and handicap are the title screen's."
_NONE_YET = "Finish a run or a challenge, and it will be here. `netrunner records --add FILE` adds a friend's."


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
        self.standings, self._pars = results.by_code(self.results), medals.known_pars()
        self.streak = wording.streak_text(results.streak(self.results, catalogue.now().date()))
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
            self.try_to(lambda: self.go(Play(races.against(friend.path, friend.who))))
        elif command == "watch" and leaders:
            self.go(Watch(leaders[0].path))
        elif command in LEAVING:
            self.go(ShowTitle())

    def race(self, code: Code) -> None:
        self.go(Play(races.start(code.options)))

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
            medal = panes.medal_mark(medals.medal(self._pars.get(item.code), best_ms or None))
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


class ChallengesPage(CodesPage):
    heading = "Challenge"

    def __init__(self, options: RunOptions | None = None, picked: str | None = None) -> None:
        """`options` are those of a new code."""
        super().__init__()
        self._today, self._typed = catalogue.now().date(), ""
        self._options = options or RunOptions("")
        self._seeds = {each: self._options.seed.strip() or fresh_seed() for each in ("sprint", "gauntlet")}
        self._list_items()
        self.picked = next((place for place, item in enumerate(self.items) if item.code == picked), _DAILY)

    def _list_items(self) -> None:
        sprint = Code.of(evolve(self._options, seed=self._seeds["sprint"], format="sprint"))
        gauntlet = Code.of(evolve(self._options, seed=self._seeds["gauntlet"], format="gauntlet"))
        try:
            typed, asking = catalogue.code_for(self._typed).text, ""
        except CodeError as error:
            typed, asking = "", str(error) if self._typed else "Type or paste a friend's code."
        self.items = [
            Item(f"Daily {self._today}", catalogue.daily(self._today).text, _SAME_FOR_ALL),
            Item(f"Code: {printable(self._typed)}_", typed, asking),
            Item("New sprint", sprint.text, _NEW),
            Item("New gauntlet", gauntlet.text, f"Three nets, with one body and one deck. {_NEW.partition('. ')[2]}"),
            *(Item(each.label, each.code.text, each.summary) for each in catalogue.named().values()),
        ]

    def keys(self) -> list[Offer]:
        if self.is_typing:
            return [(UP_DOWN, "pick"), ("confirm", "race"), ("rub-out", "rub out"), ("cancel", "title")]
        usual = super().keys()
        return [usual[0], (LEFT_RIGHT, "tier"), *usual[1:]] if self.picked in (_SPRINT, _GAUNTLET) else usual

    @property
    def is_typing(self) -> bool:
        return self.picked == _TYPED

    def type(self, text: str) -> None:
        self._typed = (self._typed + text)[:_LONGEST_TYPED]
        self._list_items()

    def press(self, command: str) -> None:
        if command == "rub-out" and self.is_typing:
            self._typed = self._typed[:-1]
        elif self.picked in (_SPRINT, _GAUNTLET) and (across := MOVES.get(command, (0, 0))[0]):
            self._options = evolve(self._options, tier=(self._options.tier - 1 + across) % len(content.tiers()) + 1)
        else:
            super().press(command)
        self._list_items()

    def paste(self, text: str) -> None:
        """Accepts a friend's whole result line too, which ends with the code."""
        self.picked, self._typed = _TYPED, text.rpartition("|")[2].strip()[:_LONGEST_TYPED]
        self._list_items()

    def race(self, code: Code) -> None:
        self.go(Play(races.start_daily(self._today) if self.picked == _DAILY else races.start(code.options)))


class RecordsPage(CodesPage):
    """Every code that you or a friend has raced, the latest first."""

    heading = "Records"

    def __init__(self, code: str | None = None) -> None:
        super().__init__()
        self.items = [Item(wording.name_of(each) or each.code, each.code) for each in self.standings.values()]
        if code and code not in self.standings:
            self.items.insert(0, Item(catalogue.labels().get(code, code), code))
        self.picked = next((place for place, item in enumerate(self.items) if item.code == code), 0)
        self.items += [Item("Hall of fame", summary="\n".join(careers))] if (careers := hall_of_fame.lines()) else []
        self.items = self.items or [Item("No runs yet", summary=_NONE_YET)]
