"""Plays one seed with a bot, and looks for puzzles where a single Phase may decide the run."""

import random
from bisect import bisect_left
from collections.abc import Iterator
from functools import partial

from attrs import frozen

from netrunner import content
from netrunner.ai.bots.expert import escape, goals
from netrunner.ai.bots.playing import Play, play_out
from netrunner.ai.coach import instinct
from netrunner.ai.coach.position import Position, blackboard_of
from netrunner.ai.planner import combat, defence
from netrunner.ai.run import Run, new_run
from netrunner.content.gear import Capability
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import WAIT, Action, Move, RefusedError, as_chain
from netrunner.protocol.view import View
from netrunner.session.puzzles import situation
from tools.mining.lines import Mined, good_luck, puzzle_at
from tools.mining.only_moves import likely_answers

TIERS, DICE = (2, 2, 3, 3, 4, 5), ("3d6", "3d6", "3d6", "d10")
_MOST_TURNS, _MOST_A_RUN, _APART_MS = 300, 2, 1500
_LEAST_CHANCE, _CARELESS = 0.25, 0.2
_LONGEST_RACE_MS = 15_000
_DAWDLING = 0.4, 1.0
"""The least and most of its spare time that a careless bot wastes."""
_LAST_DECISIONS, _BRINKS, _PLAIN_ONE_IN = 10, 3, 16
_DEFENCES: tuple[Capability, ...] = ("blocks-sever", "absorbs-harm", "cuts-own-line", "dodges", "hides", "silences")


@frozen
class Turn:
    run: Run
    position: Position
    before: tuple[str, ...]

    def after(self, move: Move) -> "Turn":
        step = self.run.play(*as_chain(move), with_events=False)
        position = Position(step.run.view, step.run.menu, self.position.blackboard_after(move))
        return Turn(step.run, position, (*self.before, step.action))


def mine(seed: int) -> list[Mined]:
    luck = random.Random(f"puzzle {seed}")
    options = RunOptions(f"puzzle {seed}", luck.choice(TIERS), luck.choice(list(content.kits())), luck.choice(DICE))
    run, play = new_run(options), instinct.bot(options.seed)
    if is_careless := luck.random() < _CARELESS:
        took_ms = play_out(run, instinct.bot(options.seed), with_events=False).run.view.clock_ms
        play = _careless(play, luck.uniform(*_DAWDLING) * (run.view.job.window_ms - took_ms))
    turns = list(_turns(run, play))
    found, times = list[Mined](), list[int]()
    for turn in filter(_is_a_last_chance, turns) if is_careless else _brinks(turns):
        now_ms, name = turn.run.view.clock_ms, f"{seed}{'ab'[len(found)]}"
        is_new = all(abs(now_ms - each) > _APART_MS for each in times)
        if is_new and (mined := puzzle_at(name, options, turn.before, turn.run, turn.position)):
            found.append(mined)
            times.append(now_ms)
        if len(found) == _MOST_A_RUN:
            break
    return found


def _turns(run: Run, play: Play) -> Iterator[Turn]:
    turn = Turn(run, Position(run.view, run.menu, blackboard_of(run.view)), ())
    turn.position.blackboard.keeps_its_gear = True
    while not turn.run.outcome and len(turn.before) < _MOST_TURNS:
        yield turn
        turn = turn.after(play(turn.run.view, turn.run.menu))


def _careless(play: Play, dawdle_ms: float) -> Play:
    """It starts late, so that a setback is dear, and never defends itself, so that threats come to their last Phase."""

    def is_a_defence(action: Action) -> bool:
        return action.verb == "run" and content.does(action.program, *_DEFENCES)

    return lambda view, menu: WAIT if 0 < view.clock_ms < dawdle_ms else play(view, menu.without(is_a_defence))


def _is_a_last_chance(turn: Turn) -> bool:
    """Something strikes in the Phase after this one, and instinct has an answer to it."""
    view, (move, doctrine) = turn.run.view, turn.position.instinct
    is_struck = any(1 <= (each.at_ms - view.clock_ms) / view.deck.phase_ms < 2 for each in view.timeline if each.danger)
    # Unplugging at the last moment is the commonest only move, and the plainest.
    is_plain = doctrine is escape.beat_the_deadline and len(turn.before) % _PLAIN_ONE_IN
    has_answer = (
        move != WAIT and not is_plain and doctrine not in (instinct.keep_guards_up, goals.pursue, defence.struggle)
    )
    return is_struck and has_answer and turn.position.chance >= _LEAST_CHANCE


def _brinks(turns: list[Turn]) -> Iterator[Turn]:
    """From a late decision, the bot hesitates until only the quickest of its ways would still win, with luck."""
    late = [turn for turn in turns if turn.run.view.clock_ms and turn.position.usual[0] != WAIT][-_LAST_DECISIONS:]
    choices = {turn.position.usual[0]: turn for turn in late if _has_a_choice(turn)}
    for turn in list(reversed(choices.values()))[:_BRINKS]:
        waited, most = [turn.run], -1
        while not waited[-1].outcome:
            waited.append(waited[-1].play(WAIT, with_events=False).run)
        for move, *_ in likely_answers(turn.position):
            luck = good_luck(turn.run, move)
            is_too_late = partial(_loses, turn.position, move, luck)
            if luck and not is_too_late(waited[most + 1]):
                most = bisect_left(waited, True, lo=most + 2, key=is_too_late) - 1
        if most >= 0 and _is_in_sight(waited[most].view):
            position = Position(waited[most].view, waited[most].menu, turn.position.blackboard_after(WAIT))
            yield Turn(waited[most], position, (*turn.before, *(WAIT.text,) * most))


def _is_in_sight(view: View) -> bool:
    """Nobody can add up a longer race to the Phase."""
    return situation.deadline(view).at_ms - view.clock_ms <= _LONGEST_RACE_MS


def _has_a_choice(turn: Turn) -> bool:
    """A clear road makes a dull puzzle, and a fight has too many ways to have one answer."""
    option = turn.position.ctx.option(turn.position.usual[0])
    is_rolled = option and option.time_ms and option.working and option.action.verb != "go"
    return bool(is_rolled) and not turn.run.view.job.done and not combat.foes(turn.position.ctx)


def _loses(position: Position, move: Move, luck: int | None, run: Run) -> bool:
    try:
        after = run.unranked(luck).play(*as_chain(move), with_events=False).run
    except RefusedError:
        return True
    play = instinct.taking_over(position.blackboard_after(move))
    return play_out(after, play, _MOST_TURNS, with_events=False).result != "won"
