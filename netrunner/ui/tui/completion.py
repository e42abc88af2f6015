"""Completion for the `:` line, where any action can be typed."""

from os.path import commonprefix

from netrunner import content
from netrunner.ai.run import Run
from netrunner.protocol.actions import NORMAL_PACE, RefusedError
from netrunner.protocol.options import Option


def matches(run: Run, text: str) -> list[Option]:
    """The options that the last link of what is typed could become."""
    earlier, _, last = text.casefold().rpartition("+")
    words = last.split()
    paces = [pace for pace in content.rules().paces if len(words) > 3 and pace.startswith(words[-1])]
    try:
        options = run.options_at(paces[0] if paces else NORMAL_PACE, earlier.strip())
    except RefusedError:
        return []
    typed = " ".join(words)
    return [option for option in options if option.text.startswith(typed) and not option.blocked]


def meant(run: Run, text: str) -> str:
    """What is typed, completed if only one option fits it."""
    found, (earlier, plus, last) = matches(run, text), text.rpartition("+")
    return f"{earlier}{plus}{found[0].text}" if len(found) == 1 and " " in last.strip() else text


def completed(run: Run, text: str) -> str:
    """As far as all matches agree; if that adds nothing, the first of them."""
    if not (texts := [option.text for option in matches(run, text)]):
        return text
    earlier, plus, last = text.rpartition("+")
    shared = commonprefix(texts)  # noqa: RUF071
    link = shared if len(shared) > len(last.lstrip()) else texts[0]
    return f"{earlier}+ {link}" if plus else link
