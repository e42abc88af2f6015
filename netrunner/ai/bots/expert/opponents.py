"""Dealing with opponents: fighting staff, trading with or fighting a rival, and keeping out of a keeper's way."""

from netrunner import content
from netrunner.ai.planner import access, combat, pricing
from netrunner.ai.planner.context import DecisionContext, first, has_note, percent
from netrunner.content.gear import Capability
from netrunner.protocol.actions import WAIT, Action, Move
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.options import Option
from netrunner.protocol.routes import can_dial_from
from netrunner.protocol.view import CONTROL, FLOOR, HUNTING, LOGIN

_WORTH: dict[Capability, int] = {
    "severs": 100,
    "stuns": 70,
    "surges": 45,
    "wears-down": 40,
    "drains-wits": 35,
    "drains-body": 35,
    "burns-hardware": 30,
    "drains-speed": 15,
    "snares": 10,
}
"""What a hit does, as a percentage of putting him off the net."""
_MOST_TRIES: dict[Capability, int] = {"drains-speed": 1, "snares": 1, "stuns": 2}
"""On one foe in one system. These only delay him, so repeating them gets nowhere."""
_STRIKE_ABOVE, _LONG_SHOT_ABOVE = 0.25, 0.05
_PHASES_TO_GET_CLEAR = 5
"""An attack, and the retreat if it misses."""
_RELOAD_AT = 2
_FRAME_ABOVE, _FRAMES = percent(25), 2
GUARDS: tuple[Capability, ...] = ("blocks-sever", "absorbs-harm", "hides")
_WARNING_PHASES = 3
_LURE_PHASES = 4
_DECOYS = 2
_FOR_A_MEETING: tuple[Capability, ...] = ("blocks-sever", "outruns")


def parry(ctx: DecisionContext) -> Move | None:
    """Raises a Shield, with an attack in the same Phase if a chain will hold."""
    shield = combat.shield_against_foes(ctx)
    attack = strike_back(ctx) if shield and access.is_chain_likely(ctx) else None
    return (shield, attack) if shield and attack and attack != WAIT else shield


def reload_a_worn_guard(ctx: DecisionContext) -> Action | None:
    worn = [slot.program for slot in ctx.view.deck.programs if slot.worn >= _RELOAD_AT]
    if not worn or ctx.upcoming("surge", "attack"):
        return None
    return first(ctx.can(Action("load", program)) for program in worn if content.does(program, *GUARDS))


def strike_back(ctx: DecisionContext, least_chance: float = _STRIKE_ABOVE) -> Action | None:
    """Attacks staff who have seen the decker, since whatever they have run ends with them."""
    surge_ms = ctx.ms_until("surge")
    if ctx.job.done or (surge_ms is not None and surge_ms < _PHASES_TO_GET_CLEAR * ctx.phase_ms):
        return None
    for foe in combat.foes(ctx):
        if ctx.busy_with("run", foe.name):
            return WAIT
        is_the_mark = any(goal.thing == foe.name for goal in ctx.job.goals)
        if foe.side == "staff" and not is_the_mark and (attack := _strike(ctx, foe, least_chance)):
            return attack
    return None


def strike_anyway(ctx: DecisionContext) -> Action | None:
    """Takes a long shot, in a Phase that would go to waste."""
    attack = None if ctx.busy_with("run") else strike_back(ctx, _LONG_SHOT_ABOVE)
    return None if attack == WAIT else attack


def _strike(ctx: DecisionContext, foe: OpponentView, least_chance: float) -> Action | None:
    """The attack that promises most for its time."""
    scores: dict[Capability, float] = {}
    for tag, worth in _WORTH.items():
        if (option := ctx.open_option(ctx.run_action(tag, foe.name))) and _is_useful(ctx, foe, tag, option):
            chance = float(pricing.chance(ctx, option)) if option.odds is None else option.odds
            if chance >= least_chance:
                scores[tag] = worth * chance / option.time_ms
    if not scores:
        return None
    best = max(scores, key=scores.__getitem__)
    # A slower pace would give him a turn for each point that it gains, unless he is stunned.
    is_stunned = foe.held and not ctx.has_tries(ctx.run_action("stuns", foe.name))
    attack = ctx.count_try(ctx.run_action(best, foe.name))
    is_rolled = (option := ctx.option(attack)) and option.working
    return attack.at_pace("careful") if is_stunned and best == "severs" and is_rolled else attack


def _is_useful(ctx: DecisionContext, foe: OpponentView, tag: Capability, option: Option) -> bool:
    if (tag != "severs" and has_note(option, "improvised")) or (tag in ("stuns", "snares") and foe.held):
        return False
    if tag in _MOST_TRIES and not ctx.has_tries(option.action, _MOST_TRIES[tag]):
        return False
    if content.programs()[ctx.program(tag)].harms and combat.is_attacking(ctx):
        return False
    is_shielded = any(content.does(program, "blocks-sever") for program in foe.up)
    return tag != "wears-down" or content.opponents().kinds[foe.kind].machine or is_shielded


def trade(ctx: DecisionContext) -> Action | None:
    """A rival's keys and map are worth two Phases, unless ours would help him to the prize."""
    if _is_a_race(ctx) or ctx.has_goal("trace") or ctx.job.done or ctx.is_hurried or ctx.busy_with():
        return None
    for rival in (each for each in ctx.view.opponents if each.kind == "rival" and not each.grudge):
        if not rival.truce:
            return ctx.can_do("hail", rival.name) if rival.hails or rival.close else None
        if rival.name not in ctx.blackboard.traded and (offer := ctx.can_do("trade", rival.name)):
            ctx.blackboard.traded.append(rival.name)
            return offer
    return None


