"""The lists of race codes: the challenges on offer, and the records of those that have been raced."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from netrunner import content
from netrunner.netgen.options import RunOptions, fresh_seed
from netrunner.session import hall_of_fame, indexing
from netrunner.session.racing import authors, background, catalogue, medals, races, results, wording
from netrunner.session.racing.codes import Code, CodeError
from netrunner.session.racing.results import CATEGORIES, Result, Standing
from netrunner.text.gear import handicap_lines
from netrunner.text.words import clock, counted
from netrunner.ui.tui.bindings import LEFT_RIGHT, UP_DOWN, Offer
from netrunner.ui.tui.navigation import Play, ShowTitle, Watch
from netrunner.ui.tui.panes import racing as panes
from netrunner.ui.tui.rows import Block, Row, Span, cycled, spread, text_row
from netrunner.ui.tui.screens.sheet_page import SheetPage
from netrunner.ui.tui.styling import content_of
from netrunner.ui.tui.widgets.row_list import EDGES, RowList
from netrunner.ui.tui.widgets.standing import History, Leaders
from netrunner.ui.tui.widgets.text_field import TextField
from netrunner.ui.tui.widgets.titles import entitle

_LIST_WIDTH = 37
_NOT_RACED = "You have not raced it. A first try with no ghost is ranked apart, as blind."
_DAILY, _TYPED, _SPRINT, _GAUNTLET = range(4)
_LONGEST_TYPED, _POLL_EVERY_S = 24, 0.5
_SAME_FOR_ALL = "The same for everyone until midnight UTC."
_AS_ON_THE_TITLE = "The kit, job, dice and handicap are the title screen's."
_NONE_YET = "Finish a run or a challenge, and it will be here. `netrunner records --add FILE` adds a friend's."


class Item(NamedTuple):
    label: str
    code: str = ""
    summary: str = ""


def _best_ms(standing: Standing) -> int | None:
    return best.ranked_ms if (best := standing.best()) else None


class CodesPage(SheetPage):
    """A list of codes, and a card on the one that is picked."""

    kind = "codes"
    AUTO_FOCUS = "RowList"
    DEFAULT_CSS = f"""
    CodesPage {{
        RowList {{ width: {_LIST_WIDTH}; margin-right: 1; }}
        TextField {{ display: none; margin-bottom: 1; }}
        #card {{ height: auto; max-height: 75%; }}
        #card.-alone {{ height: 1fr; max-height: 100%; }}
        Leaders, History {{ height: 1fr; }}
        &.-tall Leaders, &.-tall History {{ margin-top: 1; }}
    }}
    """
    heading = ""

    def __init__(self) -> None:
        super().__init__()
        self.results, self._skipped = indexing.all_results()
        self.standings, self._times = results.by_code(self.results), medals.known_times()
        self._work = background.Work(None)
        self._rested_on: Code | None = None
        self._wants_the_author = False
        self.items, self.first_picked = list[Item](), 0
        self.list, self.field = RowList(classes="panel"), TextField(placeholder="Its code", limit=_LONGEST_TYPED)
        self._text, self._leaders, self._history = Static(), Leaders(), History()
        self._card = VerticalScroll(self.field, self._text, id="card", classes="panel prose", can_focus=False)
        self._category = CATEGORIES[0]
        self._shown: object = None

    @property
    def picked(self) -> int:
        return self.first_picked if self.list.highlighted is None else self.list.highlighted

    @property
    def code(self) -> Code | None:
        with suppress(CodeError):
            return Code.parse(self.items[self.picked].code)
        return None

    def body(self) -> ComposeResult:
        yield Horizontal(self.list, Vertical(self._card, self._leaders, self._history), id="sheet")

    def on_mount(self) -> None:
        if skipped := self._skipped:
            self.notify(f"Skipped {counted(len(skipped), 'recording')}. {skipped[0]}", severity="warning")
        self.set_interval(_POLL_EVERY_S, self._see_to_medals)

    def _see_to_medals(self) -> None:
        """Has them worked out for a code that the cursor rests on, and shows how far that has got."""
        code, work = self.code, self._work
        if not self.is_active:
            return
        if work.code and (times := medals.times_of(work.route)):
            self._times[work.code.text], self._work = times, background.Work(None)
            self.restyle()
        elif self._lacks_medals(code) and self._rested_on == code != work.code:
            self._work = background.work_on(code)
        self._rested_on = code
        if work.code:
            self.redraw()

    def _lacks_medals(self, code: Code | None) -> bool:
        return code is not None and code.is_current and code.text not in self._times

    @property
    def _has_the_author(self) -> bool:
        """Whether his ghost can be raced on the code that is picked."""
        standing = self._standing()
        return medals.unlocks_the_author(self._times.get(standing.code), _best_ms(standing))

    def restyle(self) -> None:
        self.list.fill(((str(place), self._line(item)) for place, item in enumerate(self.items)), str(self.picked))
        entitle(self.list, self.heading, self._streak_text())
        self._shown = None

    def _streak_text(self) -> str:
        streak = results.streak(self.results, catalogue.now().date())
        return f"Daily streak {streak.days}, longest {streak.longest}"

    def _line(self, item: Item) -> Row:
        if (best := self._standing(item.code).best()) is None or not best.ranked_ms:
            return (Span(item.label),)
        medal = panes.medal_mark(medals.earned(self._times.get(item.code), best.ranked_ms))
        return spread((Span(item.label),), (Span(f" {clock(best.ranked_ms)} ", "dim"), medal), _LIST_WIDTH - EDGES)

    def paint(self) -> None:
        item, standing = self.items[self.picked], self._standing()
        if self._shown == (shown := (item, self._category, self._wants_the_author, self._work.share)):
            return
        self._shown = shown
        self._text.update(content_of(*self._card_rows(item)))
        entitle(self._card, item.label.upper())
        self._card.set_class(not standing.results, "-alone")
        self._leaders.display = len(standing.own) < len(standing.results)
        self._history.display = bool(standing.own)
        if self._leaders.display:
            self._leaders.show(standing, self._category)
        self._history.plot(standing)

    def _card_rows(self, item: Item) -> Block:
        rows = [text_row(item.summary)] if item.summary else []
        if (code := self.code) is None:
            return rows
        notes = *handicap_lines(code.handicaps), wording.other_rules(code)
        rows += [text_row(code.text, "prize")] if code.text != item.label else []
        rows += [text_row(wording.terms(code), "accent"), *(text_row(note, "dim") for note in notes if note), ()]
        own = panes.bests(self._standing()) if self._standing().results else [text_row(_NOT_RACED, "dim")]
        return [*rows, *self._medal_rows(code), *own]

    def _medal_rows(self, code: Code) -> Block:
        if self._lacks_medals(code):
            share = self._work.share if self._work.code == code else 0
            return [text_row(wording.working_text(share), "dim"), ()]
        rows = panes.medal_rows(self._times.get(code.text, {}), _best_ms(self._standing()))
        if self._has_the_author:
            ghost = races.AUTHOR if self._wants_the_author else races.OWN_GHOST
            rows.append((Span(f"{'Ghost':<10}", "dim"), Span(f"‹ {ghost} ›", "key")))
        return [*rows, ()] if rows else []

    def footer_keys(self) -> Iterable[Offer]:
        keys: list[Offer] = [("confirm", "race"), ("copy-code", "copy")] if self.code else []
        keys += [(LEFT_RIGHT, "ghost")] if self._has_the_author else []
        keys += ["race-friend"] if self._fastest_friend() else []
        keys += ["watch", ("next-pane", "any/clean")] if self._standing().wins else []
        return [(UP_DOWN, "pick"), *keys, ("quit", "title")]

    def press(self, command: str) -> None:
        code, leaders = self.code, self._standing().table(self._category)
        if command == "next-pane":
            self._category = cycled(CATEGORIES, self._category, 1)
        elif command in ("confirm", "toggle") and code:
            route = authors.route_of(code) if self._has_the_author and self._wants_the_author else None
            self.try_to(lambda: self.go(Play(races.against_the_author(code, route))) if route else self.race(code))
        elif command in ("left", "right") and self._has_the_author:
            self._wants_the_author = not self._wants_the_author
        elif command == "copy-code" and code:
            self.notify(self.copy(code.text))
        elif command == "race-friend" and (friend := self._fastest_friend()):
            self.try_to(lambda: self.go(Play(races.against(friend.path, friend.who))))
        elif command == "watch" and leaders:
            self.go(Watch(leaders[0].path))
        elif command in ("quit", "cancel"):
            self.go(ShowTitle())

    def on_option_list_option_selected(self) -> None:
        self.press("confirm")

    def race(self, code: Code) -> None:
        self.go(Play(races.start(code.options)))

    def _fastest_friend(self) -> Result | None:
        return next((each for each in self._standing().table(self._category) if not each.is_own), None)

    def _standing(self, text: str | None = None) -> Standing:
        text = (self.code.text if self.code else "") if text is None else text
        return self.standings.get(text, Standing(text))


class ChallengesPage(CodesPage):
    heading = "CHALLENGES"

    def __init__(self, options: RunOptions | None = None, picked: str | None = None) -> None:
        """`options` are those of a new code."""
        super().__init__()
        self._today, self._options = catalogue.now().date(), options or RunOptions("")
        self._seeds = {each: self._options.seed.strip() or fresh_seed() for each in ("sprint", "gauntlet")}
        self.items = self._items()
        self.first_picked = next((place for place, item in enumerate(self.items) if item.code == picked), _DAILY)

    def _items(self) -> list[Item]:
        sprint, gauntlet = (
            Code.of(evolve(self._options, seed=self._seeds["sprint"], format="sprint")),
            Code.of(evolve(self._options, seed=self._seeds["gauntlet"], format="gauntlet")),
        )
        try:
            typed, asking = catalogue.code_for(self.field.value).text, ""
        except CodeError as error:
            typed, asking = "", str(error) if self.field.value else "Type or paste a friend's code."
        return [
            Item(f"Daily {self._today}", catalogue.daily(self._today).text, _SAME_FOR_ALL),
            Item("A friend's code", typed, asking),
            Item("New sprint", sprint.text, f"A net that nobody has seen. {_AS_ON_THE_TITLE}"),
            Item("New gauntlet", gauntlet.text, f"Three nets, with one body and one deck. {_AS_ON_THE_TITLE}"),
            *(Item(each.label, each.code.text, each.summary) for each in catalogue.named().values()),
        ]

    def paint(self) -> None:
        if self.items != (items := self._items()):
            self.items = items
            self.restyle()
        self.field.display = self.picked == _TYPED
        self.set_focus(self.field if self.field.display else self.list)
        super().paint()

    def footer_keys(self) -> Iterable[Offer]:
        if self.is_typing:
            return [(UP_DOWN, "pick"), ("confirm", "race"), ("cancel", "title")]
        pick, *others = super().footer_keys()
        return [pick, *([(LEFT_RIGHT, "tier")] if self.picked in (_SPRINT, _GAUNTLET) else []), *others]

    def press(self, command: str) -> None:
        # These reach the page while the field has the focus.
        moves = {
            "up": self.list.action_cursor_up,
            "down": self.list.action_cursor_down,
            "page-up": self.list.action_first,
            "page-down": self.list.action_last,
        }
        if command in moves:
            moves[command]()
        elif command in ("left", "right") and self.picked in (_SPRINT, _GAUNTLET):
            tier = cycled(list(content.tiers()), self._options.tier, -1 if command == "left" else 1)
            self._options = evolve(self._options, tier=tier)
        else:
            super().press(command)

    def paste(self, text: str) -> None:
        """Accepts a friend's whole result line too, which ends with the code."""
        self.list.highlighted = _TYPED
        self.field.replace(text.rpartition("|")[2].strip(), 0, len(self.field.value))

    def on_input_submitted(self) -> None:
        self.press("confirm")

    def race(self, code: Code) -> None:
        self.go(Play(races.start_daily(self._today) if self.picked == _DAILY else races.start(code.options)))


class RecordsPage(CodesPage):
    """Every code that you or a friend has raced, the latest first."""

    heading = "RECORDS"

    def __init__(self, code: str | None = None) -> None:
        super().__init__()
        self.items = [Item(wording.name_of(each) or each.code, each.code) for each in self.standings.values()]
        if code and code not in self.standings:
            self.items.insert(0, Item(catalogue.labels().get(code, code), code))
        self.first_picked = next((place for place, item in enumerate(self.items) if item.code == code), 0)
        self.items += [Item("Hall of fame", summary="\n".join(careers))] if (careers := hall_of_fame.lines()) else []
        self.items = self.items or [Item("No runs yet", summary=_NONE_YET)]
