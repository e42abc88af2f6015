"""The keys of a scenario file. A default of None depends on other values, and `to_plan` works it out.

A class that is `_like` a class of the plan lists only the keys that differ from the plan's fields.
"""

from collections.abc import Callable
from types import GenericAlias
from typing import Annotated, Any, Literal, TypeAlias, get_args, get_origin

from attrs import field, fields, frozen

from netrunner import content
from netrunner.content.toml_schema import Among, Between, InContext, Name
from netrunner.core.dice import MODELS
from netrunner.core.luck import SEED_BYTES
from netrunner.netgen import plan
from netrunner.netgen.plan import AREAS, HOME, Deadline, FakeIce, Few, Many, Time, ice_programs
from netrunner.protocol.view import Access, FileKind, IceState, KeyKind, Security


def _carried() -> list[str]:
    return [name for name, row in content.programs().items() if row.carried_from]


def _opponents() -> list[str]:
    """The kinds that a scenario may place. Those with no names, such as a decker's drones, are only made in a run."""
    return [name for name, row in content.opponents().kinds.items() if row.names]


def _immutable(attribute: Any) -> Any:
    """A list field as a tuple field, since a parsed scenario is cached."""
    if get_origin(attribute.type) is not list:
        return attribute
    return attribute.evolve(type=GenericAlias(tuple, (*get_args(attribute.type), ...)), default=())


def _like(planned: type, *left_out: str) -> Callable[[type, list[Any]], list[Any]]:
    """An attrs field transformer that adds each of the plan's other fields, after those that precede it there."""

    def add_fields(_shape: type, own: list[Any]) -> list[Any]:
        merged, position = list(own), 0
        for each in fields(planned):
            if each.name in (names := [other.name for other in merged]):
                position = max(position, names.index(each.name) + 1)
            elif each.name not in left_out:
                merged.insert(position, _immutable(each))
                position += 1
        return merged

    return add_fields


Skill: TypeAlias = Annotated[int, Between(1, 30)]
Phase: TypeAlias = Annotated[int, Between(50, 10_000)]
Some: TypeAlias = Annotated[int, Between(1, 20)]
Area: TypeAlias = Annotated[str, Among(lambda: AREAS)]
Program: TypeAlias = Annotated[str, Among(_carried)]
Kit: TypeAlias = Annotated[str, Among(content.kits)]


@frozen(field_transformer=_like(plan.PiecePlan, "role"))
class PieceTable:
    program: Annotated[str, Among(ice_programs)] | None = None
    area: Area | None = None
    skill: Skill | None = None
    dormant: bool | None = None
    lies: tuple[FakeIce, ...] | None = None


@frozen
class CopyTable:
    program: Program
    skill: Skill
    age_months: Annotated[int, Between(-12, 120)] = 0


@frozen(field_transformer=_like(plan.FilePlan, "name"))
class FileTable:
    label: str = ""
    area: Area | None = None
    kind: FileKind | None = None
    download_ms: Time | None = None
    keys: tuple[Name, ...] = ()
    clues: tuple[Name, ...] = ()
    program: CopyTable | None = None
    edits: tuple[Literal["alter", "delete", "wipe"], ...] | None = None


@frozen(field_transformer=_like(plan.DevicePlan, "name"))
class DeviceTable:
    kind: Annotated[str, Among(content.devices)]
    label: str = ""
    area: Area = "floor"


@frozen(field_transformer=_like(plan.SystemPlan, "name", "keeper", "resident"))
class SystemTable:
    label: str = ""
    kind: Annotated[str, Among(lambda: content.system_tables().kinds), InContext(lambda kind: kind != HOME)] = "office"
    security: Security | None = None
    owner: str | None = None
    city: str = "Midtown"
    links: tuple[Name, ...] = ()
    complexity: Some | None = None
    phase_ms: Phase | None = None
    ice_skill: Skill | None = None
    areas: tuple[Area, ...] | None = None
    ice: dict[Name, PieceTable] = field(factory=dict)
    files: dict[Name, FileTable] = field(factory=dict)
    devices: dict[Name, DeviceTable] = field(factory=dict)


