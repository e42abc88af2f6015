"""The words on a panel's edges."""

from textual.content import Content
from textual.widget import Widget


def entitle(panel: Widget, title: str, foot: Content | str = "") -> None:
    """Neither is read as markup."""
    panel.border_title, panel.border_subtitle = Content(title), Content(foot) if isinstance(foot, str) else foot
