"""Finds the offer that an action names, or the reason why it cannot be taken."""

from collections.abc import Sequence

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import WAIT, Action, Note, RefusedError
from netrunner.rules import queries
from netrunner.rules.deck import arsenal
from netrunner.rules.turns import actions, chains
from netrunner.rules.turns.offers import ActionContext, Offer


def resolve(world: World, actor: Entity, chain: Sequence[Action]) -> list[Offer]:
    """An offer for each action. Later ones may be blocked now, since earlier ones can clear the way."""
    if len(chain) == 1 and chain[0] == WAIT:
        # Half of all actions are waits, and a wait needs no context.
        return [actions.wait_offer(world, actor)]
    chosen: list[Offer] = []
    for action in chain:
        if action.verb not in actions.VERBS:
            raise RefusedError("invalid", Note("no-verb", action.verb))
        if action.pace not in content.rules().paces:
            raise RefusedError("invalid", Note("extra-word", action.pace))
        if chosen:
            world = chains.foreseen(world, actor, chosen[-1])
        if action.verb == "go" and any(earlier.action.verb == "go" for earlier in chosen):
            raise RefusedError("illegal", Note("chain-moves"))
        offer = _match(ActionContext(world, actor, action.pace), action)
        reason = chains.cannot_follow(chosen, offer) if chosen else offer.blocked
        if reason:
            raise RefusedError("illegal", reason)
        chosen.append(offer)
    return chosen


def _match(context: ActionContext, action: Action) -> Offer:
    aimed = actions.offers_of(context.aimed_at(action.target), action.verb, action.program) if action.target else ()
    if exact := next((offer for offer in aimed if offer.action == action), None):
        return exact
    offered = actions.offers_of(context, action.verb, action.program)
    kin = [offer for offer in offered if offer.action.program == action.program]
    open_now = [offer for offer in kin if not offer.blocked]
    if action.target is None:
        matches = [offer for offer in kin if offer.action.target is None] or open_now or kin[:1]
    else:
        matches = [offer for offer in kin if offer.action.target == action.target]
    if len(matches) > 1:
        raise RefusedError("ambiguous", Note("which"), tuple(offer.action.text for offer in matches))
    if not matches:
        raise RefusedError("illegal", _why_not(context, action), tuple(offer.action.text for offer in open_now))
    if matches[0].action.pace != action.pace:
        raise RefusedError("illegal", Note("no-pace", action.program or ""))
    return matches[0]


def _why_not(context: ActionContext, action: Action) -> Note:
    """The reason for a refusal. A hidden target gets the same reason as one that does not exist."""
    if action.verb == "run" and not arsenal.copy_of(context.world, context.actor, action.program):
        return Note("not-loaded", action.program or "")
    if action.verb == "run" and action.program in context.loadout.up:
        return Note("running", action.program or "")
    if action.verb not in actions.verbs_of(context.world, context.actor):
        return Note("later-tier", action.verb, content.rules().verb_tiers[action.verb])
    needs_admin = action.verb == "run" and content.programs()[action.program or ""].admin_only
    if (needs_admin or actions.VERBS[action.verb].admin_only) and context.dossier.access != "admin":
        return Note("needs-access", "admin")
    if action.verb == "load" and queries.now_ms(context.world):
        return Note("not-carried", action.program or "")
    if action.verb in ("unload", "raise", "fit") and queries.now_ms(context.world):
        return Note("jacked-in")
    return Note("no-target" if action.target else "nothing-to-do", Action(action.verb, action.program).text)