@frozen(field_transformer=_like(plan.LinkPlan, "source"))
class LinkTable:
    from_: Name
    to: Name
    hops: Some = 1
    miles: Many = 0


@frozen
class KeyTable:
    system: Name
    kind: KeyKind = "password"
    opens: Name | None = None
    door: Name | None = None
    kept_at: Name | None = None
    strength: Few = 0


@frozen
class CueTable:
    system: Name
    device: Name
    after_ms: Time = 0


@frozen(field_transformer=_like(plan.JobPlan, "office"))
class JobTable:
    system: Name
    kind: Annotated[str, Among(content.jobs)] = "steal"
    prize: str = "Ledger"
    audit_ms: Deadline | None = None
    schedule: tuple[plan.BeatPlan, ...] = ()
    heading: tuple[Name, ...] = ()
    held: tuple[Name, ...] = ()
    cues: tuple[CueTable, ...] = ()


@frozen
class OpponentTable:
    kind: Annotated[str, Among(_opponents)]
    system: Name | None = None
    area: Annotated[Area, InContext()] | None = None
    temper: Annotated[str, Among(lambda: content.opponents().tempers)] = "by-the-book"
    avatar: str = ""
    skill: Skill | None = None
    phase_ms: Phase | None = None
    delay_ms: Time | None = None
    kit: Kit = "ghost"
    file: Name | None = None
    beside: Name | None = None
    drop: Name | None = None
    mod: plan.ModName | None = None


@frozen
class DeckerTable:
    """Replaces the kit's programs, specialty and cards."""

    programs: dict[Program, Skill]
    spares: dict[Program, Skill] = field(factory=dict)
    hacking: Skill | None = None
    body: Skill | None = None
    deck: Annotated[str, Among(lambda: content.gear().decks)] | None = None
    rig: Annotated[str, Among(lambda: content.gear().rigs)] | None = None
    improvises: bool = False


@frozen
class Tip:
    """A drill's hint, shown while every condition that it sets is true."""

    say: str
    plain: str = ""
    """Replaces `say` in plain mode."""
    at: Name | None = None
    area: Area | None = None
    access: Access | None = None
    """The player's access to the target."""
    scouted: bool | None = None
    holds: KeyKind | None = None
    ice: dict[Name, IceState] = field(factory=dict)
    """States of ice on the target."""
    coming: Name | None = None
    up: Program | None = None
    spliced: bool | None = None
    working: bool | None = None
    false_trail: bool | None = None
    traced: bool | None = None
    located: bool | None = None
    hunted: bool | None = None
    seen: bool | None = None
    done: bool | None = None


@frozen
class Drill:
    teaches: str
    par_ms: Time
    solution: tuple[str, ...]
    mistake: tuple[str, ...] = ()
    """The obvious wrong answer."""
    moral: str = ""
    about: tuple[Name, ...] = ()
    """Patterns, kinds of opponent and other things that it is practice against."""
    tips: tuple[Tip, ...] = ()


@frozen
class Scenario:
    job: JobTable
    systems: dict[Name, SystemTable]
    title: str = ""
    tier: Annotated[int, Between(1, 5)] = 1
    kit: Kit = "ghost"
    connection: Annotated[str, Among(lambda: content.gear().connections)] = "wireless"
    dice: Annotated[str, Among(lambda: MODELS)] = "3d6"
    luck: Annotated[int, Between(0, 256**SEED_BYTES)] = 0
    handicaps: tuple[Annotated[str, Among(content.handicaps)], ...] = ()
    mods: tuple[plan.ModName, ...] = ()
    """Added to the kit's own."""
    links: tuple[LinkTable, ...] = ()
    keys: dict[Name, KeyTable] = field(factory=dict)
    opponents: dict[Name, OpponentTable] = field(factory=dict)
    decker: DeckerTable | None = None
    drill: Drill | None = None
