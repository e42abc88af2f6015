"""The expert, forced into one habit or denied one program. In all else it plays as well as it can."""

from collections.abc import Callable
from copy import deepcopy
from typing import TypeAlias

from attrs import evolve

from netrunner import content
from netrunner.ai.bots import expert
from netrunner.ai.bots.expert import escape, goals
from netrunner.ai.planner import routes
from netrunner.ai.planner.context import Blackboard, DecisionContext
from netrunner.ai.run import Run
from netrunner.protocol.actions import WAIT, Action, Move, RefusedError, as_chain
from netrunner.protocol.events import Event
from netrunner.protocol.options import Menu, Option
from netrunner.rules.turns import resolving

Player: TypeAlias = Callable[[Run, tuple[Event, ...]], Move]


def _choose(run: Run, blackboard: Blackboard, menu: Menu | None = None) -> Move:
    return expert.choose(DecisionContext(run.view, menu or run.menu, blackboard))[0]


def corrode_everything() -> Player:
    """Corrode is its one answer to ice. It fetches no key, and climbs only once the login is dead."""
    blackboard = Blackboard()
    blackboard.style = evolve(blackboard.style, key_detour_percent=0)

    def play(run: Run, _news: tuple[Event, ...]) -> Move:
        ctx = DecisionContext(run.view, run.menu)

        def is_another_answer(option: Option) -> bool:
            action = option.action
            if action.verb == "hack":
                return run.view.here.access == "denied"
            is_attack = option.about == "ice" and not content.does(action.program, "corrodes", "scans", "silences")
            return is_attack and ctx.option(ctx.run_action("corrodes", action.target)) is not None

        def as_corrosion(action: Action) -> Action:
            is_silence = action.verb == "run" and content.does(action.program, "silences")
            return evolve(action, program=ctx.program("corrodes")) if is_silence else action

        move = _choose(run, blackboard, run.menu.without(is_another_answer))
        instead = tuple(map(as_corrosion, as_chain(move)))
        return instead if _is_legal(run, instead) else move

    return play


def always_chain() -> Player:
    """Whenever its next two actions can share a Phase, they do. It is told the second, which errs in its favour."""
    blackboard = Blackboard()

    def play(run: Run, _news: tuple[Event, ...]) -> Move:
        nonlocal blackboard
        first = _choose(run, blackboard)
        option = DecisionContext(run.view, run.menu).option(first)
        is_quick = option is not None and first == option.action and 0 < option.time_ms <= run.view.deck.phase_ms
        if first == WAIT or not is_quick:
            return first
        ahead, then = deepcopy(blackboard), run.play(first).run
        if then.outcome or not _is_legal(run, chain := (first, *as_chain(_choose(then, ahead)))):
            return first
        blackboard = ahead
        return chain

    return play


def always_patient() -> Player:
    blackboard = Blackboard()

    def play(run: Run, _news: tuple[Event, ...]) -> Move:
        move = _choose(run, blackboard)
        patient = move.at_pace("patient") if isinstance(move, Action) and move.verb == "run" else None
        return patient if patient and _is_legal(run, patient) else move

    return play


def wait_out_every_audit() -> Player:
    """It never retries at a penalty, nor starts on a gate while the owner's Alert is up."""
    blackboard = Blackboard()

    def play(run: Run, _news: tuple[Event, ...]) -> Move:
        move, doctrine = expert.choose(ctx := DecisionContext(run.view, run.menu, blackboard))
        option = ctx.option(move)
        if doctrine is not goals.pursue or option is None or option.working is None:
            return move
        is_spoilt = dict(option.working.modifiers).get("retry", 0) < 0
        return WAIT if is_spoilt or (ctx.alert and option.about == "ice" and not ctx.inside) else move

    return play


def ignore_every_trace() -> Player:
    """It lays no false trail, and is not shown the Traces."""
    blackboard = Blackboard()

    def play(run: Run, _news: tuple[Event, ...]) -> Move:
        menu = run.menu.without(lambda option: content.does(option.action.program, "misdirects"))
        return expert.choose(DecisionContext(evolve(run.view, traces=()), menu, blackboard))[0]

    return play


def jack_out_and_in() -> Player:
    """Each time that an Alarm sounds or a Trace starts, it drops its whole line and dials in afresh."""
    blackboard, is_leaving, traces = Blackboard(), False, 0

    def play(run: Run, news: tuple[Event, ...]) -> Move:
        nonlocal is_leaving, traces
        view = run.view
        is_noticed = len(view.traces) > traces or any(event.kind == "alarm" for event in news)
        is_leaving = (is_leaving or is_noticed) and len(view.line) > 1 and not view.job.done and not view.located
        traces, ctx = len(view.traces), DecisionContext(view, run.menu, blackboard)
        move, doctrine = expert.choose(ctx)
        is_urgent = view.snared or doctrine is escape.beat_the_deadline
        return routes.step_back(ctx) if is_leaving and not is_urgent else move

    return play


HABITS: dict[str, Callable[[], Player]] = {
    "Corrode everything": corrode_everything,
    "Always chain": always_chain,
    "Always patient": always_patient,
    "Wait out every audit": wait_out_every_audit,
    "Ignore every trace": ignore_every_trace,
    "Jack out and in": jack_out_and_in,
}


def denied(program: str) -> Player:
    """It finds the program gone when it first reaches for it, so a run that never does is the expert's own."""
    blackboard, has_reached = Blackboard(), False

    def play(run: Run, _news: tuple[Event, ...]) -> Move:
        nonlocal has_reached
        if not has_reached:
            move = _choose(run, blackboard)
            has_reached = any(action.verb == "run" and action.program == program for action in as_chain(move))
            if not has_reached:
                return move
        return _choose(run, blackboard, run.menu.without(lambda option: option.action.program == program))

    return play


def fitted(gear: str) -> Player:
    """Where that is not on offer, it plays as usual."""
    blackboard, tables = Blackboard(), content.gear()
    alternatives = tables.rigs if gear in tables.rigs else tables.connections

    def play(run: Run, _news: tuple[Event, ...]) -> Move:
        if fit := DecisionContext(run.view, run.menu).can_do("fit", gear):
            return fit
        if gear not in (run.view.deck.rig, run.view.deck.connection):
            return _choose(run, blackboard)
        menu = run.menu.without(lambda each: each.action.verb == "fit" and each.action.target in alternatives)
        return _choose(run, blackboard, menu)

    return play


def _is_legal(run: Run, move: Move) -> bool:
    try:
        resolving.resolve(run.world, run.state.player, as_chain(move))
    except RefusedError:
        return False
    return True
