"""The `expert` bot: a list of doctrines, most urgent first. The first that gives a move is obeyed."""

from netrunner.ai.bots.expert import break_in, escape, forks, goals, loadout, loot, mods, opponents
from netrunner.ai.bots.expert.goals import files
from netrunner.ai.bots.playing import Play
from netrunner.ai.planner import combat, deck, defence, disarming, keys, trails
from netrunner.ai.planner.context import Blackboard, DecisionContext, Doctrine
from netrunner.protocol.actions import WAIT, Move

DOCTRINES: tuple[Doctrine, ...] = (
    loadout.choose_loadout,
    escape.beat_the_deadline,
    mods.use_a_mod,
    opponents.parry,
    opponents.strike_back,
    defence.face_black_ice,
    defence.evade_a_snare,
    deck.follow_through,
    defence.shield_against_sever,
    defence.struggle,
    opponents.reload_a_worn_guard,
    opponents.fight_rival,
    loot.take_safe_loot,
    loot.recover_files,
    loot.sell_loot,
    escape.leave,
    defence.copy_before_erasure,
    defence.silence_a_launch,
    opponents.frame_rival,
    escape.disable_bloodhound,
    escape.outrun,
    escape.wipe_the_trail,
    trails.lay_false_trail,
    disarming.use_admin_key,
    disarming.switch_ice_off,
    disarming.cover_for_dead_ice,
    files.let_the_prize_move,
    escape.wall_off_the_trace,
    combat.lock_the_sysop_out,
    opponents.hide,
    escape.disable_trace,
    opponents.send_a_decoy,
    opponents.lure_the_keeper,
    opponents.dodge,
    opponents.lock_the_keeper_out,
    opponents.brace,
    opponents.post_a_sentry,
    goals.wait_for_work,
    break_in.send_a_scout,
    deck.load_a_better_copy,
    opponents.trade,
    loadout.aim_the_dish,
    keys.read_papers,
    forks.take_the_draw,
    keys.fetch_required_key,
    goals.pursue,
)


def bot(_seed: str) -> Play:
    return taking_over(Blackboard())


def taking_over(blackboard: Blackboard) -> Play:
    """An expert that starts from this blackboard, and changes it as it plays."""
    return lambda view, menu: choose(DecisionContext(view, menu, blackboard))[0]


def choose(ctx: DecisionContext, doctrines: tuple[Doctrine, ...] = DOCTRINES) -> tuple[Move, Doctrine | None]:
    """A move, and the doctrine that asked for it or for what it prepares."""
    job, board = ctx.job, ctx.blackboard
    # A false briefing shows as a twist only once it has been seen through.
    if board.first_target is None or board.twist != job.twist:
        board.first_target, board.twist = job.system, job.twist
    escape.note_traces(ctx)
    move, doctrine = next(((move, each) for each in doctrines if (move := each(ctx))), (WAIT, None))
    if move == WAIT and (attack := opponents.strike_anyway(ctx)):
        move, doctrine = attack, opponents.strike_anyway
    if move != WAIT:
        move = disarming.splice_before(ctx, move) or opponents.hide_before(ctx, move) or move
    return deck.prepare_deck(ctx, move), doctrine
