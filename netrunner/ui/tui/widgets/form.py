"""A column of labelled controls, one to a row."""

from collections.abc import Hashable, Mapping
from typing import ClassVar, Generic, TypeVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Label, Select, Switch

T = TypeVar("T", bound=Hashable)


class Choice(Select[T], Generic[T], inherit_bindings=False):
    """Left and right turn it, and Space or a click opens its list. Up, down and Enter are left to the page."""

    DEFAULT_CSS = """
    Choice.-textual-compact {
        & > SelectCurrent, &:focus > SelectCurrent {
            background: transparent;
            background-tint: transparent;
            padding: 0 1;
            Static#label { color: $bright; }
            .arrow { color: $dim; }
        }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)"),
        Binding("right", "turn(1)"),
        Binding("space", "show_overlay"),
    ]

    def __init__(self, labels: Mapping[T, str], value: T) -> None:
        options = [(Content(label), each) for each, label in labels.items()]
        super().__init__(options, value=value, allow_blank=False, type_to_search=False, compact=True)
        self._values = list(labels)

    @property
    def chosen(self) -> T:
        return next(each for each in self._values if each == self.value)

    def action_turn(self, step: int) -> None:
        self.value = self._values[(self._values.index(self.chosen) + step) % len(self._values)]


class Toggle(Switch):
    """One row high, and it says whether it is on. Left and right switch it too."""

    DEFAULT_CSS = """
    Toggle, Toggle:focus { border: none; padding: 0 1; background: transparent; background-tint: transparent; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left,right", "toggle_switch")]

    def __init__(self, value: bool) -> None:
        super().__init__(value, animate=False)

    def render(self) -> Content:
        slider, word = (("━━●", "$accent"), " On") if self.value else (("○──", "$dim"), " Off")
        return Content.assemble(slider, (word, "$bright"))


class Field(HorizontalGroup):
    DEFAULT_CSS = """
    Field {
        & > .field-label { width: 12; padding: 0 1; color: $dim; }
        & > Choice, & > Toggle, & > Input { width: 1fr; }
        & > Input.-textual-compact { background: transparent; padding: 0 1; }
        &:focus-within {
            background: $picked;
            & > .field-label {
                color: $block-cursor-foreground;
                background: $block-cursor-background;
                text-style: $block-cursor-text-style;
            }
        }
    }
    """

    def __init__(self, name: str, label: str, control: Widget) -> None:
        super().__init__(Label(Content(label), classes="field-label"), control, name=name)
        self.control = control

    def on_click(self, event: events.Click) -> None:
        if isinstance(event.widget, Label):
            self.screen.set_focus(self.control)


class Form(VerticalGroup):
    def __init__(self, *fields: Field, title: str) -> None:
        super().__init__(*fields, classes="panel")
        self.fields, self.border_title = fields, Content(title)

    @property
    def field(self) -> Field | None:
        """The one that has the focus."""
        around = self.screen.focused.ancestors if self.screen.focused else []
        return next((each for each in self.fields if each in around), None)

    def focus_field(self, place: int) -> None:
        self.screen.set_focus(self.fields[place].control)

    def step(self, by: int) -> bool:
        """Moves the focus down or up. Returns False, and stays, if that would leave the form."""
        place = self.fields.index(self.field) + by if self.field else -1
        if is_inside := 0 <= place < len(self.fields):
            self.focus_field(place)
        return is_inside
