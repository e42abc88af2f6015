"""Taking the target's ice apart before touching the prize."""

from netrunner import content
from netrunner.ai.planner import access, pricing
from netrunner.ai.planner.context import DecisionContext, first, has_note, live_ice, percent
from netrunner.content.gear import Capability
from netrunner.protocol.actions import WAIT, Action, Move
from netrunner.protocol.options import Option
from netrunner.protocol.view import ALL, LOGIN, STOPPED, IceView

_PROMOTE_ABOVE, _HOLE_ABOVE = percent(30), percent(45)
_PROMOTION_TRIES = 3
_BLOODHOUND_TRIES = 6


def become_admin(ctx: DecisionContext) -> Action | None:
    """Raises access while that is likely to work and sets nothing off."""
    if ctx.busy_with("run") or ctx.busy_with("hack"):
        return WAIT
    if ctx.here.access == "admin" or ctx.is_hurried:
        return None
    if boost := access.boost(ctx) or access.study_the_login(ctx):
        return boost
    bid = access.best_promotion(ctx)
    option = ctx.option(bid.action) if bid else None
    if bid is None or option is None or option.threat:
        return None
    is_likely = bid.chance >= (_HOLE_ABOVE if bid.action.verb == "hack" else _PROMOTE_ABOVE)
    return bid.action if is_likely and ctx.use_try(option.action, _PROMOTION_TRIES) else None


def use_admin_key(ctx: DecisionContext) -> Move | None:
    """A beaten sysop drops the admin key, which is typed at the login."""
    if not ctx.at_target or ctx.here.access == "admin" or ctx.job.done or ctx.busy_with("copy"):
        return None
    unlock = first(access.admin_unlock(ctx, gate) for gate in ctx.login_gates)
    if unlock is None or not ctx.has_tries(unlock, 2):
        return None
    return access.walk_to(ctx, LOGIN) or ctx.use_try(unlock, 2)


def switch_ice_off(ctx: DecisionContext) -> Action | None:
    if not ctx.at_target or ctx.here.access != "admin":
        return None
    ice = [piece for piece in ctx.here.ice if piece.state not in STOPPED]
    must_stay_calm = ctx.alert and ctx.has_goal("calm")
    if not must_stay_calm and not any(piece.integral for piece in ice):
        return ctx.use_try(Action("disable", target=ALL))
    # An integral Datalock must stay on, so the rest go one by one, while the owner is Quiet.
    worst = [piece for piece in ice if content.does(piece.program, "raises-alert", "walls-off") and not ctx.alert]
    if ctx.is_traced_from_here and not must_stay_calm:
        worst += live_ice(ctx.here, "traces")
    return ctx.can_do("disable", worst[0].name) if worst else None


def seek_out_bloodhound(ctx: DecisionContext) -> Move | None:
    """Walks to a Bloodhound and corrodes it. Without one a false trail holds for good, and it is seldom mended."""
    hound = first(piece for piece in live_ice(ctx.here, "sniffs-trails") if not piece.corroding)
    if not hound or not ctx.inside or ctx.busy_with("run") or ctx.view.deck.misdirection_at not in ctx.view.line:
        return None
    corrode = ctx.run_action("corrodes", hound.name)
    if not ctx.has_tries(corrode, _BLOODHOUND_TRIES) or ctx.gate_blocking(Action("go", target=hound.area)):
        return None
    return access.walk_to(ctx, hound.area) or ctx.use_try(corrode, _BLOODHOUND_TRIES)


def disable_regenerate(ctx: DecisionContext) -> Action | None:
    """Corrodes a lone Regenerate. Two would repair each other."""
    repairers = live_ice(ctx.here, "repairs-ice")
    return _corrode(ctx, repairers[0]) if len(repairers) == 1 and not ctx.is_hurried else None


