"""The seconds that each decision lost, from what the player saw: his views, his options and his own actions."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, TypeAlias

from attrs import frozen

from netrunner import content
from netrunner.ai.run import Run
from netrunner.protocol.actions import EDITS, JACK_OUT, NORMAL_PACE, WAIT
from netrunner.protocol.options import Option
from netrunner.protocol.view import View
from netrunner.session.macros import find_option
from netrunner.session.practice import drills
from netrunner.session.replay import Replay
from netrunner.text.words import percent, seconds

Cause: TypeAlias = Literal["idle", "detour", "pace", "chain", "located", "none"]

WORTH_FLAGGING_MS = 1000
_AWAITED = ("corrode", "reboot", "capture", "cue")
"""Moments of the timeline that the player has brought about, or that his job depends on."""
_AMBUSHES = ("rob", "trace", "root", "rewrite")
_SHUFFLES = ("go", "close", *EDITS)
"""Verbs that can be undone without a trace."""
_MISS_MS, _WIRED_MISS_MS = 3000, 10_000
"""What a miss is taken to cost: without and with a wire that it could fire."""


@frozen
class TimeLoss:
    lost_ms: int = 0
    cause: Cause = "none"
    sentence: str = ""

    @property
    def is_flagged(self) -> bool:
        return self.lost_ms >= WORTH_FLAGGING_MS


@frozen
class _Turn:
    """A decision, with the run before each of its steps and after the last."""

    action: str
    runs: Sequence[Run]

    @property
    def before(self) -> View:
        return self.runs[0].view

    @property
    def after(self) -> View:
        return self.runs[-1].view

    @property
    def took_ms(self) -> int:
        return self.after.clock_ms - self.before.clock_ms

    @property
    def is_wait(self) -> bool:
        return self.action == WAIT.text


def time_losses(replay: Replay) -> list[TimeLoss]:
    """One for each of `replay.decisions`. A loss that spans several decisions is charged to the first of them."""
    runs = list(replay.runs())
    turns = [
        _Turn(replay.main_line[steps[0]].turn or "", [*(runs[step - 1] for step in steps), runs[steps[-1]]])
        for steps in replay.decisions
    ]
    losses: dict[int, TimeLoss] = {}
    for find in (_idle_waits, _detours, _stalling, _slow_paces, _missed_chains):
        # Each moment is charged once, to the first cause that claims it.
        for places, loss in find(turns, losses):
            losses |= dict.fromkeys(places, TimeLoss()) | {places[0]: loss}
    is_lost = replay.outcome is not None and replay.outcome.ranked_ms is None
    if (replay.race or drills.drill_of(replay.options)) and not is_lost:
        losses |= _being_located(turns, losses)
    return [losses.get(place, TimeLoss()) for place in range(len(turns))]


_Claims: TypeAlias = Iterator[tuple[Sequence[int], TimeLoss]]
"""Each loss, with the places of the decisions that share it."""


def _being_located(turns: Sequence[_Turn], claimed: dict[int, TimeLoss]) -> dict[int, TimeLoss]:
    """The penalty goes to where the Trace began, on top of whatever else that decision lost."""
    place = next((place for place, turn in enumerate(turns) if turn.after.located), None)
    if place is None:
        return {}
    is_traced = turns[place].action != JACK_OUT.text or bool(turns[place].before.traces)
    while place and turns[place].before.traces:
        place -= 1
    how = "The Trace that began here got home" if is_traced else "You unplugged where the owner was Hunting"
    penalty_ms, other = content.rules().located_penalty_ms, claimed.get(place, TimeLoss())
    sentence = f"{other.sentence} {how}, and being located added {seconds(penalty_ms)}.".lstrip()
    return {place: TimeLoss(other.lost_ms + penalty_ms, "located", sentence)}


def _idle_waits(turns: Sequence[_Turn], _claimed: dict[int, TimeLoss]) -> _Claims:
    for place, turn in enumerate(turns):
        following = turns[place + 1] if place + 1 < len(turns) else None
        if turn.is_wait and (lost_ms := _idle_ms(turn, following)):
            was_busy = lost_ms < turn.took_ms and _is_busy(turn.before)
            why = "after what you were waiting for had ended" if was_busy else "with nothing of yours under way"
            yield [place], TimeLoss(lost_ms, "idle", f"You waited {seconds(lost_ms)} {why}.")


def _idle_ms(wait: _Turn, following: _Turn | None) -> int:
    phases = [(run, after) for run, after in pairwise(wait.runs) if not _is_busy(run.view)]
    first_link = following.action.partition(" + ")[0] if following else ""
    if phases and (taken := find_option(wait.runs[-1], first_link)):
        while phases and _is_worth_waiting_for(taken, phases[0][0]):
            phases.pop(0)
    # A stun may make a Phase last longer, and is no choice.
    return sum(min(run.view.deck.phase_ms, after.view.clock_ms - run.view.clock_ms) for run, after in phases)


def _is_busy(view: View) -> bool:
    """Whether something of the player's own is under way, or his job has him wait."""
    goal = view.job.next_goal
    is_due_later = goal is not None and goal.system == view.at and (goal.from_ms or 0) > view.clock_ms
    is_listening = goal is not None and goal.kind == "record" and any("tap" in each.footholds for each in view.systems)
    is_in_ambush = goal is not None and goal.kind in _AMBUSHES and goal.system == view.at and not view.opponents
    is_coming = any(each.kind in _AWAITED for each in view.timeline)
    return bool(view.tasks) or is_coming or is_due_later or is_listening or is_in_ambush


