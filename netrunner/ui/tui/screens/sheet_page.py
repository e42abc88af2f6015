"""A page of panels, which stands in the middle of a terminal that has more room than it can use."""

from netrunner.ui.tui.screens.page import Page


class SheetPage(Page):
    """Its body is one container, whose id is `sheet`."""

    DEFAULT_CSS = """
    SheetPage {
        align: center middle;
        #sheet { max-width: 112; max-height: 33; }
        .prose { padding: 0; }
        &.-wide .prose { padding: 0 1; }
    }
    """
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (100, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]  # noqa: RUF012
