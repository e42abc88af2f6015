"""A run as plain text to keep or to post: how it went, the gear, the splits, and what happened."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from netrunner.core.text import printable
from netrunner.session.playback import Playback
from netrunner.session.racing import splits, wording
from netrunner.session.racing.tapes import Tape
from netrunner.text import endings
from netrunner.text.words import clock, counted

_LAST_WORDS = 12


def morgue_lines(playback: Playback) -> Iterator[str]:
    playback.note_seen()
    tape, view = playback.tape, playback.view(-1)
    options, outcome, job = tape.options, tape.outcome, view.job
    yield wording.result_line(tape)
    yield ""
    facts = {
        "Scenario" if options.scenario else "Seed": options.seed if options.key is None else "",
        "Job": f"{job.kind}: {job.prize_label}, at {job.system_label} in {job.city}",
        "Options": ", ".join([f"tier {options.tier}", options.kit or "own gear", options.dice, *options.handicaps]),
        "Result": f"{endings.verdict(outcome)}. {endings.figures(outcome)}." if outcome else "unfinished",
        "Ended": f"at {view.at}, with Body {view.body}, after {counted(len(playback.frames) - 1, 'step')}",
        "Deck": f"{view.deck.model}, {view.deck.rig}, {view.deck.connection}",
        "Programs": ", ".join(f"{each.program} {each.skill}" for each in view.deck.programs if each.state != "spare"),
        "Visited": ", ".join(system.name for system in view.systems if system.visited),
        "Rules": f"version {tape.rules}",
    }
    yield from (printable(f"{name:<10}{text}") for name, text in facts.items() if text)
    yield from ("", "Splits")
    lengths = splits.segments(tape.splits.all)
    for split in tape.splits.all:
        length = f"  (+{clock(lengths[split.name])})" if split.name in lengths else ""
        yield printable(f"  {split.name:<14}{'-' if split.at_ms is None else clock(split.at_ms):>9}{length}")
    parts = {"Turning points": endings.turning_points(playback.told), "Last events": playback.told[-_LAST_WORDS:]}
    for heading, told in parts.items():
        yield from ("", heading) if told else ()
        yield from (f"{clock(each.at_ms):>9}  {each.text}" for each in told)


def as_lss(tape: Tape) -> str:
    """In ASCII, so that no locale can spoil it."""
    outcome, real_ms = tape.outcome, _real_times(tape)
    run = Element("Run", version="1.7.0")
    category = f"{wording.title(tape)} ({'clean' if outcome and outcome.clean else 'any'})"
    _add(run, GameIcon="", GameName="Netrunner", CategoryName=category)
    metadata = SubElement(run, "Metadata")
    SubElement(metadata, "Run", id="")
    SubElement(metadata, "Platform", usesEmulator="False")
    SubElement(metadata, "Region")
    variables = SubElement(metadata, "Variables")
    for name, value in {"Seed": tape.options.seed, "Code": tape.code.text if tape.code else ""}.items():
        SubElement(variables, "Variable", name=name).text = printable(value)
    _add(run, Offset="00:00:00", AttemptCount="1")
    attempt = SubElement(SubElement(run, "AttemptHistory"), "Attempt", id="1")
    if outcome and outcome.ranked_ms is not None:
        _add_times(attempt, outcome.ranked_ms, tape.real_ms)
    listed, game_segments, real_segments = (
        SubElement(run, "Segments"),
        *map(splits.segments, (tape.splits.all, real_ms)),
    )
    for split, real in zip(tape.splits.all, real_ms, strict=True):
        segment, lengths = SubElement(listed, "Segment"), (game_segments.get(split.name), real_segments.get(split.name))
        _add(segment, Name=printable(split.name), Icon="")
        best = SubElement(SubElement(segment, "SplitTimes"), "SplitTime", name="Personal Best")
        _add_times(best, split.at_ms, real.at_ms)
        _add_times(SubElement(segment, "BestSegmentTime"), *lengths)
        SubElement(segment, "SegmentHistory")
    SubElement(run, "AutoSplitterSettings")
    indent(run)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(run).decode()}'


def _real_times(tape: Tape) -> list[splits.Split]:
    frames = tape.splits.frames
    return [
        splits.Split(each.name, None if each.at_ms is None else tape.reel.frames[frames[each.name]].real_ms)
        for each in tape.splits.all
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
