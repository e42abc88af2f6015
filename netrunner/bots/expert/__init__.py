"""The `expert` bot: a list of doctrines, most urgent first. The first that has something to say is obeyed."""

from collections.abc import Callable
from typing import TypeAlias

from netrunner.bots.expert import disarming, errands, getaway, keeper, loadout, prize, reflexes, traces
from netrunner.bots.playing import Play
from netrunner.bots.situation import WAIT, Notebook, Situation

Doctrine: TypeAlias = Callable[[Situation], str | None]

DOCTRINES: tuple[Doctrine, ...] = (
    loadout.edit_slots,
    getaway.beat_the_deadline,
    reflexes.shield_against_sever,
    getaway.leave,
    reflexes.copy_before_erasure,
    reflexes.silence_a_launch,
    traces.outrun,
    traces.wipe_the_trail,
    traces.lay_false_trail,
    disarming.switch_ice_off,
    prize.let_it_move,
    keeper.hide,
    traces.kill_the_tracer,
    keeper.dodge,
    prize.sit_out_download,
    errands.read_papers,
    errands.fetch_keys,
    errands.find_hidden_line,
    prize.reach_target,
    disarming.become_admin,
    disarming.kill_the_nurse,
    disarming.silence_alarms,
    disarming.kill_the_sever,
    prize.take,
)


def bot(_seed: str) -> Play:
    notebook = Notebook()
    return lambda view, options: _choose(Situation(view, options, notebook))


def _choose(now: Situation) -> str:
    now.notebook.first_target = now.notebook.first_target or now.view.job.system
    traces.note_cut_offs(now)
    return next((text for doctrine in DOCTRINES if (text := doctrine(now))), WAIT)
