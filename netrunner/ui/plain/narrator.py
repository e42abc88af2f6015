"""Says each fact once, until it changes, and each option under a number that stays its own."""

from collections.abc import Hashable, Iterable, Mapping
from contextlib import AbstractContextManager
from itertools import count
from typing import TypeAlias

from netrunner.content.toml_schema import BadFileError
from netrunner.protocol.actions import as_name
from netrunner.protocol.view import SystemView
from netrunner.session.preferences import Preferences, module_names
from netrunner.text import codex, themes
from netrunner.text.vocabulary import REAL_NAMES, using_vocabulary
from netrunner.ui.plain.console import say

Fact: TypeAlias = tuple[Hashable, str]
"""A topic and a sentence. A fact with no topic is a passing state, which is said again if it comes back."""

_MOST_SUGGESTED, _MOST_NAMED = 6, 4


class Narrator:
    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self._last = list[str]()
        self._known, self._passing = dict[Hashable, str](), set[str]()
        self._numbers, self._offered = dict[str, int](), dict[str, str]()

    def start_afresh(self) -> None:
        self._known, self._passing = {}, set()
        self.forget_options()

    def forget_options(self) -> None:
        self._numbers, self._offered = {}, {}

    def say(self, lines: Iterable[str]) -> None:
        self._last = list(lines)
        say(["", *self._last])

    def in_module(self, here: SystemView | None) -> AbstractContextManager[None]:
        chosen = self.preferences
        return using_vocabulary(
            REAL_NAMES if chosen.shows_true_names else themes.vocabulary_of(themes.forced_by(here) or chosen.module)
        )

    def news_among(self, facts: Iterable[Fact]) -> list[str]:
        listed, passing = list(facts), self._passing
        fresh = [text for about, text in listed if (self._known.get(about) != text if about else text not in passing)]
        self._known |= {about: text for about, text in listed if about}
        self._passing = {text for about, text in listed if not about}
        return fresh

    def offer(self, options: Mapping[str, str]) -> list[str]:
        """Takes each action with its description, and returns lines for the options that are new or changed."""
        before, was = self._numbers, self._offered
        kept = {action: number for action, number in before.items() if action in options}
        # A number rests for a turn, so that one typed twice never does something else.
        free = (number for number in count(1) if number not in before.values())
        self._numbers, self._offered = {action: kept.get(action) or next(free) for action in options}, dict(options)
        lines = self._option_lines(action for action in options if options[action] != was.get(action))
        gone = sorted(set(before.values()) - set(self._numbers.values()))
        named = ", ".join(map(str, gone)) if len(gone) <= _MOST_NAMED else f"{len(gone)} others"
        return [*lines, f"No longer on offer: {named}."] if gone else lines

    def all_options(self) -> list[str]:
        return self._option_lines(self._offered)

    def _option_lines(self, actions: Iterable[str]) -> list[str]:
        ordered = sorted(actions, key=self._numbers.__getitem__)
        return [f"{self._numbers[action]}. {action}: {self._offered[action]}" for action in ordered]

    def action_for(self, line: str) -> str | None:
        """A number stands for its option. Says so if it stands for none."""
        if not (word := line.strip()).isdecimal():
            return line
        action = next((action for action, number in self._numbers.items() if str(number) == word), None)
        if action is None:
            say(["There is no option with that number. Type options to hear them."])
        return action

    def answers(self, line: str) -> bool:
        """Answers a command that means the same in a run and between jobs. Returns False for any other line."""
        word, _, rest = " ".join(line.casefold().split()).partition(" ")
        if (word, rest) == ("again", ""):
            self.say(self._last)
        elif (word, rest) == ("options", ""):
            self.say(self.all_options())
        elif (word, rest) == ("names", ""):
            self.preferences.shows_true_names = not self.preferences.shows_true_names
            self.say(["True names." if self.preferences.shows_true_names else "The module's names."])
        elif word == "module":
            self.say(self._switch(as_name(rest)))
        elif word == "explain":
            self.say(self._explanation(rest))
        else:
            return False
        return True

    def _switch(self, name: str) -> list[str]:
        if name not in module_names():
            return [f"Type module and one of: {', '.join(module_names())}."]
        try:
            problem = self.preferences.change(module=name)
        except BadFileError as error:
            return [str(error)]
        return [f"{self.preferences.module.label}. {self.preferences.module.summary}", *filter(None, [problem])]

    def _explanation(self, query: str) -> list[str]:
        found = codex.search(query.replace("-", " "), themes.other_names(self.preferences.module)) if query else []
        if not found:
            return ["Type explain and a word that the codex has, such as: explain watchdog."]
        first = next((each for each in found if each.title.casefold() == query), found[0])
        others = ", ".join([each.title for each in found if each is not first][:_MOST_SUGGESTED])
        lines = [f"{first.title}.", *(line.removeprefix("• ") for line in first.text.splitlines() if line)]
        return [*lines, f"See also: {others}."] if others else lines
