"""A list whose lines are read before one is taken."""

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.strip import Strip
from textual.widgets import OptionList


class PickList(OptionList):
    """A click picks a line, and a click on the picked line takes it."""

    def acts_on_click(self, style: Style) -> bool:
        return bool(style.meta.get("option", -1) == self.highlighted)

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if self.acts_on_click(event.style):
            self.action_select()
        elif (place := event.style.meta.get("option")) is not None and not self.options[place].disabled:
            self.highlighted = place

    def render_line(self, y: int) -> Strip:
        """The cursor's colour wins over a line's own, which might not be legible on it."""
        strip = super().render_line(y)
        if not any(each.style and self.acts_on_click(each.style) for each in strip):
            return strip
        colour = self.get_component_rich_style("option-list--option-highlighted").color
        return Strip(Segment.apply_style(strip, post_style=Style(color=colour)), strip.cell_length)
