"""The options that fix a run, and the state that it starts in."""

import secrets
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, TypeAlias

from attrs import evolve, field, frozen

from netrunner import content
from netrunner.content.toml_schema import parse
from netrunner.core.dice import MODELS
from netrunner.core.luck import SEED_BYTES, keyed_number, seed_key
from netrunner.netgen.build import build_world
from netrunner.netgen.generator import generate
from netrunner.netgen.outfit import Outfit, handicapped, new_deck, outfit
from netrunner.netgen.plan import NetPlan
from netrunner.rules.deck.components import Copy, Loadout
from netrunner.rules.state import State
from netrunner.rules.turns.components import Luck

if TYPE_CHECKING:
    from netrunner.netgen.scenario.schema import Scenario

Format: TypeAlias = Literal["sprint", "gauntlet"]

GAUNTLET_NETS = 3


def _in_order(handicaps: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(handicaps)))


def _check_key(_options: object, _field: object, key: int | None) -> None:
    if key is not None and not 0 <= key < 256**SEED_BYTES:
        raise ValueError(f"a key has {SEED_BYTES} bytes, and no sign")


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
    """A scenario's text. It gives the net and the luck, and `seed` is then only a title."""
    reseeded: bool = False
    """True if the luck comes from `seed` although there is a scenario."""
    practice: bool = False
    """Unranked from the start."""
    handicaps: tuple[str, ...] = field(default=(), converter=_in_order)
    key: int | None = field(default=None, validator=_check_key)
    """The seed's 40 bits, if they come from a challenge code. `seed` is then only a title."""
    format: Format | None = None
    """None unless it is a race."""
    career: bool = False
    """In a career, only `seed` and `dice` are used."""
    mods: tuple[str, ...] = ()
    """Added to the kit's own. They make the run unranked."""

    @classmethod
    def of_scenario(cls, text: str, kit: str | None = None, dice: str | None = None) -> "RunOptions":
        """Raises BadFileError."""
        typed, net = read_scenario(text)
        options = cls(typed.title or net.job.prize, typed.tier, kit or "", dice or typed.dice, net.job.kind, text)
        return evolve(options, practice=typed.drill is not None, handicaps=typed.handicaps)

    def check(self) -> None:
        """Validates options that were read from a file. Raises ValueError or BadFileError."""
        kit = None if self.typed and not self.kit else self.kit
        check_names(self.handicaps, tier=self.tier, kit=kit, job=self.job, dice=self.dice)
        for mod in self.mods:
            check_names((), mod=mod)

    @property
    def typed(self) -> "Scenario | None":
        return None if self.scenario is None else read_scenario(self.scenario)[0]

    @property
    def luck(self) -> int:
        if self.key is not None:
            return self.key
        return self.typed.luck if self.typed and not self.reseeded else seed_key(self.seed)

    @property
    def nets(self) -> int:
        return GAUNTLET_NETS if self.format == "gauntlet" else 1

    def of_net(self, place: int) -> "RunOptions":
        """The options for one net of a gauntlet. The first is the seed's own, and the others are derived from it."""
        return evolve(self, key=keyed_number(self.luck, "net", place) % 256**SEED_BYTES) if place else self

    @property
    def kit_label(self) -> str:
        if self.kit or self.typed is None:
            return content.kits()[self.kit].label
        return "Own gear" if self.typed.decker else content.kits()[self.typed.kit].label

    @property
    def connection(self) -> str:
        """The one that is fitted at the start."""
        return (self.typed or content.tiers()[self.tier]).connection

    def net(self) -> NetPlan:
        if self.scenario is None:
            return generate(self.luck, self.tier, self.job)
        return read_scenario(self.scenario)[1]


def check_names(handicaps: Iterable[str], **chosen: object) -> None:
    """Raises ValueError for a name that the game does not have. None stands for the usual one."""
    tables: dict[str, Collection[object]]
    tables = {
        "tier": content.tiers(),
        "kit": content.kits(),
        "job": content.jobs(),
        "dice": MODELS,
        "mod": content.mods(),
    }
    for name, value in chosen.items():
        if value is not None and value not in tables[name]:
            raise ValueError(f"{name} must be one of: {', '.join(map(str, tables[name]))}")
    if any(name not in content.handicaps() for name in handicaps):
        raise ValueError(f"handicaps must be a list of some of: {', '.join(content.handicaps())}")


def fresh_seed() -> str:
    """A seed that is easy to say and to type. It is the only randomness that does not come from a seed."""
    return f"{secrets.choice(content.names().prizes).lower()}-{secrets.randbelow(1_000_000)}"


def _scenario_outfit(typed: "Scenario", net: NetPlan) -> Outfit:
    gear, own = outfit(typed.kit, typed.tier, net.programs_needed), typed.decker
    if own is None:
        return gear
    deck = new_deck(own.deck or gear.deck.model, own.rig or gear.deck.rig, improvises=own.improvises)
    slots, spares = (tuple(Copy(*each) for each in programs.items()) for programs in (own.programs, own.spares))
    decker = evolve(gear.decker, hacking=own.hacking or gear.decker.hacking, body=own.body or gear.decker.body)
    return Outfit(decker, evolve(deck, slots=max(deck.slots, len(slots))), Loadout(slots, spares))


def starting_outfit(options: RunOptions, net: NetPlan) -> Outfit:
    if options.typed and not options.kit:
        gear = _scenario_outfit(options.typed, net)
    else:
        gear = outfit(options.kit, options.tier, net.programs_needed)
    gear = evolve(gear, deck=evolve(gear.deck, connection=options.connection))
    for name in options.handicaps:
        gear = handicapped(gear, content.handicaps()[name])
    given = options.typed.mods if options.typed else ()
    return evolve(gear, mods=tuple(dict.fromkeys((*gear.mods, *given, *options.mods))))


def new_state(options: RunOptions) -> State:
    net = options.net()
    return state_in(net, starting_outfit(options, net), options)


def state_in(net: NetPlan, gear: Outfit, options: RunOptions) -> State:
    handicaps = [content.handicaps()[name] for name in options.handicaps]
    state = State(build_world(net, gear, Luck(options.dice, options.luck), handicaps))
    return state.unranked() if options.practice or options.mods else state


@lru_cache(maxsize=8)
def read_scenario(text: str) -> tuple["Scenario", NetPlan]:
    """Parses, expands and validates a scenario, or raises BadFileError. The plan is cached: do not change it."""
    # The schema's classes are slow to build, and a generated net needs none of them.
    from netrunner.netgen.scenario.schema import Scenario
    from netrunner.netgen.scenario.to_plan import expand
    from netrunner.netgen.scenario.validation import validate

    typed = parse(text, Scenario)
    net = expand(typed)
    validate(net)
    return typed, net
