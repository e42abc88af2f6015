"""A mined move's theme, and the reason that is given for it."""

from itertools import accumulate

from netrunner import content
from netrunner.ai.bots.expert import escape
from netrunner.ai.coach import instinct, reasons
from netrunner.ai.coach.position import Position
from netrunner.ai.planner import defence
from netrunner.ai.run import Run
from netrunner.protocol.actions import JACK_OUT, WAIT, Action, as_chain
from netrunner.protocol.options import Option
from netrunner.session.puzzles import situation
from netrunner.text.words import action_label, listed, note_text, percent, seconds

_DEFENCES = {
    "blocks-sever": "shield",
    "silences": "silence",
    "hides": "stealth",
    "dodges": "evade",
    "severs": "counter",
    "stuns": "counter",
    "snares": "snare",
    "absorbs-harm": "armour",
    "cuts-own-line": "fuse",
    "struggle": "break-free",
}
_THEMES = _DEFENCES | {
    "splices": "splice",
    "erases-logs": "cover-up",
    "misdirects": "false-trail",
    "corrodes": "corrode",
    "guesses-passwords": "quick-guess",
    "breaks-walls": "brute-force",
    "picks-locks": "lockpick",
    "crashes": "crash",
    "sends-cargo": "delivery",
    "crack": "crack",
    "download": "grab",
    "lift": "grab",
    "alter": "tamper",
    "wipe": "tamper",
    "switch": "on-cue",
    "unlock": "key",
    "disable": "admin",
    "rob": "robbery",
    "copy": "copy",
    "jack out": "unplug",
}
"""By a program's tag, or a verb."""
_LUCKS, _MOST_MOVES, _MOST_LISTED = range(2000, 2008), 60, 6
_INSTANT_MS, _SLACK_MS = 20, 600
TOO_LONG_TO_LIST = "The rest of the job needs every Phase of that."


def theme(position: Position, action: Action) -> str:
    view = position.view
    if action.verb == "go":
        is_back = action.target in view.line or position.instinct[1] in (defence.face_black_ice, escape.outrun)
        is_struck = any(each.kind in ("surge", "attack", "launch") for each in view.timeline)
        return "retreat" if is_back and is_struck else "dash"
    does = content.programs()[action.program].tags if action.program else (action.verb,)
    return next((_THEMES[each] for each in does if each in _THEMES), "press-on")


def is_a_race(position: Position, action: Action) -> bool:
    """Whether the move answers a deadline, and no blow."""
    return theme(position, action) not in ("retreat", *_DEFENCES.values())


def reason(position: Position, run: Run, action: Action, tempting: Action) -> str:
    """A race is explained by its arithmetic."""
    why = reasons.for_move(position, action)
    if action == JACK_OUT or not is_a_race(position, action):
        return why
    left_ms = situation.deadline(position.view).at_ms - position.view.clock_ms
    steps = next(filter(None, (_steps_to_win(position, run.unranked(luck), action) for luck in _LUCKS)), [])
    totals = accumulate(each.time_ms for each in steps)
    in_time = [each for each, total_ms in zip(steps, totals, strict=True) if total_ms <= left_ms]
    timed = ", ".join(f"{action_label(each.text)} {seconds(each.time_ms)}" for each in in_time)
    is_out = any(each.action == JACK_OUT for each in in_time)
    is_whole = is_out or left_ms - sum(each.time_ms for each in in_time) < _SLACK_MS
    timed += "" if is_whole else ", and what must follow"
    sums = f"That is just enough for {timed}." if 0 < len(in_time) <= _MOST_LISTED else f"{TOO_LONG_TO_LIST} {why}"
    return listed(situation.time_left(position.view), sums, _slower(position.ctx.option(tempting), action), between=" ")


def _steps_to_win(position: Position, run: Run, action: Action) -> list[Option]:
    """Those that take time of their own. Empty if these dice do not win."""
    play, move, steps = instinct.taking_over(position.blackboard_after(action)), (action,), list[Option]()
    for _ in range(_MOST_MOVES):
        if not (steps and run.view.tasks):
            options = (each for link in move for each in run.options_at(link.pace) if each.action == link)
            steps += (each for each in options if _takes_time(each))
        run = run.play(*move, with_events=False).run
        if run.outcome:
            return steps if run.outcome.result == "won" else []
        move = as_chain(play(run.view, run.menu))
    return []


def _takes_time(option: Option) -> bool:
    return option.time_ms > _INSTANT_MS and option.action != WAIT


def _slower(other: Option | None, answer: Action) -> str:
    if other is None or not _takes_time(other):
        return ""
    name = action_label(other.text)
    name = name[0].upper() + name[1:]
    if note := next((each for each in other.notes if each.kind == "dies-within"), None):
        return f"{name} is too slow: the ice {note_text(note)}."
    if other.action.target == answer.target and other.odds is not None and other.odds < 1:
        return f"{name} takes {seconds(other.time_ms)} and works {percent(other.odds)} of the time."
    return f"There is no time for {action_label(other.text)} as well."
