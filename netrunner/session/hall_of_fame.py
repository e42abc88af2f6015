"""What a finished career leaves: a morgue file, and a line in the hall of fame."""

from collections.abc import Sequence
from contextlib import suppress

from attrs import evolve, frozen

from netrunner.session.home import folders, records
from netrunner.session.journal.validation import validate_life
from netrunner.session.loading import RawText, validating
from netrunner.session.replay import Replay
from netrunner.text import career as words
from netrunner.text.narration import NarratedEvent


@frozen
class CareerRecord:
    handle: str
    seed: RawText
    result: str
    ending: str
    jobs: int
    money: int
    line: str


def add(replay: Replay, history: Sequence[NarratedEvent]) -> None:
    """The recording holds it all, so a failure to write is ignored."""
    enter(replay)
    with suppress(OSError):
        folders.write_new("morgue", "\n".join([*words.morgue(replay.life, replay.options.seed, history), ""]))


def enter(replay: Replay) -> None:
    """Adds the line of a finished career, unless it is there already. Raises SaveError."""
    life, seed = replay.life, RawText(replay.options.seed)
    with validating(replay.path):
        validate_life(life)
    if replay.outcome and life.ending:
        jobs, line = len(life.past) - life.failures, words.epitaph(life)
        record = CareerRecord(life.handle, seed, replay.outcome.result, life.ending, jobs, life.money, line)
        if all(evolve(each, line=line) != record for each in careers()):
            records.add("career", record)


def careers() -> list[CareerRecord]:
    """The best first: by jobs done, and then by money."""
    return sorted(records.read("career", CareerRecord), key=lambda each: (-each.jobs, -each.money))


def lines() -> list[str]:
    return [each.line for each in careers()]
