"""Programs that stay up, such as Shield and Loop, and Misdirection. Other rules check for them by tag."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import Entity
from netrunner.protocol.actions import Note
from netrunner.rules import queries
from netrunner.rules.deck import arsenal, hardware
from netrunner.rules.deck.components import Copy, Loadout
from netrunner.rules.deck.launching import launch, succeeds
from netrunner.rules.detection.components import Misdirecting
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import System
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, ProgramEffect
from netrunner.rules.turns.turn import DEADLINE, Turn, shown_odds


def _stay_up_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    if copy.program not in context.loadout.up and not (content.programs()[copy.program].local and context.at_home):
        yield launch(context, copy, "deck", context.actor)


def _land_stay_up(turn: Turn, task: Task) -> None:
    bring_up(turn, task.actor, task.program)


def bring_up(turn: Turn, decker: Entity, program: str) -> None:
    turn.world.update(decker, Loadout, up=(*turn.world.get(decker, Loadout).up, program))
    turn.tell(decker, "up", program=program)
    if phases := content.programs()[program].lasts_phases:
        turn.schedule("expire", decker, phases * hardware.phase_ms(turn.world, decker), DEADLINE + 1, name=program)


def _loop_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    world = context.world
    known = (each for each in context.dossier.ice if each.measured and each.state == "running")
    bailout = next((each.ice for each in known if queries.does(world, each.ice, "stops-loops")), None)
    for offer in _stay_up_offers(context, copy):
        attempt = attempts.contest(world, context.actor, copy, bailout) if bailout else context.attempt(copy.skill)
        attempt = context.retried(attempt, copy.program, context.here)
        is_sure = bailout is not None or context.dossier.access == "admin"
        guess = () if is_sure else (Note("unless-bailout", amount=round(100 * shown_odds(world, attempt))),)
        notes = (*guess, *context.evidence("miss-evidence"))
        yield evolve(offer, subject=context.here, attempt=attempt, odds_known=is_sure, notes=notes)


def _land_loop(turn: Turn, task: Task) -> None:
    world = turn.world
    copy = arsenal.copy_of(world, task.actor, task.action.program)
    assert task.attempt is not None
    assert copy is not None
    if not task.odds_shown:
        for bailout in queries.running_ice(world, task.system, "stops-loops")[:1]:
            dossiers.expose(world, bailout)
            attempt = evolve(task.attempt, against=queries.ice_skill(world, bailout))
            task = evolve(task, attempt=attempt.plus("age", arsenal.age_edge_on(world, copy.age_months, bailout)))
    if succeeds(turn, task, "loop"):
        _land_stay_up(turn, task)


def _misdirection_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    laid = context.world.find(context.actor, Misdirecting)
    if laid and laid.system == context.here:
        return
    blocked = Note("at-home") if context.at_home else None if context.can_route else Note("no-route")
    notes = (Note("replaces", context.world.get(laid.system, System).name),) if laid else ()
    yield launch(context, copy, "deck", context.here, notes=notes, blocked=blocked)


def _land_misdirection(turn: Turn, task: Task) -> None:
    copy = arsenal.copy_of(turn.world, task.actor, task.action.program)
    assert copy is not None
    lay_trail(turn, task.actor, task.system, copy.skill, copy.age_months)


def lay_trail(turn: Turn, decker: Entity, system: Entity, skill: int, age_months: int = 0) -> None:
    turn.world.put(decker, Misdirecting(system, attempts.own(turn.world, decker, skill).total, age_months))
    turn.tell(decker, "trail-laid", system=turn.world.get(system, System).name)


EFFECTS = {
    "stay_up": ProgramEffect(_stay_up_offers, _land_stay_up),
    "loop": ProgramEffect(_loop_offers, _land_loop),
    "misdirection": ProgramEffect(_misdirection_offers, _land_misdirection),
}
