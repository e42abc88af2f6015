"""Text from outside the game, made safe to show."""

JOINERS = "\u200c\u200d"
"""The zero-width non-joiner and joiner. They are part of the spelling in Persian, Indic scripts and emoji."""


def printable(text: str) -> str:
    """Spells out, as a Python escape, anything that a terminal would obey or could not encode."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() or each in JOINERS else ascii(each)[1:-1] for each in text)


def one_line(text: str) -> str:
    """Printable, with one space between words. Joiners with nothing to join are dropped."""
    return printable(" ".join(word for word in text.split() if word.strip(JOINERS)))


def without_joiners(text: str) -> str:
    return text.replace(JOINERS[0], "").replace(JOINERS[1], "")
