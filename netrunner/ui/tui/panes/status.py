"""How the player stands: the header, the timeline, the line with its Trace, the job's steps and the deck."""

from itertools import pairwise

from netrunner import content
from netrunner.protocol.job import GoalView
from netrunner.protocol.routes import neighbours, routes_onward
from netrunner.protocol.view import LOGIN, DeckView, Moment, SlotView, TraceView, View
from netrunner.session.macros import is_routine
from netrunner.text.jobs import goal_text, goal_timing, job_title
from netrunner.text.opponents import can_harm, riding_text
from netrunner.text.systems import in_hand, trace_text
from netrunner.text.words import (
    alert_label,
    clock,
    countdown,
    counted,
    duration,
    key_label,
    moment_text,
    program_label,
    words,
)
from netrunner.ui.tui.appearance import glyph, key_for
from netrunner.ui.tui.boxes import boxed, in_columns, window
from netrunner.ui.tui.cursor import DECK_COLUMNS, Target, deck_programs, decker_named
from netrunner.ui.tui.motion import hops_left
from netrunner.ui.tui.panes.net import system_glyph
from netrunner.ui.tui.rows import Block, Row, Span, fit, inked, joined, padded, spread, text_row, width_of

_ALERT_INKS = ("good", "warn", "danger", "alarm")
_SHORT_OF_TIME_MS = 15_000
_OF_THE_JOB = ("recall", "restore", "cue", "call-starts", "call-ends", "handover", "jack-in")
_GRAVEST = ("raid", "surge", "attack")
WIDE = 110
_SLOT_WIDTH = 21
_MARKS = {"up": ("▲", "good"), "running": ("▶", "accent"), "spare": (" ", "dim")}


def gauge(full: int, size: int, ink: str) -> Row:
    return Span("■" * full, ink), Span("□" * (size - full), "wire")


