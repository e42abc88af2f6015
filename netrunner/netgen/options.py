"""The options that fix a run, and the state that it starts in."""

import secrets
from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, Literal, TypeAlias

from attrs import evolve, field, frozen
from attrs.validators import ge, lt, optional

from netrunner import content
from netrunner.core.dice import MODELS
from netrunner.core.luck import SEED_BYTES, keyed_number, seed_key
from netrunner.netgen.build import build_world
from netrunner.netgen.outfit import Outfit, handicapped, outfit
from netrunner.netgen.plan import NetPlan
from netrunner.rules.state import State
from netrunner.rules.turns.components import Luck

if TYPE_CHECKING:
    from netrunner.netgen.plan import NetPlan
    from netrunner.netgen.scenario import Scenario


Format: TypeAlias = Literal["sprint", "gauntlet"]

GAUNTLET_NETS = 3


def _in_order(handicaps: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(handicaps)))


@frozen
class RunOptions:
    seed: str
    tier: int = 1
    kit: str = "ghost"
    """With a scenario, it may be empty for the scenario's own gear."""
    dice: str = "3d6"
    job: str | None = None
    """None to roll it."""
    scenario: str | None = None
    """The text of one. It gives the net and the luck, and `seed` is only its title."""
    reseeded: bool = False
    """The seed gives a scenario's luck after all."""
    practice: bool = False
    """Unranked from the start."""
    handicaps: tuple[str, ...] = field(default=(), converter=_in_order)
    key: int | None = field(default=None, validator=optional([ge(0), lt(256**SEED_BYTES)]))
    """The 40 bits, where they come from a code. Then `seed` is only a title."""
    format: Format | None = None
    """None unless it is a race."""
    career: bool = False
    """Then only the seed and the dice count."""

    @classmethod
    def of_scenario(cls, text: str, kit: str | None = None, dice: str | None = None) -> "RunOptions":
        """Raises BadFileError."""
        typed, net = _read(text)
        title = typed.title or net.job.prize
        return cls(
            title,
            typed.tier,
            kit or "",
            dice or typed.dice,
            net.job.kind,
            text,
            practice=typed.drill is not None,
            handicaps=typed.handicaps,
        )

    def check(self) -> None:
        """For options out of a file. Raises ValueError or BadFileError."""
        kit = None if self.typed and not self.kit else self.kit
        check_names(self.handicaps, tier=self.tier, kit=kit, job=self.job, dice=self.dice)

    @property
    def typed(self) -> "Scenario | None":
        return None if self.scenario is None else _read(self.scenario)[0]

    @property
    def luck(self) -> int:
        if self.key is not None:
            return self.key
        return self.typed.luck if self.typed and not self.reseeded else seed_key(self.seed)

    @property
    def nets(self) -> int:
        return GAUNTLET_NETS if self.format == "gauntlet" else 1

    def of_net(self, place: int) -> "RunOptions":
        """The first net of a gauntlet is the seed's own, and the others follow from it."""
        return evolve(self, key=keyed_number(self.luck, "net", place) % 256**SEED_BYTES) if place else self

    @property
    def kit_label(self) -> str:
        if self.kit or self.typed is None:
            return content.kits()[self.kit].label
        return "Own gear" if self.typed.decker else content.kits()[self.typed.kit].label

    def net(self) -> "NetPlan":
        from netrunner import netgen

        return netgen.generate(self.luck, self.tier, self.job) if self.scenario is None else _read(self.scenario)[1]


def check_names(handicaps: Iterable[str], **chosen: object) -> None:
    """Raises ValueError for a name that the game does not have. None stands for the usual one."""
    tables: dict[str, Collection[object]]
    tables = {"tier": content.tiers(), "kit": content.kits(), "job": content.jobs(), "dice": MODELS}
    for name, value in chosen.items():
        if value is not None and value not in tables[name]:
            raise ValueError(f"{name} must be one of: {', '.join(map(str, tables[name]))}")
    if any(name not in content.handicaps() for name in handicaps):
        raise ValueError(f"handicaps must be a list of some of: {', '.join(content.handicaps())}")


def _read(text: str) -> "tuple[Scenario, NetPlan]":
    # Most runs have no scenario, and should not wait for its reader.
    from netrunner.netgen import scenario

    return scenario.read(text)


def fresh_seed() -> str:
    """Easy to say and to type. This is the only luck that does not come from a seed."""
    return f"{secrets.choice(content.names().prizes).lower()}-{secrets.randbelow(1_000_000)}"


def starting_outfit(options: RunOptions, net: NetPlan) -> Outfit:
    if options.typed and not options.kit:
        from netrunner.netgen.scenario import own_outfit

        gear = own_outfit(options.typed, net)
    else:
        gear = outfit(options.kit, options.tier, net.programs_needed)
    for name in options.handicaps:
        gear = handicapped(gear, content.handicaps()[name])
    return gear


def new_state(options: RunOptions) -> State:
    net = options.net()
    return state_in(net, starting_outfit(options, net), options)


def state_in(net: NetPlan, gear: Outfit, options: RunOptions) -> State:
    handicaps = [content.handicaps()[name] for name in options.handicaps]
    state = State(build_world(net, gear, Luck(options.dice, options.luck), handicaps))
    return state.unranked() if options.practice else state
