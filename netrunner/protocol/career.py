"""All that a player knows of his career, and what he can do between jobs. Things go by name, and time in weeks."""

from typing import Literal, TypeAlias

from attrs import field, frozen

from netrunner.protocol.actions import Action
from netrunner.protocol.options import Working
from netrunner.protocol.view import Security

Stage: TypeAlias = Literal["start", "board", "legwork", "run", "choice", "over"]
Group: TypeAlias = Literal["start", "jobs", "legwork", "market", "gear", "choice"]
Source: TypeAlias = Literal["shop", "stolen", "prerelease"]
Sort: TypeAlias = Literal["deck", "captured", "rig", "connection", "card", "core", "hardening", "program"]
GainKind: TypeAlias = Literal[
    "map", "ice", "whereabouts", "profile", "key", "address", "notes", "disk", "exploit", "trojan",
    "tailored", "site", "partner", "wary", "cold",
]  # fmt: skip


@frozen
class Program:
    name: str
    skill: int
    released: int = 0
    """The week of its release, according to its label."""
    source: Source = "shop"
    tested: bool = False


@frozen
class Gear:
    deck: str = ""
    rig: str = ""
    connection: str = "wireless"
    spare: tuple[str, ...] = ()
    """Rigs and connections that are not fitted."""
    cards: tuple[str, ...] = ()
    cores: int = 1
    speed_index: int = 0
    """Added to the deck's Speed Index."""
    hardened: bool = False
    captured: bool = False
    """The deck has yet to be set up for its new owner."""


@frozen
class Lock:
    door: str
    kind: str
    rating: str


@frozen
class Posting:
    """A job on the board."""

    name: str
    place: int
    kind: str
    tier: int
    owner: str
    fixer: str
    city: str
    pay: int
    weeks: int
    """The weeks left for legwork after basic research."""
    security: Security
    government: bool
    locks: tuple[Lock, ...]
    bins_outside: bool
    twist: str | None = None
    off_net: bool = False


@frozen
class Gain:
    """Something that the coming run will start with."""

    kind: GainKind
    name: str = ""
    amount: int = 0


@frozen
class Ware:
    name: str
    sort: Sort
    item: str
    price: int
    program: Program | None = None


@frozen
class Foothold:
    owner: str
    system: str
    kind: Literal["account", "backdoor", "monitor"]
    security: Security


@frozen
class Past:
    """A job that has been run."""

    name: str
    kind: str
    tier: int
    owner: str
    week: int
    result: str
    clean: bool
    located: bool
    pay: int
    clock_ms: int


@frozen
class Life:
    """The state of a career, as far as the player knows it."""

    stage: Stage
    dice: str
    handle: str
    kit: str
    specialty: str
    body: int
    skills: dict[str, int]
    week: int = 0
    money: int = 0
    goods: int = 0
    """The worth of loot that has yet to be fenced."""
    standing: int = 0
    heat: int = 0
    haven: bool = False
    numbed: int = 0
    gear: Gear = field(factory=Gear)
    programs: tuple[Program, ...] = ()
    """From the highest rank down."""
    board: tuple[Posting, ...] = ()
    market: tuple[Ware, ...] = ()
    posting: Posting | None = None
    """The job in hand."""
    due: int = 0
    """The week of its run."""
    gains: tuple[Gain, ...] = ()
    tried: tuple[str, ...] = ()
    """The legwork already tried for this job. Each can be tried once."""
    route: tuple[str, ...] = ()
    footholds: tuple[Foothold, ...] = ()
    grudges: tuple[str, ...] = ()
    chosen: tuple[str, ...] = ()
    """The side taken in each dilemma."""
    past: tuple[Past, ...] = ()
    ending: str | None = None

    @property
    def round(self) -> int:
        """The number of jobs done."""
        return len(self.past)

    @property
    def failures(self) -> int:
        return sum(each.result != "won" for each in self.past)

    @property
    def weeks_left(self) -> int:
        return max(0, self.due - self.week)

    def program(self, name: str) -> Program | None:
        return next((each for each in self.programs if each.name == name), None)

    def gain(self, kind: GainKind, name: str | None = None) -> Gain | None:
        return next((each for each in self.gains if each.kind == kind and name in (None, each.name)), None)


@frozen
class Choice:
    """An action between jobs, as it is offered."""

    action: Action
    group: Group
    label: str
    effect: str
    risk: str = ""
    weeks: int = 0
    cost: int = 0
    odds: float = 1.0
    skill: str = ""
    working: Working | None = None
    blocked: str = ""
    """Why it cannot be done now."""
    gist: str = ""
    """The effect in a few words: for a ware, what it would replace."""

    @property
    def text(self) -> str:
        return self.action.text