def header(view: View, width: int) -> Row:
    job, wide = view.job, width >= WIDE
    owner = view.here.owner if view.alert(view.here.owner) else job.owner
    level = view.alert(owner)
    is_at_stake = owner == job.owner and bool(job.prize) and not job.goals[0].done
    next_level, effects = str(level + 1), words().alert_brings
    brings = (effects.get(f"{next_level}-prize") if is_at_stake else None) or effects.get(next_level)
    health = _health(view, wide)
    brings = None if health and not wide else brings
    named = (Span(f"{owner} " if wide else "Alert ", "dim"),)
    right = (
        *health,
        Span(f" {clock(view.clock_ms)}", "danger" if job.window_ms - view.clock_ms < _SHORT_OF_TIME_MS else "bright"),
        Span(f"/{duration(job.window_ms)}  ", "dim"),
        *fit(named, min(width_of(named), width // 3)),
        *gauge(level, len(_ALERT_INKS) - 1, _ALERT_INKS[min(level, 2)]),
        Span(f" {alert_label(level)}", _ALERT_INKS[min(level, 2)]),
        Span(f" · next: {brings} " if brings else " ", "dim"),
    )
    return inked(spread(_objective(view, wide), right, width), "bar")


def _health(view: View, wide: bool) -> Row:
    """A narrow screen shows Body only once it is hurt or could be."""
    is_hurt = view.body < content.rules().body
    in_peril = (
        any(content.programs()[piece.program].harms for piece in view.here.ice)
        or any(each.system == view.at and can_harm(each) for each in view.opponents)
        or any(each.kind in ("surge", "attack") for each in view.timeline)
    )
    body = text_row(f" Body {view.body} ", "danger" if is_hurt else "good") if wide or is_hurt or in_peril else ()
    return (*body, Span(f"Wits {view.wits} ", "danger")) if view.wits < content.rules().wits else body


def _objective(view: View, wide: bool) -> Row:
    job, goal = view.job, view.job.next_goal
    if goal is None:
        return (Span(f" {glyph('prize')} {f'{job_title(job)} is done' if wide else 'Done'}: get out", "good"),)
    count = f"{job.goals.index(goal) + 1}/{len(job.goals)} " if len(job.goals) > 1 else ""
    name = Span(f" {glyph('prize')} {f'{content.jobs()[job.kind].label} ' if wide else ''}{count}", "prize")
    if progress := _progress(view, goal):
        left_ms, whole_ms = progress
        size = 24 if wide else 8
        bar = gauge(size * (whole_ms - left_ms) // whole_ms, size, "prize")
        return name, Span(f"{goal.kind} "), *bar, Span(f" {duration(left_ms)}")
    if (mark := decker_named(view, goal.thing)) and goal.kind == "trace" and mark.trace_hops is not None:
        return name, Span(f"your {program_label('trace')}: {counted(mark.trace_hops, 'hop')} to go")
    where = f", {goal.city}" if wide and goal.system in goal_text(goal) else ""
    timing = goal_timing(goal, view.clock_ms) if wide or goal.kind == "record" else ""
    return name, Span(f"{goal_text(goal, short=not wide)}{where}"), Span(f" {timing}", "warn")


def _progress(view: View, goal: GoalView) -> tuple[int, int] | None:
    """What is left of a step that is under way, and the whole of it."""
    job, now_ms = view.job, view.clock_ms
    task = next((task for task in view.tasks if goal.kind in (task.action.verb, task.action.program)), None)
    task = task if task and task.action.target in (goal.thing, goal.system) else None
    if goal.kind == "download" and (task or job.downloaded_ms):
        return task.due_ms - now_ms if task else job.download_ms - job.downloaded_ms, job.download_ms
    if goal.from_ms is not None and goal.by_ms is not None and goal.kind == "record" and goal.from_ms <= now_ms:
        return goal.by_ms - now_ms, goal.by_ms - goal.from_ms
    return (task.due_ms - now_ms, task.due_ms - task.started_ms) if task else None


def timeline(view: View, width: int) -> Row:
    """As many coming events as fit. Danger is never the part left off, and others' moves elsewhere are the first."""
    you = Moment(view.clock_ms + view.deck.phase_ms, "you")
    awake = [each.name for each in view.opponents if each.close and not each.asleep]
    shown = (each for each in view.timeline if each.kind != "idle" or each.who in awake)
    entries = {moment: _entry(view, moment) for moment in sorted((*shown, you), key=lambda moment: moment.at_ms)}
    label = Span(" Next ", "dim")
    spare = width - width_of((label, *joined(entries.values())))
    for moment in sorted(entries, key=lambda moment: _expendability(view, moment))[:0:-1]:
        if spare >= 0:
            break
        spare += width_of(entries.pop(moment)) + len(" · ")
    return fit((label, *joined(entries.values())), width)


def _expendability(view: View, moment: Moment) -> tuple[int, ...]:
    is_idle = is_routine(view, moment) and (moment.kind == "idle" or moment.system != view.at)
    return moment.kind not in _GRAVEST, not _is_urgent(moment), is_idle, moment.at_ms


def _is_urgent(moment: Moment) -> bool:
    return moment.danger or moment.kind in _OF_THE_JOB


def _entry(view: View, moment: Moment) -> Row:
    ink = "danger" if moment.danger else "accent" if moment.kind in ("you", "task") else ""
    ink = "prize" if moment.kind in _OF_THE_JOB else ink
    ink = "alarm" if moment.kind == "attack" else "dim" if is_routine(view, moment) else ink
    text = "YOU" if moment.kind == "you" else moment_text(moment)
    when = Span(f" {countdown(moment.at_ms - view.clock_ms)}", ink if moment.danger else "dim")
    return Span(f"!{text}" if moment.danger else text, ink), when


def line(view: View, width: int) -> Row:
    """The connection from home to the decker, with any Trace on it."""
    deck = view.deck
    trace = min(view.traces, key=lambda each: each.earliest_ms or view.job.window_ms, default=None)
    raid_ms = next((moment.at_ms - view.clock_ms for moment in view.timeline if moment.kind == "raid"), None)
    if raid_ms is not None:
        state = Span(f" LOCATED: raid in {duration(raid_ms)} ", "alarm")
    elif trace:
        state = Span(f"{program_label('trace')} {trace_text(trace, view.clock_ms)}", "danger")
    else:
        state = Span("no trace", "dim")
    memory = (Span(" Memory ", "dim"), *gauge(deck.memory_used, deck.memory, "accent"), Span(" "))
    if view.snared:
        state = Span(f" SNARED · {state.text.strip()} " if trace or view.located else " SNARED ", "alarm")
    riding = (Span(f"  {text}", "warn"),) if (text := riding_text(view)) else ()
    for dashes in (3, 2, 1, 0) if width >= WIDE else (2, 1, 0):
        left = (Span(" Line ", "dim"), *_chain(view, trace, dashes), Span("  "), state, *riding)
        if width_of(left) + width_of(memory) <= width:
            return spread(left, inked(memory, hit=Target("deck", view.at)), width)
        if dashes <= 1 and width_of(left) <= width:
            break
    return fit(left, width)


def _chain(view: View, trace: TraceView | None, dashes: int) -> list[Span]:
    """One run of dashes for each hop. A Trace that is behind the decker is drawn on the line that was left."""
    names, old = view.line, trace.path[::-1] if trace else ()
    if old[: len(names)] == names:
        names = old
    stops = [_stop(view, names[0])]
    for this, that in pairwise(names):
        stops += [Span("·", "accent")] * (dict(neighbours(view, this))[that] - 1) + [_stop(view, that)]
        if any((piece.toward, piece.system) == (this, that) for piece in view.dropped):
            stops[-1] = stops[-1]._replace(text=glyph("wall") + stops[-1].text)
    is_on_this_line = trace and names[: len(old) - trace.step] == old[: len(old) - trace.step]
    trace_at = hops_left(view, trace) if trace and is_on_this_line else len(stops)
    you_at = sum(dict(neighbours(view, this))[that] for this, that in pairwise(view.line))
    spans: list[Span] = []
    for index, stop in enumerate(stops):
        if index > trace_at:
            ahead = index == trace_at + 1
            spans.append(Span(glyph("trace") + "━" * (dashes - 1) if ahead else "━" * dashes, "danger traced"))
        elif index:
            spans.append(Span("━" * dashes, "accent") if index <= you_at else Span("╌" * dashes, "dim"))
        spans.append(stop)
    return [*spans, Span(glyph("trace"), "danger")] if trace_at == len(stops) - 1 else spans


def _stop(view: View, name: str) -> Span:
    hit = Target("system", name)
    if name == view.at:
        return Span(glyph("you"), "you", hit)
    if name == view.deck.misdirection_at:
        return Span(glyph("trail"), "prize", hit)
    return system_glyph(view, view.system(name))._replace(hit=hit)


def job_pane(view: View, width: int, height: int) -> Block:
    rows = [*goal_rows(view, width - 2), *hand_rows(view)]
    if len(rows) + 2 * len(view.keys) < height - 2:
        rows.append(())
    rows += key_rows(view, width - 2)
    parked = f", ${view.parked:,} parked" if view.parked else ""
    loot = text_row(f"loot ${view.loot:,}{parked}", "prize") if view.loot else ()
    more = f"{key_for('briefing')}: more" if len(rows) > height - 2 else ""
    return boxed(rows, width, height, job_title(view.job), corner=more, foot=loot)


def goal_rows(view: View, width: int) -> Block:
    rows: Block = []
    for goal in view.job.goals:
        is_next = goal is view.job.next_goal
        mark = Span(" ✓ ", "good") if goal.done else Span(f" {glyph('prize' if is_next else 'step')} ", "prize")
        timing = Span(f" {goal_timing(goal, view.clock_ms)}".rstrip(), "warn")
        is_short = width_of((mark, Span(goal_text(goal)), timing)) > width
        ink = "dim" if goal.done else "bright" if is_next else ""
        rows.append((mark, Span(goal_text(goal, short=is_short), ink), timing))
    return rows


def hand_rows(view: View) -> Block:
    return [(Span(f" {glyph('loot')} ", "good"), Span(held)) for held in in_hand(view)]


def key_rows(view: View, width: int) -> Block:
    """Keys to the job's own system come first, and passwords to a login that is already open come last."""
    entered = [system.name for system in view.systems if routes_onward(system)]
    spent = {key for key in view.keys if (key.kind, key.door) == ("password", LOGIN) and key.system in entered}
    rows: Block = []
    for key in sorted(view.keys, key=lambda key: (key in spent, key.system != view.job.system)):
        mark = Span(" ✓ ", "good") if key.held else Span(f" {glyph('key')} ", "warn")
        name = mark, Span(f"{key.system} {key_label(key)}")
        where = Span(" held" if key.held else f" at {key.kept_at}, {key.kept_in_city}", "dim")
        rows += [(*name, where)] if width_of((*name, where)) <= width else [name, (Span("  "), where)]
    return rows


def deck_pane(view: View, picked: Target | None, width: int, height: int) -> Block:
    deck, names = view.deck, deck_programs(view)
    picked_name = picked.name if picked else ""
    slots = {slot.program: slot for slot in reversed(deck.programs) if slot.carried}
    cells = [_program_cell(view, name, slots.get(name), is_picked=name == picked_name) for name in names]
    rows = in_columns(cells, DECK_COLUMNS)
    focus = names.index(picked_name) // DECK_COLUMNS if picked_name in names else 0
    shown = window(len(rows), focus, height - 2)
    title = (Span("Deck", "bright"), Span(f" · {gear_text(deck)}", "dim"))
    lag = f" ({deck.lag_percent}% lag)" if deck.lag_percent else ""
    foot = f"Phase {duration(deck.phase_ms)}{lag} · Memory {deck.memory_used}/{deck.memory}"
    more = "more ↓" if shown.stop < len(rows) else ""
    return boxed(rows[shown.start :], width, height, title, focused=picked is not None, corner=more, foot=foot)


def gear_text(deck: DeckView) -> str:
    return f"{content.gear().decks[deck.model].label}, {content.gear().rigs[deck.rig].label}"


def _program_cell(view: View, name: str, slot: SlotView | None, *, is_picked: bool) -> Row:
    state = "up" if name in view.deck.improvised else slot.state if slot else "spare"
    mark, ink = _MARKS.get(state, (" ", ""))
    skill = "imp" if slot is None else "sp" if slot.state == "spare" else str(slot.skill)
    is_hurt = bool(slot and slot.worn) or any(owner.rewired == name for owner in view.owners)
    skill = f"↓{skill}" if is_hurt and skill not in ("imp", "sp") else skill
    pointer = Span("▸" if is_picked else " ", "accent")
    label = Span(padded(program_label(name), 15), "cursor" if is_picked else ink)
    spans = pointer, Span(mark, ink), label, Span(f"{skill:>4}", "danger" if is_hurt else "dim")
    return fit(inked(spans, hit=Target("deck", view.at, name)), _SLOT_WIDTH)
