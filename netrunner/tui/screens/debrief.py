"""The debrief: what ended the run, what to learn from it, and the net as it really was."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from attrs import evolve

from netrunner import content
from netrunner.host import Game, races
from netrunner.narration import endings
from netrunner.narration.opponents import who_came
from netrunner.narration.words import printable, who_label
from netrunner.play import fresh_seed
from netrunner.play.hindsight import hindsight, stories
from netrunner.reports import coaching
from netrunner.training import drills
from netrunner.training.endless import endless
from netrunner.tui.commands import MOVES
from netrunner.tui.cursor import Cursor
from netrunner.tui.lettering import verdict_banner
from netrunner.tui.panes.footer import Press, footer
from netrunner.tui.panes.log import told_rows
from netrunner.tui.panes.net import NetPane
from netrunner.tui.panes.wiring import wiring_pane
from netrunner.tui.rows import Block, Row, Span, beside, filled, fit, spread, width_of, wrapped
from netrunner.tui.screens.messages import MessagesPage
from netrunner.tui.screens.page import Page
from netrunner.tui.screens.stories import StoriesPage
from netrunner.tui.targets import Target

if TYPE_CHECKING:
    from netrunner.netgen.scenario.shape import Drill

_LEAST_PANES = 11


class DebriefPage(Page):
    def __init__(self, game: Game) -> None:
        super().__init__()
        assert game.run.outcome is not None
        self._game, self._outcome = game, game.run.outcome
        # Where anyone stood at the end is only as the player knew it. Their stories have the truth.
        self._view = evolve(hindsight(game.run), opponents=(), last_seen=(), drones=())
        self._stories = who_came(stories(game.run))
        self._cursor = Cursor(self._view, panes=("net", "inside"))
        self._cursor.point_at(Target("system", self._view.job.system))
        self._net = NetPane(self._cursor.map)
        self._code, self._notice = game.recording.tape.code, ""
        self._drill, self._drill_name = drills.drill_of(game.options), drills.name_of(game.options)

    def draw(self, width: int, height: int) -> Block:
        view, cursor = self._view, self._cursor
        lesson = self._drill.moral if self._drill and self._outcome.result == "won" else ""
        lesson = lesson or endings.lesson(self._outcome, self._game.run.view, self._stories)
        advice = wrapped(self.error or self._notice or lesson, width - 2, "danger" if self.error else "hint")
        top = [(), *self._banner(width), *((Span(" "), *row) for row in advice)]
        if self._stories:
            names = ", ".join(who_label(story.name) for story in self._stories)
            top.append((Span(" o", "key", Press("o")), Span(f" what they did and knew: {names}", "accent", Press("o"))))
        room = height - 1 - _LEAST_PANES - len(top)
        story = [row for told in endings.turning_points(self._game.history) for row in told_rows(told, width)]
        top += [*[()] * (len(story) < room), *story[-room:]] if room > 0 else []
        right, panes = max(46 if cursor.pane == "inside" else 34, width * 42 // 100), height - 1 - len(top)
        picked = cursor.inside(view) if cursor.pane == "inside" else None
        title = (Span("The net as it was", "bright"),)
        net = self._net.draw(view, cursor.system, width - right, panes, focused=picked is None, title=title)
        keys = [(key, meaning, key) for key, (meaning, _) in self._ways_on().items()]
        wiring = wiring_pane(view, cursor.system, picked, right, panes)
        top[0] = self._top_line(width)
        return [*filled(top, width, len(top)), *beside(net, wiring), footer(keys, width)]

    def _top_line(self, width: int) -> Row:
        options, keys = self._game.options, {"w": "watch"} if self._game.path else {}
        keys |= {"c": f"copy code {self._code.text}"} if self._code else {}
        left = [
            Span(text, ink, Press(key)) for key in keys for text, ink in ((f" {key}", "key"), (f" {keys[key]} ", "dim"))
        ]
        seed = Span("seed " * (options.scenario is None), "dim"), Span(f"{printable(options.seed)} ")
        room = width - width_of(left)
        return spread(left, () if options.key is not None else fit(seed, min(room, width_of(seed))), width)

    def press(self, key: str, typed_at: float) -> None:
        self.error = self._notice = ""
        if key == "c" and self._code:
            self._notice = self.copy(self._code.text)
        elif key == "w" and (path := self._game.path):
            self.try_to(lambda: self.game_app.watch_file(path))
        elif key in ("d", "escape") and self._game.race:
            self.game_app.back()
        elif key in MOVES:
            self._cursor.move(self._view, *MOVES[key])
        elif key == "tab":
            self._cursor.next_pane(1)
        elif key == "o" and self._stories:
            self.app.push_screen(StoriesPage(self._stories))
        elif key == "m":
            self.app.push_screen(MessagesPage(self._game.history))
        elif way := self._ways_on().get(("n" if self._drill else "Enter") if key == "enter" else key):
            self.try_to(way[1])

    def _ways_on(self) -> dict[str, tuple[str, Callable[[], object]]]:
        app, options, recording = self.game_app, self._game.options, self._game.recording
        if career := self._game.career:
            return {"Enter": ("go on", lambda: app.show_career(career)), "q": ("quit", app.exit)}
        ways: dict[str, tuple[str, Callable[[], object]]] = {"a": ("again", self._again)}
        if self._drill:
            ways |= self._from_a_drill(self._drill)
        else:
            ways["p"] = "practise", lambda: app.start(evolve(recording.net_options, practice=True, format=None))
        if self._game.race:
            ways["d"] = "result", app.back
        elif options.scenario is None:
            fresh, tier = evolve(options, seed=fresh_seed(), practice=False, key=None), options.tier + 1
            ways["n"] = "new net", lambda: app.start(fresh)
            if self._outcome.result == "won" and tier in content.tiers():
                ways["u"] = "tier up", lambda: app.start(evolve(fresh, tier=tier))
        ways["r"] = "review", lambda: app.show_review(recording)
        ways["b"] = "undo", lambda: app.play(Game.branch(recording, recording.decisions[-1][0] - 1))
        return ways | {"t": ("drills" if self._drill else "title", app.leave), "q": ("quit", app.exit)}

    def _again(self) -> None:
        if self._game.race:
            self.game_app.play(races.again(self._game))
        else:
            self.game_app.start(self._game.options)

    def _from_a_drill(self, drill: "Drill") -> dict[str, tuple[str, Callable[[], object]]]:
        app, following = self.game_app, drills.after(self._drill_name) if self._drill_name else None
        ways: dict[str, tuple[str, Callable[[], object]]] = {}
        if following:
            ways["n"] = "next", lambda: app.start(drills.options_for(following))
        elif pattern := next((each for each in drill.about if each in drills.syllabus().patterns), None):
            ways["n"] = "another", lambda: app.start(endless(pattern, fresh_seed()))
        return ways | {"s": ("solution", lambda: app.show_solution(self._game.options))}

    def click(self, hit: Hashable, clicked_at: float) -> None:
        if isinstance(hit, Target):
            self._cursor.point_at(hit)

    def _banner(self, width: int) -> Block:
        outcome, options = self._outcome, self._game.options
        kit = options.kit_label + " · practice" * (not self._game.run.is_ranked)
        facts: Block = [
            (Span(f"{endings.verdict(outcome).capitalize()}. ", "bright"), Span(endings.pay(outcome))),
            (Span(endings.times(outcome)), Span(f" · score {outcome.score:,}" * bool(outcome.score), "prize")),
            (
                Span(
                    f"{content.jobs()[self._view.job.kind].label}, tier {options.tier} · {kit} · {options.dice}", "dim"
                ),
            ),
        ]
        if self._drill:
            facts[0] = (Span(coaching.drill_result(self._game.recording, outcome), "prize"),)
            facts[1] = facts[1][:1]
        return verdict_banner(outcome, facts, width)
