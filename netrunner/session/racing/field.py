"""A field of varied bots, whose times on a code give a result its percentile with no server."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice
from typing import TypeAlias

from netrunner.ai.bots import expert, novice
from netrunner.ai.bots.playing import play_through
from netrunner.ai.run import Run, new_run
from netrunner.ai.solver import guides
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import Move
from netrunner.protocol.events import Event
from netrunner.session.racing import gauntlet
from netrunner.session.racing.authors import NO_FINISH

Ask: TypeAlias = Callable[[Run, tuple[Event, ...]], Move | str]

_RASH_MOVES = (0, 2, 4, 7, 11, 16, 24, 1000)
_WANDERERS, _LEARNERS = 16, 16
_MOST_DECISIONS = 400


def field_times(options: RunOptions, route: Sequence[str]) -> Iterator[int]:
    """Each bot's ranked time. Some start rashly, some choose their way by whim, and some know the route's start."""
    for moves in _RASH_MOVES:
        yield ranked_time(options, partial(rash_starter, moves))
    for number in range(_WANDERERS):
        yield ranked_time(options, partial(_wanderer, number))
    for number in range(1, _LEARNERS + 1):
        known = islice(route, len(route) * number // (_LEARNERS + 1))
        yield ranked_time(options, partial(_learner, known))


def ranked_time(options: RunOptions, player: Callable[[], Ask]) -> int:
    """`player` is called for each net."""
    run, total_ms = None, 0
    for net in range(options.nets):
        start = gauntlet.next_run(options.of_net(net), run) if run else new_run(options)
        run = play_through(start, player(), _MOST_DECISIONS, with_events=False).run
        if run.outcome is None or run.outcome.ranked_ms is None:
            return NO_FINISH
        total_ms += run.outcome.ranked_ms
    return total_ms


def rash_starter(moves: int) -> Ask:
    """The novice plays so many moves, and the expert the rest."""
    first, then, turns = novice.bot(""), expert.bot(""), count()
    return lambda run, _news: (first if next(turns) < moves else then)(run.view, run.menu)


def _wanderer(number: int) -> Ask:
    play = guides.whimsical_expert(number, keeps_its_gear=False)
    return lambda run, _news: play(run.view, run.menu)


def _learner(known: Iterator[str]) -> Ask:
    play = guides.plain_expert()
    return lambda run, _news: next(known, None) or play(run.view, run.menu)
