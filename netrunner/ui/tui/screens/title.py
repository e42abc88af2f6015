"""The title, and the options of a new run."""

from collections.abc import Callable, Iterable

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import OptionList, Static

from netrunner import content
from netrunner.core.dice import MODELS
from netrunner.netgen.options import RunOptions, fresh_seed
from netrunner.protocol.actions import MAX_TEXT
from netrunner.session import saves
from netrunner.session.career_game import CareerGame
from netrunner.session.practice import drills
from netrunner.text.codex import dice_summary
from netrunner.text.gear import kit_text
from netrunner.ui.tui import navigation as to
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.bindings import LEFT_RIGHT, UP_DOWN, FooterKey, Offer
from netrunner.ui.tui.panes.big_letters import doubled, large
from netrunner.ui.tui.rows import Row, Span
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.styling import content_of, inked_text
from netrunner.ui.tui.widgets.form import Choice, Field, Form
from netrunner.ui.tui.widgets.text_field import TextField

_MOTTO = "Read the ice. Cut it in the right order. Beat the trace home."
_ROOMY = (112, 36)
_MENU = {
    "Continue": "Go on with your last unfinished run or career.",
    "Tutorial": "New here? Three short lessons, ending in a duel with a live sysop.",
    "New run": "One job, in a net that nobody has mapped.",
    "Career": "Nine jobs and a finale, with one life. It takes the next run's seed and dice.",
    "Challenge": "Race the daily, a friend's code, or one of twelve named nets.",
    "Practice": "The tutorial, and a drill for each tactic and each pattern of ice.",
    "Puzzles": "One tense position at a time: find the move, for a rating and a streak.",
    "Records": "Your bests, your friends' times, and the daily's streak.",
    "Codex": "Every rule, program, mod and kind of ice.",
    "Settings": "Your Environment Module, colours, motion, hints and keys.",
    "Quit": "Unplug.",
}


