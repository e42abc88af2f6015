"""Where a system's rooms lie. It depends only on the list of areas and the size, so that it gives nothing away."""

from netrunner.protocol.view import CONTROL, FLOOR, LOGIN, VAULT
from netrunner.ui.tui.stage.grid import Rect

LOGS, LINES = "logs", "lines out"
"""`LINES` is no area, but a panel for the system's links."""
ROOMY = 15
"""From this height there is a row between rooms."""


def floor_plan(areas: tuple[str, ...], width: int, height: int) -> dict[str, Rect]:
    """Every room shares a wall with the floor, since each opens only on that."""
    gap = int(height >= ROOMY)
    has_right = VAULT in areas or CONTROL in areas
    left_width = max(22, width * (22 if has_right else 30) // 100)
    right_width = width * 37 // 100 if has_right else -1
    small = {LOGS: max(2, height // 8), LINES: max(1, height // 7) if LOGS in areas else max(2, height // 5)}
    left = {name: small.get(name) for name in (LOGIN, LOGS, LINES) if name in (*areas, LINES)}
    right = {name: None if name == CONTROL else height * 46 // 100 for name in (VAULT, CONTROL) if name in areas}
    return {
        **_stacked(left, Rect(0, 0, left_width, height), gap),
        FLOOR: Rect(left_width + 1, 0, width - left_width - right_width - 2, height),
        **_stacked(right, Rect(width - right_width, 0, right_width, height), gap),
    }


def _stacked(heights: dict[str, int | None], column: Rect, gap: int) -> dict[str, Rect]:
    """The room with no height of its own, or else the first, takes what the others leave."""
    stretched = min(heights, key=lambda name: heights[name] is not None, default=None)
    taken = sum((height or 0) + gap for name, height in heights.items() if name != stretched)
    rooms, y = {}, column.y
    for name, height in heights.items():
        rooms[name] = Rect(column.x, y, column.width, column.height - taken if name == stretched else height or 0)
        y = rooms[name].bottom + gap
    return rooms
