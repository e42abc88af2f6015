"""Bots playing many seeds, for `netrunner sim`: the game's own, and those that players write."""

import json
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from functools import cache, partial, reduce
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any

from attrs import asdict, evolve, frozen

from netrunner.ai.bots import careers
from netrunner.ai.bots.careers import CareerBot
from netrunner.ai.bots.playing import Playthrough, play_out, play_through
from netrunner.ai.coach.master import ALL_BOTS
from netrunner.ai.run import Run, new_run
from netrunner.career.state import new_career
from netrunner.netgen.options import RunOptions
from netrunner.rules.detection.components import Spotted
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.loading import SaveError
from netrunner.session.messages import career_message, message
from netrunner.session.waiting import PatientPlayer
from netrunner.text.narration import NarratedEvent, briefing_event, narrate

_MOST_SEEDS_NAMED = 8


@frozen
class Summary:
    """One run, as `sim --json` reports it."""

    seed: str
    result: str
    clock_ms: int
    decisions: int
    top_alert: int
    launches: dict[str, int]
    clean: bool
    located: bool
    score: int
    window_ms: int
    mods: tuple[str, ...]
    """Those held at the end."""
    mods_found: int
    seen: bool
    """By a keeper or a rival."""
    error: str | None


@frozen
class Trial:
    """What stays the same from seed to seed."""

    bot: str
    options: RunOptions
    folder: Path | None = None

    def play(self, seed: int) -> Playthrough:
        options = evolve(self.options, seed=str(seed))
        run = new_run(options)
        played = (
            play_out(run, ALL_BOTS[self.bot](options.seed))
            if self.bot in ALL_BOTS
            else play(self.bot, options.seed, run)
        )
        if self.folder:
            with Game.start(options, self.folder / f"{seed}.jsonl") as game:
                for action in played.actions:
                    game.act(action)
        return played

    def summary(self, seed: int) -> Summary:
        if self.options.career:
            save = self.folder and self.folder / f"{seed}.jsonl"
            return _career_summary(self.bot, evolve(self.options, seed=str(seed)), save)
        return summarise(str(seed), self.play(seed))

    def check_folder(self, seeds: range) -> None:
        """Raises SaveError if a recording would land on something that exists."""
        if self.folder is None or not os.path.lexists(self.folder):
            return
        if not self.folder.is_dir():
            raise SaveError(f"{self.folder} is not a folder.")
        for path in sorted(self.folder.glob("*.jsonl")):
            if path.stem.isdecimal() and path.stem == str(int(path.stem)) and int(path.stem) in seeds:
                raise SaveError(f"{path} already exists. Choose another folder.")


def summarise(seed: str, played: Playthrough) -> Summary:
    view, outcome = played.run.view, played.run.outcome
    return Summary(
        seed=seed,
        result=played.result,
        clock_ms=view.clock_ms,
        decisions=played.decisions,
        top_alert=max((int(event.facts["level"]) for event in played.events if event.kind == "alert-up"), default=0),
        launches=dict(sorted(Counter(text.split()[1] for text in _begun(played) if text.startswith("run ")).items())),
        clean=outcome is not None and outcome.clean,
        located=view.located,
        score=outcome.score if outcome else 0,
        window_ms=view.job.window_ms,
        mods=view.deck.mods,
        mods_found=sum(event.kind == "mod-found" for event in played.events),
        seen=played.run.world.has(played.run.state.player, Spotted),
        error=played.error,
    )


def _begun(played: Playthrough) -> Iterator[str]:
    """Single actions, and those links of chains that passed their check."""
    yield from (text for text in played.actions if "+" not in text)
    for event in played.events:
        if event.roll and event.roll.success and event.facts.get("what") == "chain":
            yield str(event.facts["action"])


def as_data(runs: Sequence[Summary]) -> dict[str, Any]:
    return {"runs": [asdict(run) for run in runs], "win_rate": sum(run.result == "won" for run in runs) / len(runs)}


