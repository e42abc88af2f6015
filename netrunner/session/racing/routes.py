"""Finding the fastest win of a code or a scenario, with the solver's work shared among the cores."""

from collections.abc import Callable
from functools import partial

from netrunner.ai import solver
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import chain_text
from netrunner.session.pool import over_items
from netrunner.session.racing import gauntlet
from netrunner.session.racing.authors import Route

DEFAULT_EFFORT = 150_000
"""In steps. It sets the medals, so a change to it changes them."""


def find_route(
    options: RunOptions,
    effort: int = DEFAULT_EFFORT,
    on_progress: Callable[[float], None] = lambda _share: None,
    jobs: int | None = None,
) -> Route:
    """The same for any number of `jobs`. A gauntlet's nets share the effort, and are solved in turn."""
    run, total_ms, actions = new_run(options), 0, list[str]()
    share = partial(over_items, jobs=jobs, is_urgent=True)
    for net in range(options.nets):
        run = gauntlet.next_run(options.of_net(net), run) if net else run
        report = partial(_report_net, on_progress, net, options.nets)
        if (win := solver.solve(run.state, effort // options.nets, share, report)) is None:
            return Route(None, ())
        for move in win.line:
            run = run.play(*move, with_events=False).run
        total_ms += win.time_ms
        actions += map(chain_text, win.line)
    return Route(total_ms, tuple(actions))


def _report_net(on_progress: Callable[[float], None], net: int, nets: int, share: float) -> None:
    on_progress((net + share) / nets)


def scenario_route(text: str, effort: int = DEFAULT_EFFORT, jobs: int | None = None) -> Route:
    """The best line through a scenario or a drill, with its own gear and dice. Raises BadFileError."""
    return find_route(RunOptions.of_scenario(text), effort, jobs=jobs)