def _is_worth_waiting_for(taken: Option, earlier: Run) -> bool:
    """Whether the action that came after a wait was barred, or less likely to work, at an earlier turn."""
    then = find_option(earlier, taken.text)
    return then is not None and (then.blocked is not None or (then.odds or 0) < (taken.odds or 0))


def _is_pressed(view: View) -> bool:
    """Whether there is something to run from."""
    is_hit = any(each.danger and each.kind in ("launch", "surge", "attack") for each in view.timeline)
    return is_hit or bool(view.traces) or any(each.close or each.sees_you for each in view.opponents)


def _gains(view: View) -> object:
    """All that a side trip can be for."""
    deck, held = view.deck, [key for key in view.keys if key.held]
    programs = sorted((slot.program, slot.skill) for slot in deck.programs)
    taken = [
        (each.name, each.footholds, each.notes, each.reward and each.reward.gone)
        for each in view.systems
        if each.footholds or each.notes or (each.reward and each.reward.gone)
    ]
    return view.job.goals, held, view.loot, view.parked, view.cargo, deck.mods, deck.misdirection_at, programs, taken


def _detours(turns: Sequence[_Turn], claimed: dict[int, TimeLoss]) -> _Claims:
    """A trip out from a system and back, to places that gave nothing and were never needed again."""
    for start, turn in enumerate(turns):
        home, goal = turn.before.at, turn.after.at
        end = next((place for place in range(start, len(turns)) if turns[place].after.at == home), start)
        if start in claimed or end == start or turn.before.system(goal).visited:
            continue
        trip = turns[start : end + 1]
        needed = {each.after.at for each in turns[end:]} | {each.system for each in turn.before.job.goals}
        is_in_vain = _gains(turn.before) == _gains(trip[-1].after) and trip[-1].action.startswith("go ")
        if is_in_vain and not needed.intersection(each.before.at for each in trip[1:]):
            places = [place for place in range(start, end + 1) if place not in claimed]
            lost_ms = sum(turns[place].took_ms for place in places)
            yield places, TimeLoss(lost_ms, "detour", f"The trip to {goal} took {seconds(lost_ms)}, and gave nothing.")


