"""Photographs the real screen for the README and the manual. It needs Pillow and DejaVu Sans Mono.

python -m docs.pictures
"""

import asyncio
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont

from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.netgen.options import RunOptions
from netrunner.protocol.routes import neighbours, routes_onward
from netrunner.session import macros
from netrunner.session.game import Game
from netrunner.ui.tui.app import NetrunnerApp
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.targets import Target, targets_inside
from tests.ui.tui.pilot import run_test, segments_of

FOLDER = Path(__file__).parent
SIZE, CELL, TYPE_SIZE = (120, 36), (10, 20), 16.6


def photograph(app: NetrunnerApp) -> Image.Image:
    fonts = {
        bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' if bold else ''}.ttf", TYPE_SIZE) for bold in (False, True)
    }
    image = Image.new("RGB", (app.size.width * CELL[0], app.size.height * CELL[1]))
    draw = ImageDraw.Draw(image)
    for y, line in enumerate(segments_of(app)):
        for x, (letter, style) in enumerate((letter, each.style) for each in line for letter in each.text):
            left, top = x * CELL[0], y * CELL[1]
            draw.rectangle((left, top, left + CELL[0], top + CELL[1]), style.bgcolor.get_truecolor().hex)
            draw.text(
                (left, top), letter, style.color.get_truecolor().hex if style.color else None, fonts[bool(style.bold)]
            )
    return image


def a_try_at_a_gate(ui: RunUI) -> Iterator[tuple[int, Target]]:
    """Best where a miss would fire several pieces, a keeper is about, and the board is full but not crowded."""
    view = ui.view
    has_company = any(each.system == view.at and each.side == "staff" and not each.asleep for each in view.opponents)
    is_calm = not any(each.danger for each in view.timeline)
    setting = 3 * has_company + 2 * is_calm + len(view.here.areas) - abs(len(view.here.ice) - 8) // 2
    for target in targets_inside(view.here):
        ui.cursor.point_at(target)
        if (piece := target.piece(view.here)) and piece.guards and (preview := ui.sight().preview):
            fired = [each for each in preview.branch(on_miss=True) if each.source]
            yield setting + 2 * min(len(fired), 3) + 3 * any(each.source == piece.name for each in fired), target


def a_fork(ui: RunUI) -> Iterator[tuple[int, Target]]:
    """Best where the most ways lead on from here, early in the run."""
    view, target = ui.view, Target("system", ui.view.at)
    if routes_onward(view.here) and view.here.band:
        ways = [name for name, _ in neighbours(view, view.at) if view.system(name).band > view.here.band]
        yield 2 * len(ways) - view.here.band, target


async def take(name: str, run: RunOptions, score: Callable[[RunUI], Iterator[tuple[int, Target]]]) -> None:
    """The moment of the `expert`'s run that scores best."""
    ui = RunUI(Game.unsaved(run), set())
    actions, moments = play_out(ui.game.run, BOTS["expert"](run.seed)).actions, []
    for step, action in enumerate(actions):
        moments += [(points, step, target) for points, target in score(ui)]
        ui.do(macros.sequence(action))
    _, steps, target = max(moments, key=lambda each: each[0])
    app = NetrunnerApp(lambda app: app.play(Game.unsaved(run)))
    app.preferences.change(hints=False)
    async with run_test(app, size=SIZE) as player:
        for action in actions[:steps]:
            app.screen.ui.do(macros.sequence(action))
            app.screen.redraw()
        app.screen.ui.cursor.point_at(target)
        app.screen.ui.notice = ""
        app.screen.redraw()
        await player.pause()
        photograph(app).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["NETRUNNER_HOME"] = home
        asyncio.run(take("board", RunOptions("23", tier=3, job="steal"), a_try_at_a_gate))
        asyncio.run(take("map", RunOptions("4", tier=4, job="steal"), a_fork))
