"""Which roll an action would make, found by landing it in a copy of the world. Nothing here changes a run."""

from attrs import frozen

from netrunner.core.dice import Attempt, Throw
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Action
from netrunner.rules import queries
from netrunner.rules.net.components import Place
from netrunner.rules.turns import actions, signals
from netrunner.rules.turns.components import Task, Tries
from netrunner.rules.turns.offers import ActionContext
from netrunner.rules.turns.turn import Turn


@frozen
class ComingRoll:
    actor: Entity
    effect: str
    target: Entity
    attempt: Attempt

    def key(self, world: World) -> str:
        """With the seed and the actor, this fixes the dice: the effect and its target, and the tries before it."""
        tried = queries.try_key(world, self.effect, self.target)
        return f"{tried}#{_tries(world, self.actor).get(tried, 0)}"

    def throw(self, world: World, bonus: int = 0) -> Throw:
        """How it will land. A player must never be shown this."""
        return signals.new_turn(world).throw(self.actor, self.effect, self.target, self.attempt.plus("", bonus))


def _tries(world: World, actor: Entity) -> dict[str, int]:
    return (world.find(actor, Tries) or Tries()).resolved


def rolls_between(before: World, after: World, actor: Entity) -> dict[str, list[str]]:
    """The keys of the rolls that an actor has made from one world to the other, by effect."""
    earlier, made = _tries(before, actor), dict[str, list[str]]()
    for tried, count in _tries(after, actor).items():
        for number in range(earlier.get(tried, 0), count):
            made.setdefault(tried.partition(">")[0], []).append(f"{tried}#{number}")
    return made


class _RolledError(Exception):
    def __init__(self, roll: ComingRoll) -> None:
        self.roll = roll


class _DryTurn(Turn):
    """Stops at the first roll."""

    def throw(self, actor: Entity, effect: str, target: Entity, attempt: Attempt) -> Throw:
        raise _RolledError(ComingRoll(actor, effect, target, attempt))


def coming_roll(world: World, actor: Entity, action: Action) -> ComingRoll | None:
    """None for an action that is not on offer or makes no roll of its own. It may be blocked for now."""
    context = ActionContext(world, actor, action.pace).aimed_at(action.target)
    offer = next(
        (each for each in actions.offers_of(context, action.verb, action.program) if each.action == action), None
    )
    if offer is None or offer.attempt is None:
        return None
    task = Task(actor, action, world.get(actor, Place).system, offer.subject, queries.now_ms(world), offer.attempt)
    try:
        actions.VERBS[action.verb].land(_DryTurn(world.copy(), lambda *_: None, lambda *_: None), task)
    except _RolledError as rolled:
        return rolled.roll if rolled.roll.actor == actor else None
    return None
