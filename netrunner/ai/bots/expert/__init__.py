"""The `expert` bot: a list of doctrines, most urgent first. The first that has something to say is obeyed."""

from netrunner.ai.bots.expert import drones, fights, getaway, goals, keeper, loadout, loot, rivals, traces, traps
from netrunner.ai.bots.expert.goals import files
from netrunner.ai.bots.playing import Play
from netrunner.ai.planner import deck, disarming, duels, errands, reflexes, survival, trails
from netrunner.ai.planner.situation import WAIT, Doctrine, Notebook, Situation

DOCTRINES: tuple[Doctrine, ...] = (
    loadout.kit_out,
    getaway.beat_the_deadline,
    fights.parry,
    fights.strike_back,
    survival.face_black_ice,
    survival.evade_a_snare,
    deck.follow_through,
    reflexes.shield_against_sever,
    survival.struggle,
    fights.reload_a_worn_guard,
    rivals.beat_off,
    loot.take_what_is_safe,
    loot.dig_up,
    loot.cash_in,
    getaway.leave,
    reflexes.copy_before_erasure,
    reflexes.silence_a_launch,
    rivals.frame_him,
    traces.kill_the_hound,
    traces.outrun,
    traces.wipe_the_trail,
    trails.lay_false_trail,
    duels.use_his_key,
    disarming.switch_ice_off,
    disarming.answer_for_the_dead,
    files.let_it_move,
    traps.wall_off_the_trace,
    duels.lock_the_sysop_out,
    keeper.hide,
    traces.kill_the_tracer,
    drones.send_a_decoy,
    traps.lure_the_keeper,
    keeper.dodge,
    traps.lock_the_keeper_out,
    keeper.brace,
    drones.post_a_sentry,
    goals.sit_out_the_work,
    drones.send_a_scout,
    deck.load_a_better_copy,
    rivals.trade,
    loadout.aim_the_dish,
    errands.read_papers,
    errands.fetch_what_is_vital,
    goals.pursue,
)


def bot(_seed: str) -> Play:
    return taking_over(Notebook())


def taking_over(notebook: Notebook) -> Play:
    return lambda view, options: choose(Situation(view, options, notebook))[0]


def choose(now: Situation) -> tuple[str, Doctrine | None]:
    """An action, and the doctrine that asked for it or for what it prepares."""
    job, notebook = now.view.job, now.notebook
    # A false briefing shows as a twist only once it has been seen through.
    if notebook.first_target is None or notebook.twist != job.twist:
        notebook.first_target, notebook.twist = job.system, job.twist
    traces.take_note(now)
    text, doctrine = next(((text, each) for each in DOCTRINES if (text := each(now))), (WAIT, None))
    if text == WAIT and (blow := fights.strike_anyway(now)):
        text, doctrine = blow, fights.strike_anyway
    return deck.get_ready(now, keeper.sneak(now, text)), doctrine