class TitlePage(Page):
    kind = "title"
    DEFAULT_CSS = """
    TitlePage {
        align: center middle;
        #column { width: 78; }
        #banner, #summary { text-align: center; }
        #banner { margin-bottom: 1; }
        #summary { height: 5; }
        #panels { align-horizontal: center; }
        #panels > OptionList { width: 22; height: 12; margin-right: 2; }
        Form { width: 40; height: 12; }
        &.roomy {
            #column { width: 108; }
            #banner { margin-bottom: 2; }
            #summary { height: 4; margin-top: 1; }
            #panels > OptionList { width: 28; height: 14; padding-top: 1; }
            Form { width: 48; height: 14; }
            Field { margin-top: 1; }
        }
    }
    """

    def __init__(self, last: RunOptions | None = None) -> None:
        super().__init__()
        self._save, self._error = saves.latest_save(), ""
        first = ["Continue"] if self._save else ["Tutorial"] if saves.is_new() else []
        self._items = [*first, *list(_MENU)[2:]]
        self._last = last = evolve(last, seed="", practice=False, mods=()) if last else RunOptions("")
        jobs = {name: each.label for name, each in content.jobs().items()}
        handicaps = dict.fromkeys([(), *((name,) for name in content.handicaps()), last.handicaps])
        self._tier = Choice({tier: f"{tier} · {each.label}" for tier, each in content.tiers().items()}, last.tier)
        self._job = Choice({"": "Any"} | jobs, last.job or "")
        self._kit = Choice({name: each.label for name, each in content.kits().items()}, last.kit)
        self._dice = Choice({name: name for name in MODELS}, last.dice)
        self._handicaps = Choice({each: _handicaps_label(each) for each in handicaps}, last.handicaps)
        self._seed = TextField(placeholder="A fresh one")
        self._banner, self._summary = Static(id="banner"), Static(id="summary")
        self._menu = OptionList(*map(Content, self._items), classes="panel")
        self._menu.border_title = Content("PLAY")
        self._form = Form(
            Field("tier", "Tier", self._tier),
            Field("job", "Job", self._job),
            Field("kit", "Kit", self._kit),
            Field("dice", "Dice", self._dice),
            Field("handicap", "Handicap", self._handicaps),
            Field("seed", "Seed", self._seed),
            title="NEXT RUN",
        )

    def body(self) -> ComposeResult:
        with VerticalGroup(id="column"):
            yield self._banner
            yield HorizontalGroup(self._menu, self._form, id="panels")
            yield self._summary

    def restyle(self) -> None:
        is_roomy = self.app.size.width >= _ROOMY[0] and self.app.size.height >= _ROOMY[1]
        self.set_class(is_roomy, "roomy")
        letters = large("netrunner", "accent")
        rows = [*doubled(letters), (), _emblem(14), ()] if is_roomy else [*letters, _emblem(7)]
        self._banner.update(content_of(*rows, (Span(_MOTTO, "dim"),)))

    def paint(self) -> None:
        field = self._form.field
        text = self._about(field.name or "") if field else _MENU[self._items[self._menu.highlighted or 0]]
        self._summary.update(inked_text(self._error, "danger") if self._error else inked_text(text, "hint"))

    def footer_keys(self) -> Iterable[Offer]:
        keys: list[Offer] = [("confirm", "go"), ("next-pane", "options")]
        if self._form.field:
            keys = [] if self.is_typing else [(LEFT_RIGHT, "change"), FooterKey("toggle", "list", priority=5)]
            keys += [("confirm", "start the run"), ("next-pane", "back")]
        return [(UP_DOWN, "pick"), *keys, *([] if self.is_typing else ["next-module"]), FooterKey("exit", priority=4)]

    def interrupt(self) -> None:
        self._error = ""

    def show_error(self, text: str) -> None:
        self._error = text

    def paste(self, text: str) -> None:
        self.set_focus(self._seed)
        super().paste(text)

    def press(self, command: str) -> None:
        is_in_form = self._form.field is not None
        if command == "quit":
            self.app.exit()
        elif command in ("up", "down") and is_in_form:
            if not self._form.step(-1 if command == "up" else 1):
                self._form.focus_field(-1 if command == "up" else 0)
        elif command in ("next-pane", "last-pane", "cancel") and is_in_form:
            self.set_focus(self._menu)
        elif command in ("next-pane", "last-pane", "right"):
            self._form.focus_field(0)
        elif command in ("confirm", "toggle"):
            self._choose("New run" if is_in_form else self._items[self._menu.highlighted or 0])

    def on_input_submitted(self) -> None:
        self._choose("New run")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._choose(self._items[event.option_index])

    @property
    def _options(self) -> RunOptions:
        return evolve(
            self._last,
            tier=self._tier.chosen,
            job=self._job.chosen or None,
            kit=self._kit.chosen,
            dice=self._dice.chosen,
            handicaps=self._handicaps.chosen,
        )

    def _choose(self, item: str) -> None:
        options, seed, save = self._options, self._seed.value.strip(), self._save
        if item in ("New run", "Career", "Challenge") and len(self._seed.value) > MAX_TEXT:
            self.show_error(f"A seed has at most {MAX_TEXT:,} characters.")
            return
        ways: dict[str, Callable[[], to.Navigation]] = {
            "Tutorial": lambda: to.StartRun(drills.options_for(drills.names()[0])),
            "New run": lambda: to.StartRun(evolve(options, seed=seed or fresh_seed())),
            "Career": lambda: to.Play(CareerGame.start(seed or fresh_seed(), options.dice)),
            "Challenge": lambda: to.ShowChallenges(evolve(options, seed=seed)),
            "Practice": to.ShowPractice,
            "Puzzles": to.ShowPuzzle,
            "Records": to.ShowRecords,
            "Codex": to.ToggleCodex,
            "Settings": to.ToggleSettings,
        }
        if item == "Quit":
            self.app.exit()
        elif item == "Continue" and save:
            self.go(to.Resume(save))
        else:
            self.try_to(lambda: self.go(ways[item]()))

    def _about(self, field: str) -> str:
        options = self._options
        tier, job = content.tiers()[options.tier], content.jobs().get(options.job or "")
        return {
            "tier": f"Up to {tier.systems[1]} systems, with ice of skill {tier.ice_skill}.",
            "job": f"{job.done_when}." if job else "Whatever turns up. Tier 1 is always Steal.",
            "kit": kit_text(options.kit, options.tier),
            "dice": dice_summary(options.dice),
            "handicap": " ".join(content.handicaps()[name].summary for name in options.handicaps) or "Make it harder.",
            "seed": "Type any text. The same seed is the same net and the same luck.",
        }[field]


def _handicaps_label(names: tuple[str, ...]) -> str:
    if len(names) > 1:
        return f"Your last {len(names)}"
    return content.handicaps()[names[0]].label if names else "None"


def _emblem(link: int) -> Row:
    wire, hot = Span("━" * link, "accent"), Span("━" * link, "danger")
    stops = Span(glyph("home"), "good"), Span(glyph("public"), "accent"), Span(glyph("entered"), "good")
    traced = Span(glyph("trace"), "danger"), hot, Span(glyph("secure"), "ice"), hot, Span(glyph("you"), "you")
    return stops[0], wire, stops[1], wire, stops[1], wire, stops[2], wire, *traced, Span(f" {glyph('prize')}", "prize")
