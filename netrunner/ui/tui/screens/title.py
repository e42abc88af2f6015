"""The title, and the options of a new run."""

from collections.abc import Callable, Hashable
from typing import Any

from attrs import evolve

from netrunner import content
from netrunner.core.dice import MODELS
from netrunner.core.text import printable
from netrunner.netgen.options import RunOptions, fresh_seed
from netrunner.protocol.actions import MAX_TEXT
from netrunner.session import saves
from netrunner.session.career_game import CareerGame
from netrunner.session.practice import drills
from netrunner.text.codex import dice_summary
from netrunner.text.words import duration
from netrunner.ui.tui.appearance import MOVES, glyph
from netrunner.ui.tui.boxes import cycled, filled, selectable
from netrunner.ui.tui.navigation import Play, Resume, ShowChallenges, ShowPractice, ShowRecords, StartRun
from netrunner.ui.tui.panes.big_letters import large
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, Offer, footer
from netrunner.ui.tui.rows import Block, Row, Span, centred, fit
from netrunner.ui.tui.screens.canvas_page import CanvasPage

_MENU_WIDTH, _AIRY = 38, 28
_SETTINGS = ("tier", "job", "kit", "dice", "handicap", "seed")
_PLACES = ("career", "challenge", "practice", "records", "codex", "settings", "quit")
_MOTTO = "Read the ice. Cut it in the right order. Beat the trace home."


