"""Plays a scenario at random, and takes it through every front end and export."""

import asyncio
import json
import random
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

from rich.cells import cell_len

from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.ai.run import new_run
from netrunner.core.text import printable
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import chain_text
from netrunner.session.game import Game
from netrunner.session.journal import patches
from netrunner.session.messages import message
from netrunner.ui.reports.net import as_scenario
from netrunner.ui.tui.action_list import lines_for
from netrunner.ui.tui.app import NetrunnerApp
from netrunner.ui.tui.cursor import Cursor
from netrunner.ui.tui.explanations import help_entry
from netrunner.ui.tui.panes import briefing
from netrunner.ui.tui.panes.inspector import draw_inspector
from netrunner.ui.tui.panes.outlook import draw_outlook
from netrunner.ui.tui.panes.status import draw_status
from netrunner.ui.tui.rows import width_of
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.screens.debrief import DebriefPage
from netrunner.ui.tui.sight import Sight
from netrunner.ui.tui.stage.stage import Stage
from netrunner.ui.tui.targets import Target, deck_programs, deckers_in, targets_inside
from tests.cli.driving import netrunner
from tests.soak.scenario_mutants import mutant
from tests.ui.tui.pilot import run_test, shown
from tests.ui.tui.seats import ending_of, help_of, pane_sizes, panes_of, text_of

TURNS, BOT_DECISIONS = 70, 80
HINTS = 0.005
"""The share of turns at which the coach is asked."""
SIZES = ((80, 24), (140, 45))


def mutants(seed, count):
    """Plays that many, and counts them by job."""
    jobs = Counter()
    for number in range(count):
        luck = random.Random(f"{seed} {number}")
        jobs[plays(mutant(luck), luck).job] += 1
    return jobs


def plays(text, luck):
    try:
        with tempfile.TemporaryDirectory() as folder:
            (file := Path(folder, "net.toml")).write_text(text, encoding="utf-8")
            options = RunOptions.of_scenario(text)
            _exports(file, options)
            _through_the_commands(file, _at_random(options, luck), luck)
            _bots(options, luck)
    except Exception as error:
        error.add_note(text)
        raise
    return options


def succeeds(*arguments, typed=()):
    ran = netrunner(*arguments, typed=typed)
    reports = sorted(Path(word.rstrip(".")) for word in ran.err.split() if "reports" in word)
    assert ran.status == 0, (arguments[0], ran.err or ran.out, *(each.read_text() for each in reports))
    assert all(printable(line) == line for line in ran.out.split("\n"))
    return ran


def _exports(file, options):
    succeeds("check", file)
    for form in ("text", "dot"):
        succeeds("net", "--scenario", file, "--format", form)
    json.loads(succeeds("net", "--scenario", file, "--json").out)
    again = RunOptions.of_scenario(as_scenario(options))
    assert patches.world_patch(new_run(again).unranked().world) == patches.world_patch(
        new_run(options).unranked().world
    )


