"""Time: taking an action, then running timers until it is somebody's turn."""

from collections.abc import Callable

from netrunner import content
from netrunner.ecs import ROOT, Entity
from netrunner.engine import actions, chains, ice, jobs, strain
from netrunner.engine.components import Chain, Clock, Ending, Launch, Task, Timer
from netrunner.engine.ice import codewall
from netrunner.engine.rule import Offer
from netrunner.engine.systems import (
    briefing,
    contracts,
    damage,
    dropped,
    ending,
    evidence,
    exits,
    footholds,
    harm,
    keepers,
    line,
    loose,
    orders,
    outages,
    presence,
    regeneration,
    traces,
)
from netrunner.engine.turn import Turn
from netrunner.engine.verbs import run

_HANDLERS: dict[str, Callable[[Turn, Timer], None]] = {
    "order": orders.carry_out,
    "reboot": outages.reboot,
    "corrode": damage.corrode_through,
    "ask": damage.give_up_asking,
    "inspect": regeneration.inspect,
    "rebuild": regeneration.rebuild,
    "lapse": codewall.lapse,
    "trace": traces.advance,
    "arrive": keepers.arrive,
    "jack-in": contracts.jack_in,
    "fade": exits.fade,
    "surge": harm.surge,
    "fuse": harm.blow_fuse,
    "expire": run.expire,
    "dissolve": dropped.dissolve,
    "capture": footholds.capture,
    "job": jobs.tick,
    "audit": evidence.audit,
    "raid": ending.raid,
    "window": ending.close_window,
}


def take(turn: Turn, decker: Entity, chosen: list[Offer]) -> None:
    if len(chosen) > 1:
        chains.begin(turn, decker, chosen)
    else:
        line.give_turn(turn, decker, actions.start(turn, decker, chosen[0]))
        if content.rules().paces[chosen[0].action.pace].strains:
            strain.count(turn, decker)


def advance(turn: Turn) -> Entity | None:
    """Returns whose turn it is, or None when the run has ended."""
    world = turn.world
    while not world.has(ROOT, Ending):
        key, timer = min(world.each(Timer), key=lambda entry: (entry[1].due_ms, entry[1].rank))
        task, chain, launch = world.find(key, Task), world.find(key, Chain), world.find(key, Launch)
        turn.drop(key)
        world.put(ROOT, Clock(timer.due_ms))
        if timer.kind == "turn":
            harm.before_turn(turn, timer.subject)
            loose.tidy(turn)
            presence.glance(turn, timer.subject)
            briefing.see_through(turn)
            return timer.subject
        if task:
            actions.VERBS[task.action.verb].land(turn, task)
        elif chain:
            chains.land(turn, timer.subject, chain)
        elif launch:
            ice.land(turn, timer.subject, launch)
        else:
            _HANDLERS[timer.kind](turn, timer)
    return None
