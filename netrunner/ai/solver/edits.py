"""Small changes to a plan. Each takes the plan from the place of the change onward, and gives a new one."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from netrunner import content
from netrunner.ai.solver import moves
from netrunner.ai.solver.plans import Intent
from netrunner.protocol.actions import Action

Plan: TypeAlias = list[Intent]
Pick: TypeAlias = Callable[[], Action]
"""Picks an action that is legal at the place of the change."""


def _drop(plan: Plan, random: Random, _pick: Pick) -> Plan:
    first, *rest = plan
    if len(first.move) > 1:
        gone = random.randrange(len(first.move))
        return [first._replace(move=first.move[:gone] + first.move[gone + 1 :]), *rest]
    return rest[random.choice((0, 0, 0, 1, 2)) :]


def _swap(plan: Plan, random: Random, _pick: Pick) -> Plan:
    """Brings a later move forward, so that it may run beside others, or puts this one off."""
    far = min(random.choice((1, 1, 2, 3, 5)), len(plan) - 1)
    if random.random() < 0.5:
        return [Intent(plan[far].move), *plan[:far], *plan[far + 1 :]]
    return [*plan[1 : far + 1], Intent(plan[0].move), *plan[far + 1 :]]


def _repace(plan: Plan, random: Random, _pick: Pick) -> Plan:
    for place, intent in enumerate(plan):
        if intent.move[-1].verb == "run":
            move = (*intent.move[:-1], intent.move[-1].at_pace(random.choice(moves.paces())))
            return [*plan[:place], intent._replace(move=move), *plan[place + 1 :]]
    return plan


def _insert(plan: Plan, random: Random, pick: Pick) -> Plan:
    action, first = pick(), plan[0]
    awaited = (moves.same_work(action),) if random.random() < 0.5 else ()
    # The new move takes the place of a wait, where there is one.
    return [
        Intent((action,)),
        first._replace(waits=max(0, first.waits - 1), awaited=first.awaited + awaited),
        *plan[1:],
    ]


def _replace(plan: Plan, random: Random, pick: Pick) -> Plan:
    action, rest = pick(), plan[random.choice((1, 1, 1, 2, 3)) :]
    waiting = [intent._replace(awaited=(*intent.awaited, moves.same_work(action))) for intent in rest[:1]]
    return [plan[0]._replace(move=(action,)), *waiting, *rest[1:]]


def _join(plan: Plan, _random: Random, _pick: Pick) -> Plan:
    return joined(plan)


def joined(plan: Plan) -> Plan:
    """Chains the first move to the next."""
    if len(plan) < 2 or len(plan[0].move + plan[1].move) > content.rules().chain_length:
        return plan
    return [plan[0]._replace(move=plan[0].move + plan[1].move), *plan[2:]]


def _split(plan: Plan, _random: Random, _pick: Pick) -> Plan:
    """Takes the last link off the next chain, and gives it to the move after."""
    for place, intent in enumerate(plan):
        if len(intent.move) > 1:
            rest = [Intent(intent.move[-1:]), *plan[place + 1 :]]
            return [*plan[:place], intent._replace(move=intent.move[:-1]), *joined(rest)]
    return plan


def _retime(plan: Plan, random: Random, _pick: Pick) -> Plan:
    first = plan[0]
    return [first._replace(waits=max(0, first.waits + random.choice((-4, -2, -1, -1, 1, 2, 4))), awaited=()), *plan[1:]]


_WEIGHTS: dict[Callable[[Plan, Random, Pick], Plan], int]
_WEIGHTS = {_drop: 3, _swap: 3, _repace: 2, _insert: 6, _replace: 4, _join: 4, _split: 1, _retime: 1}


def edited(plan: Plan, random: Random, pick: Pick) -> Plan:
    (edit,) = random.choices(list(_WEIGHTS), list(_WEIGHTS.values()))
    return edit(plan, random, pick)


def refitted(plan: Plan, random: Random, fittings: list[Action]) -> Plan:
    """A whole plan, with one fitting of the deck added or taken away."""
    fit, count = (random.choice(fittings),), sum(intent.move[0].verb == "fit" for intent in plan)
    without = [intent for intent in plan if intent.move != fit]
    return without if without != plan else [*plan[:count], Intent(fit), *plan[count:]]
