"""Large letters, three rows high, for the title and the verdict."""

from netrunner.protocol.events import Outcome
from netrunner.tui.rows import Block, Span, beside, filled, width_of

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


def verdict_banner(outcome: Outcome, facts: Block, width: int) -> Block:
    """Up to three rows of facts go beside the word."""
    ink = {"won": "good", "walked": "warn"}.get(outcome.result, "danger")
    word = [(Span(" "), *row, Span("  ")) for row in large("clean" if outcome.clean else outcome.result, ink)]
    return beside(word, filled(facts, width - width_of(word[0]), len(word)))
