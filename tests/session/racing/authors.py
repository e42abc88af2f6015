"""A quick stand-in for the process that works out medals."""

from functools import cache

from netrunner.ai.bots.playing import play_out
from netrunner.ai.run import new_run
from netrunner.ai.solver.guides import plain_expert
from netrunner.session.racing import authors, gauntlet


@cache
def experts_route(code):
    options, run, total_ms, actions = code.options, None, 0, ()
    for net in range(options.nets):
        start = gauntlet.next_run(options.of_net(net), run) if run else new_run(options)
        played = play_out(start, plain_expert(), max_decisions=200, with_events=False)
        if played.result != "won":
            return authors.Route(None, ())
        run, total_ms, actions = played.run, total_ms + played.run.outcome.ranked_ms, actions + played.actions
    return authors.Route(total_ms, actions)


def set_by_the_expert(work):
    work.route = experts_route(work.code)
    time_ms = work.route.ranked_ms or 1000
    work.field = time_ms, 2 * time_ms, 3 * time_ms, authors.NO_FINISH
    authors.keep_route(work.code, work.route)
    authors.keep_field(work.code, work.field)
