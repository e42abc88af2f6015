"""A run and its journal, kept in step: a turn counts only once it is on disk."""

from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from time import monotonic
from typing import Any, Literal, TypeAlias

from attrs import evolve, frozen

from netrunner.ai.coach import advice
from netrunner.ai.run import Run, new_run
from netrunner.content.convert import converter
from netrunner.core.luck import SEED_BYTES, keyed_number
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import FRESH, HINT, MAX_TEXT, REWIND, Note, RefusedError, folded
from netrunner.protocol.events import Event, Outcome
from netrunner.protocol.options import Option
from netrunner.rules import version
from netrunner.session.home import bookmarks
from netrunner.session.journal import patches, store
from netrunner.session.journal.lines import End, JournalLine, Race, Rewind, RunStep, checkpoint, header, to_entry
from netrunner.session.journal.patches import view_patch
from netrunner.session.journal.store import Journal
from netrunner.session.loading import SaveError
from netrunner.session.messages import message
from netrunner.session.practice import drills
from netrunner.session.racing import gauntlet, results, seen_nets, seen_rolls
from netrunner.session.replay import Replay
from netrunner.session.review import positions
from netrunner.session.saved_game import SavedGame, reopened
from netrunner.text.narration import NarratedEvent, narrate
from netrunner.text.vocabulary import REAL_NAMES, using_vocabulary

RewindReason: TypeAlias = Literal["same", "fresh", "copy", "rules"]
"""Why a run goes back: for the same dice or fresh ones, as a copy, or to go on under newer rules."""


@frozen
class HintRequest:
    pass


@frozen
class RewindRequest:
    turns: int = 1
    fresh: bool = False


def parse_request(text: str) -> HintRequest | RewindRequest | None:
    """Reads `hint` and `rewind`, which are no turn of the run. None for any other text. Raises RefusedError."""
    verb, *rest = folded(text).split() or [""]
    if verb not in (HINT, REWIND) or len(text) > MAX_TEXT:
        return None
    if verb == HINT and rest:
        raise RefusedError("invalid", Note("extra-word", rest[-1]), (HINT,))
    counts = [word for word in rest if word != FRESH]
    if len(counts) > 1 or not all(word.isdecimal() and int(word) for word in counts):
        raise RefusedError("invalid", Note("bad-rewind"), (f"{REWIND} 3", f"{REWIND} 3 {FRESH}"))
    return HintRequest() if verb == HINT else RewindRequest(int(counts[0]) if counts else 1, FRESH in rest)


