"""The glossary: a line for every word and sign on the screen, and which of them a new player is told unasked."""

import re
from collections.abc import Container, Iterable, Mapping

from attrs import frozen

from netrunner import content
from netrunner.text.vocabulary import reword
from netrunner.text.words import program_label


@frozen
class Glossary:
    taught: tuple[str, ...]
    purposes: dict[str, str]
    glyphs: dict[str, tuple[str, str]]
    signs: dict[str, tuple[str, str]]
    words: dict[str, str]


glossary = content.table("text/glossary", Glossary)


def purpose_of(program: str) -> str:
    """What a decker's program is for, in two or three words."""
    return reword(glossary().purposes.get(program, ""))


class Teacher:
    """Finds words and signs that nobody would guess. It is made with a module's glyphs, and its names in force."""

    def __init__(self, glyphs: Mapping[str, str]) -> None:
        book = glossary()
        terms = {program_label(name): (name, row.summary) for name, row in content.programs().items()}
        for topic in book.taught:
            if topic in book.words:
                terms[topic] = f"word {topic}", book.words[topic]
            elif len(sign := glyphs.get(topic, topic)) > 1 or not sign.isascii():
                name, meaning = book.glyphs.get(topic) or book.signs[topic]
                terms[sign] = f"sign {topic}", f"{name.capitalize()}. {meaning}"
        self._lessons = {term: (topic, f"{term}: {reword(line)}") for term, (topic, line) in terms.items()}

    def first_lesson(self, texts: Iterable[str], known: Container[str]) -> tuple[str, str] | None:
        """The topic and the line of the first term in these texts that is not known yet."""
        unknown = [term for term, (topic, _) in self._lessons.items() if topic not in known]
        for text in texts:
            places = ((_place_of(term, text), -len(term), term) for term in unknown if term in text)
            if first := min((each for each in places if each[0] is not None), default=None):
                return self._lessons[first[-1]]
        return None


def _place_of(term: str, text: str) -> int | None:
    """Where a sign first stands, or a word that is not part of a longer one."""
    found = re.search(rf"\b{re.escape(term)}\b" if term[0].isalpha() else re.escape(term), text)
    return found.start() if found else None
