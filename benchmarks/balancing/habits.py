"""The expert, forced into one habit or denied one program. In all else it plays as well as it can."""

from collections.abc import Callable
from copy import deepcopy
from typing import TypeAlias

from attrs import evolve

from netrunner import content
from netrunner.ai.bots import expert
from netrunner.ai.bots.expert import getaway, goals
from netrunner.ai.planner import routes
from netrunner.ai.planner.situation import WAIT, Notebook, Situation
from netrunner.ai.run import Run
from netrunner.core.ecs import ROOT
from netrunner.protocol.actions import RefusedError
from netrunner.protocol.events import Event
from netrunner.protocol.options import Menu, Option
from netrunner.rules.jobs.components import Job
from netrunner.rules.turns import resolving

Player: TypeAlias = Callable[[Run, tuple[Event, ...]], str]


def _choose(run: Run, notebook: Notebook, menu: Menu | None = None) -> str:
    return expert.choose(Situation(run.view, menu or run.menu, notebook))[0]


def corrode_everything() -> Player:
    """Corrode is its one answer to ice. It fetches no key, and climbs only once the login is dead."""
    notebook = Notebook()
    notebook.style = evolve(notebook.style, errand_percent=0)

    def play(run: Run, _news: tuple[Event, ...]) -> str:
        def is_another_answer(option: Option) -> bool:
            action = option.action
            if action.verb == "hack":
                return run.view.here.access == "denied"
            is_attack = option.about == "ice" and action.program not in ("corrode", "recon", "silence")
            return is_attack and run.menu.named(f"run corrode {action.target}") is not None

        text = _choose(run, notebook, run.menu.without(is_another_answer))
        instead = text.replace("run silence", "run corrode")
        return instead if _is_legal(run, instead) else text

    return play


def always_chain() -> Player:
    """Whenever its next two actions can share a Phase, they do. It is told the second, which errs in its favour."""
    notebook = Notebook()

    def play(run: Run, _news: tuple[Event, ...]) -> str:
        nonlocal notebook
        first = _choose(run, notebook)
        option = run.menu.named(first)
        if option is None or first == WAIT or not 0 < option.time_ms <= run.view.deck.phase_ms:
            return first
        ahead, then = deepcopy(notebook), run.act(first).run
        if then.outcome or not _is_legal(run, chain := f"{first} + {_choose(then, ahead)}"):
            return first
        notebook = ahead
        return chain

    return play


def always_patient() -> Player:
    notebook = Notebook()

    def play(run: Run, _news: tuple[Event, ...]) -> str:
        text = _choose(run, notebook)
        option = Situation(run.view, run.menu).listed(text) if text.startswith("run ") else None
        return f"{option.text} patient" if option and _is_legal(run, f"{option.text} patient") else text

    return play


def wait_out_every_audit() -> Player:
    """It never retries at a penalty, nor starts on a gate while the owner's Alert is up."""
    notebook = Notebook()

    def play(run: Run, _news: tuple[Event, ...]) -> str:
        text, doctrine = expert.choose(now := Situation(run.view, run.menu, notebook))
        option = now.listed(text)
        if doctrine is not goals.pursue or option is None or option.working is None:
            return text
        is_spoilt = dict(option.working.modifiers).get("retry", 0) < 0
        return WAIT if is_spoilt or (now.alert and option.about == "ice" and not now.inside) else text

    return play


def ignore_every_trace() -> Player:
    """It lays no false trail, and is not shown the Traces."""
    notebook = Notebook()

    def play(run: Run, _news: tuple[Event, ...]) -> str:
        menu = run.menu.without(lambda option: option.action.program == "misdirection")
        return expert.choose(Situation(evolve(run.view, traces=()), menu, notebook))[0]

    return play


def jack_out_and_in() -> Player:
    """Each time that an Alarm sounds or a Trace starts, it drops its whole line and dials in afresh."""
    notebook, is_leaving, traces = Notebook(), False, 0

    def play(run: Run, news: tuple[Event, ...]) -> str:
        nonlocal is_leaving, traces
        view = run.view
        is_noticed = len(view.traces) > traces or any(event.kind == "alarm" for event in news)
        is_leaving = (is_leaving or is_noticed) and len(view.line) > 1 and not view.job.done and not view.located
        traces, now = len(view.traces), Situation(view, run.menu, notebook)
        text, doctrine = expert.choose(now)
        is_urgent = view.snared or doctrine is getaway.beat_the_deadline
        return routes.step_back(now) if is_leaving and not is_urgent else text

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
    notebook, has_reached = Notebook(), False

    def play(run: Run, _news: tuple[Event, ...]) -> str:
        nonlocal has_reached
        if not has_reached:
            text = _choose(run, notebook)
            has_reached = any(link.split()[:2] == ["run", program] for link in text.split(" + "))
            if not has_reached:
                return text
        return _choose(run, notebook, run.menu.without(lambda option: option.action.program == program))

    return play


def fitted(gear: str) -> Player:
    """Where that is not on offer, it plays as usual."""
    notebook, rivals = Notebook(), content.gear().rigs if gear in content.gear().rigs else content.gear().connections

    def play(run: Run, _news: tuple[Event, ...]) -> str:
        if Situation(run.view, run.menu).can(f"fit {gear}"):
            return f"fit {gear}"
        if gear not in (run.view.deck.rig, run.view.deck.connection):
            return _choose(run, notebook)
        return _choose(
            run, notebook, run.menu.without(lambda each: each.action.verb == "fit" and each.action.target in rivals)
        )

    return play


def _is_legal(run: Run, text: str) -> bool:
    try:
        resolving.choose(run.world, run.world.get(ROOT, Job).player, text)
    except RefusedError:
        return False
    return True
