"""Programs that leave something behind: dropped ice, and drones."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from netrunner import content
from netrunner.protocol.actions import Note
from netrunner.protocol.routes import can_dial_from
from netrunner.protocol.view import FLOOR
from netrunner.rules import queries
from netrunner.rules.deck import arsenal
from netrunner.rules.deck.components import Copy
from netrunner.rules.deck.launching import launch
from netrunner.rules.files import cargo
from netrunner.rules.files.cargo import destinations, terms_of_delivery
from netrunner.rules.files.components import Haul
from netrunner.rules.ice import dropped
from netrunner.rules.ice.components import Dropped, Gate
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net import access
from netrunner.rules.net.components import Place
from netrunner.rules.opponents import drones, sides
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, ProgramEffect, fizzle
from netrunner.rules.turns.turn import Turn


def _drop_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    where = content.programs()[copy.program].drops
    if not context.can_route or (context.came_from is None and not context.dossier.staff):
        return
    replaces = dropped.replaced(context.world, context.actor, copy.program)
    if where == "line" and context.came_from is not None:
        link = queries.link_between(context.world, context.here, context.came_from)
        blocked = None if can_dial_from(context.area) else Note("elsewhere", FLOOR)
        notes = (Note("toward", context.name_of(context.came_from)), *replaces)
        yield launch(context, copy, "deck", link, notes=notes, blocked=blocked)
    elif where == "area" or (where == "door" and not can_dial_from(context.area)):
        yield launch(context, copy, "deck", context.here, notes=replaces)


def _land_drop(turn: Turn, task: Task) -> None:
    world, copy = turn.world, arsenal.copy_of(turn.world, task.actor, task.action.program)
    assert copy is not None
    skill, area = attempts.own(world, task.actor, copy.skill).total, world.get(task.actor, Place).area
    link = None if task.subject == task.system else task.subject
    dropped.leave(turn, Dropped(task.actor, copy.program, skill, task.system, area, link))
    turn.tell(task.actor, "dropped", what=content.programs()[copy.program].drops or "", program=copy.program, area=area)


def _drone_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    world, out = context.world, drones.find(context.world, context.actor, copy.program)
    is_out = out is not None and world.has(out, Place)
    for offer in _drone_orders(context, copy):
        shut_in = None if context.can_route else Note("no-route")
        yield evolve(offer, blocked=Note("running", copy.program) if is_out else shut_in or offer.blocked)


def _land_drone(turn: Turn, task: Task) -> None:
    world, copy = turn.world, arsenal.copy_of(turn.world, task.actor, task.action.program)
    if copy is None:
        fizzle(turn, task)
        return
    drone = drones.launch(turn, task.actor, copy, task.target)
    if content.does(copy.program, "carries-cargo"):
        goods, held = cargo.bound_for(world, task.actor, task.subject), world.get(task.actor, Haul).cargo
        world.update(task.actor, Haul, cargo=tuple(each for each in held if each not in goods))
        world.update(drone, Haul, cargo=tuple(goods))
    turn.tell(task.actor, "drone-out", who=sides.name_of(world, drone))


def _nearby(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    for area in () if context.foreseen else context.system.areas:
        if area != context.area:
            bar = access.known_bar(context.world, context.dossier, Gate(area=area))
            yield launch(context, copy, "area", context.here, area, blocked=Note("barred", bar.name) if bar else None)
    for _, known in context.neighbours:
        if dossiers.routes(context.world, known) and known.system != context.line[0]:
            yield launch(context, copy, "system", known.system, context.name_of(known.system))


def _to_a_fence(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    for system, blocked in destinations(context):
        notes = (*terms_of_delivery(context, system), Note("lost-if-caught"))
        yield launch(context, copy, "system", system, context.name_of(system), notes=notes, blocked=blocked)


def _drone_orders(context: ActionContext, copy: Copy) -> Iterable[Offer]:
    if content.does(copy.program, "lures"):
        return _nearby(context, copy)
    if content.does(copy.program, "carries-cargo"):
        return _to_a_fence(context, copy)
    return [launch(context, copy, "deck", context.here)]


EFFECTS = {"drop": ProgramEffect(_drop_offers, _land_drop), "drone": ProgramEffect(_drone_offers, _land_drone)}
