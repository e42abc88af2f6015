"""Attack and defence between deckers, for any mind or bot that fights."""

from netrunner import content
from netrunner.ai.planner import access, pricing
from netrunner.ai.planner.context import DecisionContext, first, percent
from netrunner.content.gear import Capability
from netrunner.protocol.actions import WAIT, Action, Move
from netrunner.protocol.opponents import OpponentView

_WORTH_A_TRY = percent(20)
_RELOAD_AT = 3
_LOCKOUT_PHASES, _LOCKOUT_ABOVE = 4, percent(40)


def foes(ctx: DecisionContext) -> list[OpponentView]:
    """The opponents who can see the decker, and mean him harm."""
    return [each for each in ctx.view.opponents if each.sees_you and (each.side == "staff" or each.grudge)]


def attacks(ctx: DecisionContext, foe: OpponentView, *tags: Capability) -> list[Action]:
    """The attacks with these capabilities that can be run at a foe now, with odds worth the time."""
    options = (ctx.open_option(ctx.run_action(tag, foe.name)) for tag in tags)
    return [each.action for each in options if each and pricing.chance(ctx, each) >= _WORTH_A_TRY]


def attack(ctx: DecisionContext, foe: OpponentView | None, *tags: Capability) -> Action | None:
    """The first of `attacks`; or a wait, while an earlier attack has yet to land."""
    if is_attacking(ctx):
        return WAIT
    return first(attacks(ctx, foe, *tags)) if foe else None


def is_attacking(ctx: DecisionContext) -> bool:
    """Whether an attack of the decker's own is launching or winding up."""
    names = [each.name for each in (*ctx.view.opponents, *ctx.view.last_seen)]
    is_winding_up = any(piece.run_by and content.programs()[piece.program].harms for piece in ctx.here.ice)
    is_mine = is_winding_up and not ctx.upcoming("surge")
    return is_mine or any(task.action.verb == "run" and task.action.target in names for task in ctx.view.tasks)


def guard(ctx: DecisionContext) -> Action | None:
    """Shield stays up, Armour meets a wind-up, and a program that Derez has worn is reloaded."""
    worn = (slot.program for slot in ctx.view.deck.programs if slot.worn >= _RELOAD_AT)
    armour = ctx.can_run("absorbs-harm") if ctx.upcoming("surge") else None
    return armour or first(ctx.can(Action("load", each)) for each in worn) or ctx.can_run("blocks-sever")


def shield_against_foes(ctx: DecisionContext) -> Action | None:
    """Shield goes up for an attack with Sever, and as soon as somebody who carries one is looking."""
    if ctx.job.done:
        return None
    launched = [moment.name.removeprefix("run ") for moment in ctx.upcoming("attack")]
    carried = [program for foe in foes(ctx) for program in content.opponents().kinds[foe.kind].programs]
    return ctx.can_run("blocks-sever") if any(content.does(each, "severs") for each in launched + carried) else None


def lock_the_sysop_out(ctx: DecisionContext) -> Move | None:
    """Locks him out while slow work runs that he would be in time to spoil."""
    arrive_ms = ctx.ms_until("arrive") or 0
    if ctx.work_ms is None or ctx.work_ms < arrive_ms + _LOCKOUT_PHASES * ctx.phase_ms:
        return None
    lockout = Action("lockout", target=ctx.view.at)
    is_about = arrive_ms or any(keeper.kind == "sysop" for keeper in ctx.keepers)
    option = ctx.option(lockout) if is_about and ctx.has_tries(lockout, 2) else None
    if option is None or pricing.chance(ctx, option) < _LOCKOUT_ABOVE:
        return None
    is_shut = ctx.gate_blocking(Action("go", target=ctx.console))
    return None if is_shut else access.walk_to(ctx, ctx.console) or ctx.use_try(lockout, 2)
