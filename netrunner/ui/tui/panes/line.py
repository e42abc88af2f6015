"""The line from home to the decker, with any Trace on it, and the programs that are up."""

from itertools import pairwise

from netrunner.protocol.routes import neighbours
from netrunner.protocol.view import TraceView, View
from netrunner.text.opponents import riding_text
from netrunner.text.words import program_label, seconds
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.rows import Row, Span, first_fitting, fit, joined, spread, width_of
from netrunner.ui.tui.stage.boxes import sign_of
from netrunner.ui.tui.targets import Target

_MOST_STOPS = 40
"""Only a scenario has a longer line, and then only its ends are shown."""


def hops_left(view: View, trace: TraceView) -> int:
    """How many hops the Trace is from home."""
    return max(1, _hops(view, trace.path[trace.step :]) - trace.hop)


def _hops(view: View, names: tuple[str, ...]) -> int:
    crossed = {frozenset(pair) for pair in pairwise(names)}
    return sum(link.hops for link in view.links if frozenset((link.source, link.to)) in crossed)


def draw_line(view: View, width: int, note: Row = ()) -> Row:
    """A note goes at the right, in place of the programs that are up."""
    trace, state, up = _first_trace(view), line_state(view), _programs_up(view)
    styles = ((2, True), (1, True), (2, False), (1, False), (0, False)) if len(view.line) <= _MOST_STOPS else ()
    chains = [_chain(view, trace, dashes, is_named=is_named) for dashes, is_named in styles]
    chains.append([_stop(view, view.line[0], is_named=False), Span(" … ", "dim"), _stop(view, view.at, is_named=False)])
    rows = [(Span(" Line ", "dim"), *_with_your_place(view, chain), *state) for chain in chains]
    for right in ((Span("  "), *note) if note else up, ()):
        if left := first_fitting(rows[:-1] if right else rows, width - width_of(right)):
            return spread(left, right, width)
    return fit((Span(" Line ", "dim"), *chains[-1], *state), width)


def _with_your_place(view: View, chain: list[Span]) -> Row:
    """Its name goes beside the decker, who is not at the end while a Trace is on the line that he left."""
    end = next(place for place, span in enumerate(chain, 1) if span.hit == Target("system", view.at))
    name = view.at if len(view.line) > 1 else "home"
    if any(span.hit for span in chain[end:]):
        return *chain[:end], Span(f" {name} ", "bright"), *chain[end:]
    return *chain, Span(f" {name}", "bright")


def _first_trace(view: View) -> TraceView | None:
    return min(view.traces, key=lambda each: each.earliest_ms or view.job.window_ms, default=None)


def line_state(view: View) -> Row:
    trace = _first_trace(view)
    raid_ms = next((moment.at_ms - view.clock_ms for moment in view.timeline if moment.kind == "raid"), None)
    facts = [Span(" SNARED ", "alarm")] if view.snared else []
    if raid_ms is not None:
        facts.append(Span(f" LOCATED: raid in {seconds(raid_ms)} ", "alarm"))
    elif trace:
        facts.append(Span(f"{program_label('trace')} {_trace_text(trace, view.clock_ms)}", "danger"))
    facts += [Span(text, "warn")] if (text := riding_text(view)) else []
    return (Span("  "), *joined(([fact] for fact in facts), "  ")) if facts else ()


def _trace_text(trace: TraceView, now_ms: int) -> str:
    if trace.earliest_ms is None:
        return "stopped"
    if trace.likely_ms is None:
        return "held by your false trail"
    return f"home in {seconds(trace.earliest_ms - now_ms)}, likely {seconds(trace.likely_ms - now_ms)}"


def _programs_up(view: View) -> Row:
    names = [*(slot.program for slot in view.deck.programs if slot.state == "up"), *view.deck.improvised]
    return (Span("  Up: ", "dim"), Span(f"{', '.join(map(program_label, names))} ", "good")) if names else ()


def _chain(view: View, trace: TraceView | None, dashes: int, *, is_named: bool) -> list[Span]:
    """One run of dashes for each hop. A Trace that is behind the decker is drawn on the line that was left."""
    names, old = view.line, trace.path[::-1] if trace else ()
    if old[: len(names)] == names:
        names = old
    stops = [_stop(view, names[0], is_named=False)]
    for this, that in pairwise(names):
        stops += [Span("━", "accent")] * (dict(neighbours(view, this))[that] - 1) + [
            _stop(view, that, is_named=is_named)
        ]
        if any((piece.toward, piece.system) == (this, that) for piece in view.dropped):
            stops[-1] = stops[-1]._replace(text=glyph("wall") + stops[-1].text)
    is_on_this_line = trace and names[: len(old) - trace.step] == old[: len(old) - trace.step]
    trace_at, you_at = hops_left(view, trace) if trace and is_on_this_line else len(stops), _hops(view, view.line)
    spans: list[Span] = []
    for index, stop in enumerate(stops):
        if index > trace_at:
            spans.append(Span(glyph("trace") + "━" * (dashes - 1) if index == trace_at + 1 else "━" * dashes, "danger"))
        elif index:
            spans.append(Span("━" * dashes, "accent") if index <= you_at else Span("╌" * dashes, "dim"))
        spans.append(stop)
    return [*spans, Span(glyph("trace"), "danger")] if trace_at == len(stops) - 1 else spans


def _stop(view: View, name: str, *, is_named: bool) -> Span:
    hit, trail = Target("system", name), glyph("trail") if name == view.deck.misdirection_at else ""
    if name == view.at:
        return Span(glyph("you"), "you", hit)
    cover = glyph("cover") if view.system(name).trace_hold_ms else ""
    if is_named or trail or cover:
        return Span(
            trail + cover + (name if is_named else ""), "prize" if trail else "draw-cover" if cover else "", hit
        )
    return sign_of(view, view.system(name))._replace(hit=hit)