def _at_random(options, luck):
    game, used, actions = Game.unsaved(options), Counter(), []
    view = game.run.view
    fits(lambda width, _height: briefing.order_rows(view, width), luck)
    fits(lambda width, height: briefing.job_rows(view, options, width // 2)[-height:], luck)
    guide, guided = BOTS["expert"]("1"), luck.choice([0, 0, 10, 25])
    while len(actions) < TURNS and not game.run.outcome:
        run = game.run
        action = chain_text(guide(run.view, run.menu)) if len(actions) < guided else _choose(run, used, luck)
        if luck.random() < 0.1:
            _every_option_is_taken(run)
        if luck.random() < 0.1:
            _draws(game, luck)
        if luck.random() < HINTS:
            assert run.act(game.think().action)
        game.act(action)
        actions.append(action)
        json.dumps(message(game.run, game.news))
        assert len({each.text for each in game.run.options}) == len(game.run.options)
    while not game.run.outcome:
        actions.append("jack out" if game.run.menu.named("jack out") else "wait")
        game.act(actions[-1])
    view_fits(game.run.state.hindsight(), luck)
    asyncio.run(_debrief_is_whole(game, luck.choice(SIZES)))
    return actions


async def _debrief_is_whole(game, size):
    app = NetrunnerApp(ending_of(game))
    async with run_test(app, size=size):
        assert isinstance(app.screen, DebriefPage)
        assert [cell_len(line) for line in shown(app).split("\n")] == [size[0]] * size[1]


def _choose(run, used, luck):
    """A kind of action that has been used least, at any pace, and now and then a chain."""

    def kind(option):
        return option.action.verb, option.action.program if option.action.verb == "run" else None

    def reluctance(option):
        eager = option.action.verb in ("go", "wait") or option.action.program in ("webster", "promote", "recon")
        return (1 + used[kind(option)]) * luck.random() * (0.15 if eager else 1)

    pace = luck.choice(["normal"] * 6 + list(content.rules().paces))
    chosen = min(_open(run.options_at(pace)), key=reluctance)
    used[kind(chosen)] += 1
    links = _open(run.options_at(pace, chosen.text)) if luck.random() < 0.05 else []
    return f"{chosen.text} + {luck.choice(links).text}" if links else chosen.text


def _open(options):
    return [each for each in options if not each.blocked and each.text != "jack out"]


def _every_option_is_taken(run):
    for option in run.options:
        if not option.blocked:
            assert run.act(option.text).action == option.text


def _draws(game, luck):
    ui = RunUI(game, set())
    view, stage, size = ui.view, Stage(), luck.choice(SIZES)
    for target in _some_targets(view, luck):
        ui.cursor.point_at(target)
        for _ in range(luck.randrange(3)):
            ui.hand.focus_next()
        run_fits(ui, size, stage)
        assert help_of(ui).text
    assert all(
        printable(line.head + line.detail) == line.head + line.detail for line in lines_for(view, ui.other_items)
    )


def _some_targets(view, luck):
    """One on each face of the stage, and a few more."""
    systems = view.here, luck.choice(view.systems)
    inside = [each for system in systems for each in targets_inside(system, deckers_in(view, system.name))]
    deck = Target("deck", view.at, luck.choice(["", *deck_programs(view)]))
    return [deck, Target("system", luck.choice(systems).name), *luck.sample(inside, min(len(inside), 3))]


def run_fits(ui, size, stage=None):
    for rows, room in panes_of(ui, *size, stage).values():
        _rows_fit(rows, *room)


def view_fits(view, luck):
    """Every face of the stage, the timeline and the inspector, as a replay or the debrief shows them."""
    cursor, stage, sizes = Cursor(view), Stage(), pane_sizes(*luck.choice(SIZES))
    for target in _some_targets(view, luck):
        cursor.point_at(target)
        sight = Sight(view, cursor)
        ways = {
            "status": lambda width, _height: draw_status(view, width),
            "stage": lambda *size, sight=sight: stage.draw(sight, *size).rows(),
            "outlook": partial(draw_outlook, sight),
            "inspector": partial(draw_inspector, sight),
        }
        for name in ways.keys() & sizes:
            _rows_fit(ways[name](*sizes[name]), *sizes[name])
        assert help_entry(view, target, ()).text


def fits(draw, luck):
    size = luck.choice(SIZES)
    _rows_fit(draw(*size), *size)


def _rows_fit(rows, width, height):
    assert len(rows) <= height
    assert max(map(width_of, rows), default=0) <= width, text_of([max(rows, key=width_of)])
    assert all(printable(span.text) == span.text for row in rows for span in row)


def _through_the_commands(file, actions, luck):
    save, stop = file.with_name("run.jsonl"), luck.randrange(len(actions))
    questions = ["look", "map", "status", "who"]
    succeeds("play", "--scenario", file, "--plain", "--save", save, typed=[*actions[:stop], *questions])
    succeeds("resume", save, "--plain", typed=[*questions, *actions[stop:]])
    succeeds("verify", save)
    succeeds(*luck.choice([("replay", "--plain"), ("replay", "--json"), ("export",)]), save)


def _bots(options, luck):
    for bot in ("expert", luck.choice(list(BOTS))):
        played = play_out(new_run(options), BOTS[bot](str(luck.random())), BOT_DECISIONS)
        assert played.error is None, (bot, played.error)
