"""The bar of pressure: the clock and the Alert, the schedule's beats, and the end of the window."""

from typing import NamedTuple

from netrunner.protocol.view import Beat, View
from netrunner.session.news import brings_a_keeper
from netrunner.text.words import alert_label, seconds, who_label, words
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.preview import can_miss
from netrunner.ui.tui.rows import Row, Span, fit, set_into, width_of
from netrunner.ui.tui.sight import Sight

_ALERT_INKS = ("good", "warn", "danger", "alarm")
_BAR_INKS = ("accent", "warn", "risk", "risk")
_BEAT_INKS = {"keeper": "bright", "wary": "warn", "hunting": "danger", "audit": "warn"}
_LEVELS = {"wary": 1, "hunting": 2}
_LATE_SHARE = 0.8
_LEAD_WIDTH = len(" 10.0 s Lockdown ")
_MOST_BEATS, _LEAST_TRACK = 4, 4


class Shift(NamedTuple):
    """How much nearer the beats come."""

    sure_ms: int = 0
    miss_ms: int = 0
    """These two are what the card in focus would do."""
    last_ms: int = 0
    """What the last turn did. It is negative if the beats were pushed back."""

    @property
    def worst_ms(self) -> int:
        return self.sure_ms + self.miss_ms


def shift_of(sight: Sight) -> Shift:
    signs = {"noise": 1, "schedule-delayed": -1}
    last_ms = sum(signs[told.kind] * int(told.facts["by_ms"]) for told in sight.news if told.kind in signs)
    steps = sight.item.steps if sight.item and sight.item.macro else ()
    miss_ms = max((step.miss_noise_ms for step in steps if can_miss(step)), default=0)
    return Shift(sum(step.noise_ms for step in steps), miss_ms, last_ms)


def shift_note(view: View, shift: Shift) -> Row:
    """Why the bar shows its beats moving."""
    if not view.schedule:
        return ()
    if shift.worst_ms:
        cause = "Its noise" if not shift.miss_ms else "A miss" if not shift.sure_ms else "Its noise and a miss"
        return (Span(f"{cause}: {glyph('beat')} {seconds(shift.worst_ms)} sooner ", "warn"),)
    return ()


def draw_schedule(view: View, width: int, shift: Shift) -> Row:
    """The bar is to scale, but for labels that have to make room for each other."""
    now_ms, window_ms = view.clock_ms, view.job.window_ms
    level, is_late = view.alert(view.job.owner), now_ms >= _LATE_SHARE * window_ms
    lead = fit((Span(f" {now_ms / 1000:.1f} s ", "danger" if is_late else "bright"), _alert(level)), _LEAD_WIDTH)
    end = Span(f"■ {seconds(window_ms)} end ", "danger" if is_late else "dim")
    size = max(1, width - _LEAD_WIDTH - width_of([end]))
    beats = [beat for beat in _beats(view) if _is_news(view, beat, level)][:_MOST_BEATS]
    gone = min(size, size * now_ms // window_ms)
    placed = _placed(view, beats, shift, size, gone)
    gone = min([gone, *(x for x, _ in placed)])
    bar: Row = Span("━" * gone, _BAR_INKS[level]), Span("─" * (size - gone), "frame")
    for x, label in placed:
        bar = set_into(bar, x, label)
    return fit((*lead, *bar, end), width)


def _is_news(view: View, beat: Beat, level: int) -> bool:
    """Not if the Alert is that high already, or the keeper is on or will be sooner."""
    return brings_a_keeper(view, beat) if beat.kind == "keeper" else _LEVELS.get(beat.kind, level + 1) > level


def _alert(level: int) -> Span:
    return Span(alert_label(level), _ALERT_INKS[level])


def _beats(view: View) -> list[Beat]:
    """A recording of rules version 1 has its audit only on the timeline."""
    audits = (each for each in view.timeline if each.kind == "audit" and each.at_ms < view.job.window_ms)
    return list(view.schedule) or [Beat("audit", each.at_ms) for each in audits]


def _placed(view: View, beats: list[Beat], shift: Shift, size: int, gone: int) -> list[tuple[int, Row]]:
    """The fullest labels that fit in what is left of the bar, or failing that in all of it."""
    wordings = [[_label(view, beat, shift, brevity) for beat in beats] for brevity in range(5)]
    tries = [(wordings[0], (size - gone) * 3 // 4), (wordings[1], size - gone - _LEAST_TRACK)] + [
        (each, size) for each in wordings[2:]
    ]
    labels = next((each for each, room in tries if sum(map(width_of, each)) <= room), [])
    starts, free = [], 0
    for beat, label in zip(beats, labels, strict=False):
        starts.append(max(free, size * max(view.clock_ms, beat.at_ms - shift.worst_ms) // view.job.window_ms))
        free = starts[-1] + width_of(label)
    placed = []
    for start, label in zip(reversed(starts), reversed(labels), strict=True):
        size = min(start, size - width_of(label))
        placed.append((size, label))
    return placed


def _label(view: View, beat: Beat, shift: Shift, brevity: int) -> Row:
    ink, name = _BEAT_INKS[beat.kind], words().beats[beat.kind]
    if beat.kind == "keeper":
        who = who_label(beat.who) or "keeper"
        name = f"{glyph('keeper')}{who}" if brevity else f"{who} logs on"
    time = seconds(beat.at_ms) if brevity < 2 else _figure(beat.at_ms)
    if shift.worst_ms and beat.kind != "audit":
        sooner_ms = max(view.clock_ms, beat.at_ms - shift.worst_ms)
        times = f"{_figure(beat.at_ms)}→" * (brevity < 3) + _figure(sooner_ms) + " s" * (brevity < 2)
        mark = Span(glyph("beat"), ink), Span(times, "keeper" if shift.sure_ms else "chip-warn")
    elif shift.last_ms and beat.kind != "audit":
        arrow, tone = ("◂", "alarm") if shift.last_ms > 0 else ("▸", "friend")
        mark = Span(arrow + glyph("beat"), tone), Span(f" {time}", ink)
    else:
        mark = Span(glyph("beat"), ink), Span(f" {time}", ink)
    return *mark, Span(f" {name} " if brevity < 4 else " ", ink)


def _figure(ms: int) -> str:
    return seconds(ms).removesuffix(" s")
