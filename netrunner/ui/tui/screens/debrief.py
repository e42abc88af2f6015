"""The pages after a run: the debrief, with the net as it really was, and a race's result."""

from collections.abc import Callable, Hashable
from typing import TypeAlias

from attrs import evolve

from netrunner import content
from netrunner.content.settings import commands
from netrunner.core.text import printable
from netrunner.netgen.options import fresh_seed
from netrunner.netgen.scenario.schema import Drill
from netrunner.session.game import Game
from netrunner.session.practice import drills
from netrunner.session.practice.endless import endless
from netrunner.session.racing import medals, races, wording
from netrunner.session.review import coaching
from netrunner.text import endings
from netrunner.text.opponents import who_came
from netrunner.text.vocabulary import reword
from netrunner.text.words import clock, who_label
from netrunner.ui.tui.appearance import key_for
from netrunner.ui.tui.boxes import beside, boxed, filled, indented
from netrunner.ui.tui.cursor import MOVES, Cursor, Target
from netrunner.ui.tui.navigation import Back, LeaveRun, Play, ShowCareer, ShowReview, ShowSolution, StartRun, Watch
from netrunner.ui.tui.panes import racing as panes
from netrunner.ui.tui.panes.big_letters import verdict_banner
from netrunner.ui.tui.panes.footer import Press, footer
from netrunner.ui.tui.panes.log import told_rows
from netrunner.ui.tui.panes.net import NetPane
from netrunner.ui.tui.panes.system import plan_pane, wiring_pane
from netrunner.ui.tui.rows import Block, Row, Span, fit, spread, width_of, wrapped
from netrunner.ui.tui.screens.canvas_page import CanvasPage
from netrunner.ui.tui.screens.reading import MessagesPage, StoriesPage

_LEAST_PANES, _WIDEST_WIRING = 11, 52
_PLAN_ROWS, _ROOM_FOR_PLAN = 11, 30

Exits: TypeAlias = dict[str, tuple[str, Callable[[], object]]]
"""For each command in a footer, its label and what it does."""
_BESTS_WIDTH = 34
_LEAST_LOWER, _MOST_LOWER = 6, 11


