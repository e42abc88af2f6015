"""The start of a career: a handle, a kit and a specialty."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import Button, Static

from netrunner import content
from netrunner.career.state import MOST_HANDLE
from netrunner.session.career_game import CareerGame
from netrunner.text.gear import kit_text
from netrunner.ui.tui.bindings import LEFT_RIGHT, UP_DOWN, Offer
from netrunner.ui.tui.navigation import LeaveRun, ShowCareer
from netrunner.ui.tui.panes import career as panes
from netrunner.ui.tui.screens.career import take_action
from netrunner.ui.tui.screens.sheet_page import SheetPage
from netrunner.ui.tui.styling import inked_text
from netrunner.ui.tui.widgets.fitted import Fitted
from netrunner.ui.tui.widgets.form import Choice, Field, Form
from netrunner.ui.tui.widgets.text_field import TextField
from netrunner.ui.tui.widgets.titles import entitle


class StartPage(SheetPage):
    kind = "start"
    AUTO_FOCUS = "TextField"
    DEFAULT_CSS = """
    StartPage {
        #sheet { max-width: 80; }
        Form { margin-top: 1; }
        #begin { margin: 1 1 0 1; color: $accent; background: $picked; text-style: bold; }
        #begin:focus {
            color: $block-cursor-foreground;
            background: $block-cursor-background;
            background-tint: transparent;
            text-style: $block-cursor-text-style;
        }
        #about { height: 5; margin: 1 1 0 1; }
    }
    """

    def __init__(self, game: CareerGame) -> None:
        super().__init__()
        life = game.career.life
        self._game, self._last_kit = game, life.kit
        # A field holds one character more than its limit.
        self._handle = TextField(life.handle, limit=MOST_HANDLE - 1)
        self._kit = Choice({name: each.label for name, each in content.kits().items()}, life.kit)
        self._specialty = Choice(content.gear().specialties, life.specialty)
        controls = {"handle": self._handle, "kit": self._kit, "specialty": self._specialty}
        self._form = Form(*(Field(name, name.capitalize(), each) for name, each in controls.items()), title="YOU")
        self._story, self._about = Fitted("story", "panel"), Static(id="about")
        self._begin = Button(Content("▸ Begin"), id="begin", compact=True)

    @property
    def _actions(self) -> dict[str, str]:
        values = {"handle": self._handle.value, "kit": self._kit.chosen, "specialty": self._specialty.chosen}
        return {part: f"{part} {value}" for part, value in values.items()} | {"begin": "begin"}

    def body(self) -> ComposeResult:
        yield VerticalGroup(self._story, self._form, self._begin, self._about, id="sheet")

    def on_mount(self) -> None:
        # So that the first key replaces the name that is offered.
        self._handle.call_later(self._handle.select_all)

    def restyle(self) -> None:
        self._story.show(lambda width, _height: panes.news_rows(self._game.history[:1], width))
        entitle(self._story, "A NEW CAREER")

    def paint(self) -> None:
        action = self._actions[(self._form.field and self._form.field.name) or "begin"]
        about = next((each.effect for each in self._game.career.choices if each.text == action), "")
        about = kit_text(self._kit.chosen, tier=1) if action.startswith("kit ") else about
        self._about.update(inked_text("Type a name, or keep this one." if self.is_typing else about, "hint"))

    def footer_keys(self) -> Iterable[Offer]:
        change: list[Offer] = [(LEFT_RIGHT, "change")] if self._form.field and not self.is_typing else []
        return [
            (UP_DOWN, "pick"),
            *change,
            ("confirm", "next" if self._form.field else "begin"),
            ("cancel", "back"),
            "exit",
        ]

    def press(self, command: str) -> None:
        if command == "quit":
            self.app.exit()
        elif command == "cancel":
            self.go(LeaveRun())
        elif command in ("down", "confirm", "next-pane"):
            self.focus_next()
        elif command in ("up", "last-pane"):
            self.focus_previous()

    def paste(self, text: str) -> None:
        self.set_focus(self._handle)
        super().paste(text)

    def on_input_submitted(self) -> None:
        self.focus_next()

    def on_select_changed(self) -> None:
        if self._last_kit != self._kit.chosen:
            self._last_kit = self._kit.chosen
            self._specialty.value = content.kits()[self._last_kit].specialty

    def on_button_pressed(self) -> None:
        if all(take_action(self, self._game, action) for action in self._actions.values()):
            self.go(ShowCareer())
