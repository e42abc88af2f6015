"""Which of the things that happen call for a decision, and so give the player his turn back."""

from collections.abc import Sequence

from netrunner import content
from netrunner.content.gear import Capability
from netrunner.core.dice import MODELS
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.view import Beat, IceView, Moment, View
from netrunner.text.narration import NarratedEvent, themed_text
from netrunner.text.words import moment_text, who_label

_MOVES = ("idle", "move", "patrol", "call")
_PAST_ANSWERING = (
    *("roll", "logged", "tripped", "alarm", "alert-up", "paged", "woke", "audit-finds", "keys-changed", "snared"),
    *("keeper-arrives", "tripwire-seen", "tracked", "other-mod", "deck-burnt", "numbed", "switches-on", "rewired"),
)
"""Bad news that asks for nothing. Whatever follows from it has a warning of its own."""
_MOMENT = 3
"""In Phases."""
_SOON_MS = 3000
_MILD_ORDERS = ("page", "raise-alert", "change-keys", "erase-draw")
_GRAVE = ("winds-up", "harmed", "mindwiped", "snared", "cut-off")


def interruption(before: View, view: View, news: Sequence[NarratedEvent]) -> str:
    """Why the player should choose again, as part of a sentence. Empty if all is routine."""
    if told := [each for each in news if each.tone in ("bad", "danger") and each.kind not in _PAST_ANSWERING]:
        return clause(max(told, key=lambda each: each.tone == "danger"))
    if met := newly_facing(before, view) or _newly_close(before, view):
        return f"{who_label(met.name)} is here"
    if coming := [each for each in _new_threats(before, view) if _can_be_answered(view, each)]:
        return f"coming next, {moment_text(coming[0])}"
    if is_last_chance(view) and not is_last_chance(before):
        return "time is nearly up"
    if view.job.done and could_be_traced(view, _out_ms(view)) and not could_be_traced(before, _out_ms(before)):
        return "a Trace is nearly home"
    return "you have found more ice" if before.at == view.at and len(view.here.ice) > len(before.here.ice) else ""


def can_wait(before: View, view: View, news: Sequence[NarratedEvent], until_ms: int) -> bool:
    """Whether an interruption can be put off for a moment, and still leave time to answer every threat."""
    margin_ms = _MOMENT * view.deck.phase_ms
    is_pressed = any(is_threat(view, each) and each.at_ms < until_ms + margin_ms for each in view.timeline)
    has_met = newly_facing(before, view) or _newly_close(before, view)
    is_nearly_done = view.clock_ms < until_ms <= view.clock_ms + margin_ms
    return is_nearly_done and not (is_pressed or has_met or emergency(before, view, news) or is_last_chance(view))


def emergency(_before: View, _view: View, news: Sequence[NarratedEvent]) -> str:
    """The few things that interrupt even a retreat."""
    return next((clause(each) for each in news if each.kind in _GRAVE), "")


def clause(told: NarratedEvent) -> str:
    return themed_text(told).rstrip(".!")


def is_new_danger(before: View, view: View, news: Sequence[NarratedEvent]) -> bool:
    return (
        any(told.tone == "danger" for told in news)
        or bool(_new_threats(before, view))
        or newly_facing(before, view) is not None
        or (is_last_chance(view) and not is_last_chance(before))
    )


def launched_by(view: View, moment: Moment) -> IceView | None:
    """The known piece that lands at this moment."""
    return view.system(moment.system).piece(moment.name) if moment.kind in ("launch", "surge") else None


def is_threat(view: View, moment: Moment) -> bool:
    """A piece that the player has spliced is none."""
    return moment.danger and not ((piece := launched_by(view, moment)) and piece.spliced)


def _new_threats(before: View, view: View) -> list[Moment]:
    return [each for each in view.timeline if is_threat(view, each) and each not in before.timeline]


def _can_be_answered(view: View, moment: Moment) -> bool:
    """A Trace is answered once it is on the line, and a keeper once he is here, unless the player could hide."""
    program = piece.program if (piece := launched_by(view, moment)) else None
    if content.does(program, "raises-alert"):
        return _could_run(view, "silences")
    if moment.kind in ("arrive", "patrol", "call"):
        return _could_run(view, "hides")
    return not (content.does(program, "traces", "watches") or (moment.kind == "order" and moment.name in _MILD_ORDERS))


def _could_run(view: View, tag: Capability) -> bool:
    return any(slot.carried and slot.state != "up" and content.does(slot.program, tag) for slot in view.deck.programs)


def keeper_due(view: View) -> Beat | None:
    """The beat at which a keeper logs on where the decker is, if that is soon."""
    beats = (each for each in view.schedule if view.at == view.job.system and brings_a_keeper(view, each))
    return next((each for each in beats if 0 < each.at_ms - view.clock_ms <= _SOON_MS), None)


def brings_a_keeper(view: View, beat: Beat) -> bool:
    """Not if the player knows that he is on already, or will be sooner."""
    is_on = any(each.name == beat.who for each in (*view.opponents, *view.last_seen))
    arrivals = (each for each in view.timeline if each.kind == "arrive" and each.who == beat.who)
    return beat.kind == "keeper" and not is_on and all(each.at_ms >= beat.at_ms for each in arrivals)


def is_routine(view: View, moment: Moment) -> bool:
    """An opponent's move that is neither at the decker nor beside him."""
    is_beside = any(each.close and each.name == moment.who for each in view.opponents)
    return moment.kind in _MOVES and not moment.danger and (moment.kind == "idle" or not is_beside)


def _newly_close(before: View, view: View) -> OpponentView | None:
    already = {each.name for each in before.opponents if each.close}
    return next((each for each in view.opponents if each.close and each.name not in already), None)


def newly_facing(before: View, view: View) -> OpponentView | None:
    """Somebody who has just seen the decker, and is no companion."""
    already = [each.name for each in before.opponents if each.sees_you]
    facing = (each for each in view.opponents if each.sees_you and not each.truce and each.name != view.riding)
    return next((each for each in facing if each.name not in already), None)


def _out_ms(view: View) -> int:
    """When the decker is sure to be out, if he takes one more Phase and then unplugs."""
    _, unplug_ms = content.gear().rigs[view.deck.rig].unplug_range_ms(MODELS[view.dice])
    return view.clock_ms + view.deck.phase_ms + unplug_ms


def is_last_chance(view: View) -> bool:
    """Whether one more Phase could leave too little time to unplug."""
    return any(moment.kind in ("raid", "window") and moment.at_ms < _out_ms(view) for moment in view.timeline)


def could_be_traced(view: View, by_ms: int) -> bool:
    """Whether a Trace could be home by then."""
    arrivals = (trace.earliest_ms for trace in view.traces if trace.likely_ms)
    return not view.located and any(at_ms is not None and at_ms <= by_ms for at_ms in arrivals)
