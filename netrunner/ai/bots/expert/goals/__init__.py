"""The job itself. The first goal that is not done picks a plan, and each family of goal has a module of plans."""

from netrunner.ai.bots.expert.goals import cargo, covering, cues, deckers, files, powers
from netrunner.ai.bots.expert.goals.plan import Plan
from netrunner.ai.planner.situation import WAIT, Situation
from netrunner.protocol.job import GoalKind

PLANS: dict[GoalKind, Plan] = {
    **files.PLANS,
    **cargo.PLANS,
    **covering.PLANS,
    **powers.PLANS,
    **cues.PLANS,
    **deckers.PLANS,
}


def pursue(now: Situation) -> str | None:
    goal = now.view.job.next_goal
    return PLANS[goal.kind].step(now, goal) if goal else None


def sit_out_the_work(now: Situation) -> str | None:
    return WAIT if now.is_working else None


def is_biding_time(now: Situation) -> bool:
    """Whether the job is waiting on something that it need not stay for."""
    goal = now.view.job.next_goal
    return goal is not None and (goal.kind == "calm" or files.is_slipping_away(now, goal))


def work_left_ms(now: Situation) -> int:
    """A guess at how long the job will take from here."""
    return sum(PLANS[goal.kind].guess_ms(now, goal) for goal in now.view.job.goals if not goal.done)