class DebriefPage(CanvasPage):
    kind, is_in_the_net = "debrief", True

    def __init__(self, game: Game) -> None:
        super().__init__()
        assert game.run.outcome is not None
        self._game, self._outcome = game, game.run.outcome
        # Where anyone stood at the end is only as the player knew it. Their stories have the truth.
        self._view = evolve(game.run.state.hindsight(), opponents=(), last_seen=(), drones=())
        self._stories = who_came(game.run.state.stories())
        self._cursor = Cursor(self._view, panes=("net", "inside"))
        self._cursor.point_at(Target("system", self._view.job.system))
        self._net = NetPane(self._cursor.map)
        self._code, self._notice = game.replay.code, ""
        self._drill, self._drill_name = drills.drill_of(game.options), drills.name_of(game.options)

    def draw(self, width: int, height: int) -> Block:
        view, cursor = self._view, self._cursor
        lesson = self._drill.moral if self._drill and self._outcome.result == "won" else ""
        lesson = lesson or endings.lesson(self._outcome, self._game.run.view, self._stories)
        advice = self.remark(self._notice or reword(lesson), width - 2)
        top = [(), *self._banner(width), *indented(advice)]
        if self._stories:
            names = ", ".join(who_label(story.name) for story in self._stories)
            top.append(_offer("stories", f"what they did and knew: {names}", "accent"))
        room = height - 1 - _LEAST_PANES - len(top)
        story = [row for told in endings.turning_points(self._game.history) for row in told_rows(told, width)]
        if room > 0:
            top += [(), *story] if len(story) < room else story[-room:]
        right = max(46 if cursor.pane == "inside" else 34, min(_WIDEST_WIRING, width * 42 // 100))
        lower = height - 1 - len(top)
        picked = cursor.inside(view) if cursor.pane == "inside" else None
        title = (Span("The net as it was", "bright"),)
        net = self._net.draw(view, cursor.system, width - right, lower, focused=picked is None, title=title)
        keys = [(command, meaning) for command, (meaning, _) in self._exits().items()]
        plan = plan_pane(view, cursor.system, picked, right, _PLAN_ROWS) if lower >= _ROOM_FOR_PLAN else []
        wiring = wiring_pane(view, cursor.system, picked, right, lower - len(plan)) + plan
        top[0] = self._top_line(width)
        return [*filled(top, width, len(top)), *beside(net, wiring), footer(keys, width)]

    def _top_line(self, width: int) -> Row:
        options, left = self._game.options, _offer("watch", "watch") if self._game.path else ()
        left += _offer("copy-code", f"copy code {self._code.text}") if self._code else ()
        seed = Span("seed " if options.scenario is None else "", "dim"), Span(f"{printable(options.seed)} ")
        room = width - width_of(left)
        return spread(left, () if options.key is not None else fit(seed, min(room, width_of(seed))), width)

    def offers(self, command: str) -> bool:
        return command in self._exits() or command in self._other_commands() or "debrief" not in commands()[command].on

    def press(self, command: str) -> None:
        self.error = self._notice = ""
        if command == "cancel" and self._game.race:
            command = "debrief"
        elif command == "confirm" and self._drill:
            command = "next-net"
        if command in MOVES:
            self._cursor.move(self._view, *MOVES[command])
        elif command == "next-pane":
            self._cursor.next_pane(1)
        elif way := self._exits().get(command):
            self.try_to(way[1])
        elif aside := self._other_commands().get(command):
            self.try_to(aside)

    def _other_commands(self) -> dict[str, Callable[[], object]]:
        """The commands that the footer has no room for."""
        app, code, path = self.app, self._code, self._game.path
        ways: dict[str, Callable[[], object]] = {"messages": lambda: app.push_screen(MessagesPage(self._game.history))}
        if path:
            ways["watch"] = lambda: self.go(Watch(path))
        if code:
            ways["copy-code"] = lambda: setattr(self, "_notice", self.copy(code.text))
        if self._stories:
            ways["stories"] = lambda: app.push_screen(StoriesPage(self._stories))
        return ways

    def _exits(self) -> Exits:
        app, game, options, replay = self.app, self._game, self._game.options, self._game.replay
        if options.career:
            return {"confirm": ("go on", lambda: self.go(ShowCareer())), "quit": ("quit", app.exit)}
        ways: Exits = {
            "again": ("again", lambda: self.go(Play(races.again(game))) if game.race else self.go(StartRun(options)))
        }
        if self._drill:
            ways |= self._drill_exits(self._drill)
        else:
            ways["practise"] = (
                "practise",
                lambda: self.go(StartRun(evolve(replay.net_options, practice=True, format=None))),
            )
        if self._game.race:
            ways["debrief"] = "result", lambda: self.go(Back())
        elif options.scenario is None:
            fresh, tier = evolve(options, seed=fresh_seed(), practice=False, key=None), options.tier + 1
            ways["next-net"] = "new net", lambda: self.go(StartRun(fresh))
            if self._outcome.result == "won" and tier in content.tiers():
                ways["tier-up"] = "tier up", lambda: self.go(StartRun(evolve(fresh, tier=tier)))
        ways["review"] = "review", lambda: self.go(ShowReview(replay))
        ways["undo"] = "undo", lambda: self.go(Play(Game.branch(replay, replay.decisions[-1][0] - 1)))
        return ways | {
            "list": ("drills" if self._drill else "title", lambda: self.go(LeaveRun())),
            "quit": ("quit", app.exit),
        }

    def _drill_exits(self, drill: Drill) -> Exits:
        following = drills.after(self._drill_name) if self._drill_name else None
        ways: Exits = {}
        if following:
            ways["next-net"] = "next", lambda: self.go(StartRun(drills.options_for(following)))
        elif pattern := next((each for each in drill.about if each in drills.syllabus().patterns), None):
            ways["next-net"] = "another", lambda: self.go(StartRun(endless(pattern, fresh_seed())))
        return ways | {"solution": ("solution", lambda: self.go(ShowSolution(self._game.options)))}

    def click(self, hit: Hashable) -> None:
        if isinstance(hit, Target):
            self._cursor.point_at(hit)

    def _banner(self, width: int) -> Block:
        outcome, options = self._outcome, self._game.options
        kit = options.kit_label if self._game.run.state.is_ranked else f"{options.kit_label} · practice"
        job = content.jobs()[self._view.job.kind].label
        facts: Block = [
            (Span(f"{endings.verdict(outcome).capitalize()}. ", "bright"), Span(endings.pay(outcome))),
            (Span(endings.times(outcome)), Span(f" · score {outcome.score:,}" if outcome.score else "", "prize")),
            (Span(f"{job}, tier {options.tier} · {kit} · {options.dice}", "dim"),),
        ]
        if self._drill:
            facts[0] = (Span(coaching.drill_result(self._game.replay, outcome), "prize"),)
            facts[1] = facts[1][:1]
        return verdict_banner(outcome, facts, width)


def _offer(command: str, meaning: str, ink: str = "dim") -> Row:
    return Span(f" {key_for(command)}", "key", Press(command)), Span(f" {meaning} ", ink, Press(command))


class ResultPage(CanvasPage):
    kind = "result"
    largest = (96, 45)

    def __init__(self, game: Game) -> None:
        super().__init__()
        assert game.outcome is not None
        assert game.run.outcome is not None
        self._game, self._outcome, self._replay = game, game.outcome, game.replay
        self._before, self._code = races.standing_before(game), self._replay.code
        self._now = races.standing(self._code) if self._code else self._before
        self._par_ms: int | None = None
        self._notice = wording.placing(self._replay, self._before)
        if not self._notice:
            self._notice = endings.lesson(game.run.outcome, game.run.state.hindsight(), game.run.state.stories())

    def on_mount(self) -> None:
        if (code := self._code) and self._outcome.ranked:
            self.start_work(lambda tell: medals.par_of(code, tell), self._show_par)

    def _show_par(self, par_ms: int) -> None:
        self._par_ms = par_ms

    def draw(self, width: int, height: int) -> Block:
        remark = self.remark(self._notice, width - 2)
        rows = [(), *verdict_banner(self._outcome, self._facts(), width), *indented(remark)]
        table = panes.splits_table(self._replay, self._before, height - 1 - len(rows) - _LEAST_LOWER - 2)
        code = (Span(self._code.text, "prize"),) if self._code else ()
        rows += boxed(table, width, len(table) + 2, wording.title(self._replay), corner=code)
        rows += self._lower(width, min(_MOST_LOWER, height - 1 - len(rows))) if self._code else []
        keys = [(command, meaning) for command, (meaning, _) in self._exits().items()]
        return [*[fit(row, width) for row in rows[: height - 1]], footer(keys, width)]

    def _facts(self) -> Block:
        outcome, real = self._outcome, f"real time {wording.real_time(self._replay.real_ms or 0)}"
        if outcome.ranked_ms is None:
            net = f" in net {self._game.net + 1}" if self._game.options.nets > 1 else ""
            return [(Span(f"No finish{net}", "bright"),), (Span(f"Clock {clock(outcome.clock_ms)} s · {real}", "dim"),)]
        located = f" (+{(outcome.ranked_ms - outcome.clock_ms) // 1000} located)" if outcome.located else ""
        kind = "unranked" if not outcome.ranked else "blind" if self._replay.is_blind else "routed"
        medal = medals.medal(self._par_ms, outcome.ranked_ms)
        earned: Row = (panes.medal_mark(medal), Span(f" {medal.capitalize()}", "prize")) if medal else ()
        waiting = "A bot is setting the medals…" if outcome.ranked else ""
        return [
            (Span(f"{clock(outcome.ranked_ms)} s", "bright"), Span(f"{located}  ", "warn"), *earned),
            (Span(f"{'clean' if outcome.clean else 'any'} · {kind} · {real}", "dim"),),
            (Span(wording.par_text(self._par_ms) or waiting, "dim"),),
        ]

    def _lower(self, width: int, height: int) -> Block:
        standing, rest = self._now, width - _BESTS_WIDTH
        terms = wrapped(wording.terms(self._code), _BESTS_WIDTH - 4, "dim") if self._code else []
        left = boxed(indented((*panes.bests(standing), (), *terms)), _BESTS_WIDTH, height, ())
        if len(standing.own) < len(standing.results):
            title, rows = "Table", panes.table(standing, "any", height - 2)
        else:
            title, rows = "Your runs: ★ a new best, × no finish", panes.history(standing, rest - 4, height - 2)
        return beside(left, boxed(indented(rows), rest, height, title))

    def press(self, command: str) -> None:
        self.error = ""
        if way := self._exits().get("restart" if command == "again" else command):
            self.try_to(way[1])

    def _exits(self) -> Exits:
        app, game, code = self.app, self._game, self._code
        line = wording.result_line(self._replay, medals.medal(self._par_ms, self._outcome.ranked_ms))
        ways: Exits = {"restart": ("again", lambda: self.go(Play(races.again(game))))}
        if code:
            ways["copy-code"] = "copy code", lambda: self._copy(code.text)
        ways["copy-result"] = "copy result", lambda: self._copy(line)
        if path := game.path:
            ways["watch"] = "watch", lambda: self.go(Watch(path))
        return ways | {
            "debrief": ("debrief", lambda: app.push_screen(DebriefPage(game))),
            "list": ("list", lambda: self.go(LeaveRun())),
            "quit": ("quit", app.exit),
        }

    def _copy(self, text: str) -> None:
        self._notice = self.copy(text)
