"""The debrief: what ended the run, what to learn from it, and the net as it really was."""

from collections.abc import Callable, Hashable
from typing import TypeAlias

from attrs import evolve

from netrunner import content
from netrunner.content.commands import commands
from netrunner.core.text import printable
from netrunner.netgen.options import fresh_seed
from netrunner.netgen.scenario.schema import Drill
from netrunner.session.game import Game
from netrunner.session.practice import drills
from netrunner.session.practice.endless import endless
from netrunner.session.racing import races
from netrunner.session.review import coaching
from netrunner.text import endings
from netrunner.text.opponents import who_came
from netrunner.text.vocabulary import reword
from netrunner.text.words import who_label
from netrunner.ui.tui.cursor import MOVES, Cursor
from netrunner.ui.tui.lettering import verdict_banner
from netrunner.ui.tui.look import key_for
from netrunner.ui.tui.panes.footer import Press, footer
from netrunner.ui.tui.panes.log import told_rows
from netrunner.ui.tui.panes.net import NetPane
from netrunner.ui.tui.panes.plan import plan_pane
from netrunner.ui.tui.panes.wiring import wiring_pane
from netrunner.ui.tui.rows import Block, Row, Span, beside, filled, fit, indented, spread, width_of
from netrunner.ui.tui.screens.messages import MessagesPage
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.screens.stories import StoriesPage
from netrunner.ui.tui.targets import Target

_LEAST_PANES, _WIDEST_WIRING = 11, 52
_PLAN_ROWS, _ROOM_FOR_PLAN = 11, 30

Exits: TypeAlias = dict[str, tuple[str, Callable[[], object]]]
"""For each command in a footer, its label and what it does."""


class DebriefPage(Page):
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
        app, code, path = self.game_app, self._code, self._game.path
        ways: dict[str, Callable[[], object]] = {"messages": lambda: app.push_screen(MessagesPage(self._game.history))}
        if path:
            ways["watch"] = lambda: app.watch_file(path)
        if code:
            ways["copy-code"] = lambda: setattr(self, "_notice", self.copy(code.text))
        if self._stories:
            ways["stories"] = lambda: app.push_screen(StoriesPage(self._stories))
        return ways

    def _exits(self) -> Exits:
        app, game, options, replay = self.game_app, self._game, self._game.options, self._game.replay
        if options.career and (career := app.career):
            return {"confirm": ("go on", lambda: app.show_career(career)), "quit": ("quit", app.exit)}
        ways: Exits = {"again": ("again", lambda: app.play(races.again(game)) if game.race else app.start(options))}
        if self._drill:
            ways |= self._drill_exits(self._drill)
        else:
            ways["practise"] = "practise", lambda: app.start(evolve(replay.net_options, practice=True, format=None))
        if self._game.race:
            ways["debrief"] = "result", app.back
        elif options.scenario is None:
            fresh, tier = evolve(options, seed=fresh_seed(), practice=False, key=None), options.tier + 1
            ways["next-net"] = "new net", lambda: app.start(fresh)
            if self._outcome.result == "won" and tier in content.tiers():
                ways["tier-up"] = "tier up", lambda: app.start(evolve(fresh, tier=tier))
        ways["review"] = "review", lambda: app.show_review(replay)
        ways["undo"] = "undo", lambda: app.play(Game.branch(replay, replay.decisions[-1][0] - 1))
        return ways | {"list": ("drills" if self._drill else "title", app.leave), "quit": ("quit", app.exit)}

    def _drill_exits(self, drill: Drill) -> Exits:
        app, following = self.game_app, drills.after(self._drill_name) if self._drill_name else None
        ways: Exits = {}
        if following:
            ways["next-net"] = "next", lambda: app.start(drills.options_for(following))
        elif pattern := next((each for each in drill.about if each in drills.syllabus().patterns), None):
            ways["next-net"] = "another", lambda: app.start(endless(pattern, fresh_seed()))
        return ways | {"solution": ("solution", lambda: app.show_solution(self._game.options))}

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
