"""What a page may ask of the app. It posts one of these with `Page.go`, and never opens another game itself."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from textual.message import Message

from netrunner.netgen.options import RunOptions
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.puzzles.attempt import Attempt
from netrunner.session.puzzles.catalogue import Setup
from netrunner.session.replay import Replay
from netrunner.text.narration import NarratedEvent
from netrunner.ui.tui.run_ui import RunUI


@dataclass
class Navigation(Message):
    """If a file cannot be read or saved on the way, the page stays, and its `show_error` is told why."""

    @property
    def arguments(self) -> list[object]:
        return [getattr(self, each.name) for each in fields(self)]


class Back(Navigation):
    """To the page underneath, or else to the title."""


class LeaveRun(Navigation):
    """From a run to the page where it would have been chosen."""


@dataclass
class StartRun(Navigation):
    options: RunOptions


@dataclass
class Play(Navigation):
    """Takes up a game that is already open."""

    game: Game | CareerGame


@dataclass
class Resume(Navigation):
    save: Path


@dataclass
class ShowBriefing(Navigation):
    ui: RunUI


@dataclass
class ShowMessages(Navigation):
    history: Sequence[NarratedEvent]


@dataclass
class ShowEnding(Navigation):
    game: Game


@dataclass
class ShowDebrief(Navigation):
    """Over a race's result."""

    game: Game


@dataclass
class ShowCareer(Navigation):
    """The page for the open career's stage. Its news come first, unless they have been read."""

    has_read: bool = False


class ShowTitle(Navigation):
    pass


@dataclass
class ShowPractice(Navigation):
    picked: str | None = None


@dataclass
class ShowPuzzle(Navigation):
    setup: Setup | None = None
    """None for the next that is dealt."""


@dataclass
class ShowPuzzleAnswer(Navigation):
    attempt: Attempt


@dataclass
class ShowSolution(Navigation):
    options: RunOptions


@dataclass
class ShowChallenges(Navigation):
    options: RunOptions | None = None


class ShowRecords(Navigation):
    pass


@dataclass
class ShowReview(Navigation):
    replay: Replay


@dataclass
class Watch(Navigation):
    recording: Path


class ToggleCodex(Navigation):
    """Opens it over the page, or closes it if it is up."""


class ToggleSettings(Navigation):
    """Opens them over the page, or closes them if they are up."""
