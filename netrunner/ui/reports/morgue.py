"""A run as plain text to keep or to post: how it went, the gear, the splits, and what happened."""

from collections.abc import Iterator

from netrunner.core.text import printable
from netrunner.session.playback import Playback
from netrunner.session.racing import splits, wording
from netrunner.text import endings
from netrunner.text.words import clock, counted

_LAST_WORDS = 12


def lines(playback: Playback) -> Iterator[str]:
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
