"""What a decker can run, and at what skill: the slots, and whatever the rig can improvise."""

from functools import cache

from attrs import evolve

from netrunner import content
from netrunner.content.gear import Capability
from netrunner.core.caching import cache_by_identity
from netrunner.core.ecs import ROOT, Entity, World, derived
from netrunner.rules.deck.components import Copy, Deck, Decker, Loadout
from netrunner.rules.ice.components import Ice, PlayerIce
from netrunner.rules.jobs.components import Job
from netrunner.rules.net.components import Place, System


def skill_on(copy: Copy, deck: Deck) -> int:
    """The specialty and each card give +1 to the programs of their class."""
    program = content.programs()[copy.program]
    skill = copy.skill + (deck.specialty, *deck.cards).count(program.category)
    return min(skill, program.skill_cap or skill) - copy.worn


@derived(Deck, Decker, Job, Loadout)
def runnable(world: World, decker: Entity) -> tuple[Copy, ...]:
    """Every program that the decker can launch, by rank, with the improvised ones last."""
    slots, tier = world.get(decker, Loadout).slots, world.get(ROOT, Job).tier
    return _runnable(slots, world.get(decker, Deck), world.get(decker, Decker), tier)


def copy_of(world: World, decker: Entity, program: str | None) -> Copy | None:
    return next((copy for copy in runnable(world, decker) if copy.program == program), None)


def loaded(world: World, decker: Entity, program: str) -> Copy | None:
    copy = copy_of(world, decker, program)
    return None if copy is None or copy.improvised else copy


def that_does(world: World, decker: Entity, tag: Capability) -> Copy | None:
    """The highest ranked program with a capability. It may be improvised."""
    able = content.programs_that(tag)
    return next((copy for copy in runnable(world, decker) if copy.program in able), None)


def raised(world: World, decker: Entity, tag: Capability) -> Copy | None:
    """A program that is up and has a capability, or stands in for one that has."""
    for name in world.get(decker, Loadout).up:
        if name in _serving_as(tag):
            return copy_of(world, decker, name)
    return None


def raised_in(world: World, system: Entity, tag: Capability) -> tuple[Entity, Copy] | None:
    """The first decker in a system who has such a program up, and his copy."""
    for decker, loadout in world.each(Loadout):
        if loadout.up and (copy := raised(world, decker, tag)) and world.get(decker, Place).system == system:
            return decker, copy
    return None


@cache
def _serving_as(tag: Capability) -> set[str]:
    able = set(content.programs_that(tag))
    return able | {name for name, row in content.programs().items() if able.intersection(row.stands_in)}


@cache
def age_edge(older_by_months: int) -> int:
    """What the newer of two programs gains in a contest; negative for the older."""
    steps = [penalty for months, penalty in content.rules().age_steps if abs(older_by_months) >= months]
    return max(steps, default=0) * (1 if older_by_months > 0 else -1)


def age_edge_on(world: World, age_months: int, piece: Entity) -> int:
    theirs = 0 if world.has(piece, PlayerIce) else world.get(world.get(piece, Ice).system, System).ice_age_months
    return age_edge(theirs - age_months)


@cache_by_identity
def _runnable(slots: tuple[Copy, ...], deck: Deck, decker: Decker, tier: int) -> tuple[Copy, ...]:
    copies = [evolve(copy, skill=skill_on(copy, deck)) for copy in slots]
    if deck.improvises and content.gear().rigs[deck.rig].improvises:
        carried, best = [copy.program for copy in slots], content.rules().best_improvised
        for name, program in content.programs().items():
            if name not in carried and program.can_be_improvised(tier, deck.complexity):
                skill = max(getattr(decker, trained) + shift for trained, shift in program.defaults.items())
                copies.append(Copy(name, min(skill, best), improvised=True))
    return tuple(copies)