def _stalling(turns: Sequence[_Turn], claimed: dict[int, TimeLoss]) -> _Claims:
    """Moves that end where they began, with nothing done, learnt or dodged on the way."""
    start = 0
    while start < len(turns):
        end = _last_return(turns, start)
        places = [place for place in range(start, end) if place not in claimed and not turns[place].is_wait]
        if lost_ms := sum(turns[place].took_ms for place in places):
            sentence = f"These {len(places)} moves took {seconds(lost_ms)}, and left you where you were."
            yield places, TimeLoss(lost_ms, "idle", sentence)
        start = max(end, start + 1)


def _last_return(turns: Sequence[_Turn], start: int) -> int:
    """The place after the last of a row of idle moves that restores how things stood at `start`; or else `start`."""

    def standing(view: View) -> object:
        known = [(each.visited, len(each.ice), len(each.files), len(each.devices)) for each in view.systems]
        return view.at, view.area, view.line, view.deck.programs, known

    end, first = start, standing(turns[start].before)
    for place, turn in enumerate(turns[start:], start):
        verb, *rest = turn.action.split()
        is_idle = turn.is_wait or ("+" not in rest and (verb in _SHUFFLES or (verb == "run" and len(rest) == 1)))
        if not is_idle or _is_busy(turn.before) or _is_pressed(turn.before):
            break
        end = place + 1 if standing(turn.after) == first else end
    return end


def _slow_paces(turns: Sequence[_Turn], claimed: dict[int, TimeLoss]) -> _Claims:
    """A slow pace that was sat through, and whose better odds were worth less than its time."""
    for place, (turn, following) in enumerate(pairwise(turns)):
        plain, _, pace = turn.action.rpartition(" ")
        if place in claimed or pace not in content.rules().paces or not following.is_wait:
            continue
        slow, usual = find_option(turn.runs[0], turn.action), find_option(turn.runs[0], plain)
        if slow is None or usual is None or slow.odds is None or usual.odds is None:
            continue
        miss_ms = _WIRED_MISS_MS if any(each.on_miss for each in usual.firings) else _MISS_MS
        extra_ms = min(slow.time_ms - usual.time_ms, following.took_ms)
        if extra_ms > 0 and (lost_ms := round(extra_ms - (slow.odds - usual.odds) * miss_ms)) > 0:
            odds = f"{percent(slow.odds)} in place of {percent(usual.odds)}"
            sentence = f"The {pace} pace took {seconds(extra_ms)} longer, for {odds}."
            yield [place], TimeLoss(lost_ms, "pace", sentence)


def _missed_chains(turns: Sequence[_Turn], claimed: dict[int, TimeLoss]) -> _Claims:
    """A sure action and the next, where chaining them would have made no noise and would likely have held."""
    for place, (turn, following) in enumerate(pairwise(turns)):
        deck, actions = turn.before.deck, (turn.action, following.action)
        is_taken = place in claimed or place + 1 in claimed or any(each == WAIT.text or "+" in each for each in actions)
        if is_taken or len(deck.chain_odds) < len(actions) or any(deck.chain_noise_ms[: len(actions)]):
            continue
        holds = deck.chain_odds[0] * deck.chain_odds[1]
        lost_ms = round(holds * min(turn.took_ms + following.took_ms - deck.phase_ms, deck.phase_ms))
        lost_ms -= round((1 - holds) * deck.phase_ms)
        if lost_ms > 0 and _can_be_chained(turn.runs[0], *actions):
            sentence = f"`{' + '.join(actions)}` fits in one Phase, makes no noise, and holds {percent(holds)}."
            yield [place, place + 1], TimeLoss(lost_ms, "chain", sentence)


def _can_be_chained(run: Run, first: str, second: str) -> bool:
    lead = run.menu.named(first)
    if lead is None or lead.odds != 1 or lead.time_ms > run.view.deck.phase_ms:
        return False
    return any(each.text == second and not each.blocked for each in run.options_at(NORMAL_PACE, first))
