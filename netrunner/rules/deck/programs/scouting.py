"""Programs that find things out: Recon and Tracker."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Note
from netrunner.rules import queries
from netrunner.rules.deck import arsenal
from netrunner.rules.deck.components import Copy
from netrunner.rules.deck.launching import launch, strike, strike_offer
from netrunner.rules.ice.components import Fake, Ice
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.net.components import Place, System
from netrunner.rules.opponents import contacts, riding, sides
from netrunner.rules.opponents.components import Home
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, ProgramEffect
from netrunner.rules.turns.turn import Turn, shown_odds


def _recon_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    if _can_scout(context.dossier, copy):
        yield _scouting(context, copy, context.dossier, None)
    for _, known in context.neighbours:
        if _can_scout(known, copy) and context.wants(context.name_of(known.system)):
            yield _scouting(context, copy, known, None if context.can_route else Note("no-route"))
    for piece in context.dossier.ice:
        if not piece.studied and context.wants(piece.name):
            yield strike_offer(context, copy, piece)


def _land_recon(turn: Turn, task: Task) -> None:
    world = turn.world
    assert task.attempt is not None
    riding.check_for_riders(turn, task.actor)
    if not world.has(task.subject, Ice):
        count = sight.scout(turn, task.actor, task.subject, task.attempt)
        turn.tell(
            sides.principal(world, task.actor), "scouted", system=world.get(task.subject, System).name, count=count
        )
        return
    throw = strike(turn, task, "study")
    if throw and throw.success:
        dossiers.sight(world, task.actor, task.subject, mapped=True, studied=True)
        if world.has(task.subject, Fake):
            dossiers.unmask(turn, task.subject)
        if queries.does(world, task.subject, "masks-ice"):
            sight.second_look(turn, task.actor, task.system)
        turn.cue(task.actor, "studies", task.subject)


def _can_scout(known: Dossier, copy: Copy) -> bool:
    """A system can be scouted once, and again with a better copy of Recon."""
    return not known.scouted or 0 < known.scouted_at < copy.skill


def _scouting(context: ActionContext, copy: Copy, known: Dossier, blocked: Note | None) -> Offer:
    name = context.world.get(known.system, System).name
    offer = launch(context, copy, "system", known.system, name, context.attempt(copy.skill), blocked=blocked)
    assert offer.attempt is not None
    # How much it finds rests on how much there is, and on any Mask.
    percent = round(100 * shown_odds(context.world, offer.attempt))
    return evolve(offer, odds_known=False, notes=(Note("each-piece", amount=percent),))


def _tracker_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    if context.dossier.staff or not context.at_home:
        attempt = context.retried(context.attempt(copy.skill), copy.program, context.here)
        offer = launch(context, copy, "deck", context.here, attempt=attempt, odds_known=False)
        assert offer.attempt is not None
        yield evolve(offer, notes=(Note("any-trail", amount=round(100 * shown_odds(context.world, offer.attempt))),))


def _land_tracker(turn: Turn, task: Task) -> None:
    """Rolled in secret, so that a miss and an empty system look alike."""
    world = turn.world
    assert task.attempt is not None
    for other in _trails(world, task.actor, task.system):
        stealth = arsenal.raised(world, other, "hides")
        attempt = evolve(task.attempt, against=attempts.own(world, other, stealth.skill).total if stealth else None)
        if turn.throw(task.actor, "tracker", other, attempt).success:
            _follow(turn, task, other)
            return
    turn.count_miss(task.actor, task.program, task.system)
    turn.tell(task.actor, "no-trail")


def _trails(world: World, decker: Entity, system: Entity) -> list[Entity]:
    """The intruders who have been here, and are not at home."""
    abroad = (each for each, place in sides.strangers(world, decker) if not world.has(place.system, Home))
    known = ((each, dossiers.find_dossier(world, each, system)) for each in abroad if sides.is_intruder(world, each))
    return [each for each, dossier in known if dossier and dossier.visited]


def _follow(turn: Turn, task: Task, other: Entity) -> None:
    world, there = turn.world, turn.world.get(other, Place).system
    contacts.see(world, task.actor, other, tracked_ms=turn.now_ms + content.fights().tracked_ms)
    if sides.kind_of(world, task.actor).roams == "net":
        dossiers.tell_of(turn, task.actor, dossiers.chart_way(world, task.actor, task.system, there))
    turn.tell(task.actor, "trail-found", who=sides.name_of(world, other), system=queries.name_of(world, there))
    if contacts.is_in_sight(world, other, task.actor):
        turn.tell(other, "tracked", who=sides.name_of(world, task.actor), in_ms=content.fights().tracked_ms)


EFFECTS = {"recon": ProgramEffect(_recon_offers, _land_recon), "tracker": ProgramEffect(_tracker_offers, _land_tracker)}
