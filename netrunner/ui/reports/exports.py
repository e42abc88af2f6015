"""A recording as a morgue text to keep or to post, or as a LiveSplit file."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from netrunner import content
from netrunner.core.text import printable
from netrunner.session.journal.lines import Split
from netrunner.session.journal.validation import validate_life
from netrunner.session.loading import validating
from netrunner.session.racing import races, seen_nets, splits, wording
from netrunner.session.replay import Replay
from netrunner.text import endings
from netrunner.text.career import morgue
from netrunner.text.words import clock, counted

_LAST_WORDS = 12


def morgue_lines(replay: Replay) -> Iterator[str]:
    seen_nets.note_watched(replay)
    view = replay.frames[-1].run_view
    options, outcome, job = replay.options, replay.outcome, view.job
    yield wording.result_line(replay)
    yield ""
    facts = {
        "Scenario" if options.scenario else "Seed": options.seed if options.key is None else "",
        "Job": f"{job.kind}: {job.prize_label}, at {job.system_label} in {job.city}",
        "Options": ", ".join([f"tier {options.tier}", options.kit or "own gear", options.dice, *options.handicaps]),
        "Result": f"{endings.verdict(outcome)}. {endings.figures(outcome)}." if outcome else "unfinished",
        "Ended": f"at {view.at}, with Body {view.body}, after {counted(len(replay.frames) - 1, 'step')}",
        "Deck": f"{view.deck.model}, {view.deck.rig}, {view.deck.connection}",
        "Programs": ", ".join(f"{each.program} {each.skill}" for each in view.deck.programs if each.state != "spare"),
        "Mods": ", ".join(content.mods()[name].label for name in view.deck.mods),
        "Visited": ", ".join(system.name for system in view.systems if system.visited),
        "Rules": f"version {replay.header.rules}",
    }
    yield from (printable(f"{name:<10}{text}") for name, text in facts.items() if text)
    yield from ("", "Splits")
    lengths = splits.segments(replay.splits.all)
    for split in replay.splits.all:
        length = f"  (+{clock(lengths[split.name])})" if split.name in lengths else ""
        yield printable(f"  {split.name:<14}{'-' if split.at_ms is None else clock(split.at_ms):>9}{length}")
    parts = {"Turning points": endings.turning_points(replay.events), "Last events": replay.events[-_LAST_WORDS:]}
    for heading, told in parts.items():
        yield from ("", heading) if told else ()
        yield from (f"{clock(each.at_ms):>9}  {each.text}" for each in told)


def career_morgue(replay: Replay) -> list[str]:
    with validating(replay.path):
        validate_life(replay.life)
    return list(morgue(replay.life, replay.options.seed, replay.events))


def as_lss(replay: Replay) -> str:
    """Game time is the ranked time. The file is ASCII, so that no locale can spoil it."""
    outcome, real_ms = replay.outcome, _real_times(replay)
    run = Element("Run", version="1.7.0")
    category = f"{wording.title(replay)} ({'clean' if outcome and outcome.clean else 'any'})"
    _add(run, GameIcon="", GameName="Netrunner", CategoryName=category)
    metadata = SubElement(run, "Metadata")
    SubElement(metadata, "Run", id="")
    SubElement(metadata, "Platform", usesEmulator="False")
    SubElement(metadata, "Region")
    variables = SubElement(metadata, "Variables")
    for name, value in {"Seed": replay.options.seed, "Code": replay.code.text if replay.code else ""}.items():
        SubElement(variables, "Variable", name=name).text = printable(value)
    attempts = _attempts(replay)
    _add(run, Offset="00:00:00", AttemptCount=str(len(attempts)))
    history = SubElement(run, "AttemptHistory")
    for number, each in enumerate(attempts, start=1):
        attempt = SubElement(history, "Attempt", {"id": str(number), **_started(each.when)})
        _add_times(attempt, each.ranked_ms, None if each.ranked_ms is None else each.real_ms)
    listed, lengths = SubElement(run, "Segments"), [_segment_history(each.splits) for each in attempts]
    own_segments, real_segments = splits.segments(replay.splits.all), splits.segments(real_ms)
    for split, real in zip(replay.splits.all, real_ms, strict=True):
        segment = SubElement(listed, "Segment")
        _add(segment, Name=printable(split.name), Icon="")
        best = SubElement(SubElement(segment, "SplitTimes"), "SplitTime", name="Personal Best")
        _add_times(best, split.at_ms, real.at_ms)
        every = (splits.segments(each.splits).get(split.name) for each in attempts)
        least_ms = min((ms for ms in every if ms is not None), default=own_segments.get(split.name))
        _add_times(SubElement(segment, "BestSegmentTime"), least_ms, real_segments.get(split.name))
        history = SubElement(segment, "SegmentHistory")
        for number, length in enumerate(lengths, start=1):
            if split.name in length:
                _add_times(SubElement(history, "Time", id=str(number)), length[split.name], None)
    SubElement(run, "AutoSplitterSettings")
    indent(run)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(run).decode()}'


class _Attempt(NamedTuple):
    when: str
    ranked_ms: int | None
    real_ms: int | None
    splits: tuple[Split, ...]


def _attempts(replay: Replay) -> list[_Attempt]:
    """All of your runs on its code, oldest first, if it is one of them. Any other recording is its own history."""
    time_ms, started = replay.outcome.ranked_ms if replay.outcome else None, replay.race.started if replay.race else ""
    this = _Attempt(started, time_ms, replay.real_ms, tuple(replay.splits.all))
    own = races.standing(replay.code).own if replay.code else []
    every = [_Attempt(each.when, each.ranked_ms, each.real_ms, each.splits) for each in own]
    # A run that is no race does not know when it began.
    return every if any(this._replace(when=started or each.when) == each for each in every) else [this]


def _started(when: str) -> dict[str, str]:
    with suppress(ValueError, OverflowError):
        return {
            "started": f"{datetime.fromisoformat(when).astimezone(UTC):%m/%d/%Y %H:%M:%S}",
            "isStartedSynced": "False",
        }
    return {}


def _segment_history(run: Sequence[Split]) -> dict[str, int | None]:
    """As LiveSplit keeps it: a skipped split has no time, and the next one counts from the last that was reached."""
    history, skipped, last_ms = dict[str, int | None](), list[str](), 0
    for split in run:
        if split.at_ms is None:
            skipped.append(split.name)
        else:
            history |= {**dict.fromkeys(skipped), split.name: split.at_ms - last_ms}
            skipped, last_ms = [], split.at_ms
    return history


def _real_times(replay: Replay) -> list[Split]:
    frames = replay.splits.frames
    return [
        Split(each.name, None if each.at_ms is None else replay.frames[frames[each.name]].real_ms)
        for each in replay.splits.all
    ]


def _add(parent: Element, **texts: str) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = text


def _add_times(parent: Element, game_ms: int | None, real_ms: int | None) -> None:
    times = {"RealTime": real_ms, "GameTime": game_ms}
    _add(parent, **{tag: _time_span(ms) for tag, ms in times.items() if ms is not None})


def _time_span(ms: int) -> str:
    minutes, rest_ms = divmod(max(0, ms), 60_000)
    days, hours = divmod(minutes // 60, 24)
    # As .NET writes a TimeSpan, whose hours stop at 23.
    return f"{f'{days}.' if days else ''}{hours:02}:{minutes % 60:02}:{rest_ms / 1000:010.7f}"
