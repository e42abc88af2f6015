"""A drill's par, from the route solver."""

from netrunner.ai import solver
from netrunner.ai.run import Run
from netrunner.ai.solver.tree import IDLE, Chain, Node, Tree
from netrunner.ai.solver.workers import Win
from netrunner.protocol.actions import JACK_OUT, WAIT
from netrunner.rules import notation
from netrunner.session.practice import drills

_STEPS = 8000
_SPARE_PERCENT = 5


def par_ms(start: Run, solution: tuple[str, ...]) -> int:
    time_ms, phase_ms = fastest_win(start, solution).time_ms, start.view.deck.phase_ms
    return time_ms + time_ms * _SPARE_PERCENT // 100 // phase_ms * phase_ms


def fastest_win(start: Run, solution: tuple[str, ...]) -> Win:
    """It uses only the solution's verbs, and none of a racer's tricks that the solution does without."""
    known = tuple(notation.parse(step.action) for step in drills.follow_script(start, solution))
    verbs = {WAIT.verb, *(action.verb for move in known for action in move)}
    path = Tree(start.state).replay(known).path()
    taught = {trick for node, move in zip(path, known, strict=False) for trick in _tricks(node, move)}

    def allows(node: Node, move: Chain) -> bool:
        return verbs.issuperset(action.verb for action in move) and taught.issuperset(_tricks(node, move))

    return solver.improve(start.state, known, _STEPS, allows)


def _tricks(node: Node, move: Chain) -> list[str]:
    used = {
        "chain": len(move) > 1,
        "unplug early": JACK_OUT in move and node.reading.goal is not None,
        "act during a launch": move != IDLE and any(task.verb == "run" for task in node.tasks),
    }
    return [name for name, is_used in used.items() if is_used]
