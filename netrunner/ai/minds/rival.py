"""A rival decker's mind. He does his own job with the planner, and deals with whoever he meets."""

from netrunner import content
from netrunner.ai.minds.context import Doctrines, OpponentContext
from netrunner.ai.planner import access, combat, deck, defence, disarming, keys, pricing, routes, trails
from netrunner.ai.planner.context import first, first_move
from netrunner.protocol.actions import JACK_OUT, WAIT, Action, Move
from netrunner.protocol.opponents import STRANGER, OpponentView
from netrunner.protocol.routes import barring
from netrunner.protocol.view import FLOOR, HUNTING, VAULT

_MARGIN_PHASES = 3
_RIDE_MS = 4000
_NERVE, _NERVE_WHEN_HUNTED = 4, 2
"""The checks that he leaves a Trace to miss. A Hunting owner traces each visit, so each must get some work done."""
_RIDE = Action("ride", target=STRANGER)


def _player(ctx: OpponentContext) -> OpponentView | None:
    return first(each for each in (*ctx.view.opponents, *ctx.view.last_seen) if each.name == STRANGER)


def _get_out(ctx: OpponentContext) -> Action | None:
    is_up = ctx.ms_left <= ctx.unplug_ms + _MARGIN_PHASES * ctx.phase_ms
    return JACK_OUT if is_up or ctx.job.done else None


def _shield_against_attacks(ctx: OpponentContext) -> Action | None:
    return ctx.can_run("blocks-sever") if ctx.upcoming("attack") else combat.shield_against_foes(ctx)


def _follow_through(ctx: OpponentContext) -> Action | None:
    action, ctx.blackboard.intended = deck.follow_through(ctx), None
    return action


def _rob(ctx: OpponentContext) -> Move | None:
    goal, player = ctx.job.next_goal, _player(ctx)
    if goal is None or goal.kind != "rob":
        return None
    if player and player.close:
        return ctx.can_do("rob", STRANGER)
    system = player.system if player and player.system in ctx.systems else goal.system
    if ctx.view.at != system:
        return routes.travel(ctx, system, ctx.systems[system].city if system in ctx.systems else goal.city)
    return (access.walk_to(ctx, player.area) if player and player.area in ctx.here.areas else None) or WAIT


def _corrode_a_deckers_trace(ctx: OpponentContext) -> Action | None:
    """A Trace that a decker has run at him stands beside him, as ice."""
    traces = (each for each in ctx.here.ice if each.run_by and content.does(each.program, "traces"))
    return first(ctx.use_try(ctx.run_action("corrodes", each.name)) for each in traces if not each.corroding)


def _fight(ctx: OpponentContext) -> Action | None:
    at_hand = (each for each in ctx.view.opponents if each.close)
    foe = first(each for each in at_hand if each.grudge or (each.side == "staff" and each.sees_you))
    return combat.attack(ctx, foe, "severs") if foe else None


def _spurn(ctx: OpponentContext) -> Action | None:
    player = _player(ctx)
    return ctx.use_try(WAIT) if player and player.hails and player.grudge else None


def _hail(ctx: OpponentContext) -> Action | None:
    """He answers a hail, and greets anyone who walks in on him."""
    player = _player(ctx)
    if player is None or player.grudge:
        return None
    return ctx.can_do("hail", STRANGER) if player.hails or (player.close and player.sees_you) else None


def _ride(ctx: OpponentContext) -> Action | None:
    """At a shut gate of the target, he rides the player in the hope of being carried through."""
    is_stuck = ctx.at_target and bool(barring(ctx.here, FLOOR) or barring(ctx.here, VAULT))
    if not is_stuck:
        return None
    if ctx.view.riding:
        return WAIT if ctx.view.clock_ms - ctx.memory.settled_ms < _RIDE_MS else None
    if not ctx.use_try(_RIDE):
        return _snare_to_ride(ctx)
    ctx.remember(settled_ms=ctx.view.clock_ms)
    return _RIDE


