"""What a mind or a bot decides from: its view, its options and its blackboard, and common queries on them."""

from collections import Counter
from collections.abc import Callable, Iterable
from copy import copy
from fractions import Fraction
from functools import cache, cached_property
from typing import TypeAlias, TypeVar

from attrs import define, field, fields, frozen

from netrunner import content
from netrunner.content.gear import Capability
from netrunner.core.dice import MODELS
from netrunner.protocol.actions import Action, Move
from netrunner.protocol.job import GoalKind
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.options import Menu, Option
from netrunner.protocol.routes import next_area, routes_onward
from netrunner.protocol.view import CONTROL, FLOOR, STOPPED, FileView, IceView, KeyView, Moment, SystemView, View

T = TypeVar("T")

_HURRY_PERCENT = 25
_WAYS_PAST_ICE = ("unlock", "run", "counterfeit", "tailgate", "disable")


@frozen
class Style:
    """What a player thinks things cost."""

    miss_ms: int = 2000
    """A miss costs evidence, and worse odds on the next try."""
    corrosion_ms: int = 6000
    key_detour_percent: int = 100
    """How far it will go for a key that it could do without, against the usual."""
    takes_detours: bool = True
    """For loot, devices and side systems."""


@define
class Blackboard:
    """What a bot or a rival remembers between turns that the view does not say."""

    tried: Counter[str] = field(factory=Counter)
    """How often each action has been tried in each system, by `try_key`."""
    line: tuple[str, ...] = ()
    """As it was on the last turn."""
    intended: Action | None = None
    """An action that had to wait a turn for its program or for Memory."""
    first_target: str | None = None
    """Where the prize was before it was moved, as far as is known."""
    twist: str | None = None
    abandoned_logs: list[str] = field(factory=list)
    """The systems whose logs it has given up cleaning."""
    used_exchanges: list[str] = field(factory=list)
    unlisted: list[str] = field(factory=list)
    """Addresses that an outdial would not call."""
    traded: list[str] = field(factory=list)
    """The rivals whose keys it has had."""
    passed_up: list[str] = field(factory=list)
    """The systems whose draws it has decided to leave."""
    style: Style = Style()
    way_toll_ms: "Callable[[DecisionContext, SystemView], int] | None" = None
    """What it takes a system on its way to cost, in place of the expert's own estimate."""
    kit: str | None = None
    """The kit whose pack it loads."""
    keeps_its_gear: bool = False
    is_repacking: bool = False
    fleeing: bool = False
    flights: int = 0
    cut_traces: list[tuple[str, ...]] = field(factory=list)
    """The paths of Traces that ran on after a cut-off, which running does not lose."""
    wipes: list[str] = field(factory=list)
    """The Steps whose logs it has tried to clean since a Trace last started."""
    traces_seen: int = 0
    wanted_key: tuple[KeyView, int] | None = None
    """The key being fetched, and what it was thought to be worth."""
    abandoned_keys: list[tuple[KeyView, int]] = field(factory=list)

    def copy(self) -> "Blackboard":
        """Far quicker than `deepcopy`, since what its lists hold never changes."""
        return Blackboard(*(copy(getattr(self, each.name)) for each in fields(Blackboard)))


