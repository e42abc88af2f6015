"""Races, records and verdicts as lines of text, and as data."""

from collections.abc import Iterator, Sequence
from typing import Any

from netrunner.core.text import printable
from netrunner.session.game import Game
from netrunner.session.racing import authors, background, catalogue, medals, pacing, races, wording
from netrunner.session.racing.pacing import Lap
from netrunner.session.racing.results import CATEGORIES, Result, Standing, by_code, streak
from netrunner.session.verify import Verification
from netrunner.text.words import clock, counted
from netrunner.ui.plain.console import ascii_signs


class RaceCommentary:
    def __init__(self, game: Game) -> None:
        self._game, self._standing = game, races.standing_before(game)
        self._work = background.work_on(game.replay.code)
        self._said_of_medals = ""

    def lines(self, since_frame: int) -> Iterator[str]:
        """After a turn: each split that it reached; and then the medals if they are news, and the ghost."""
        game, replay = self._game, self._game.replay
        ghost = game.race.ghost if game.race else None
        for lap in pacing.laps(replay, self._standing):
            if lap.at_ms is not None and replay.splits.frames[lap.name] >= since_frame:
                yield _lap_line(lap, lap.at_ms, ghost.name if ghost and not ghost.is_own else "")
        if game.outcome:
            return
        if (said := self._medals()) != self._said_of_medals:
            self._said_of_medals = said
            yield from filter(None, [said])
        yield f"Ranked time {clock(pacing.ranked_so_far(replay, game.run.view))}." + (
            f" Ghost of {ghost.name}: {pacing.ghost_text(ghost, game.net, game.run.view)}." if ghost else ""
        )

    def _medals(self) -> str:
        if times := medals.times_of(self._work.route):
            return wording.medals_text(times)
        return "The medals are being worked out." if self._work.is_running else ""

    def closing_lines(self) -> Iterator[str]:
        """Each is to be said as it comes, since a ranked win waits for its medals."""
        replay, work, medal = self._game.replay, self._work, None
        yield from filter(None, [wording.placing(replay, self._standing)])
        if work.code and replay.outcome and replay.claims_rank and (time_ms := replay.outcome.ranked_ms):
            yield from ["Waiting for the medals. The run is saved, so you may stop with Ctrl+C."] * work.is_running
            work.wait()
            if times := medals.times_of(work.route):
                medal = medals.earned(times, time_ms)
                yield f"{wording.medals_text(times)} {wording.next_medal(times, time_ms)}"
                if medals.unlocks_the_author(times, time_ms):
                    yield f"To race the author's ghost: netrunner challenge {work.code.text} --author"
            yield from [f"{wording.percentile_text(work.field, time_ms)}."] if work.field else []
        yield wording.result_line(replay, medal)


def _lap_line(lap: Lap, at_ms: int, rival: str) -> str:
    others = {"your best": lap.best_ms, rival: lap.ghost_ms}
    gaps = [f"{wording.gap(at_ms - ms)} against {who}" for who, ms in others.items() if who and ms is not None]
    ending = ", a best segment." if lap.is_best_segment else "."
    return ", ".join([f"Split {lap.name}: {clock(at_ms)}", *gaps]) + ending


def catalogue_data() -> dict[str, Any]:
    named = catalogue.named().items()
    return {"challenges": [{"name": name, "code": each.code.text, "summary": each.summary} for name, each in named]}


def catalogue_lines() -> Iterator[str]:
    for name, each in catalogue.named().items():
        yield ascii_signs(f"{name:<15}{each.code.text}  {wording.terms(each.code)}")
        yield f"{'':<15}{each.summary}"
        if times := medals.times_of(authors.route_of(each.code)):
            yield f"{'':<15}{wording.medals_text(times)}"


def verdict_line(verdict: Verification) -> str:
    if not verdict.valid:
        word = "cannot be verified" if verdict.valid is None else "NOT VALID"
        return printable(f"{verdict.file}: {word}: {verdict.reason}")
    outcome, parts = verdict.outcome, ["unfinished"]
    if outcome:
        rank = "ranked" if outcome.ranked and verdict.code else "not ranked"
        time = f"{outcome.result} in {clock(outcome.ranked_ms or outcome.clock_ms)} s"
        parts = [time, "clean", rank] if outcome.clean else [time, rank]
    return printable(f"{verdict.file}: valid: {', '.join([*parts, verdict.code or 'no code'])}")


def records_data(results: Sequence[Result], code: str | None) -> dict[str, Any]:
    def run(each: Result) -> dict[str, Any]:
        keys = ("who", "when", "result", "ranked_ms", "real_ms", "clean", "blind")
        return {key: getattr(each, key) for key in keys} | {"file": str(each.path)}

    daily = streak(results, catalogue.now().date())
    chosen = [each for each in by_code(results).values() if code in (None, each.code)]
    codes = [{"code": each.code, "runs": list(map(run, each.results))} for each in chosen]
    return {"streak": daily.days, "longest_streak": daily.longest, "codes": codes}


def records_lines(results: Sequence[Result], code: str | None) -> Iterator[str]:
    standings = by_code(results)
    if code:
        yield from map(ascii_signs, _standing_lines(standings.get(code, Standing(code))))
        return
    yield wording.streak_text(streak(results, catalogue.now().date()))
    for each in standings.values():
        best = each.best()
        yield f"{each.code}  {_time(best):>9}  {counted(len(each.own), 'run'):<9} {wording.name_of(each)}".rstrip()


def _standing_lines(standing: Standing) -> Iterator[str]:
    yield f"{standing.code}  {wording.name_of(standing)}".rstrip()
    for category in CATEGORIES:
        for is_blind in (True, False):
            table = standing.table(category, blind=is_blind)
            yield f"{category.capitalize()}, {'blind' if is_blind else 'routed'}:{'' if table else ' no win yet'}"
            yield from (f"{place:>4}. {_time(each):>9}  {each.who}" for place, each in enumerate(table, start=1))
    yield "Your runs:" if standing.own else "You have not raced it."
    yield from (f"  {each.when[:16].replace('T', ' ')}  {_time(each):>9}  {each.result}" for each in standing.own)


def _time(result: Result | None) -> str:
    return clock(result.ranked_ms) if result and result.ranked_ms else "-"
