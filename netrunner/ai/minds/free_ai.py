"""The free AI: it walks its owner's systems, and turns the ice against what has been used most."""

from netrunner import content
from netrunner.ai.minds import ai, keeping
from netrunner.ai.minds.watch import Doctrines, Watch
from netrunner.ai.planner.situation import WAIT
from netrunner.protocol.minds import PostView

_AT_HOME_MS, _ABROAD_MS = 6000, 2000


def _rewire(now: Watch) -> str | None:
    habits, current = now.post.habits, next((owner.rewired for owner in now.view.owners if owner.rewired), "")
    program = max(habits, key=habits.__getitem__, default="")
    is_a_habit = habits.get(program, 0) >= max(content.fights().habit, habits.get(current, 0) + 1)
    return now.can(f"rewire {program}") if is_a_habit else None


def _wander(now: Watch) -> str | None:
    """Home, the next of its systems, and home again."""
    memory, home = now.memory, now.post.system
    abroad = [each.name for each in now.view.systems if each.name != home and each.security != "public"]
    goal = abroad[memory.stops // 2 % len(abroad)] if abroad and memory.stops % 2 else home
    if now.foe:
        return None
    if step := keeping.head_for(now, goal, now.post.order):
        now.note(settled_ms=now.view.clock_ms)
        return step
    if now.view.clock_ms - memory.settled_ms >= (_AT_HOME_MS if goal == home else _ABROAD_MS):
        now.note(stops=memory.stops + 1, settled_ms=now.view.clock_ms)
    return WAIT


def doctrines(_post: PostView) -> Doctrines:
    return (
        ("struggle", keeping.struggle),
        ("rewire", _rewire),
        ("trace", keeping.start_the_trace),
        ("attack", ai.attack),
        ("lured", keeping.answer_the_alarm),
        ("pursue", keeping.pursue),
        ("evidence", keeping.go_to_the_evidence),
        ("mend", keeping.mend),
        ("wander", _wander),
    )
