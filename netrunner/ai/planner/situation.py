"""One turn as a mind reads it: the view, the options, and the questions that every mind asks of them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import TypeAlias

from attrs import define, field, frozen

from netrunner import content
from netrunner.protocol.job import GoalKind
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.options import Menu, Option
from netrunner.protocol.routes import routes_onward
from netrunner.protocol.view import (
    CONTROL,
    FLOOR,
    STOPPED,
    DeviceView,
    FileView,
    IceView,
    KeyView,
    Moment,
    SystemView,
    View,
)

WAIT, JACK_OUT = "wait", "jack out"
WARY, HUNTING = 1, 2
_WAYS_PAST_ICE = ("unlock", "run", "counterfeit", "tailgate", "disable")


@frozen
class Style:
    """What a player thinks things cost."""

    miss_ms: int = 4500
    """A miss costs evidence, and worse odds on the next try."""
    corrosion_ms: int = 6000
    errand_percent: int = 100
    """How far it will go for a key that it could do without, against the usual."""
    takes_detours: bool = True
    """For loot, devices and outposts."""


@define
class Notebook:
    """What a bot remembers that the view does not say."""

    tried: Counter[tuple[str, str]] = field(factory=Counter)
    """By system and action."""
    line: tuple[str, ...] = ()
    """As it was on the last turn."""
    intended: str | None = None
    """An action that had to wait a turn for its program or for Memory."""
    first_target: str | None = None
    """Where the prize was before any loss, as far as is known."""
    twist: str | None = None
    dirty_for_good: list[str] = field(factory=list)
    """The systems whose logs it has given up on."""
    outposts: list[str] = field(factory=list)
    """The exchanges that it has had all it can from."""
    unlisted: list[str] = field(factory=list)
    """Addresses that an outdial would not call."""
    traded: list[str] = field(factory=list)
    """The rivals whose keys it has had."""
    style: Style = Style()
    kit: str | None = None
    """Whose pack it loads."""
    keeps_its_gear: bool = False
    fleeing: bool = False
    flights: int = 0
    cut_traces: list[tuple[str, ...]] = field(factory=list)
    """The paths of Traces that ran on after a cut-off, which running does not lose."""
    wipes: list[tuple[str, Fraction]] = field(factory=list)
    """The Steps whose logs it has tried to clean since a Trace last started, each with its chance."""
    traces_seen: int = 0
    errand: tuple[KeyView, int] | None = None
    """The key being fetched, and what it was thought to be worth."""
    dropped_errands: list[tuple[KeyView, int]] = field(factory=list)


class Situation:
    def __init__(self, view: View, options: Menu, notebook: Notebook | None = None) -> None:
        self.view = view
        self.options = options
        self.notebook = notebook or Notebook()
        self.here = view.here
        self.systems = {system.name: system for system in view.systems}
        self.inside = routes_onward(self.here)
        self.at_target = view.at == view.job.system
        self.alert = view.alert(self.here.owner)

    def listed(self, text: str) -> Option | None:
        """Blocked or not. An action at any pace is listed as at the normal one."""
        unpaced, _, pace = text.rpartition(" ")
        return self.options.named(unpaced if text.startswith("run ") and pace in content.rules().paces else text)

    def can(self, text: str) -> str | None:
        """The text itself if that action is open now, so that choices can be joined with `or`."""
        option = self.listed(text)
        return text if option and not option.blocked else None

    def ration(self, text: str, times: int = 1) -> str | None:
        """As `can`, but only so many times on one system."""
        if not (self.can(text) and self.has_ration(text, times)):
            return None
        self.notebook.tried[self.view.at, text] += 1
        return text

    def has_ration(self, text: str, times: int = 1) -> bool:
        return self.notebook.tried[self.view.at, text] < times

    def aimed_at(self, piece: IceView) -> list[Option]:
        """The ways to open a piece or to break it."""
        options = (option for verb in _WAYS_PAST_ICE for option in self.options.of(verb, target=piece.name))
        return [option for option in options if option.about == "ice" and option.action.target == piece.name]

    def bar(self, text: str) -> IceView | None:
        """The gate that blocks an action."""
        option = self.listed(text)
        return (
            self.here.piece(option.blocked.name)
            if option and option.blocked and option.blocked.kind == "barred"
            else None
        )

    def coming(self, kind: str, name: str | None = None) -> Iterator[Moment]:
        return (moment for moment in self.view.timeline if moment.kind == kind and name in (None, moment.name))

    def ms_until(self, kind: str, name: str | None = None) -> int | None:
        return next((moment.at_ms - self.view.clock_ms for moment in self.coming(kind, name)), None)

    def busy_with(self, verb: str | None = None, target: str | None = None) -> bool:
        return any(
            verb in (None, task.action.verb) and target in (None, task.action.target) for task in self.view.tasks
        )

    def carries(self, program: str) -> bool:
        """In a slot, or as a spare that came along."""
        return any(slot.program == program and slot.carried for slot in self.view.deck.programs)

    def can_run(self, program: str) -> bool:
        """Carried, or to be improvised."""
        improvises = content.gear().rigs[self.view.deck.rig].improvises
        return self.carries(program) or (improvises and bool(content.programs()[program].defaults))

    def is_fake(self, moment: Moment) -> bool:
        piece = self.systems[moment.system].piece(moment.name)
        return piece is not None and piece.state == "fake"

    def thing(self, name: str) -> FileView | DeviceView | None:
        """If it is here, and has been seen."""
        things: tuple[FileView | DeviceView, ...] = (*self.here.files, *self.here.devices)
        return next((each for each in things if each.name == name), None)

    def opponent(self, name: str) -> OpponentView | None:
        """If he is in sight."""
        return next((each for each in self.view.opponents if each.name == name), None)

    @property
    def keepers(self) -> list[OpponentView]:
        """The staff who are in sight in this system, and awake."""
        staff = (each for each in self.view.opponents if each.side == "staff" and not each.asleep)
        return [each for each in staff if each.system == self.view.at]

    def must(self, *kinds: GoalKind) -> bool:
        """Whether the job has a goal of one of these kinds, done or not."""
        return any(goal.kind in kinds for goal in self.view.job.goals)

    @property
    def work_ms(self) -> int | None:
        """What is left of the download, or other slow work on a file, that the next goal asks for. None if idle."""
        goal = self.view.job.next_goal
        tasks = (task for task in self.view.tasks if goal and task.action.text == f"{goal.kind} {goal.thing}")
        return next((task.due_ms - self.view.clock_ms for task in tasks), None)

    @property
    def is_working(self) -> bool:
        return self.work_ms is not None

    @property
    def is_on_the_clock(self) -> bool:
        """Something that has been done will come undone unless the job is finished soon."""
        return any(moment.kind in ("recall", "restore", "cue") for moment in self.view.timeline)

    @property
    def is_chasing(self) -> bool:
        """The next goal is a rival, who will not wait."""
        goal = self.view.job.next_goal
        return goal is not None and goal.kind in ("rob", "trace")

    @property
    def vital_key(self) -> KeyView | None:
        """The next to fetch of those that the job cannot be done without: a driver, or a one-time pad."""
        job, missing = self.view.job, [key for key in self.view.keys if not key.held]
        drivers = {key.system: key for key in missing if key.kind == "driver"}
        pads = [each.name for each in self.view.cargo if each.prize and each.pad]
        key = drivers.get(job.system) or next((key for key in missing if key.door in pads), None)
        return drivers.get(key.kept_at, key) if key else None

    @property
    def prize(self) -> FileView | None:
        """If it is here, and has been seen."""
        return next((file for file in self.here.files if file.prize), None)

    @property
    def unplug_ms(self) -> int:
        """At the worst."""
        return self.options.of(JACK_OUT)[0].time_ms

    @property
    def ms_left(self) -> int:
        """Until the window closes or the raid comes."""
        return min(left for kind in ("window", "raid") if (left := self.ms_until(kind)) is not None)


def percent(count: int) -> Fraction:
    """Minds are part of the rules, which use no floating point."""
    return Fraction(count, 100)


def live(system: SystemView, program: str) -> list[IceView]:
    """Known pieces of one kind that have not been stopped."""
    return [piece for piece in system.ice if piece.program == program and piece.state not in STOPPED]


def has_note(option: Option, kind: str) -> bool:
    return any(note.kind == kind for note in option.notes)


def provides(system: SystemView, service: str) -> bool:
    return service in content.system_tables().kinds[system.kind].services


def console_of(system: SystemView) -> str:
    """Where things are installed."""
    return CONTROL if CONTROL in system.areas else FLOOR


Doctrine: TypeAlias = Callable[[Situation], str | None]


def first_answer(doctrines: Iterable[Doctrine], now: Situation) -> str | None:
    return next((text for doctrine in doctrines if (text := doctrine(now))), None)
