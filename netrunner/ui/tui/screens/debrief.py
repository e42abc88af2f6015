"""The debrief: the verdict, the run's story in a few lines, and the net as it really was."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from attrs import evolve

from netrunner import content
from netrunner.content.settings import commands
from netrunner.core.text import printable
from netrunner.netgen.options import RunOptions, fresh_seed
from netrunner.netgen.scenario.schema import Drill
from netrunner.protocol.view import View
from netrunner.session.game import Game
from netrunner.session.practice import drills
from netrunner.session.practice.endless import endless
from netrunner.session.racing import races
from netrunner.session.review import coaching
from netrunner.text import endings
from netrunner.text.opponents import who_came
from netrunner.text.vocabulary import reword
from netrunner.text.words import who_label
from netrunner.ui.tui.appearance import key_for
from netrunner.ui.tui.bindings import FooterKey, Offer
from netrunner.ui.tui.cursor import Cursor
from netrunner.ui.tui.navigation import (
    Back,
    LeaveRun,
    Play,
    ShowCareer,
    ShowMessages,
    ShowReview,
    ShowSolution,
    StartRun,
    Watch,
)
from netrunner.ui.tui.panes.big_letters import verdict_banner
from netrunner.ui.tui.panes.caption import draw_caption
from netrunner.ui.tui.panes.mods import mod_title, mods_found
from netrunner.ui.tui.panes.news import draw_news
from netrunner.ui.tui.rows import Block, Press, Row, Span, fit, indented, spread, text_of, width_of, wrapped
from netrunner.ui.tui.screens.reading import StoriesPage
from netrunner.ui.tui.screens.stage_page import StagePage
from netrunner.ui.tui.sight import Sight
from netrunner.ui.tui.stage import motion
from netrunner.ui.tui.targets import targets_inside

Exits: TypeAlias = dict[str, tuple[str, Callable[[], object]]]
"""For each command in a footer, its label and what it does."""


class DebriefPage(StagePage):
    kind = "debrief"

    def __init__(self, game: Game) -> None:
        super().__init__()
        assert game.run.outcome is not None
        self._game, self._outcome = game, game.run.outcome
        # Where anyone stood at the end is only as the player knew it. Their stories have the truth.
        self._view = evolve(
            _as_it_was(game.run.state.hindsight(), game.run.view), opponents=(), last_seen=(), drones=()
        )
        self._stories = who_came(game.run.state.stories())
        self._cursor = Cursor(self._view)
        self._cursor.point_at(targets_inside(self._view.system(self._view.job.system))[0])
        self._is_new = True
        self._code = game.replay.code
        self._drill, self._drill_name = drills.drill_of(game.options), drills.name_of(game.options)

    def sight(self) -> Sight:
        return Sight(self._view, self._cursor)

    @property
    def system_here(self) -> None:
        """The run is over, so no system forces its module."""

    def paint(self) -> None:
        sight, width = self.sight(), self.app.size.width
        if self._is_new:
            self._is_new = False
            self.show_motion(motion.for_ending(self._outcome))
        # A drill's banner keeps its answer back, so a loss is told it. A lesson's tips have given theirs.
        lesson = self._drill.moral if self._drill and (self._outcome.result == "won" or not self._drill.tips) else ""
        lesson = lesson or endings.lesson(self._outcome, self._game.run.view, self._stories, self._game.history)
        self.show_banner(
            [self._top_line(width), *self._banner(width), *indented(wrapped(reword(lesson), width - 2, "hint"))]
        )
        self.show_stage(sight)
        self.controls.show(lambda width, _height: [draw_caption(sight.view, sight.cursor.target, width)])
        self.outlook.show(self._story)

    def _story(self, width: int, height: int) -> Block:
        names = ", ".join(who_label(story.name) for story in self._stories)
        offer = [_offer("stories", f"what they did and knew: {names}", "accent")] if names else []
        found = ", ".join(map(mod_title, mods_found(self._game.history)))
        offer[:0] = [(Span(" Mods found: ", "dim"), Span(found, "mod"))] if found else []
        story = draw_news(endings.turning_points(self._game.history), 0, width, height - len(offer))
        return [*(row for row in story if text_of(row).strip()), *offer]

    def footer_keys(self) -> Iterable[Offer]:
        turn = FooterKey("next-pane", priority=1)
        return [*((command, meaning) for command, (meaning, _) in self._exits().items()), turn]

    def _top_line(self, width: int) -> Row:
        options, left = self._game.options, _offer("watch", "watch") if self._game.path else ()
        left += _offer("copy-code", f"copy code {self._code.text}") if self._code else ()
        seed = Span("seed " if options.scenario is None else "", "dim"), Span(f"{printable(options.seed)} ")
        room = width - width_of(left)
        return spread(left, () if options.key is not None else fit(seed, min(room, width_of(seed))), width)

    def offers(self, command: str) -> bool:
        return command in self._exits() or command in self._other_commands() or "debrief" not in commands()[command].on

    def press(self, command: str) -> None:
        if command == "cancel" and self._game.race:
            command = "debrief"
        elif command == "confirm" and self._drill:
            command = "next-net"
        if way := self._exits().get(command):
            self.try_to(way[1])
        elif aside := self._other_commands().get(command):
            self.try_to(aside)
        else:
            self.steer(command)

    def _other_commands(self) -> dict[str, Callable[[], object]]:
        """The commands that the footer has no room for."""
        app, code, path = self.app, self._code, self._game.path
        ways: dict[str, Callable[[], object]] = {"messages": lambda: self.go(ShowMessages(self._game.history))}
        if path:
            ways["watch"] = lambda: self.go(Watch(path))
        if code:
            ways["copy-code"] = lambda: self.notify(self.copy(code.text))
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
        if self._drill_name == drills.syllabus().lessons[-1]:
            ways["next-net"] = "first run", lambda: self.go(StartRun(RunOptions(fresh_seed())))
        elif following:
            ways["next-net"] = "next", lambda: self.go(StartRun(drills.options_for(following)))
        elif pattern := next((each for each in drill.about if each in drills.syllabus().patterns), None):
            ways["next-net"] = "another", lambda: self.go(StartRun(endless(pattern, fresh_seed())))
        return ways | {"solution": ("solution", lambda: self.go(ShowSolution(self._game.options)))}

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


def _as_it_was(hindsight: View, own: View) -> View:
    """Hindsight has read every paper, so only the player's own view says which draws he took."""
    known = {system.name: system.reward for system in own.systems}
    rewards = (known.get(each.name, each.reward and evolve(each.reward, gone=False)) for each in hindsight.systems)
    systems = (evolve(each, reward=reward) for each, reward in zip(hindsight.systems, rewards, strict=True))
    return evolve(hindsight, systems=tuple(systems))


def _offer(command: str, meaning: str, ink: str = "dim") -> Row:
    return Span(f" {key_for(command)}", "key", Press(command)), Span(f" {meaning} ", ink, Press(command))