def _snare_to_ride(ctx: OpponentContext) -> Action | None:
    """A decker who is watching can be ridden only once he is snared. He does not do that under a truce."""
    player = _player(ctx)
    if not ctx.option(_RIDE) or player is None or player.truce or not ctx.has_tries(_RIDE):
        return None
    return ctx.can_load("snares") or ctx.use_try(ctx.run_action("snares", STRANGER))


def _outrun(ctx: OpponentContext) -> Move | None:
    """He runs for home at the last safe moment; at once if he has the file; and never in the middle of a sale."""
    view, board = ctx.view, ctx.blackboard
    chasing = [trace for trace in view.traces if trace.earliest_ms is not None and trails.can_be_lost(ctx, trace)]
    if view.located or not chasing or ctx.busy_with("deliver"):
        board.fleeing = False
    elif not board.fleeing:
        moving = (trace for trace in chasing if trace.likely_ms is not None)
        checks = _NERVE_WHEN_HUNTED if ctx.alert >= HUNTING else _NERVE
        board.fleeing = bool(view.cargo) or any(trails.is_last_chance(ctx, trace, checks) for trace in moving)
    return routes.step_back(ctx) if board.fleeing else None


def _hide(ctx: OpponentContext) -> Action | None:
    """He runs Stealth when a keeper is near; and a Ghost does when anybody is."""
    is_shy = ctx.post.temper == "ghost"
    near = (each for each in ctx.view.opponents if each.system == ctx.view.at and not each.close and not each.truce)
    is_watched = any(each.side == "staff" or is_shy for each in near)
    return ctx.can_run("hides") if is_watched and not ctx.busy_with("run") else None


def _cover_the_download(ctx: OpponentContext) -> Move | None:
    return disarming.seek_out_bloodhound(ctx) if ctx.is_working or (ctx.at_target and ctx.alert >= HUNTING) else None


def _wait_for_work(ctx: OpponentContext) -> Action | None:
    return WAIT if ctx.is_working and not ctx.busy_with("deliver") else None


def _hand_over(ctx: OpponentContext) -> Action | None:
    goal = ctx.job.next_goal
    if goal is None or goal.kind != "deliver" or ctx.view.at != goal.system:
        return None
    return ctx.can_do("deliver", goal.system) or WAIT


def _carry(ctx: OpponentContext) -> Move | None:
    goal = ctx.job.next_goal
    return routes.travel(ctx, goal.system, goal.city) if goal and goal.kind == "deliver" else None


def _break_in(ctx: OpponentContext) -> Move | None:
    goal = ctx.job.next_goal
    if goal is None:
        return None
    download = Action("download", target=goal.thing)
    move = (
        first_move(ctx, keys.read_papers, keys.fetch_required_key, keys.fetch_useful_keys)
        or routes.travel(ctx, goal.system, goal.city)
        or first_move(ctx, access.start_searching, disarming.become_admin)
        or first_move(ctx, disarming.disable_regenerate, disarming.silence_alarms)
        or access.reach(ctx, download)
        or defence.raise_guards(ctx)
        or pricing.unless_hopeless(ctx, download)
    )
    return deck.prepare_deck(ctx, move) if move else None


DOCTRINES: Doctrines = (
    ("leave", _get_out),
    ("guard", defence.face_black_ice),
    ("guard", defence.evade_a_snare),
    ("guard", defence.shield_against_sever),
    ("guard", _shield_against_attacks),
    ("struggle", defence.struggle),
    ("break-in", _follow_through),
    ("rob", _rob),
    ("attack", _corrode_a_deckers_trace),
    ("attack", _fight),
    ("spurn", _spurn),
    ("hail", _hail),
    ("break-in", defence.silence_a_launch),
    ("break-in", disarming.switch_ice_off),
    ("flee", _outrun),
    ("hand-over", _hand_over),
    ("break-in", trails.lay_false_trail),
    ("break-in", disarming.use_admin_key),
    ("break-in", combat.lock_the_sysop_out),
    ("hide", _hide),
    ("break-in", _cover_the_download),
    ("ride", _ride),
    ("work", _wait_for_work),
    ("carry", _carry),
    ("break-in", _break_in),
)
