"""Defence against ice: guards to raise beforehand, and answers to what the timeline shows is about to land."""

from netrunner import content
from netrunner.ai.planner import access, deck, pricing, routes
from netrunner.ai.planner.context import DecisionContext, first, live_ice, percent
from netrunner.protocol.actions import JACK_OUT, WAIT, Action, Move
from netrunner.protocol.routes import barring, can_dial_from, next_area
from netrunner.protocol.view import STOPPED, UNKNOWN, Moment

_SILENCE_ABOVE = percent(25)
"""Below this, a critical failure is too likely."""
_WORST_HIT = 6
_STRUGGLE_PHASES, _MARGIN_PHASES = 3, 1


def raise_guards(ctx: DecisionContext) -> Action | None:
    """Before touching what may be wired to an Alarm: a Shield, a Fuse and Armour, as far as the ice here calls for."""
    rows = [content.programs()[piece.program] for piece in ctx.here.ice if piece.state not in STOPPED]
    return (
        (deck.bring_up(ctx, "blocks-sever") if live_ice(ctx.here, "severs") else None)
        or (deck.bring_up(ctx, "cuts-own-line") if any(row.streak == "overwrite" for row in rows) else None)
        or (deck.bring_up(ctx, "absorbs-harm") if any(row.harms for row in rows) else None)
    )


def shield_against_sever(ctx: DecisionContext) -> Action | None:
    """Ice that has not been found may be a Sever too. With the job done, being cut off is a free ride home."""
    if ctx.job.done:
        return None
    for moment in ctx.upcoming("launch"):
        piece = ctx.ice_behind(moment)
        if moment.name == UNKNOWN or (
            piece and content.does(piece.program, "severs") and piece.state != "fake" and not piece.spliced
        ):
            return deck.bring_up(ctx, "blocks-sever")
    return None


def copy_before_erasure(ctx: DecisionContext) -> Move | None:
    prize = ctx.prize
    if prize is None or prize.copied or ctx.busy_with("copy"):
        return None
    erase_ms = ctx.ms_until("order", "erase-prize")
    if erase_ms is None or (ctx.work_ms or erase_ms) < erase_ms:
        return None
    return access.walk_to(ctx, prize.area) or ctx.can_do("copy", prize.name)


def silence_a_launch(ctx: DecisionContext) -> Move | None:
    """Silences an Alarm that is about to sound, with a step into its area if a chain is quick enough."""
    for moment in ctx.upcoming("launch"):
        alarm = ctx.ice_behind(moment) if moment.system == ctx.view.at else None
        if alarm is None or alarm.state == "fake" or alarm.spliced or ctx.busy_with(target=alarm.name):
            continue
        option, within_ms = ctx.option(ctx.run_action("silences", alarm.name)), moment.at_ms - ctx.view.clock_ms - 1
        bid = pricing.best_bid(ctx, option, within_ms) if option else None
        if option is None or bid is None or bid.chance < _SILENCE_ABOVE:
            continue
        if not option.blocked:
            return bid.action
        step = ctx.can_do("go", alarm.area) if next_area(ctx.view.area, alarm.area) == alarm.area else None
        if step and access.is_chain_likely(ctx) and ctx.phase_ms <= within_ms:
            return step, option.action
    return None


def face_black_ice(ctx: DecisionContext) -> Move | None:
    """Stands it while that is safe, else falls back, and unplugs if there is no way back."""
    surges = ctx.upcoming("surge")
    surge = first(each for each in surges if (piece := ctx.ice_behind(each)) is None or piece.state != "fake")
    if surge is None:
        # A Fuse blows even for a Bluff.
        return deck.close(ctx, "cuts-own-line") if surges else None
    left_ms = surge.at_ms - ctx.view.clock_ms
    if not ctx.job.done and (ctx.is_working or _escape_ms(ctx, surge) is None) and _can_stand_it(ctx, surge):
        guard = deck.close(ctx, "cuts-own-line") or deck.bring_up(ctx, "absorbs-harm") or _dodge(ctx, left_ms)
        return guard or _check_for_a_bluff(ctx, surge)
    escape_ms = _escape_ms(ctx, surge)
    if escape_ms is None or (ctx.job.done and (ctx.view.located or ctx.view.snared)):
        return _unplug(ctx, left_ms)
    if ctx.view.snared:
        return _break_out(ctx, left_ms)
    if ctx.is_working and left_ms > escape_ms + (_MARGIN_PHASES + 1) * ctx.phase_ms:
        return deck.bring_up(ctx, "absorbs-harm") or _check_for_a_bluff(ctx, surge) or WAIT
    return routes.step_back(ctx)


def evade_a_snare(ctx: DecisionContext) -> Action | None:
    launch = None if ctx.view.snared else ctx.launch_here("snares")
    return (ctx.can_load("dodges") or _dodge(ctx, launch.at_ms - ctx.view.clock_ms)) if launch else None


def struggle(ctx: DecisionContext) -> Action | None:
    return ctx.can_do("struggle") if ctx.view.snared and not (ctx.job.done and ctx.view.located) else None


def _can_stand_it(ctx: DecisionContext, surge: Moment) -> bool:
    """Under Armour, with a Body that no one hit can end. Ice that has not been found may be an Overwriter."""
    piece = ctx.ice_behind(surge)
    kills_outright = piece is None or content.programs()[piece.program].streak == "overwrite"
    # A Snare may keep you in reach for a second hit.
    can_take_a_hit = ctx.view.body > _WORST_HIT and not ctx.view.snared
    return ctx.carries("absorbs-harm") and can_take_a_hit and not kills_outright


def _dodge(ctx: DecisionContext, left_ms: int) -> Action | None:
    """Evade covers only the Phase after it comes up."""
    return ctx.can_run("dodges") if ctx.phase_ms <= left_ms <= 2 * ctx.phase_ms else None


def _check_for_a_bluff(ctx: DecisionContext, surge: Moment) -> Action | None:
    return ctx.use_try(ctx.run_action("scans", surge.name)) if surge.system == ctx.view.at else None


def _escape_ms(ctx: DecisionContext, surge: Moment) -> int | None:
    """The time to get the ice's system off the line; None if a Codewall is in the way."""
    view = ctx.view
    if any(content.does(gate.program, "walls-off") for gate in barring(ctx.here, view.line[-2])):
        return None
    way_back = view.line[view.line.index(surge.system) - 1 :]
    phases = routes.hops_along(view, way_back) + (0 if can_dial_from(view.area) else 1)
    return (phases + (_STRUGGLE_PHASES if view.snared else 0)) * ctx.phase_ms


def _break_out(ctx: DecisionContext, left_ms: int) -> Action | None:
    """A Fuse is the way out if the struggle goes badly. Without one, a weak Body does not take the chance."""
    if fuse := deck.bring_up(ctx, "cuts-own-line"):
        return fuse
    is_last_chance = ctx.unplug_ms <= left_ms < ctx.unplug_ms + ctx.phase_ms
    if ctx.view.body <= _WORST_HIT and is_last_chance and not ctx.carries("cuts-own-line"):
        return JACK_OUT
    has_time = left_ms > _STRUGGLE_PHASES * ctx.phase_ms
    return (None if has_time else deck.bring_up(ctx, "absorbs-harm")) or ctx.can_do("struggle")


def _unplug(ctx: DecisionContext, left_ms: int) -> Action:
    """Once the wind-up is too far gone to beat, whatever guards the Body goes up first."""
    if ctx.unplug_ms <= left_ms:
        return JACK_OUT
    return deck.bring_up(ctx, "cuts-own-line") or deck.bring_up(ctx, "absorbs-harm") or JACK_OUT
