"""Large letters, three rows high, for the title and the verdict."""

from netrunner.protocol.events import Outcome
from netrunner.ui.tui.appearance import appearance
from netrunner.ui.tui.rows import Block, Row, Span, beside, filled, width_of

_LETTERS = {
    "a": ("▄▀▀▀▄", "█▀▀▀█", "▀   ▀"),
    "b": ("█▀▀▀▄", "█▀▀▀▄", "▀▀▀▀ "),
    "c": ("▄▀▀▀▀", "█    ", " ▀▀▀▀"),
    "d": ("█▀▀▀▄", "█   █", "▀▀▀▀ "),
    "e": ("█▀▀▀▀", "█▀▀▀ ", "▀▀▀▀▀"),
    "f": ("█▀▀▀▀", "█▀▀▀ ", "▀    "),
    "i": ("▀█▀", " █ ", "▀▀▀"),
    "k": ("█  ▄▀", "█▀▀▄ ", "▀   ▀"),
    "l": ("█    ", "█    ", "▀▀▀▀▀"),
    "n": ("█▄  █", "█ ▀▄█", "▀   ▀"),
    "o": ("▄▀▀▀▄", "█   █", " ▀▀▀ "),
    "r": ("█▀▀▀▄", "█▀▀█ ", "▀   ▀"),
    "s": ("▄▀▀▀▀", " ▀▀▀▄", "▀▀▀▀ "),
    "t": ("▀▀█▀▀", "  █  ", "  ▀  "),
    "u": ("█   █", "█   █", " ▀▀▀ "),
    "w": ("█   █", "█ █ █", " ▀ ▀ "),
}


def large(word: str, ink: str) -> Block:
    if appearance().is_ascii:
        middle = f"|  {' '.join(word.upper())}  |"
        edge = f"+{'=' * (len(middle) - 2)}+"
        return [(Span(line, ink),) for line in (edge, middle, edge)]
    return [(Span(" ".join(_LETTERS[letter][row] for letter in word), ink),) for row in range(3)]


def doubled(letters: Block) -> Block:
    """Twice as wide and as tall. Letters of ASCII stay as they are."""
    if appearance().is_ascii:
        return letters
    halves: Block = [
        (Span("".join("██" if cell in solid else "  " for cell in line.text), line.ink),)
        for (line,) in letters
        for solid in ("█▀", "█▄")
    ]
    return halves[:-1]


def verdict_banner(outcome: Outcome, facts: Block, width: int) -> Block:
    """Up to three rows of facts go beside the word."""
    ink = {"won": "good", "walked": "warn"}.get(outcome.result, "danger")
    letters = large("clean" if outcome.clean else outcome.result, f"{ink} banner")
    word = [(Span(" "), *row, Span("  ")) for row in letters]
    room = width - width_of(word[0])
    return beside(word, filled([_trimmed(row, room) for row in facts], room, len(word)))


def _trimmed(row: Row, width: int) -> Row:
    """Drops whole facts from the end of a row until it fits."""
    while width_of(row) > width and " · " in row[-1].text:
        row = (*row[:-1], row[-1]._replace(text=row[-1].text.rpartition(" · ")[0]))
    return row
