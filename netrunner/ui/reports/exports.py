"""A recording as a morgue text to keep or to post, or as a LiveSplit file."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from netrunner import content
from netrunner.core.text import printable
from netrunner.session.journal.lines import Split
from netrunner.session.journal.validation import validate_life
from netrunner.session.loading import validating
from netrunner.session.racing import seen_nets, splits, wording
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
    _add(run, Offset="00:00:00", AttemptCount="1")
    attempt = SubElement(SubElement(run, "AttemptHistory"), "Attempt", id="1")
    if outcome and outcome.ranked_ms is not None:
        _add_times(attempt, outcome.ranked_ms, replay.real_ms)
    listed = SubElement(run, "Segments")
    game_segments, real_segments = splits.segments(replay.splits.all), splits.segments(real_ms)
    for split, real in zip(replay.splits.all, real_ms, strict=True):
        segment, lengths = SubElement(listed, "Segment"), (game_segments.get(split.name), real_segments.get(split.name))
        _add(segment, Name=printable(split.name), Icon="")
        best = SubElement(SubElement(segment, "SplitTimes"), "SplitTime", name="Personal Best")
        _add_times(best, split.at_ms, real.at_ms)
        _add_times(SubElement(segment, "BestSegmentTime"), *lengths)
        SubElement(segment, "SegmentHistory")
    SubElement(run, "AutoSplitterSettings")
    indent(run)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(run).decode()}'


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
