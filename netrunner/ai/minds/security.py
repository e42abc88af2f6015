"""The minds of the staff who have no temper: the Sysop-in-a-Box, Security AIs, the free AI and the net police."""

from functools import partial

from netrunner import content
from netrunner.ai.minds import keepers
from netrunner.ai.minds.context import Doctrines, OpponentContext
from netrunner.ai.planner import combat
from netrunner.ai.planner.context import first
from netrunner.protocol.actions import JACK_OUT, WAIT, Action, Move

_BOX_ROUNDS = 2
_AT_HOME_MS, _ABROAD_MS = 6000, 2000


def _attack_with_every_core(ctx: OpponentContext) -> Move | None:
    if combat.is_attacking(ctx):
        return WAIT
    attacks = combat.attacks(ctx, ctx.foe, "wears-down", "burns-hardware") if ctx.foe else []
    return tuple(attacks[: content.opponents().kinds[ctx.post.kind].cores]) or None


def _stand_by(ctx: OpponentContext) -> Action | None:
    """While its owner is Quiet, an AI goes home and sleeps. It takes switched-off ice for an admin's business."""
    if ctx.alert:
        return None
    return keepers.stay_with_the_foe(ctx) or keepers.head_for(ctx, ctx.post.system, ctx.post.order) or JACK_OUT


def _rewire(ctx: OpponentContext) -> Action | None:
    """Turns the ice against the program that has been run most."""
    habits, current = ctx.post.habits, first(owner.rewired for owner in ctx.view.owners) or ""
    program = max(habits, key=habits.__getitem__, default="")
    is_a_habit = habits.get(program, 0) >= max(content.fights().habit, habits.get(current, 0) + 1)
    return ctx.can(Action("rewire", program)) if is_a_habit else None


def _wander(ctx: OpponentContext) -> Action | None:
    """Goes home, to the next of its owner's systems, and home again."""
    memory, home = ctx.memory, ctx.post.system
    abroad = [each.name for each in ctx.view.systems if each.name != home and each.security != "public"]
    goal = abroad[memory.stops // 2 % len(abroad)] if abroad and memory.stops % 2 else home
    if ctx.foe:
        return None
    if step := keepers.head_for(ctx, goal, ctx.post.order):
        ctx.remember(settled_ms=ctx.view.clock_ms)
        return step
    if ctx.view.clock_ms - memory.settled_ms >= (_AT_HOME_MS if goal == home else _ABROAD_MS):
        ctx.remember(stops=memory.stops + 1, settled_ms=ctx.view.clock_ms)
    return WAIT


BOX: Doctrines = (
    ("struggle", keepers.struggle),
    ("lured", keepers.answer_the_alarm),
    ("mend", keepers.mend_this_area),
    ("leave", partial(keepers.leave_after_rounds, rounds=_BOX_ROUNDS)),
    ("patrol", keepers.patrol),
)
AI: Doctrines = (
    ("struggle", keepers.struggle),
    ("trace", keepers.trace_the_foe),
    ("attack", _attack_with_every_core),
    ("lured", keepers.answer_the_alarm),
    ("hunt", keepers.come_down_the_line),
    ("pursue", keepers.pursue),
    ("watch", _stand_by),
    ("mend", keepers.mend),
    ("evidence", keepers.go_to_the_evidence),
    ("watch", keepers.stay_with_the_foe),
    ("patrol", keepers.patrol),
)
FREE_AI: Doctrines = (
    ("struggle", keepers.struggle),
    ("rewire", _rewire),
    ("trace", keepers.trace_the_foe),
    ("attack", _attack_with_every_core),
    ("lured", keepers.answer_the_alarm),
    ("pursue", keepers.pursue),
    ("evidence", keepers.go_to_the_evidence),
    ("mend", keepers.mend),
    ("wander", _wander),
)
POLICE: Doctrines = (
    ("guard", combat.guard),
    ("struggle", keepers.struggle),
    ("attack", keepers.attack_with("snares", "traces")),
    ("hold", keepers.stay_with_the_foe),
    ("track", keepers.track),
    ("guard", keepers.sprint),
    ("lured", keepers.answer_the_alarm),
    ("pursue", keepers.pursue),
    ("evidence", keepers.go_to_the_evidence),
    ("leave", keepers.leave_after_rounds),
    ("patrol", keepers.patrol),
)
