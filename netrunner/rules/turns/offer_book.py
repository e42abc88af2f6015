"""The offers of one turn, each worked out once, for both the menu and the action that is then taken."""

from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Action
from netrunner.rules.turns import actions
from netrunner.rules.turns.offers import ActionContext, Offer


class OfferBook:
    """It is valid for as long as `world` is not changed."""

    def __init__(self, world: World, actor: Entity, pace: str) -> None:
        self.world, self._actor, self._pace = world, actor, pace
        self._contexts: dict[str | None, ActionContext] = {}
        self._known: dict[tuple[str, str | None, str | None], list[Offer]] = {}

    def of(self, verb: str, program: str | None, target: str | None) -> list[Offer]:
        """The offers of a verb. A program of `run`, or a target, narrows them."""
        key = verb, program, target
        if key not in self._known:
            offers = actions.offers_of(self._context(target), verb, program)
            self._known[key] = [offer for offer in offers if target in (None, offer.action.target)]
        return self._known[key]

    def allows(self, action: Action) -> bool:
        for offer in self.of(*_key(action)):
            if offer.action.program == action.program and offer.action.target == action.target:
                return not offer.blocked
        return False

    def recall(self, action: Action) -> Offer | None:
        """The open offer of exactly this action, if it has been worked out already."""
        for offer in self._known.get(_key(action), ()):
            if offer.action == action and not offer.blocked:
                return offer
        return None

    def _context(self, target: str | None) -> ActionContext:
        if target not in self._contexts:
            aimed = self._context(None).aimed_at(target) if target else None
            self._contexts[target] = aimed or ActionContext(self.world, self._actor, self._pace)
        return self._contexts[target]


def _key(action: Action) -> tuple[str, str | None, str | None]:
    return action.verb, action.program if action.verb == "run" else None, action.target
