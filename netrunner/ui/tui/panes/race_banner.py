"""The splits of a race that is under way, over the ghost's; and its medals."""

from netrunner.session.game import Game
from netrunner.session.journal.lines import Ghost
from netrunner.session.racing import background, medals, pacing, races, wording
from netrunner.session.racing.pacing import Lap
from netrunner.text.words import clock
from netrunner.ui.tui.appearance import glyph, key_for
from netrunner.ui.tui.rows import Block, Row, Span, first_fitting, fit, inked, joined, spread, width_of, window

_LEAD, _NARROWEST, _WIDEST = 25, 18, 28
_MEDAL_WIDTH, _ROOM_FOR_A_MEDAL = 15, 100


class RaceBanner:
    def __init__(self, game: Game) -> None:
        self._game, self._standing = game, races.standing_before(game)
        self._work = background.work_on(game.replay.code)

    def ghost_at(self) -> str | None:
        game = self._game
        return pacing.ghost_at(game.race.ghost, game.net, game.run.view) if game.race and game.race.ghost else None

    def draw(self, width: int) -> Block:
        """Your times over the ghost's. A split still to come shows the time to beat."""
        replay, view = self._game.replay, self._game.run.view
        ghost, frame = replay.race.ghost if replay.race else None, replay.frames[-1]
        laps, now_ms = pacing.laps(replay, self._standing), frame.total_ms
        medal = self._medal_in_reach() if width >= _ROOM_FOR_A_MEDAL else ()
        room = width - _LEAD - _MEDAL_WIDTH * bool(medal)
        shown = window(len(laps), replay.splits.done, room // _NARROWEST)
        column = min(_WIDEST, room // len(shown))
        is_ranked = replay.code is not None and not replay.is_practice
        own: Row = (
            Span(" Unranked " if not is_ranked else " Blind " if replay.is_blind else " Routed ", "dim"),
            Span(clock(pacing.ranked_so_far(replay, view)), "danger" if view.located else "bright"),
            Span(f" · {wording.real_time(self._game.real_ms or 0)}", "dim"),
        )
        where = pacing.ghost_text(ghost, frame.net, view) if ghost else ""
        other = Span(f" {glyph('ghost')}Ghost ", "dim"), Span(where)
        upper, lower = list(fit(own, _LEAD)), list(fit(other, _LEAD))
        for place in shown:
            lap, is_next = laps[place], place == replay.splits.done
            upper += fit(_own_cell(lap, now_ms, is_next=is_next), column)
            lower += fit(_rival_cell(lap, now_ms, ghost, is_next=is_next), column)
        rows: Block = [spread(upper, medal, width), tuple(lower)]
        if not now_ms and (opening := self._medals()):
            top, loadout = (*fit(own, _LEAD), *opening), (Span(key_for("briefing"), "key"), Span(" loadout ", "dim"))
            rows = [spread(top, first_fitting([loadout], width - width_of(top) - 1), width), other]
        return [inked(fit(row, width), "picked") for row in rows[: 2 if ghost else 1]]

    def _medals(self) -> Row:
        """In the splits' place, until the clock starts."""
        work, edge = self._work, Span("│ ", "wire")
        if (times := medals.times_of(work.route)) is None:
            return (edge, Span(wording.working_text(work.share), "dim")) if work.is_running else ()
        timed = [[Span(f"{name} ", "dim"), Span(clock(ms), "bright")] for name, ms in times.items() if ms is not None]
        return edge, *(joined(timed) or [Span(wording.medals_text(times), "dim")])

    def _medal_in_reach(self) -> Row:
        """The best whose time has not passed."""
        times = medals.times_of(self._work.route)
        name = medals.earned(times, pacing.ranked_so_far(self._game.replay, self._game.run.view))
        most_ms = times[name] if times and name else None
        return () if most_ms is None else (Span(f"{name} ", "dim"), Span(f"{most_ms / 1000:.1f} ", "bright"))


def _own_cell(lap: Lap, now_ms: int, *, is_next: bool) -> Row:
    name = Span("│", "wire"), Span(f"{'▸' if is_next else ' '}{lap.name} ", "bright" if is_next else "dim")
    if lap.at_ms is not None:
        return *name, gap_span(lap.at_ms, lap.best_ms, is_best=lap.is_best_segment, brief=True)
    return *name, _coming(lap, lap.best_ms, now_ms if is_next else 0)


def _rival_cell(lap: Lap, now_ms: int, ghost: Ghost | None, *, is_next: bool) -> Row:
    if ghost is None or lap.ghost_ms is None:
        return (Span("│", "wire"),)
    if ghost.is_own:
        # The row above already has the gap to it.
        best = f" best part {lap.best_length_ms / 1000:.1f}" if lap.best_length_ms is not None else ""
        return Span("│", "wire"), Span(best, "dim")
    time = Span("│", "wire"), Span(f" {lap.ghost_ms / 1000:.1f} ", "dim")
    so_far_ms = lap.at_ms if lap.at_ms is not None else now_ms if is_next and now_ms > lap.ghost_ms else None
    return time if so_far_ms is None else (*time, gap_span(so_far_ms, lap.ghost_ms, brief=True))


def _coming(lap: Lap, best_ms: int | None, now_ms: int) -> Span:
    if lap.is_done or best_ms is None:
        return Span("–" if lap.is_done else "", "dim")
    return gap_span(now_ms, best_ms, brief=True) if now_ms > best_ms else Span(f"{best_ms / 1000:.1f}", "dim")


def gap_span(at_ms: int, other_ms: int | None, *, is_best: bool = False, brief: bool = False) -> Span:
    """How far a time is ahead of another or behind it; or the time itself, if there is no other."""
    if other_ms is None:
        return Span(clock(at_ms))
    text = wording.gap(at_ms - other_ms)[: -1 if brief else None] + (glyph("prize") if is_best else "")
    return Span(text, "prize" if is_best else "good" if at_ms < other_ms else "warn" if at_ms > other_ms else "")