def as_text(trial: Trial, runs: Sequence[Summary]) -> Iterator[str]:
    options, wins = trial.options, [run for run in runs if run.result == "won"]
    terms = f"at tier {options.tier}, with the {options.kit or 'given'} kit and"
    yield (
        f"{trial.bot} won {len(wins):,} of {len(runs):,} ({len(wins) / len(runs):.1%}) "
        f"{'as careers, with' if options.career else terms} {options.dice} dice."
    )
    yield ""
    for result, count in Counter(run.result for run in runs).most_common():
        seeds = [run.seed for run in runs if run.result == result]
        named = ", ".join(seeds[:_MOST_SEEDS_NAMED]) + (", ..." if count > _MOST_SEEDS_NAMED else "")
        yield f"  {result:<10}{count:>7,}   {'seed' if count == 1 else 'seeds'} {named}"
    if wins:
        yield ""
        yield (
            f"The median win took {median(run.clock_ms for run in wins) / 1000:.1f} s "
            f"and {median(run.decisions for run in wins):g} decisions. "
            f"Clean: {sum(run.clean for run in wins):,}. Located: {sum(run.located for run in wins):,}."
        )
    if launches := sum((Counter(run.launches) for run in runs), Counter[str]()):
        yield ""
        yield "Launches"
        yield from (f"  {program:<16}{count:>7,}" for program, count in launches.most_common())
    if failed := next((run for run in runs if run.error), None):
        yield ""
        yield f"The first bot error, on seed {failed.seed}: {failed.error}"


def _career_summary(bot: str, options: RunOptions, save: Path | None) -> Summary:
    """A bot lives one career. The figures of its runs are added up."""
    seed, career = options.seed, new_career(options.luck, options.dice).career
    if bot in ALL_BOTS:
        lived = careers.play_career(career, careers.with_plan(careers.PLANS[bot](seed), ALL_BOTS[bot], seed))
    else:
        lived = careers.play_career(career, in_a_career(bot, seed))
    if save:
        with CareerGame.start(seed, options.dice, save) as game:
            for action in lived.actions:
                game.act(action)
    runs, outcome = [summarise(seed, played) for played in lived.runs], lived.career.outcome
    between_jobs = len(lived.actions) - sum(len(played.actions) for played in lived.runs)
    return Summary(
        seed=seed,
        result=lived.result,
        clock_ms=sum(each.clock_ms for each in runs),
        decisions=between_jobs + sum(each.decisions for each in runs),
        top_alert=max((each.top_alert for each in runs), default=0),
        launches=dict(sorted(sum((Counter(each.launches) for each in runs), Counter[str]()).items())),
        clean=outcome is not None and outcome.clean,
        located=any(each.located for each in runs),
        score=lived.career.life.money,
        window_ms=sum(each.window_ms for each in runs),
        mods=runs[-1].mods if runs else (),
        mods_found=sum(each.mods_found for each in runs),
        seen=any(each.seen for each in runs),
        error=lived.error,
    )


class BotError(Exception):
    """The bot cannot be loaded, or has not answered with text."""


@cache
def factory(name: str) -> Callable[[str], Callable[[dict[str, Any]], object]]:
    """From `module:callable`. The module may be in the current folder."""
    module, _, path = name.partition(":")
    sys.path.append("")
    try:
        with redirect_stdout(sys.stderr):
            found = reduce(getattr, path.split("."), import_module(module))
    except (Exception, SystemExit) as error:
        raise BotError(f"`{name}` cannot be loaded: {error!r}.") from error
    if not callable(found):
        raise BotError(f"`{name}` cannot be called. Name a function that takes a seed.")
    return found


def _asking(name: str, seed: str) -> Callable[[dict[str, Any]], str]:
    player = cache(lambda: factory(name)(seed))

    def ask(turn: dict[str, Any]) -> str:
        try:
            # Through JSON, so that it is just what a program on a pipe would get. Its prints must not spoil the report.
            with redirect_stdout(sys.stderr):
                answer = player()(json.loads(json.dumps(turn)))
        except SystemExit as leaving:
            raise BotError("it tried to exit") from leaving
        if not isinstance(answer, str):
            raise BotError(f"it answered with {type(answer).__name__}, and not with text")
        return answer

    return ask


def _play(ask: Callable[[dict[str, Any]], str], run: Run, before: Sequence[NarratedEvent] = ()) -> Playthrough:
    first = (*before, narrate(briefing_event(run.view.job)))
    player = PatientPlayer(lambda now, told: ask(message(now, told)))
    return play_through(run, lambda now, news: player(now, first if now is run else tuple(map(narrate, news))))


def play(name: str, seed: str, run: Run) -> Playthrough:
    return _play(_asking(name, seed), run)


def in_a_career(name: str, seed: str) -> CareerBot:
    """One bot plays all of it."""
    ask = _asking(name, seed)
    return CareerBot(lambda career, news: ask(career_message(career, news)), partial(_play, ask))
