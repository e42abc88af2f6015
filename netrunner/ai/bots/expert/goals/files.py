"""Goals about a file: downloading, lifting, altering or wiping it, decrypting it, and getting it to the fence."""

from netrunner import content
from netrunner.ai.bots.expert import break_in, forks
from netrunner.ai.planner import access, defence, pricing, routes
from netrunner.ai.planner.context import DecisionContext, first, live_ice
from netrunner.protocol.actions import WAIT, Action, Move
from netrunner.protocol.job import GoalView
from netrunner.protocol.routes import barring, routes_onward
from netrunner.protocol.view import FLOOR, HUNTING, VAULT, SystemView

_GATE_MS, _AT_THE_BACKUP_MS = 2500, 8000
_PREPARES_ABOVE_PERCENT = 45


def let_the_prize_move(ctx: DecisionContext) -> Move | None:
    """A prize that will be moved before it can be had is better met at its next home."""
    goal = ctx.job.next_goal
    if goal is None or not will_move_first(ctx, goal):
        return None
    return ctx.can_do("delete", goal.thing) or (routes.step_back(ctx) if ctx.at_target else WAIT)


def will_move_first(ctx: DecisionContext, goal: GoalView) -> bool:
    """Whether the prize will be moved to its backup before the work on it can be done."""
    move_ms = ctx.ms_until("order", "move-prize")
    if move_ms is None or ctx.job.system != ctx.blackboard.first_target or move_ms + _AT_THE_BACKUP_MS > ctx.ms_left:
        return False
    return not (ctx.prize and ctx.prize.state == "deleted") and _done_in_ms(ctx, goal) > move_ms


def work_on_a_file(ctx: DecisionContext, goal: GoalView) -> Move | None:
    if goal.system != ctx.job.system:
        return routes.travel(ctx, goal.system, goal.city) or _start_work(ctx, goal)
    return _open_the_last_system(ctx, goal) or break_in.next_move(ctx) or _start_work(ctx, goal)


def _open_the_last_system(ctx: DecisionContext, goal: GoalView) -> Move | None:
    """A clock starts with the prize, so the system where the job ends is opened before it."""
    last = ctx.job.goals[-1]
    if last.system == goal.system or last.done or ctx.at_target or not ctx.has_left(_PREPARES_ABOVE_PERCENT):
        return None
    if last.system not in ctx.systems or not routes_onward(ctx.systems[last.system]):
        return forks.travel(ctx, last.system, last.city)
    if ctx.busy_with("delete"):
        return WAIT
    # A deleted copy restores nothing.
    delete = Action("delete", target=last.thing)
    return (access.reach(ctx, delete) or ctx.can(delete)) if ctx.option(delete) else None


def _start_work(ctx: DecisionContext, goal: GoalView) -> Move | None:
    work = Action(goal.kind, target=goal.thing)
    if step := access.reach(ctx, work) or defence.raise_guards(ctx):
        return step
    may_be_erased = any(wire.order == "erase-prize" for piece in live_ice(ctx.here, "severs") for wire in piece.wires)
    if may_be_erased and not ctx.busy_with("copy") and (copy := ctx.can_do("copy", goal.thing)):
        # In one Phase, the two touches fire the Alarm only once.
        return (copy, work) if access.is_chain_likely(ctx) else copy
    return pricing.unless_hopeless(ctx, work)


def file_work_ms(ctx: DecisionContext, goal: GoalView) -> int:
    waiting_ms = ctx.ms_until("order", "move-prize") or 0 if will_move_first(ctx, goal) else 0
    return waiting_ms + _done_in_ms(ctx, goal)


def _done_in_ms(ctx: DecisionContext, goal: GoalView) -> int:
    rules, job = content.rules(), ctx.job
    if ctx.work_ms is not None and goal == job.next_goal:
        return ctx.work_ms
    ratio = {"alter": rules.alter_ratio, "wipe": rules.wipe_ratio}.get(goal.kind, rules.copy_ratio)
    work_ms, doors = job.download_ms * ratio // rules.copy_ratio - job.downloaded_ms, (FLOOR, VAULT, goal.thing)
    if ctx.view.at != goal.system:
        return work_ms + _GATE_MS * (len(doors) if goal.system == job.system else 1)
    unlocks = [ctx.option(Action("unlock", target=gate.name)) for door in doors for gate in barring(ctx.here, door)]
    unkeyed = sum(not unlock or (unlock.blocked is not None and unlock.blocked.kind == "no-key") for unlock in unlocks)
    return work_ms + 4 * ctx.phase_ms + _GATE_MS * unkeyed


def decrypt(ctx: DecisionContext, name: str) -> Move | None:
    """Opens a file in hand with its key, or on whichever machine will have it open soonest."""
    if ctx.busy_with(target=name):
        return WAIT
    cargo, unlock = next(each for each in ctx.view.cargo if each.name == name), ctx.can_do("unlock", name)
    if cargo.pad or unlock:
        return unlock
    plan = routes.Routes(ctx)
    times = {
        system.name: plan.costs[system.name] * ctx.phase_ms + _decrypt_ms(ctx, system, cargo.cipher)
        for system in ctx.view.systems
        if system.name in plan.costs and routes_onward(system) and _is_safe(ctx, system)
    }
    machine = min(times, key=times.__getitem__, default=ctx.view.at)
    return plan.enter(machine) or ctx.can_run("decrypts", name) or ctx.can_load("decrypts")


def _is_safe(ctx: DecisionContext, system: SystemView) -> bool:
    is_kept = any(each.side == "staff" and each.system == system.name for each in ctx.view.opponents)
    is_tracing = any(trace.system == system.name for trace in ctx.view.traces)
    return ctx.view.alert(system.owner) < HUNTING and not is_kept and not is_tracing


def _decrypt_ms(ctx: DecisionContext, system: SystemView, rating: int) -> int:
    rules, own = content.rules(), content.gear().decks[ctx.view.deck.model].complexity
    lent_ms = rules.decryption_ms(rating, system.complexity or 0, system.cores or 1)
    return min(lent_ms, rules.decryption_ms(rating, own, 1))


def decryption_ms(ctx: DecisionContext, goal: GoalView) -> int:
    if task := first(task for task in ctx.view.tasks if content.does(task.action.program, "decrypts")):
        return task.due_ms - ctx.view.clock_ms
    if any(key.held and key.door == goal.thing for key in ctx.view.keys):
        return ctx.phase_ms
    prize = ctx.prize or first(each for each in ctx.view.cargo if each.prize)
    return _decrypt_ms(ctx, ctx.here, prize.cipher) if prize else 0


def send(ctx: DecisionContext, system: str, city: str) -> Move | None:
    """Delivers the cargo by Transfer if the odds are fair, by Courier if no Watchdog is on the way, or by hand."""
    if ctx.busy_with("run", system) or any(content.does(drone.kind, "carries-cargo") for drone in ctx.view.drones):
        return WAIT
    transfer = pricing.try_at_best_pace(ctx, ctx.run_action("sends-cargo", system), least_percent=50, limit=2)
    return transfer or _by_courier(ctx, system) or routes.travel(ctx, system, city) or ctx.can_do("deliver", system)


def _by_courier(ctx: DecisionContext, system: str) -> Action | None:
    way = routes.Routes(ctx).way_to(system) if ctx.carries("carries-cargo") else []
    if not way or not all(routes_onward(step) and not live_ice(step, "watches") for step in way):
        return None
    return ctx.can_load("carries-cargo") or ctx.can_run("carries-cargo", system)
