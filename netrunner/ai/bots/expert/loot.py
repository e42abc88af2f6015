"""What the job does not need, taken only when it is cheap and safe."""

from netrunner.ai.bots.expert.goals import files
from netrunner.ai.planner import access, routes
from netrunner.ai.planner.context import DecisionContext, first, live_ice, provides
from netrunner.protocol.actions import WAIT, Action, Move
from netrunner.protocol.routes import barring, routes_onward
from netrunner.protocol.view import VAULT, FileView

_KEPT_FOR_THE_JOB_MS, _KEPT_FOR_THE_GETAWAY_MS = 55_000, 20_000
_TAKING = {"commodity": "lift", "record": "alter"}
"""The verb that takes each kind of file. Any other kind is downloaded."""
_TRIES = 2


def take_safe_loot(ctx: DecisionContext) -> Move | None:
    if not ctx.inside or not _is_quiet(ctx):
        return None
    if any(ctx.busy_with(verb) for verb in ("download", *_TAKING.values())):
        return WAIT
    for file in (each for each in ctx.here.files if _is_wanted(ctx, each) and _is_cheap(ctx, each)):
        take, crack = Action(_TAKING.get(file.kind, "download"), target=file.name), Action("crack", target=file.name)
        if ctx.option(take) and ctx.has_tries(take) and (file.cleared or ctx.has_tries(crack, _TRIES)):
            step = access.reach(ctx, take)
            return ctx.use_try(crack, _TRIES) if step == crack else step or ctx.use_try(take)
    return ctx.can_do("park", ctx.view.at)


def recover_files(ctx: DecisionContext) -> Action | None:
    """Recovers whatever was deleted. People throw keys away on their own machines, so those are searched."""
    if not ctx.inside or not _is_quiet(ctx) or not _has_time(ctx, 0):
        return None
    if ctx.busy_with("sift"):
        return WAIT
    deleted = (file for file in ctx.here.files if file.state == "deleted" and file.kind != "record")
    recovery = first(ctx.use_try(Action("recover", target=file.name), _TRIES) for file in deleted)
    wants_admin_key = ctx.has_goal("admin") and not any(key.kind == "admin" for key in ctx.view.keys)
    return recovery or (ctx.can_do("sift", ctx.view.at) if wants_admin_key and ctx.here.kind == "personal" else None)


def sell_loot(ctx: DecisionContext) -> Move | None:
    """Loot in hand is handed over in passing. After the job, it is worth a trip."""
    goods = [each for each in ctx.view.cargo if not each.prize]
    if not goods or not _is_quiet(ctx):
        return None
    if provides(ctx.here, "fence") and (delivery := ctx.can_do("deliver", ctx.view.at)):
        return delivery
    if not ctx.job.done or ctx.has_goal("calm") or not _has_time(ctx, 0):
        return None
    if encrypted := first(each for each in goods if each.cipher):
        return files.decrypt(ctx, encrypted.name)
    # Home takes no cut, but leaves evidence, so a fence that is open comes first.
    fences = [each for each in ctx.view.systems if provides(each, "fence") and routes_onward(each)]
    buyer = first(each for each in fences if each.name in routes.Routes(ctx).costs) or ctx.systems[ctx.view.line[0]]
    return files.send(ctx, buyer.name, buyer.city)


def _is_quiet(ctx: DecisionContext) -> bool:
    """A theft is evidence, so the job's owner is robbed only after the job, and only if that cannot undo it."""
    view = ctx.view
    if ctx.alert or view.traces or view.located or any(each.system == view.at for each in view.opponents):
        return False
    is_over = view.job.done and not ctx.has_goal("clean", "calm")
    return (is_over or ctx.here.owner != view.job.owner) and ctx.blackboard.style.takes_detours and not ctx.is_hurried


def _is_wanted(ctx: DecisionContext, file: FileView) -> bool:
    job = ctx.job
    if file.prize or any(goal.thing == file.name for goal in job.goals):
        return False
    if file.kind in ("program", "exploit"):
        carried = (slot.program for slot in ctx.view.deck.programs if slot.carried)
        return not job.done and (file.program is None or file.program in carried)
    if file.cipher:
        return not file.pad and ctx.has_program("decrypts")
    # The one record that is worth no money is the decker's own case file.
    return file.value > 0 or (file.kind == "record" and not job.done)


def _is_cheap(ctx: DecisionContext, file: FileView) -> bool:
    gated = barring(ctx.here, file.area) or barring(ctx.here, file.name)
    is_guarded = gated or (file.area == VAULT and live_ice(ctx.here, "raises-alert"))
    # Money can wait. The first audit will make the owner Wary, and the job is easier before it.
    can_dawdle = ctx.job.done or not file.value
    return not is_guarded and can_dawdle and _has_time(ctx, file.download_ms)


def _has_time(ctx: DecisionContext, ms: int) -> bool:
    return ctx.ms_left - ms > (_KEPT_FOR_THE_GETAWAY_MS if ctx.job.done else _KEPT_FOR_THE_JOB_MS)