def fight_rival(ctx: DecisionContext) -> Action | None:
    """Attacks a rival who would take the prize first, or out of the decker's hands."""
    rival = first(each for each in ctx.view.opponents if each.kind == "rival" and each.close)
    if rival is None or rival.cargo or not _is_a_race(ctx) or ctx.job.done:
        return None
    if ctx.busy_with("run", rival.name):
        return WAIT
    is_at_stake = ctx.is_working or any(each.prize for each in ctx.view.cargo)
    return (ctx.can_run("blocks-sever") or _strike(ctx, rival, _STRIKE_ABOVE)) if is_at_stake else None


def frame_rival(ctx: DecisionContext) -> Action | None:
    """Turns this system's Trace on to a rival's line."""
    frames = ctx.menu.of("frame") if ctx.is_traced_from_here else ()
    return first(ctx.use_try(each.action, _FRAMES) for each in frames if pricing.chance(ctx, each) > _FRAME_ABOVE)


def _is_a_race(ctx: DecisionContext) -> bool:
    twist = content.job_book().twists.get(ctx.job.twist or "")
    return twist is not None and twist.rival


def hide(ctx: DecisionContext) -> Action | None:
    """Stealth goes up as a keeper is about to walk in."""
    soon_ms = ctx.view.clock_ms + _WARNING_PHASES * ctx.phase_ms
    moves = (moment for moment in ctx.upcoming("arrive", "patrol") if moment.kind == "arrive" or moment.danger)
    return _stealth(ctx) if any(moment.system == ctx.view.at and moment.at_ms <= soon_ms for moment in moves) else None


def hide_before(ctx: DecisionContext, move: Move) -> Action | None:
    """Stealth goes up before a move that walks in on a keeper."""
    option = ctx.option(move)
    return _stealth(ctx) if option and has_note(option, "keeper-there") and not ctx.upcoming("surge") else None


def _stealth(ctx: DecisionContext) -> Action | None:
    """A Power program would bring it down again."""
    running = (content.programs()[task.action.program] for task in ctx.view.tasks if task.action.program)
    return None if any(row.category == "power" for row in running) else ctx.can_run("hides")


def brace(ctx: DecisionContext) -> Action | None:
    """With nothing to do but wait, whatever a meeting would call for goes up, as far as Memory allows."""
    if not ctx.is_working or not (ctx.keepers or ctx.upcoming("arrive")):
        return None
    options = (ctx.open_option(ctx.run_action(tag)) for tag in _FOR_A_MEETING if ctx.carries(tag))
    return first(each.action for each in options if each and not has_note(each, "closes"))


def dodge(ctx: DecisionContext) -> Action | None:
    """A download runs on in any area. The keeper takes the rooms in turn, and crosses the floor between them."""
    rooms = [area for area in ctx.here.areas if area != FLOOR]
    keeper = first(each for each in ctx.keepers if each.area in rooms)
    if keeper is None or not (ctx.is_working or ctx.busy_with("sift")) or ctx.busy_with("copy"):
        return None
    next_room = rooms[(rooms.index(keeper.area) + 1) % len(rooms)]
    refuges = [room for room in rooms if room not in (keeper.area, next_room)]
    if ctx.view.area == FLOOR:
        return first(ctx.can_do("go", room) for room in refuges)
    has_time = (ctx.ms_until("patrol") or 0) > 2 * ctx.phase_ms
    return ctx.can_do("go", FLOOR) if ctx.view.area == next_room and refuges and has_time else None


def send_a_decoy(ctx: DecisionContext) -> Action | None:
    """Draws the keepers next door if it can, and else to the control room."""
    if not ctx.is_working or not ctx.keepers or not ctx.carries("lures") or ctx.busy_with("run"):
        return None
    decoys = (ctx.run_action("lures", place) for place in (ctx.view.line[-2], CONTROL))
    return ctx.can_load("lures") or first(ctx.use_try(decoy, _DECOYS) for decoy in decoys)


def post_a_sentry(ctx: DecisionContext) -> Action | None:
    """A Sentry gives the decker away, so it waits until the owner is Hunting anyway."""
    if not ctx.is_working or ctx.alert < HUNTING or not ctx.carries("guards-area"):
        return None
    sentry = ctx.run_action("guards-area")
    return (ctx.can_load("guards-area") or ctx.use_try(sentry)) if ctx.has_tries(sentry) else None


def lure_the_keeper(ctx: DecisionContext) -> Move | None:
    """Leaves an Alarm in the room that the work began in, and waits at the login."""
    arrive_ms = ctx.ms_until("arrive")
    if ctx.work_ms is None or arrive_ms is None or arrive_ms > ctx.work_ms or ctx.busy_with("run"):
        return None
    if any(content.does(each.program, "raises-alert") and each.system == ctx.view.at for each in ctx.view.dropped):
        return access.walk_to(ctx, LOGIN)
    has_time = arrive_ms > _LURE_PHASES * ctx.phase_ms
    return ctx.can_run("raises-alert") if has_time and not can_dial_from(ctx.view.area) else None


def lock_the_keeper_out(ctx: DecisionContext) -> Action | None:
    if not ctx.is_working or not any(moment.danger for moment in ctx.upcoming("patrol")):
        return None
    locked = [each.area for each in ctx.view.dropped if content.does(each.program, "asks-password")]
    return None if ctx.view.area in locked else ctx.can_run("asks-password")
