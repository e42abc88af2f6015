"""Choosing a race: the daily, a friend's code, a new one, or one of the named."""

from attrs import evolve

from netrunner import content
from netrunner.core.text import printable
from netrunner.netgen.options import RunOptions, fresh_seed
from netrunner.session.racing import catalogue, races
from netrunner.session.racing.codes import Code, CodeError
from netrunner.ui.tui.cursor import MOVES
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, Offer
from netrunner.ui.tui.screens.codes import CodesPage, Item

_DAILY, _TYPED, _SPRINT, _GAUNTLET = range(4)
_LONGEST_TYPED = 24
_SAME_FOR_ALL = "The same for everyone until midnight UTC."
_NEW = "A net that nobody has seen. The kit, job, dice and handicap are the title screen's."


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
        self.game_app.play(races.start_daily(self._today) if self.picked == _DAILY else races.start(code.options))
