"""How far rote recipes, which read no wires, get in the drills. None may win gold, or more than a quarter of them.

python -m benchmarks.drills
"""

from collections.abc import Callable, Iterator
from itertools import product

import click
from attrs import frozen

from netrunner import content
from netrunner.ai.bots.playing import play_through
from netrunner.ai.run import Run, new_run
from netrunner.protocol.actions import JACK_OUT, NORMAL_PACE, WAIT, Action
from netrunner.protocol.events import Outcome
from netrunner.protocol.options import Option
from netrunner.protocol.routes import barring, can_dial_from, next_area, routes_onward, shortest_ways
from netrunner.protocol.view import FLOOR, STOPPED, VAULT, View
from netrunner.session.practice import drills
from netrunner.session.racing import medals

MOST_DECISIONS = 300
ANY_PACE = "highest odds at any pace"
AT_A_GATE: dict[str, Callable[[Option], tuple[float, float]]] = {
    "highest odds": lambda option: (option.odds or 0, -option.time_ms),
    ANY_PACE: lambda option: (option.odds or 0, -option.time_ms),
    "quickest": lambda option: (-option.time_ms, option.odds or 0),
    "always guess": lambda option: (not content.does(option.action.program, "corrodes"), option.odds or 0),
    "always destroy": lambda option: (content.does(option.action.program, "corrodes"), option.odds or 0),
}
HABITS = ("", "raise every guard", "silence every Alarm", "both")
_GUARDS = ("blocks-sever", "absorbs-harm", "hides", "cuts-own-line")


@frozen
class Recipe:
    """Take the shortest way, open each gate by one rule, do the job, and unplug."""

    at_a_gate: str
    habit: str
    goes_home: bool
    """Before it unplugs."""

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.at_a_gate, self.habit, "unplug at home" if self.goes_home else "")))

    def __call__(self, run: Run, _news: object) -> Action:
        wishes = ((each, run.menu.find(each.verb, each.program, each.target)) for each in self._wishes(run))
        return WAIT if run.view.tasks else next((each for each, found in wishes if found and not found.blocked), WAIT)

    def _wishes(self, run: Run) -> Iterator[Action]:
        view = run.view
        goal, here = view.job.next_goal, view.here
        if goal is None:
            if self.goes_home and view.line[1:]:
                yield Action("go", target=view.line[-2] if can_dial_from(view.area) else FLOOR)
            yield JACK_OUT
            return
        yield from self._habits(view)
        way = shortest_ways(view).get(goal.system, (0, ()))[1]
        things = [each for each in (*here.files, *here.devices) if each.name == goal.thing]
        area = things[0].area if things else VAULT
        if not routes_onward(here) or (way and not can_dial_from(view.area)):
            door = FLOOR
        else:
            door = way[0] if way else goal.thing if view.area == area else next_area(view.area, area)
        gates = barring(here, door)
        if gates and not gates[0].corroding:
            paces = content.rules().paces if self.at_a_gate == ANY_PACE else [NORMAL_PACE]
            ways = [
                each
                for pace in paces
                for each in run.options_at(pace)
                if each.action.target == gates[0].name and _opens(each)
            ]
            yield from (each.action for each in sorted(ways, key=AT_A_GATE[self.at_a_gate], reverse=True))
        yield Action(goal.kind, target=goal.thing) if door == goal.thing else Action("go", target=door)
        yield Action("struggle")

    def _habits(self, view: View) -> Iterator[Action]:
        if self.habit in ("raise every guard", "both"):
            idle = (slot.program for slot in view.deck.programs if slot.state == "idle")
            yield from (Action("run", name) for name in idle if content.does(name, *_GUARDS))
        if self.habit in ("silence every Alarm", "both"):
            live = [each.name for each in view.here.ice if each.state not in STOPPED]
            yield from (Action("run", name, alarm) for name in content.programs_that("silences") for alarm in live)


def _opens(option: Option) -> bool:
    return not content.does(option.action.program, "scans", "splices", "wears-down")


def recipes() -> list[Recipe]:
    return [Recipe(*each) for each in product(AT_A_GATE, HABITS, (False, True))]


def outcome_of(recipe: Recipe, name: str) -> Outcome | None:
    return play_through(new_run(drills.options_for(name)), recipe, MOST_DECISIONS, with_events=False).run.outcome


def medal_of(recipe: Recipe, name: str) -> str | None:
    outcome = outcome_of(recipe, name)
    return medals.medal(drills.drill(name).par_ms, outcome and outcome.ranked_ms)


@click.command()
def main() -> None:
    # One that has tips is a lesson, which tells the player what to do.
    names = [name for name in drills.names() if not drills.drill(name).tips]
    results = {recipe: {name: medal_of(recipe, name) for name in names} for recipe in recipes()}
    for recipe, won in sorted(results.items(), key=lambda each: -sum(map(bool, each[1].values()))):
        golds = [name for name, medal in won.items() if medal == "gold"]
        click.echo(
            f"{recipe}: won {sum(map(bool, won.values()))} of {len(names)}, gold on {', '.join(golds) or 'none'}"
        )


if __name__ == "__main__":
    main()
