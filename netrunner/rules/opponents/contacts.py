"""Reading and updating what each decker knows of the others."""

from typing import Any

from attrs import evolve

from netrunner.core.ecs import Entity, World
from netrunner.rules import queries
from netrunner.rules.deck import hardware
from netrunner.rules.deck.components import Decker
from netrunner.rules.net.components import Place
from netrunner.rules.opponents import sides
from netrunner.rules.opponents.components import Contact, Contacts
from netrunner.rules.turns.turn import Turn


def of(world: World, observer: Entity, other: Entity) -> Contact | None:
    for each in world.get(observer, Contacts).known:
        if each.who == other:
            return each
    return None


def in_sight(world: World, observer: Entity) -> list[Contact]:
    return [each for each in world.get(observer, Contacts).known if each.in_sight]


def is_in_sight(world: World, observer: Entity, other: Entity) -> bool:
    return (known := of(world, observer, other)) is not None and known.in_sight


def is_close(world: World, observer: Entity, other: Entity) -> bool:
    return (known := of(world, observer, other)) is not None and known.in_sight and known.close


def amend(world: World, observer: Entity, other: Entity, **fields: Any) -> None:
    before = of(world, observer, other)
    if before and any(getattr(before, name) != value for name, value in fields.items()):
        _replace(world, observer, before, evolve(before, **fields))


def _replace(world: World, observer: Entity, before: Contact, after: Contact) -> None:
    known = world.get(observer, Contacts).known
    world.put(observer, Contacts(tuple([after if each is before else each for each in known])))


def glimpse(world: World, observer: Entity, other: Entity, **fields: Any) -> None:
    """Updates where the observer last saw the other, without putting him in sight."""
    place = world.get(other, Place)
    seen: dict[str, Any] = {
        "system": place.system,
        "area": place.area,
        "seen_ms": queries.now_ms(world),
        "skill": world.get(other, Decker).hacking,
        "phase_ms": hardware.phase_ms(world, other),
        "gone": False,
        **fields,
    }
    if before := of(world, observer, other):
        _replace(world, observer, before, evolve(before, **seen))
    else:
        world.put(observer, Contacts((*world.get(observer, Contacts).known, Contact(other, **seen))))


def see(world: World, observer: Entity, other: Entity, **fields: Any) -> None:
    before = of(world, observer, other)
    programs = (*(before.programs if before else ()), *queries.in_memory(world, other), *fields.pop("programs", ()))
    glimpse(world, observer, other, in_sight=True, programs=tuple(dict.fromkeys(programs)), **fields)


def onlookers(world: World, decker: Entity) -> list[Entity]:
    return [other for other, _ in world.each(Place) if is_in_sight(world, other, decker)]


def announce(turn: Turn, decker: Entity, kind: str, /, **facts: str | int) -> None:
    """Tells of a decker, to those who have him in sight."""
    for observer in onlookers(turn.world, decker):
        turn.tell(observer, kind, who=sides.name_of(turn.world, decker), **facts)


def lose_touch(world: World, decker: Entity) -> None:
    """Updates contacts when a decker leaves the net. Only those who had him in sight learn that he has gone."""
    for observer in onlookers(world, decker):
        amend(world, observer, decker, in_sight=False, close=False, gone=True)
    for other, _ in world.each(Contacts):
        amend(world, other, decker, chasing=False)
        amend(world, decker, other, in_sight=False, close=False, chasing=False)


def end_truce(world: World, attacker: Entity, victim: Entity) -> None:
    """Ends any truce. The victim must know of the attacker already."""
    amend(world, victim, attacker, grudge=True, hails=False, hailed=False)
    amend(world, attacker, victim, hails=False, hailed=False)