class TitlePage(CanvasPage):
    kind = "title"

    def __init__(self, last: RunOptions | None = None) -> None:
        super().__init__()
        self._save = saves.latest_save()
        first = ["continue"] if self._save else ["tutorial"] if saves.is_new() else []
        self._items = [*first, "run", *_SETTINGS, *_PLACES]
        self._item = self._items[0]
        self._options = evolve(last, seed="", practice=False) if last else RunOptions("")

    def draw(self, width: int, height: int) -> Block:
        emblem = [(), _emblem(), (), (Span(_MOTTO, "dim"),)] if height >= _AIRY else [_emblem()]
        rows = [*large("netrunner", "accent"), *emblem, (), *map(self._row, self._items), ()]
        top = max(1, (height - 3 - len(rows)) // 2)
        keys: list[Offer] = [(UP_DOWN, "pick"), (LEFT_RIGHT, "change"), ("confirm", "go"), "next-module", "exit"]
        page = [()] * top + [centred(row, width) for row in rows + self.remark(self._summary(), width - 8)]
        return [*filled(page[1 - height :], width, height - 1), footer(keys, width)]

    @property
    def is_typing(self) -> bool:
        return self._item == "seed"

    def type(self, text: str) -> None:
        self.error = ""
        self._set_seed(self._options.seed + text)

    def press(self, command: str) -> None:
        self.error = ""
        if command == "rub-out" and self.is_typing:
            self._set_seed(self._options.seed[:-1])
        elif command in MOVES or command == "next-pane":
            across, down = MOVES.get(command, (0, 1))
            self._item = cycled(self._items, self._item, down)
            self._turn(across)
        elif command in ("confirm", "toggle", "quit"):
            self._choose("quit" if command == "quit" else self._item)

    def acts_on_hit(self, hit: Hashable) -> bool:
        return hit not in _SETTINGS

    def click(self, hit: Hashable) -> None:
        self._item = str(hit)
        if hit in _SETTINGS:
            self._turn(1)
        else:
            self._choose(self._item)

    def paste(self, text: str) -> None:
        self._item = "seed"
        self.type(text.strip())

    def _set_seed(self, seed: str) -> None:
        if len(seed) > MAX_TEXT:
            self.error = f"A seed has at most {MAX_TEXT:,} characters."
        else:
            self._options = evolve(self._options, seed=seed)

    def _turn(self, step: int) -> None:
        tables: dict[str, list[Any]] = {
            "tier": list(content.tiers()),
            "job": [None, *content.jobs()],
            "kit": list(content.kits()),
            "dice": list(MODELS),
        }
        if self._item == "handicap":
            choices = [(), *((name,) for name in content.handicaps())]
            self._options = evolve(self._options, handicaps=cycled(choices, self._options.handicaps[:1], step))
        elif values := tables.get(self._item):
            value = cycled(values, getattr(self._options, self._item), step)
            self._options = evolve(self._options, **{self._item: value})

    def _choose(self, item: str) -> None:
        app = self.app
        ways: dict[str, Callable[[], object]] = {
            "quit": app.exit,
            "codex": lambda: self.obey("help"),
            "settings": lambda: self.obey("settings"),
            "continue": self._continue,
            "tutorial": lambda: self.go(StartRun(drills.options_for(drills.names()[0]))),
            "career": lambda: self.go(Play(CareerGame.start(self._seed(), self._options.dice))),
            "challenge": lambda: self.go(ShowChallenges(self._options)),
            "records": lambda: self.go(ShowRecords()),
            "practice": lambda: self.go(ShowPractice()),
        }
        self.try_to(ways.get(item, lambda: self.go(StartRun(evolve(self._options, seed=self._seed())))))

    def _seed(self) -> str:
        return self._options.seed.strip() or fresh_seed()

    def _continue(self) -> None:
        assert self._save is not None
        self.go(Resume(self._save))

    def _row(self, item: str) -> Row:
        options, picked = self._options, item == self._item
        values = {
            "tier": f"‹ {options.tier} · {content.tiers()[options.tier].label} ›",
            "job": f"‹ {content.jobs()[options.job].label if options.job else 'any'} ›",
            "kit": f"‹ {content.kits()[options.kit].label} ›",
            "dice": f"‹ {options.dice} ›",
            "handicap": f"‹ {', '.join(content.handicaps()[name].label for name in options.handicaps) or 'none'} ›",
            "seed": printable(options.seed[-22:]) + ("_" if picked else "") or "fresh",
        }
        mark, label = "▸" if picked else " ", "New run" if item == "run" else item.capitalize()
        if item in values:
            row = Span(f"{mark}   {label:<9}", "dim"), Span(values[item])
        else:
            row = Span(f"{mark} ", "dim"), Span(label, "bright")
        return selectable(fit(row, _MENU_WIDTH), item, self._item)

    def _summary(self) -> str:
        options, tier = self._options, content.tiers()[self._options.tier]
        job = content.jobs().get(options.job or "")
        return {
            "dice": dice_summary(options.dice),
            "continue": "Go on with your last unfinished run or career.",
            "career": "Nine jobs and a finale, with one life. It takes the seed and the dice above.",
            "run": "One job, in a net that nobody has mapped.",
            "tier": f"Up to {tier.systems[1]} systems, ice of skill {tier.ice_skill}, in {duration(tier.window_ms)}.",
            "job": f"{job.done_when}." if job else "Whatever turns up. Tier 1 is always Steal.",
            "kit": content.kits()[options.kit].summary,
            "handicap": " ".join(content.handicaps()[name].summary for name in options.handicaps) or "Make it harder.",
            "challenge": "Race the daily, a friend's code, or one of twelve named nets.",
            "records": "Your bests, your friends' times, and the daily's streak.",
            "seed": "Type any text. The same seed is the same net and the same luck.",
            "tutorial": "New here? Five short lessons, about ten minutes in all.",
            "practice": "The tutorial, and a drill for each tactic and each pattern of ice.",
            "codex": "Every rule, program and kind of ice.",
            "settings": "Your Environment Module, colours, motion, hints and keys.",
            "quit": "Unplug.",
        }[self._item]


def _emblem() -> Row:
    wire, hot = Span("━━━━━", "accent"), Span("━━━━━", "danger")
    stops = Span(glyph("home"), "good"), Span(glyph("public"), "accent"), Span(glyph("entered"), "good")
    traced = Span(glyph("trace"), "danger"), hot, Span(glyph("secure"), "ice"), hot, Span(glyph("you"), "you")
    return stops[0], wire, stops[1], wire, stops[1], wire, stops[2], wire, *traced, Span(f" {glyph('prize')}", "prize")
