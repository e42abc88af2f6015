"""Programs that stop a piece of ice: Corrode, Silence and Crumble."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.protocol.actions import Note
from netrunner.rules import queries
from netrunner.rules.deck.components import Copy
from netrunner.rules.deck.launching import strike, strike_offer, targets, with_damage_warnings
from netrunner.rules.ice import damage, wires
from netrunner.rules.ice.components import Condition
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import System
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, ProgramEffect, WireTrigger
from netrunner.rules.turns.turn import Turn, speed_rank


def _corrode_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    next_miss = queries.misses(context.world, context.actor, "corrode", context.here) + 1
    soonest_ms = 1000 * queries.dice_model(context.world).amount_range(1)[0]
    for piece in targets(context, copy):
        offer = with_damage_warnings(context, strike_offer(context, copy, piece), kills=True, dies_in_ms=soonest_ms)
        if next_miss >= content.rules().corrode_misses_to_alarm:
            trips = WireTrigger("sound", context.here, on_miss=True, launches=True)
            offer = evolve(offer, notes=(Note("miss-trips"), *offer.notes), triggers=(*offer.triggers, trips))
        yield evolve(offer, blocked=Note("corroding")) if piece.corroding else offer


def _land_corrode(turn: Turn, task: Task) -> None:
    world, piece = turn.world, task.subject
    throw = strike(turn, task, "corrode")
    if throw and throw.success:
        # The delay is the point of Corrode: time to leave, and time for Regenerate to notice.
        in_ms = 1000 * turn.roll_amount(task.actor, "corrosion", piece, dice=1)
        dossiers.set_condition(world, piece, evolve(world.get(piece, Condition), corroding=True))
        turn.schedule("corrode", piece, in_ms, speed_rank(world.get(task.system, System).phase_ms, player=True))
        dossiers.announce_of(turn, piece, "corroding", in_ms=in_ms)
        damage.schedule_inspections(turn, task.system)
    elif throw:
        count = turn.count_miss(task.actor, "corrode", task.system)
        if count >= content.rules().corrode_misses_to_alarm and not throw.critical:
            wires.trip_alarms(turn, task.system)


def _silence_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    for alarm in targets(context, copy):
        yield with_damage_warnings(context, strike_offer(context, copy, alarm), kills=False)


def _land_silence(turn: Turn, task: Task) -> None:
    throw = strike(turn, task, "silence")
    if throw and throw.success:
        damage.stop(turn, task.subject, "silenced", concealed=throw.critical)


def _crumble_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    for wall in targets(context, copy):
        yield with_damage_warnings(context, strike_offer(context, copy, wall), kills=True)


def _land_crumble(turn: Turn, task: Task) -> None:
    throw = strike(turn, task, "crumble")
    if throw and throw.success:
        damage.stop(turn, task.subject, "dead")


EFFECTS = {
    "corrode": ProgramEffect(_corrode_offers, _land_corrode),
    "silence": ProgramEffect(_silence_offers, _land_silence),
    "crumble": ProgramEffect(_crumble_offers, _land_crumble),
}