class DecisionContext:
    """One turn. The `can` methods return the action if it is legal now and else None, to be joined with `or`."""

    def __init__(self, view: View, menu: Menu, blackboard: Blackboard | None = None) -> None:
        self.view = view
        self.menu = menu
        self.blackboard = blackboard or Blackboard()
        self.systems = {system.name: system for system in view.systems}
        self.here = self.systems[view.at]
        self.job = view.job
        self.phase_ms = view.deck.phase_ms
        self.inside = routes_onward(self.here)
        self.at_target = view.at == view.job.system
        self.alert = view.alert(self.here.owner)
        self._kinds_to_come = {moment.kind for moment in view.timeline}

    def program(self, tag: Capability) -> str:
        """The program to use for a capability: the highest ranked that is carried, or else the table's first."""
        able = content.programs_that(tag)
        carried = self.view.deck.programs if len(able) > 1 else ()
        return first(slot.program for slot in carried if slot.carried and slot.program in able) or able[0]

    def carries(self, tag: Capability) -> bool:
        """Whether such a program is in a slot, or came along as a spare."""
        able = content.programs_that(tag)
        return any(slot.carried and slot.program in able for slot in self.view.deck.programs)

    def has_program(self, tag: Capability) -> bool:
        """Whether such a program is carried, or can be improvised."""
        improvises = content.gear().rigs[self.view.deck.rig].improvises
        return self.carries(tag) or (improvises and bool(content.programs()[self.program(tag)].defaults))

    def run_action(self, tag: Capability, target: str | None = None) -> Action:
        return Action("run", self.program(tag), target)

    def option(self, move: Move) -> Option | None:
        """An action's option at normal pace, blocked or not. A chain has none."""
        return self.menu.find(move.verb, move.program, move.target) if isinstance(move, Action) else None

    def open_option(self, move: Move) -> Option | None:
        option = self.option(move)
        return option if option and not option.blocked else None

    def can(self, action: Action) -> Action | None:
        return action if self.menu.allows(action) else None

    def can_do(self, verb: str, target: str | None = None) -> Action | None:
        return self.can(Action(verb, None, target))

    def can_run(self, tag: Capability, target: str | None = None) -> Action | None:
        return self.can(self.run_action(tag, target))

    def can_load(self, tag: Capability) -> Action | None:
        program = self.program(tag)
        # The view rules most loads out, far sooner than the menu would.
        copies = (slot for slot in self.view.deck.programs if slot.program == program)
        is_stowed = any(slot.state == "spare" or slot.worn for slot in copies)
        return self.can(Action("load", program)) if is_stowed else None

    def can_step_towards(self, area: str) -> Action | None:
        return self.can_do("go", next_area(self.view.area, area))

    def has_tries(self, action: Action, limit: int = 1, system: str | None = None) -> bool:
        """Whether the action has been tried fewer than `limit` times in a system, by default this one."""
        return self.blackboard.tried[try_key(system or self.view.at, action.text)] < limit

    def count_try(self, action: Action) -> Action:
        self.blackboard.tried[try_key(self.view.at, action.text)] += 1
        return action

    def use_try(self, action: Action, limit: int = 1) -> Action | None:
        """As `can`, but it counts as a try, and only `limit` are allowed in one system."""
        return self.count_try(action) if self.has_tries(action, limit) and self.can(action) else None

    def ways_past(self, piece: IceView) -> list[Option]:
        """The options that would open a piece of ice or break it, blocked ones included."""
        options = (option for verb in _WAYS_PAST_ICE for option in self.menu.of(verb, target=piece.name))
        return [each for each in options if each.about == "ice" and not content.does(each.action.program, "scans")]

    def gate_blocking(self, action: Action) -> IceView | None:
        blocked = option.blocked if (option := self.option(action)) else None
        return self.here.piece(blocked.name) if blocked and blocked.kind == "barred" else None

    def upcoming(self, *kinds: str) -> list[Moment]:
        """The timeline's entries of these kinds, soonest first."""
        if self._kinds_to_come.isdisjoint(kinds):
            return []
        return [moment for moment in self.view.timeline if moment.kind in kinds]

    def ms_until(self, kind: str, name: str | None = None) -> int | None:
        named = [moment for moment in self.view.timeline if moment.kind == kind and name in (None, moment.name)]
        return named[0].at_ms - self.view.clock_ms if named else None

    @property
    def ms_until_beat(self) -> int | None:
        """Until misses are next forgotten."""
        return self.view.schedule[0].at_ms - self.view.clock_ms if self.view.schedule else None

    def has_left(self, window_percent: int) -> bool:
        """Whether more than this share of the window is left."""
        return 100 * self.ms_left > window_percent * self.job.window_ms

    @property
    def caused_alert(self) -> int:
        """The levels of the job's owner's Alert that intruders have caused."""
        return next((owner.caused for owner in self.view.owners if owner.name == self.job.owner), 0)

    def ice_behind(self, moment: Moment) -> IceView | None:
        """The piece that an entry of the timeline is about, if it has been found."""
        return self.systems[moment.system].piece(moment.name)

    def launch_here(self, tag: Capability) -> Moment | None:
        """The next launch by such ice in this system."""
        launches = (moment for moment in self.upcoming("launch") if moment.system == self.view.at)
        return first(each for each in launches if (ice := self.ice_behind(each)) and content.does(ice.program, tag))

    def busy_with(self, verb: str | None = None, target: str | None = None) -> bool:
        actions = (task.action for task in self.view.tasks)
        return any(verb in (None, action.verb) and target in (None, action.target) for action in actions)

    def is_launching(self, tag: Capability) -> bool:
        return any(content.does(task.action.program, tag) for task in self.view.tasks)

    def has_goal(self, *kinds: GoalKind) -> bool:
        """Whether the job has a goal of one of these kinds, done or not."""
        return any(goal.kind in kinds for goal in self.job.goals)

    def opponent(self, name: str) -> OpponentView | None:
        """An opponent who is in sight."""
        return first(each for each in self.view.opponents if each.name == name)

    @property
    def prize(self) -> FileView | None:
        """The prize, if it is in this system and has been seen."""
        return first(file for file in self.here.files if file.prize)

    @property
    def login_gates(self) -> list[IceView]:
        """The ice on this system's login, passed or not."""
        return [piece for piece in self.here.ice if piece.guards == FLOOR]

    @property
    def console(self) -> str:
        """The area of this system in which things are installed."""
        return CONTROL if CONTROL in self.here.areas else FLOOR

    @property
    def keepers(self) -> list[OpponentView]:
        """The staff who are in sight in this system, and awake."""
        here = (each for each in self.view.opponents if each.system == self.view.at)
        return [each for each in here if each.side == "staff" and not each.asleep]

    @cached_property
    def work_ms(self) -> int | None:
        """What is left of the download, or other slow work on a file, that the next goal asks for. None if idle."""
        goal = self.job.next_goal if self.view.tasks else None
        tasks = (task for task in self.view.tasks if goal and task.action == Action(goal.kind, target=goal.thing))
        return next((task.due_ms - self.view.clock_ms for task in tasks), None)

    @property
    def is_working(self) -> bool:
        return self.work_ms is not None

    @property
    def is_on_the_clock(self) -> bool:
        """Whether something that has been done will come undone unless the job is finished soon."""
        return bool(self.upcoming("recall", "restore", "cue"))

    @cached_property
    def is_hurried(self) -> bool:
        """Whether a Trace, a deadline or a prize about to move leaves no time for preparation."""
        closing_in = any(trace.likely_ms is not None for trace in self.view.traces)
        is_slipping = self.is_on_the_clock or self.ms_until("order", "move-prize") is not None
        return closing_in or is_slipping or not self.has_left(_HURRY_PERCENT)

    @property
    def is_traced_from_here(self) -> bool:
        """Whether this system's Trace is on the move."""
        return any(trace.system == self.view.at and trace.likely_ms is not None for trace in self.view.traces)

    @property
    def is_chasing(self) -> bool:
        """Whether the next goal is a rival, who will not wait."""
        goal = self.job.next_goal
        return goal is not None and goal.kind in ("rob", "trace")

    @property
    def holds_admin_key(self) -> bool:
        return any(key.held and key.kind == "admin" for key in self.view.keys)

    @property
    def required_key(self) -> KeyView | None:
        """The next key to fetch that the job cannot be done without: a driver, or a one-time pad."""
        missing = [key for key in self.view.keys if not key.held]
        drivers = {key.system: key for key in missing if key.kind == "driver"}
        pads = [each.name for each in self.view.cargo if each.prize and each.pad]
        key = drivers.get(self.job.system) or first(key for key in missing if key.door in pads)
        return drivers.get(key.kept_at, key) if key else None

    @property
    def unplug_ms(self) -> int:
        """The longest that jacking out can take."""
        return content.gear().rigs[self.view.deck.rig].unplug_range_ms(MODELS[self.view.dice])[1]

    @cached_property
    def ms_left(self) -> int:
        """The time until the window closes or the raid comes."""
        return min(moment.at_ms for moment in self.upcoming("window", "raid")) - self.view.clock_ms


Doctrine: TypeAlias = Callable[[DecisionContext], Move | None]


def first(candidates: Iterable[T | None]) -> T | None:
    """The first that is not None. Those after it are not evaluated."""
    return next(filter(None, candidates), None)


def first_move(ctx: DecisionContext, *doctrines: Doctrine) -> Move | None:
    return first(doctrine(ctx) for doctrine in doctrines)


def try_key(system: str, action: str) -> str:
    """Text, because an opponent's count of tries is saved."""
    return f"{system} {action}"


@cache
def percent(count: int) -> Fraction:
    """Minds are part of the rules, which use no floating point."""
    return Fraction(count, 100)


def live_ice(system: SystemView, tag: Capability) -> list[IceView]:
    """The known pieces with a capability that have not been stopped."""
    able = content.programs_that(tag)
    return [piece for piece in system.ice if piece.program in able and piece.state not in STOPPED]


def has_note(option: Option, kind: str) -> bool:
    return any(note.kind == kind for note in option.notes)


def provides(system: SystemView, service: str) -> bool:
    return service in content.system_tables().kinds[system.kind].services
