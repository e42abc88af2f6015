"""Time: taking an action, then running timers until it is somebody's turn."""

from collections.abc import Callable

from netrunner.core.ecs import ROOT, Entity
from netrunner.protocol.actions import WAIT
from netrunner.rules.deck import memory
from netrunner.rules.detection import audits, presence, traces
from netrunner.rules.ice import black_ice, damage, dropped, effects, player_ice
from netrunner.rules.ice.components import Launch
from netrunner.rules.jobs import ending, goals, progress
from netrunner.rules.jobs.components import Ending, Job
from netrunner.rules.net import footholds, outages
from netrunner.rules.opponents import arrivals, exits, keepers, rivals
from netrunner.rules.turns import actions, chains, holding, tasks
from netrunner.rules.turns.components import Chain, Clock, Task, Timer
from netrunner.rules.turns.offers import Offer
from netrunner.rules.turns.turn import Turn

_HANDLERS: dict[str, Callable[[Turn, Timer], None]] = {
    "order": effects.carry_out_order,
    "reboot": outages.reboot,
    "corrode": damage.corrode_through,
    "ask": damage.give_up_asking,
    "inspect": damage.inspect,
    "rebuild": damage.rebuild,
    "lapse": effects.lapse_codewall,
    "trace": traces.advance,
    "arrive": arrivals.arrive,
    "jack-in": rivals.jack_in,
    "fade": exits.fade,
    "surge": black_ice.surge,
    "fuse": black_ice.blow_fuse,
    "expire": memory.expire,
    "dissolve": dropped.dissolve,
    "capture": footholds.capture,
    "job": progress.on_timer,
    "audit": audits.audit,
    "beat": audits.beat,
    "raid": exits.raid,
    "window": ending.close_window,
}


def take(turn: Turn, decker: Entity, chosen: list[Offer]) -> None:
    if chosen[0].action != WAIT:
        holding.stir(turn, decker)
    if len(chosen) > 1:
        chains.begin(turn, decker, chosen)
    else:
        tasks.give_turn(turn, decker, actions.start(turn, decker, chosen[0]))


def advance(turn: Turn) -> Entity | None:
    """Runs timers in order until it is somebody's turn. Returns that decker, or None when the run has ended."""
    world = turn.world
    while not world.has(ROOT, Ending):
        key, timer = min(world.each(Timer), key=lambda entry: (entry[1].due_ms, entry[1].rank))
        if timer.due_ms != turn.now_ms:
            world.put(ROOT, Clock(timer.due_ms))
        if timer.kind == "turn":
            world.remove(key, Timer)
            black_ice.before_turn(turn, timer.subject)
            player_ice.tidy(turn)
            presence.look_from_afar(turn, timer.subject)
            keepers.follow_the_line(world, timer.subject)
            goals.correct_briefing(turn)
            if holding.waits_on(turn, timer.subject):
                continue
            return timer.subject
        task, chain, launch = world.find(key, Task), world.find(key, Chain), world.find(key, Launch)
        turn.drop(key)
        if task:
            actions.VERBS[task.action.verb].land(turn, task)
        elif chain:
            chains.land(turn, timer.subject, chain)
        elif launch:
            effects.land_launch(turn, timer.subject, launch)
        else:
            _HANDLERS[timer.kind](turn, timer)
    turn.interrupt(world.get(ROOT, Job).player)
    return None
