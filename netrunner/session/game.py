"""A run and its journal, kept in step: a turn counts only once it is on disk."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias

from attrs import frozen

from netrunner.ai.run import Run, new_run
from netrunner.core.luck import SEED_BYTES, keyed_number
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import FRESH, HINT, MAX_TEXT, REWIND, Note, RefusedError, folded, is_edit
from netrunner.protocol.events import Event, Outcome
from netrunner.rules import version
from netrunner.session import entries
from netrunner.session.home import bookmarks, folders
from netrunner.session.journal import store
from netrunner.session.journal.damage import whole
from netrunner.session.journal.store import Entry, Journal, SaveError
from netrunner.session.messages import message, told_in
from netrunner.session.racing import gauntlet, results, seen_nets
from netrunner.session.recording import Recording
from netrunner.session.saved_game import SavedGame, create_journal, reopened
from netrunner.text.events import Told

if TYPE_CHECKING:
    from netrunner.ai.coach.hints import Hint
    from netrunner.session.career_game import CareerGame
    from netrunner.session.racing.tapes import Race

RewindReason: TypeAlias = Literal["same", "fresh", "copy", "rules"]
"""Why a run goes back: for the same dice or fresh ones, as a copy, or to go on under newer rules."""


class Game(SavedGame):
    career: "CareerGame | None" = None
    """The one that this is a job of."""

    def __init__(self, recording: Recording, run: Run, opened: Journal | None) -> None:
        super().__init__(opened)
        self.recording, self.options, self.run = recording, recording.options, run
        self.history = [told for page in recording.pages for told in page.told]
        self.news = recording.pages[-1].told
        """The events of the last step."""
        self.notice = ""
        """What to tell the player as it opens."""
        self.race = recording.tape.race if "race" in recording.entries[0] else None
        self._real_start_s = monotonic() - (recording.tape.real_ms or 0) / 1000 if self.race else None

    @classmethod
    def start(cls, options: RunOptions, save: Path | None = None) -> "Game":
        return cls.unsaved(options).saved(save)

    @classmethod
    def unsaved(cls, options: RunOptions, run: Run | None = None, race: "Race | None" = None) -> "Game":
        run = run or new_run(options)
        return cls(Recording([entries.header(options, race), entries.checkpoint(run)]), run, None)

    @classmethod
    def branch(cls, source: Recording, page: int, save: Path | None = None) -> "Game":
        """A new practice run that goes on from a page of a recording, which is left alone."""
        recording = Recording([entry for entry in source.entries if entry["type"] != "end"])
        game = cls(recording, source.run_at(page), None)
        game.go_back(page, 0, "copy")
        return game.saved(save)

    @classmethod
    def resume(cls, save: Path) -> "Game":
        with reopened(save) as (opened, lines):
            return cls.resumed(save, opened, lines)

    @classmethod
    def resumed(cls, save: Path, opened: Journal, lines: list[Entry]) -> "Game":
        recording = Recording.of(save, lines)
        with whole(save):
            game = cls(recording, recording.run_at(len(recording.pages)), opened)
            # A world with a part missing fails here, and not in a front end.
            _ = game.run.view, game.run.options, recording.tape.code
        if game.run.outcome and not game._has_next_net(game.run):
            if lines[-1]["type"] != "end":
                # A power cut tore off its last line, without which it counts for nothing.
                game._write([], game.run)
            raise SaveError(f"The run in {save} is over ({game.run.outcome.result}), so there is nothing to resume.")
        with whole(save):
            game._catch_up(save)
            game.notice = game._take_up_race()
        return game

    def _catch_up(self, save: Path) -> None:
        """With a gauntlet that was cut off between two nets, and with rules that have changed since."""
        rules = self.recording.rules
        if rules < version.RULES_VERSION:
            store.back_up(save, rules)
        if self.run.outcome:
            self._write([], self.run)
        if rules < version.RULES_VERSION:
            self.go_back(len(self.recording.pages) - 1, 0, "rules")

    def _take_up_race(self) -> str:
        """A race stays ranked only in the file and the home where it was last played. Gives a notice, if one is due."""
        if not (self.race and self._journal and self.run.state.is_ranked):
            return ""
        is_original = bookmarks.is_original(self._journal)
        if is_original is None:
            is_from_0_1 = seen_nets.was_seen_before_bookmarks(self.options) and not results.has_ended(self.race)
            is_original = is_from_0_1 and bookmarks.is_only_save_of(self._journal)
        if not is_original:
            return self._unrank_copy()
        self._note_saved()
        return "This net has been shown since the race began, so it counts as routed." if self._is_spoiled() else ""

    def _unrank_copy(self) -> str:
        self.go_back(len(self.recording.pages) - 1, 0, "copy")
        seen_nets.note_recording(self.recording.tape)
        return "This race is a copy, has been cut short, or was begun in another home. It goes on unranked."

    def _is_spoiled(self) -> bool:
        """Whether it began blind, and something else has shown its net since."""
        return self.race is not None and self.race.blind and seen_nets.is_seen_outside(self.options, self.race.started)

    def _note_saved(self) -> None:
        """A copy leaves the original's bookmark alone."""
        if self.race and self._journal and not self.recording.is_copy:
            bookmarks.note(self._journal)

    def saved(self, save: Path | None) -> Self:
        self._journal = create_journal(save, self.recording.entries)
        self._note_saved()
        return self

    @property
    def net(self) -> int:
        """From 0."""
        return len(self.recording.earlier)

    @property
    def outcome(self) -> Outcome | None:
        """Of all its nets together."""
        return self.run.outcome and gauntlet.total((*self.recording.earlier, self.run.outcome))

    @property
    def real_ms(self) -> int | None:
        """How long a race has been open, over all its sittings."""
        return None if self._real_start_s is None else round(1000 * (monotonic() - self._real_start_s))

    def message(self) -> dict[str, Any]:
        """This turn, in the JSON protocol."""
        return message(self.run, self.news, self.outcome)

    def act(self, text: str) -> tuple[Told, ...]:
        """An action, `hint` or `rewind`. Raises RefusedError or SaveError, and then nothing has changed."""
        request = None if self.run.outcome else parse_request(text)
        if isinstance(request, RewindRequest):
            self.rewind(request.turns, fresh=request.fresh)
        elif request:
            self.take_hint(self.think())
        else:
            self._take_turn(text)
        return self.news

    def _take_turn(self, text: str) -> None:
        step = self.run.act(text)
        if self.race and self._journal and self.run.state.is_ranked and bookmarks.is_original(self._journal) is False:
            # Another game has taken up a copy, while this one's file was away.
            self.tell(self._unrank_copy())
            step = self.run.act(text)
        after, events = step.run, step.events
        if self.options.format and after.state.is_ranked and is_edit(step.action, self.run.view.clock_ms):
            after, events = after.unranked(), (*events, Event("kit-edited", 0))
        if after.outcome and self.options.nets > 1:
            facts: dict[str, str | int] = {
                "net": self.net + 1,
                "nets": self.options.nets,
                "result": after.outcome.result,
            }
            events = (*events, Event("run_end", after.outcome.clock_ms, facts))
        self._write([entries.step(step.action, self.run, after, events)], after)

    def rehearse(self) -> None:
        """Works out a turn and drops it, so that the first real one waits for no import and no converter's hook."""
        if option := next((each for each in self.run.options if not each.blocked), None):
            step = self.run.act(option.text)
            entries.step(step.action, self.run, step.run, step.events)

    def think(self, progress: Callable[[float], None] = lambda _share: None) -> "Hint":
        """Changes nothing, so it can be run aside and dropped."""
        from netrunner.ai.coach import hints
        from netrunner.session.review import positions

        return hints.hint(positions.latest(self.recording), progress)

    def take_hint(self, hint: "Hint") -> None:
        facts: dict[str, str | int] = {"action": hint.action, "chance": hint.points, "reason": hint.reason}
        event, after = Event("hint", self.run.view.clock_ms, facts), self.run.unranked()
        self._write([entries.step(HINT, self.run, after, [event])], after)

    def rewind(self, turns: int, *, fresh: bool = False) -> None:
        """As far as the start, if there are not so many."""
        pages = self.recording.pages
        latest = (page for page in reversed(range(len(pages))) if pages[page].action)
        taken = list(islice(latest, min(turns, len(pages))))
        if not taken:
            raise RefusedError("illegal", Note("no-turn-taken"))
        self.go_back(taken[-1] - 1, len(taken), "fresh" if fresh else "same")

    def go_back(self, page: int, turns: int, how: RewindReason) -> None:
        earlier, luck = self.recording.run_at(page), self.run.state.luck
        after = earlier.unranked(keyed_number(luck, "fresh dice") % 256**SEED_BYTES if how == "fresh" else luck)
        event = Event("rewound", earlier.view.clock_ms, {"turns": turns, "how": how})
        end = len(self.history)
        start = end - sum(len(each.told) for each in self.recording.pages[page + 1 :])
        self._write([entries.rewind(page, earlier, after, event)], after)
        del self.history[start:end]

    def _has_next_net(self, run: Run) -> bool:
        return run.outcome is not None and run.outcome.result == "won" and self.net + 1 < self.options.nets

    def _write(self, lines: list[Entry], after: Run) -> None:
        """With the line that the turn calls for after it: the next net, or the end."""
        lines = [line | {"real_ms": self.real_ms} for line in lines] if self.race else lines
        if is_over := after.outcome:
            lines = [line | {"blind": False} for line in lines] if self._is_spoiled() else lines
            outcomes = (*self.recording.earlier, is_over)
            after = gauntlet.next_run(self.options.of_net(self.net + 1), after) if self._has_next_net(after) else after
            lines.append(
                entries.end(gauntlet.total(outcomes)) if after.outcome else entries.checkpoint(after, outcomes)
            )
        self._append(lines, sync=bool(is_over))
        self._take_up(lines, after)
        self._note_saved()
        if is_over and self._is_remembered:
            seen_nets.note_recording(self.recording.tape)
        if after.outcome and self.path:
            self._note_end(self.path)

    def _take_up(self, lines: list[Entry], after: Run) -> None:
        self.recording.extend(lines)
        self.run, self.news = after, told_in(lines)
        self.history += self.news

    def _note_end(self, path: Path) -> None:
        from netrunner.session.practice import progress

        progress.note_drill(self.recording.tape)
        if self._is_remembered:
            results.note_own(self.recording.tape, path)

    def remember(self) -> None:
        """Makes this a run of the player's own: a bare `resume` can find it, and it goes in the records."""
        if self.path:
            folders.remember(self.path)
            seen_nets.note_recording(self.recording.tape)
            self._is_remembered = True


@frozen
class HintRequest:
    pass


@frozen
class RewindRequest:
    turns: int = 1
    fresh: bool = False


def parse_request(text: str) -> HintRequest | RewindRequest | None:
    """None for anything else."""
    verb, *rest = folded(text).split() or [""]
    if verb not in (HINT, REWIND) or len(text) > MAX_TEXT:
        return None
    if verb == HINT and rest:
        raise RefusedError("invalid", Note("extra-word", rest[-1]), (HINT,))
    counts = [word for word in rest if word != FRESH]
    if len(counts) > 1 or not all(word.isdecimal() and int(word) for word in counts):
        raise RefusedError("invalid", Note("bad-rewind"), (f"{REWIND} 3", f"{REWIND} 3 {FRESH}"))
    return HintRequest() if verb == HINT else RewindRequest(int(counts[0]) if counts else 1, FRESH in rest)
