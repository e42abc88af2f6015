"""The `expert` bot: a list of doctrines, most urgent first. The first that has something to say is obeyed."""

from collections.abc import Callable
from typing import TypeAlias

from netrunner.bots.expert import (
    deck,
    disarming,
    errands,
    getaway,
    keeper,
    loadout,
    loot,
    prize,
    reflexes,
    survival,
    traces,
)
from netrunner.bots.playing import Play
from netrunner.bots.situation import WAIT, Notebook, Situation

Doctrine: TypeAlias = Callable[[Situation], str | None]

DOCTRINES: tuple[Doctrine, ...] = (
    loadout.kit_out,
    getaway.beat_the_deadline,
    survival.face_black_ice,
    survival.evade_a_snare,
    deck.follow_through,
    reflexes.shield_against_sever,
    survival.struggle,
    loot.take_what_is_safe,
    getaway.leave,
    reflexes.copy_before_erasure,
    reflexes.silence_a_launch,
    traces.outrun,
    traces.wipe_the_trail,
    traces.lay_false_trail,
    disarming.switch_ice_off,
    disarming.answer_for_the_dead,
    prize.let_it_move,
    keeper.hide,
    traces.kill_the_tracer,
    keeper.dodge,
    prize.sit_out_download,
    deck.load_a_better_copy,
    errands.read_papers,
    errands.fetch_keys,
    errands.find_hidden_line,
    prize.reach_target,
    disarming.become_admin,
    disarming.kill_the_nurse,
    disarming.silence_alarms,
    disarming.kill_what_an_alarm_fires,
    prize.take,
)


def bot(_seed: str) -> Play:
    notebook = Notebook()
    return lambda view, options: _choose(Situation(view, options, notebook))


def _choose(now: Situation) -> str:
    now.notebook.first_target = now.notebook.first_target or now.view.job.system
    traces.note_cut_offs(now)
    return deck.get_ready(now, next((text for doctrine in DOCTRINES if (text := doctrine(now))), WAIT))