class Game(SavedGame):
    def __init__(self, replay: Replay, run: Run, journal: Journal | None) -> None:
        super().__init__(replay, journal)
        self.run, self.race = run, replay.race
        self.history = [told for frame in replay.main_line for told in frame.line.events]
        self._real_start_s = monotonic() - (replay.real_ms or 0) / 1000 if self.race else None
        self._rolls_to_keep, self._rolls_seen = list[seen_rolls.Sighting](), seen_rolls.SeenRolls()

    @classmethod
    def start(cls, options: RunOptions, save: Path | None = None) -> "Game":
        return cls.unsaved(options).saved(save)

    @classmethod
    def unsaved(cls, options: RunOptions, run: Run | None = None, race: Race | None = None) -> "Game":
        run = run or new_run(options)
        return cls(Replay([to_entry(header(options, race)), to_entry(checkpoint(run))]), run, None)

    @classmethod
    def branch(cls, source: Replay, step: int, save: Path | None = None) -> "Game":
        """A new practice run that goes on from a step of a recording, which is left alone."""
        game = cls(Replay([entry for entry in source.entries if entry["type"] != "end"]), source.run_at(step), None)
        game.go_back(step, 0, "copy")
        return game.saved(save)

    def fork(self) -> "Game":
        """An unsaved copy that counts as practice, and is no race."""
        twin = Game(self.replay.copy(), self.run.unranked(), None)
        twin.news, twin.race, twin._real_start_s = self.news, None, None
        return twin

    @classmethod
    def resume(cls, save: Path) -> "Game":
        with reopened(save) as (replay, journal):
            replay.refuse_career()
            return cls.resumed(replay, journal)

    @classmethod
    def resumed(cls, replay: Replay, journal: Journal) -> "Game":
        game, save = cls(replay, replay.run_at(len(replay.main_line)), journal), journal.path
        if (outcome := game.run.outcome) and not game._has_next_net(game.run):
            if replay.outcome is None:
                # A power cut tore off its last line, without which it counts for nothing.
                game._write(None, game.run)
            raise SaveError(f"The run in {save} is over ({outcome.result}), so there is nothing to resume.")
        if has_old_rules := replay.latest_rules < version.RULES_VERSION:
            store.back_up(save, replay.latest_rules)
        if outcome:
            # A gauntlet was cut off between two nets.
            game._write(None, game.run)
        if has_old_rules:
            game.take_up_new_rules()
        game.notice = game._resume_race()
        return game

    def take_up_new_rules(self) -> None:
        self.go_back(len(self.replay.main_line) - 1, 0, "rules")

    def _resume_race(self) -> str:
        """A race stays ranked only in the file and the home where it was last played. Returns any notice."""
        if not (self.race and self._journal and self.run.state.is_ranked):
            return ""
        if not bookmarks.is_original(self._journal):
            return self._unrank_copy()
        self._on_saved()
        return "This net has been shown since the race began, so it counts as routed." if self._is_spoiled() else ""

    def _unrank_copy(self) -> str:
        self.go_back(len(self.replay.main_line) - 1, 0, "copy")
        seen_nets.note_played(self.replay)
        return "This race is a copy, has been cut short, or was begun in another home. It goes on unranked."

    def _is_spoiled(self) -> bool:
        """Whether the race began blind, and something else has shown its net since."""
        race = self.race
        return race is not None and race.blind and seen_nets.is_seen_outside(self.options, race.started)

    def _on_saved(self) -> None:
        # A copy leaves the original's bookmark alone.
        if self.race and self._journal and not self.replay.is_copy:
            bookmarks.note(self._journal)

    def remember(self) -> None:
        super().remember()
        if self.path:
            seen_nets.note_played(self.replay)

    def close(self) -> None:
        self._keep_rolls()
        super().close()

    def _keep_rolls(self) -> None:
        seen_rolls.keep(self._rolls_to_keep)
        self._rolls_to_keep.clear()

    def seen_result(self, steps: Sequence[Option]) -> bool | None:
        """In a routed race: whether an action will succeed, if this home has seen its dice land."""
        return self._rolls_seen.will_succeed(self.run, steps) if self.race and not self.replay.is_blind else None

    @property
    def net(self) -> int:
        """Which net of a gauntlet is being played, from 0."""
        return self.replay.net

    @property
    def outcome(self) -> Outcome | None:
        """Of all its nets together."""
        return self.run.outcome and gauntlet.total((*self.replay.earlier, self.run.outcome))

    @property
    def real_ms(self) -> int | None:
        """How long a race has been open, over all its sittings."""
        return None if self._real_start_s is None else round(1000 * (monotonic() - self._real_start_s))

    def message(self) -> dict[str, Any]:
        """This turn, in the JSON protocol."""
        return message(self.run, self.news, self.outcome)

    @using_vocabulary(REAL_NAMES)
    def act(self, text: str) -> tuple[NarratedEvent, ...]:
        """An action, `hint` or `rewind`. Raises RefusedError or SaveError, and then nothing has changed."""
        request = None if self.run.outcome else parse_request(text)
        if request is None:
            self._take_turn(text)
        elif self.options.career:
            raise RefusedError("illegal", Note("no-help"))
        elif isinstance(request, RewindRequest):
            self.rewind(request.turns, fresh=request.fresh)
        else:
            self.take_hint(self.think())
        return self.news

    def _take_turn(self, text: str) -> None:
        step = self.run.act(text)
        if self.race and self._journal and self.run.state.is_ranked and bookmarks.is_original(self._journal) is False:
            # Another game has taken up a copy, while this one's file was away.
            self.warn(self._unrank_copy())
            step = self.run.act(text)
        after, events = step.run, list(step.events)
        if self._is_remembered and self.replay.net_code:
            self._rolls_to_keep += seen_rolls.sightings(self.run, step)
        if (outcome := after.outcome) and (nets := self.options.nets) > 1:
            events.append(
                Event("run_end", outcome.clock_ms, {"net": self.net + 1, "nets": nets, "result": outcome.result})
            )
        self._write_step(step.action, after, events)

    def think(self, on_progress: Callable[[float], None] = lambda _share: None) -> advice.Hint:
        """Works out a hint. It changes nothing, so a worker can run it and be cancelled."""
        return advice.hint(positions.latest(self.replay), on_progress)

    def take_hint(self, hint: advice.Hint) -> None:
        self._write_step(HINT, self.run.unranked(), [Event("hint", self.run.view.clock_ms, hint.facts())])

    def rewind(self, turns: int, *, fresh: bool = False) -> None:
        """Takes back that many turns, or all of them if there are fewer."""
        frames = self.replay.main_line
        latest = (step for step in reversed(range(len(frames))) if frames[step].turn)
        taken = list(islice(latest, min(turns, len(frames))))
        if not taken:
            raise RefusedError("illegal", Note("no-turn-taken"))
        self.go_back(taken[-1] - 1, len(taken), "fresh" if fresh else "same")

    def go_back(self, step: int, turns: int, how: RewindReason) -> None:
        earlier, luck = self.replay.run_at(step), self.run.state.luck
        after = earlier.unranked(keyed_number(luck, "fresh dice") % 256**SEED_BYTES if how == "fresh" else luck)
        told = narrate(Event("rewound", earlier.view.clock_ms, {"turns": turns, "how": how}))
        end = len(self.history)
        start = end - sum(len(frame.line.events) for frame in self.replay.main_line[step + 1 :])
        # If that step has older rules, the changes hold its migration too.
        changes = patches.world_patch(after.world, since=self.replay.stored_world(step))
        view = converter.unstructure(after.view)
        self._write(Rewind(step, after.state.luck, version.RULES_VERSION, changes, (told,), view, self.real_ms), after)
        del self.history[start:end]

    def _has_next_net(self, run: Run) -> bool:
        return run.outcome is not None and run.outcome.result == "won" and self.net + 1 < self.options.nets

    def _write_step(self, action: str, after: Run, events: Sequence[Event]) -> None:
        changes, view = patches.world_patch(after.world, since=self.run.world), view_patch(self.run.view, after.view)
        self._write(RunStep(action, changes, tuple(map(narrate, events)), view, self.real_ms), after)

    def _write(self, line: RunStep | Rewind | None, after: Run) -> None:
        """If the net is over, also writes the next net's checkpoint or the end."""
        net_outcome, lines = after.outcome, list[JournalLine]()
        if line:
            lines.append(evolve(line, blind=False) if net_outcome and self._is_spoiled() else line)
        if net_outcome and self._has_next_net(after):
            after = gauntlet.next_run(self.options.of_net(self.net + 1), after)
            lines.append(checkpoint(after, (*self.replay.earlier, net_outcome)))
        elif net_outcome:
            lines.append(End(gauntlet.total((*self.replay.earlier, net_outcome))))
        self._append(lines, sync=net_outcome is not None)
        self.run = after
        self.history += self.news
        if net_outcome and self._is_remembered:
            seen_nets.note_played(self.replay)
            self._keep_rolls()
        if after.outcome and self.path:
            drills.note_drill(self.replay)
            if self._is_remembered:
                results.note_own(self.replay, self.path)
