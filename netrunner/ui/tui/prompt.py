"""The `:` line: any action as text, with completion."""

from os.path import commonprefix

from netrunner import content
from netrunner.ai.run import Run
from netrunner.core.text import printable
from netrunner.protocol.actions import MAX_TEXT, NORMAL_PACE, RefusedError
from netrunner.protocol.options import Option


class Prompt:
    """The `:` line: any action as text, with completion."""

    def __init__(self, run: Run) -> None:
        self.text = ""
        self._run = run

    def type(self, text: str) -> None:
        # One past the limit, so that a paste that is too long is refused rather than cut to something else.
        self.text = (self.text + printable(text))[: MAX_TEXT + 1]

    def matches(self) -> list[Option]:
        """The options that the last link of what is typed could become."""
        earlier, _, last = self.text.casefold().rpartition("+")
        words = last.split()
        paces = [pace for pace in content.rules().paces if len(words) > 3 and pace.startswith(words[-1])]
        try:
            options = self._run.options_at(paces[0] if paces else NORMAL_PACE, earlier.strip())
        except RefusedError:
            return []
        typed = " ".join(words)
        return [option for option in options if option.text.startswith(typed) and not option.blocked]

    @property
    def meant(self) -> str:
        """What is typed, completed if only one option fits it."""
        matches, (earlier, plus, last) = self.matches(), self.text.rpartition("+")
        return f"{earlier}{plus}{matches[0].text}" if len(matches) == 1 and " " in last.strip() else self.text

    def complete(self) -> None:
        """Completes as far as all matches agree; if that adds nothing, to the first of them."""
        texts = [option.text for option in self.matches()]
        if texts:
            earlier, plus, last = self.text.rpartition("+")
            shared = commonprefix(texts)  # noqa: RUF071
            link = shared if len(shared) > len(last.lstrip()) else texts[0]
            self.text = f"{earlier}+ {link}" if plus else link
