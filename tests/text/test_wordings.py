"""Whatever the rules can say has a wording, and no wording is left over. The source is read for the former."""

import ast
from functools import cache
from pathlib import Path
from typing import get_args

import netrunner
from netrunner import content
from netrunner.ai.minds import MINDS
from netrunner.protocol.minds import PostView
from netrunner.protocol.view import KeyKind, Order, Trigger
from netrunner.rules.knowledge import timeline
from netrunner.rules.turns.actions import VERBS
from netrunner.text.narration import wordings
from netrunner.text.words import speech, words


@cache
def calls():
    root = Path(netrunner.__file__).parent
    paths = [path for package in ("rules", "text", "session") for path in (root / package).rglob("*.py")]
    # A career words its own news, but is refused with the same notes.
    refusals = [call for call in calls_in(root / "career" / "state.py") if getattr(call.func, "id", "") == "Note"]
    return [call for path in paths for call in calls_in(path)] + refusals


def calls_in(path):
    return [node for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, ast.Call)]


def texts(node):
    if isinstance(node, ast.IfExp):
        return texts(node.body) | texts(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()


def passed_to(**functions):
    """Every text written as that argument, by position or keyword, of those functions."""
    found = set()
    for call in calls():
        wanted = functions.get(getattr(call.func, "attr", None) or getattr(call.func, "id", None))
        for place, argument in (*enumerate(call.args), *((each.arg, each.value) for each in call.keywords)):
            if wanted is not None and place == wanted:
                found |= texts(argument)
    return found


def test_events():
    told = passed_to(
        Event=0, tell=1, announce=2, announce_of=2, tell_victim=3, _set_level=3, lose=1, _finish=2, _tell=2
    )
    only_in_old_recordings = {"kit-edited", "erased"}
    assert told == set(wordings()) - only_in_old_recordings


def test_rolls():
    rolled = passed_to(tell_roll="what", _hides=4, roll=2, strike=2, try_gate=2, succeeds=2, roll_sabotage=2)
    assert {f"{what}-{result}" for what in rolled for result in ("won", "lost")} == set(wordings()["roll"].texts)


def test_endings():
    causes = passed_to(end=2, knock_out=2, lose=1)
    assert causes == set(wordings()["end"].texts)
    assert causes <= set(content.load("text/lessons", dict[str, str]))


def test_notes_and_reasons():
    effects = {device.effect for device in content.devices().values()}
    made, worded = passed_to(Note=0, evidence=0, _expect=2) | effects, set(words().notes) | set(words().reasons)
    worded_by_their_mod = {"mod", "miss-mod"}
    assert made - worded - worded_by_their_mod <= set(words().gifts)
    assert worded <= made
    assert not set(words().notes) & set(words().reasons)


def test_moments():
    timers = set(timeline._READERS) - {"job", "turn"} | passed_to(schedule="name") - set(get_args(Order))
    assert passed_to(Moment=1, _of_ice=3) | timers == set(words().moments)


def test_the_names_of_things():
    assert set(words().verbs) == set(VERBS) - {"run"}
    assert set(words().orders) == set(get_args(Order)) == set(content.rules().order_danger)
    assert set(words().triggers) == set(get_args(Trigger))
    assert set(words().keys) == set(get_args(KeyKind)) == set(wordings()["key-found"].texts)
    assert set(words().areas) == {area for tier in content.tiers().values() for area in tier.target_areas}


def test_every_doctrine_can_be_put_in_words_and_no_line_is_left_over():
    book, reasons = content.opponents(), {"watch"}
    for name, kind in book.kinds.items():
        for temper in book.tempers if kind.mind == "sysop" else [""] * bool(kind.mind):
            own = {why for why, _ in MINDS[kind.mind](PostView(name, temper))}
            assert not kind.speaks or set(speech().voices[temper or kind.mind]) <= own
            reasons |= own
    assert reasons == set(speech().doings)
