"""The game's own signs in ASCII, which every locale, pipe and screen reader can take."""

_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "→": "->", "×": "x", "…": "...", "’": "'"})


def ascii_signs(text: str) -> str:
    return text.replace(" · ", ", ").translate(_SIGNS)
