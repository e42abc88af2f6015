"""Large letters, three rows high, for the title and the verdict."""

from netrunner.tui.rows import Block, Span

_LETTERS = {
    "a": ("▄▀▀▀▄", "█▀▀▀█", "▀   ▀"),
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
    return [(Span(" ".join(_LETTERS[letter][row] for letter in word), ink),) for row in range(3)]
