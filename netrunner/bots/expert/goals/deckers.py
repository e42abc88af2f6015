"""Goals that are about somebody: robbing or tracing a rival, and rewriting an AI."""

from netrunner.bots.expert import breaking_in
from netrunner.bots.expert.goals.plan import Plan, phases
from netrunner.minds.planner import routes
from netrunner.minds.planner.situation import WAIT, Situation
from netrunner.protocol.job import GoalKind, GoalView


def _meet(now: Situation, goal: GoalView) -> str | None:
    text = f"rob {goal.thing}" if goal.kind == "rob" else f"run trace {goal.thing}"
    return now.can(text) or routes.travel(now, goal.system, goal.city) or WAIT


def _work_on_it(now: Situation, goal: GoalView) -> str | None:
    return breaking_in.break_in(now) or now.can(f"{goal.kind} {goal.thing}") or WAIT


PLANS: dict[GoalKind, Plan] = {
    **dict.fromkeys(("rob", "trace"), Plan(_meet, phases(20))),
    **dict.fromkeys(("root", "rewrite"), Plan(_work_on_it, phases(20))),
}
