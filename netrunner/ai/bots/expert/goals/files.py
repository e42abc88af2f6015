"""Goals that are slow work on one file: downloading, lifting, altering and wiping it."""

from netrunner import content
from netrunner.ai.bots.expert import breaking_in
from netrunner.ai.bots.expert.goals.plan import Plan
from netrunner.ai.planner import gates, guarding, pricing, routes, things
from netrunner.ai.planner.situation import WAIT, Situation, live
from netrunner.protocol.job import GoalKind, GoalView
from netrunner.protocol.routes import barring, routes_onward
from netrunner.protocol.view import FLOOR, VAULT

_GATE_MS = 3500
_LEAST_MS_TO_PREPARE = 25_000


def let_it_move(now: Situation) -> str | None:
    """A prize that will be moved before it can be had is better met at its next home."""
    goal = now.view.job.next_goal
    if goal is None or not is_slipping_away(now, goal):
        return None
    return now.can(f"delete {goal.thing}") or (routes.step_back(now) if now.at_target else WAIT)


def _step(now: Situation, goal: GoalView) -> str | None:
    if goal.system != now.view.job.system:
        return routes.travel(now, goal.system, goal.city) or _work(now, goal)
    return _open_the_second_way(now, goal) or breaking_in.break_in(now) or _work(now, goal)


def _open_the_second_way(now: Situation, goal: GoalView) -> str | None:
    """A clock starts with the prize, so the system where the job ends is opened before it."""
    last = now.view.job.goals[-1]
    if last.system == goal.system or last.done or now.at_target or now.ms_left < _LEAST_MS_TO_PREPARE:
        return None
    system = now.systems.get(last.system)
    if system is None or not routes_onward(system):
        return routes.travel(now, last.system, last.city)
    # A deleted copy restores nothing.
    delete = f"delete {last.thing}"
    if now.busy_with("delete"):
        return WAIT
    return (things.reach(now, last.thing, delete) or now.can(delete)) if now.listed(delete) else None


def _work(now: Situation, goal: GoalView) -> str | None:
    text, copy = f"{goal.kind} {goal.thing}", f"copy {goal.thing}"
    if step := things.reach(now, goal.thing, text) or guarding.before_touching(now):
        return step
    if _may_be_erased(now) and not now.busy_with("copy") and now.can(copy):
        # In one Phase, the two touches fire the Alarm only once.
        return f"{copy} + {text}" if gates.chains_pay(now) else copy
    return pricing.unless_hopeless(now, text)


def _guess_ms(now: Situation, goal: GoalView) -> int:
    waiting_ms = now.ms_until("order", "move-prize") or 0 if is_slipping_away(now, goal) else 0
    return waiting_ms + _done_in_ms(now, goal)


def _done_in_ms(now: Situation, goal: GoalView) -> int:
    if now.work_ms is not None and goal == now.view.job.next_goal:
        return now.work_ms
    doors = (FLOOR, VAULT, goal.thing)
    if now.view.at != goal.system:
        return _length_ms(now, goal) + _GATE_MS * (len(doors) if goal.system == now.view.job.system else 1)
    shut = [gate for door in doors for gate in barring(now.here, door)]
    unlocks = [now.listed(f"unlock {gate.name}") for gate in shut]
    unkeyed = sum(not unlock or (unlock.blocked is not None and unlock.blocked.kind == "no-key") for unlock in unlocks)
    return _length_ms(now, goal) + 4 * now.view.deck.phase_ms + _GATE_MS * unkeyed


def _length_ms(now: Situation, goal: GoalView) -> int:
    rules, job = content.rules(), now.view.job
    copies = {"alter": rules.alter_ratio, "wipe": rules.wipe_ratio}.get(goal.kind, rules.copy_ratio)
    return job.download_ms * copies // rules.copy_ratio - job.downloaded_ms


def is_slipping_away(now: Situation, goal: GoalView) -> bool:
    move_ms, is_last_copy = now.ms_until("order", "move-prize"), now.view.job.system != now.notebook.first_target
    is_deleted = now.prize is not None and now.prize.state == "deleted"
    return move_ms is not None and not is_last_copy and not is_deleted and _done_in_ms(now, goal) > move_ms


def _may_be_erased(now: Situation) -> bool:
    return any(wire.order == "erase-prize" for piece in live(now.here, "sever") for wire in piece.wires)


PLANS: dict[GoalKind, Plan] = dict.fromkeys(("download", "lift", "alter", "wipe"), Plan(_step, _guess_ms))
