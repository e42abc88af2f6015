"""One worker's round: what he is given, and what he reports. Both can be sent between processes."""

from collections.abc import Iterable
from itertools import takewhile

from attrs import field, frozen

from netrunner.ai.bots import expert
from netrunner.ai.bots.playing import Play, play_out
from netrunner.ai.run import Run
from netrunner.ai.solver import guides, loadout
from netrunner.ai.solver.search import Search
from netrunner.ai.solver.tree import Line, Node, Tree
from netrunner.core.ecs import World
from netrunner.protocol.actions import EDITS
from netrunner.rules import notation
from netrunner.rules.state import State

_LEADERS_PASSED_ON, _MOST_DECISIONS, _REAL_POLISH = 12, 400, 50
_EXPERTS, _COACHES = 3, 12


@frozen(order=True)
class Win:
    """With a real deck."""

    time_ms: int
    moves: int
    line: Line = field(order=False)

    @classmethod
    def of(cls, node: Node) -> "Win":
        return cls(*node.rank, node.line())


@frozen
class Temper:
    """Each is in percent."""

    caution: int
    """The price of noise and alarm, against time."""
    scouting: int
    """The share of his steps in which bots play whole runs."""
    polish: int
    """The share in which he edits the best win."""


@frozen
class Assignment:
    world: World
    number: int
    """Counted over all rounds. It seeds the worker's choices."""
    steps: int
    temper: Temper
    lines: tuple[Line, ...]
    """What the last round found."""
    real_win: Win | None
    """If there is one, he goes on from that alone, with its deck."""


@frozen
class Report:
    lines: tuple[Line, ...]
    win: Win | None
    is_exact: bool = True
    """Whether his best line does with a real deck what it did in the search."""


def bots_win(start: State) -> Win | None:
    """With a real deck, so that the solver never does worse than the expert. A first win is the dearest to find."""
    experts = expert.bot(""), *(guides.whimsical_expert(each, keeps_its_gear=False) for each in range(_EXPERTS))
    return _best_of(start, experts) or _best_of(start, map(guides.whimsical_coach, range(_COACHES)))


def _best_of(start: State, bots: Iterable[Play]) -> Win | None:
    tree, runs = Tree(start), (play_out(Run(start), bot, _MOST_DECISIONS, with_events=False) for bot in bots)
    ends = (tree.replay(tuple(map(notation.parse, run.actions))) for run in runs if run.result == "won")
    return min(map(Win.of, ends), default=None)


def work(task: Assignment) -> Report:
    start = State(task.world)
    if task.real_win:
        line = task.real_win.line
        search = _searched(start, task, tuple(takewhile(lambda move: move[0].verb in EDITS, line)), (line,))
        return Report((), Win.of(search.best) if search.best else task.real_win, is_exact=False)
    openings = loadout.openings(start)
    search = _searched(loadout.with_every_program(start), task, openings[task.number % len(openings)], task.lines)
    real, wins = Tree(start), search.wins()
    ends = (real.replay((*loadout.edits_for(start, line), *line)) for line in map(Node.line, wins))
    best = min((Win.of(end) for end in ends if end.is_won), default=None)
    lines = tuple(map(Node.line, (*wins, *search.archive.leaders(_LEADERS_PASSED_ON))))
    return Report(lines, best, is_exact=not wins or (best is not None and best.time_ms <= wins[0].cost_ms))


def _searched(start: State, task: Assignment, opening: Line, lines: tuple[Line, ...]) -> Search:
    search = Search(start, task.number, task.temper.caution)
    search.take_up(opening, lines)
    search.scout(opening, 0 if lines else task.steps * task.temper.scouting // 100)
    search.run(task.steps, max(task.temper.polish, _REAL_POLISH if task.real_win else 0))
    return search
