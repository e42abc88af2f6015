"""Up to three actions in one Phase, each behind a Hacking check."""

from attrs import evolve

from netrunner import content
from netrunner.core.dice import Attempt
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.actions import Note
from netrunner.rules.deck import hardware
from netrunner.rules.deck.components import Deck, Decker
from netrunner.rules.detection import schedule
from netrunner.rules.jobs.components import Ending
from netrunner.rules.net import movement
from netrunner.rules.turns import actions, attempts, tasks
from netrunner.rules.turns.components import Chain, Foreseen
from netrunner.rules.turns.offers import ActionContext, Offer
from netrunner.rules.turns.turn import DEFENCE, Turn

_WAITING = ("wait", "tailgate")
"""These verbs end at a fixed time, so they cannot be chained."""


def check(world: World, decker: Entity, place: int) -> Attempt:
    """The Hacking check for the action at `place`, counted from 0. Each core frees one action of the penalty."""
    penalty = max(0, place + 1 - world.get(decker, Deck).cores) * content.rules().chain_penalty
    relief = content.gear().rigs[world.get(decker, Deck).rig].chain_relief
    attempt = attempts.own(world, decker, world.get(decker, Decker).hacking)
    return attempt.plus("chain", penalty).plus("relief", min(relief, -penalty))


def noise_ms(world: World, decker: Entity, place: int) -> int:
    """Each core runs one link in silence."""
    return schedule.noise_ms(world, decker, "chain") if place >= world.get(decker, Deck).cores else 0


def cannot_follow(earlier: list[Offer], offer: Offer) -> Note | None:
    """Why an action cannot join a chain, whatever the state of the net."""
    if len(earlier) >= content.rules().chain_length:
        return Note("chain-long", amount=content.rules().chain_length)
    for each in (*earlier, offer):
        if each.time_ms == 0 or each.action.verb in _WAITING:
            return Note("chain-idle", each.action.text)
    for each in earlier:
        if each.action.verb == offer.action.verb == "go":
            return Note("chain-moves")
        if each.action == offer.action or (each.action.program and each.action.program == offer.action.program):
            return Note("chain-twice", each.action.program or each.action.text)
        if each.slow:
            return Note("chain-slow", each.action.text)
    return None


def as_next_link(earlier: list[Offer], offers: list[Offer]) -> list[Offer]:
    """What blocks an action now need not block it later in a chain, so that becomes a warning."""
    return [
        evolve(
            offer,
            blocked=cannot_follow(earlier, offer),
            notes=(offer.blocked, *offer.notes) if offer.blocked else offer.notes,
        )
        for offer in offers
    ]


def foreseen(world: World, decker: Entity, offer: Offer) -> World:
    """A copy of the world with the decker moved as `offer` would move him, for choosing the next link."""
    if offer.action.verb != "go":
        return world
    ahead = world.copy()
    if offer.about == "system":
        movement.stand_in(ahead, decker, offer.subject)
        ahead.put(decker, Foreseen())
    else:
        movement.stand_at(ahead, decker, offer.action.target or "")
    return ahead


def begin(turn: Turn, decker: Entity, chosen: list[Offer]) -> None:
    phase_ms = hardware.phase_ms(turn.world, decker)
    rank = DEFENCE if any(offer.defensive for offer in chosen) else actions.rank_of(turn.world, decker)
    timer = turn.schedule("chain", decker, phase_ms, rank)
    turn.world.put(timer, Chain(tuple(offer.action for offer in chosen)))


def land(turn: Turn, decker: Entity, chain: Chain) -> None:
    world, held_ms, spent_ms = turn.world, 0, hardware.phase_ms(turn.world, decker)
    for place, action in enumerate(chain.actions):
        if world.has(ROOT, Ending):
            return
        offered = actions.offers_of(ActionContext(world, decker, action.pace, spent_ms), action.verb, action.program)
        offer = next((each for each in offered if each.action == action and not each.blocked), None)
        if offer is None:
            turn.tell(decker, "moot", action=action.text)
            break
        schedule.make_noise(turn, decker, noise_ms(world, decker, place))
        attempt = check(world, decker, place)
        throw = turn.throw(decker, "chain", decker, attempt)
        turn.tell_roll(decker, attempt, throw, mine=True, shown=True, what="chain", action=action.text)
        if not throw.success:
            held_ms = hardware.phase_ms(world, decker)
            break
        # After a move the Phase may be longer; the action still gets the whole of one.
        held_ms = actions.start(turn, decker, offer, spent_ms=hardware.phase_ms(world, decker))
    tasks.give_turn(turn, decker, held_ms)