def cover_for_dead_ice(ctx: DecisionContext) -> Action | None:
    """Success goes up while a piece corrodes, if anything here would miss it."""
    broken = [piece.name for piece in ctx.here.ice if piece.corroding or piece.state == "dead"]
    if not broken:
        return None
    is_inspected = any(piece.name not in broken for piece in live_ice(ctx.here, "repairs-ice"))
    is_asked_after = any(wire.asks in broken for piece in live_ice(ctx.here, "watches") for wire in piece.wires)
    return ctx.use_try(ctx.run_action("answers-for-ice"), 2) if is_inspected or is_asked_after else None


def disable_alarm_threats(ctx: DecisionContext) -> Action | None:
    """Corrodes a Sever, a Snare or black ice that an Alarm would fire. It may be a Bluff, so it is studied first."""
    if live_ice(ctx.here, "repairs-ice") or ctx.is_hurried:
        return None
    fired = [wire.launch for alarm in live_ice(ctx.here, "raises-alert") for wire in alarm.wires]
    for piece in (each for each in ctx.here.ice if each.name in fired and each.state not in STOPPED):
        if content.does(piece.program, "severs", "snares") or content.programs()[piece.program].harms:
            study = pricing.try_at_best_pace(ctx, ctx.run_action("scans", piece.name), least_percent=40)
            if action := study or _corrode(ctx, piece):
                return action
    return None


def silence_alarms(ctx: DecisionContext) -> Action | None:
    """Silences the Alarms in this area, unless a Regenerate would notice, which is worse than an Alarm."""
    alarms = live_ice(ctx.here, "raises-alert")
    if ctx.busy_with("run") and any(ctx.busy_with(target=alarm.name) for alarm in alarms):
        return WAIT
    if live_ice(ctx.here, "repairs-ice") or ctx.is_hurried:
        return None
    silences = (ctx.run_action("silences", alarm.name) for alarm in alarms if alarm.area == ctx.view.area)
    return first(pricing.try_at_best_pace(ctx, each, least_percent=30, limit=2) for each in silences)


def quiet_attack(ctx: DecisionContext, tag: Capability, piece: IceView) -> Action | None:
    """The action that runs such a program at a piece, unless a miss would trip the Alarms. It may be blocked."""
    option = ctx.option(ctx.run_action(tag, piece.name))
    return option.action if option and not has_note(option, "miss-trips") else None


def _corrode(ctx: DecisionContext, piece: IceView) -> Action | None:
    if piece.corroding or ctx.busy_with(target=piece.name):
        return WAIT
    corrode = quiet_attack(ctx, "corrodes", piece)
    return pricing.try_at_best_pace(ctx, corrode, least_percent=40, limit=2) if corrode else None


def splice_before(ctx: DecisionContext, move: Move) -> Action | None:
    """Splices a piece that a move is sure to fire: one that would throw a keeper out, or else the first."""
    option = ctx.option(move)
    if option is None or option.about == "system" or not option.firings or not ctx.carries("splices") or ctx.job.done:
        return None
    fired = [piece for each in option.firings if not each.on_miss and (piece := ctx.here.piece(each.target))]
    if any(piece.spliced for piece in fired) or ctx.is_hurried:
        return None
    if ctx.is_launching("splices"):
        return WAIT
    weapons = [piece for piece in fired if ctx.keepers and content.does(piece.program, "severs")]
    splices = (ctx.run_action("splices", piece.name) for piece in (*weapons, *fired[:1]))
    return first(pricing.try_at_best_pace(ctx, each, least_percent=40, limit=2) for each in splices)


def answer_firings(ctx: DecisionContext, option: Option) -> Action | None:
    """Stops what an option is sure to fire: by a Splice at the head of the chain, or else by silencing its Alarm."""
    alarms = [each.name for each in live_ice(ctx.here, "raises-alert")]
    silences = (ctx.run_action("silences", each.target) for each in option.firings if each.target in alarms)
    tries = (pricing.try_at_best_pace(ctx, each, least_percent=40, limit=2) for each in silences)
    return splice_before(ctx, option.action) or first(tries)
