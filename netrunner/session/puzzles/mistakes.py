"""The player's own mistakes, kept as one-move puzzles.

The records hold the question, and a journal of its own holds the position, so the recording is not needed again.
"""

from contextlib import suppress
from hashlib import blake2b
from heapq import nlargest
from pathlib import Path

from attrs import frozen

from netrunner.rules import version
from netrunner.session.home import folders, records
from netrunner.session.journal.lines import checkpoint, header, to_entry
from netrunner.session.journal.store import Journal
from netrunner.session.loading import SaveError
from netrunner.session.practice.variations import variation
from netrunner.session.puzzles.catalogue import Puzzle, PuzzleMove, Refutation, Setup
from netrunner.session.replay import Replay
from netrunner.session.review.analysis import Decision, Review

THEME = "your own mistake"
_GRAVE = ("mistake", "blunder")
_MOST_A_RUN, _NEWS_KEPT, _STEPS_KEPT = 3, 12, 80


@frozen
class Mistake:
    name: str
    rules: int
    move: PuzzleMove

    def setup(self) -> Setup:
        """Raises SaveError."""
        replay = Replay.open_run(_path(self.name))
        run = replay.run_at(0)
        return Setup(
            Puzzle(self.name, 0, (THEME,), replay.options, (), run.state.luck, (self.move,)),
            run,
            tuple(replay.events[1:]),
        )


def kept() -> dict[str, Mistake]:
    """By name, the oldest first. Those of other rules stay in the records, but their chances no longer hold."""
    found = records.read("mistake", Mistake)
    return {each.name: each for each in found if each.rules == version.RULES_VERSION}


def keep(replay: Replay, review: Review) -> int:
    """Keeps the worst few of a run, and returns how many. No run needs them, so one that cannot be saved is left."""
    grave = [each for each in review.decisions if each.verdict in _GRAVE and _has_one_answer(each)]
    known, count = kept(), 0
    for decision in nlargest(_MOST_A_RUN, grave, key=lambda each: each.loss):
        played = repr((replay.net_options, replay.past_actions(decision.step + 1), version.RULES_VERSION))
        name = f"own-{blake2b(played.encode(errors='backslashreplace'), digest_size=4).hexdigest()}"
        with suppress(SaveError, OSError):
            if not _path(name).exists():
                _save_position(replay, decision.step, _path(name))
            if name not in known:
                records.add("mistake", Mistake(name, version.RULES_VERSION, _move(replay, decision)))
            count += 1
    return count


def _has_one_answer(decision: Decision) -> bool:
    """Not if the point lies in several moves, or in the one after a routine guard."""
    is_second = bool(decision.line[1:]) and f"`{decision.line[1]}`" in decision.reason
    return decision.best != decision.action and decision.stretch == 1 and not is_second


def _save_position(replay: Replay, step: int, path: Path) -> None:
    game = variation(replay, step)
    position = checkpoint(game.run, news=game.history[-_NEWS_KEPT:])
    path.parent.mkdir(parents=True, exist_ok=True)
    Journal.create(path, [to_entry(header(game.options, None)), to_entry(position)]).close()


def _move(replay: Replay, decision: Decision) -> PuzzleMove:
    """Its refutation is what followed in the run."""
    chance = min(99, max(round(100 * decision.chance), round(decision.loss) + 1))
    followed = [frame.turn for frame in replay.main_line[decision.step + 1 :] if frame.turn]
    refutation = Refutation(tuple(followed[:_STEPS_KEPT]), replay.run_at(decision.step).state.luck)
    others = {decision.action: max(1, chance - round(decision.loss))}
    return PuzzleMove(decision.best, chance, decision.reason, others, refutation)


def _path(name: str) -> Path:
    return folders.home() / "puzzles" / f"{Path(name).name}.jsonl"
