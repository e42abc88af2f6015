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
from netrunner.session import macros
from netrunner.session.game import Game
from netrunner.ui.tui.app import NetrunnerApp
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.targets import Target, targets_inside
from tests.ui.tui.pilot import run_test, segments_of

FOLDER = Path(__file__).parent
SIZE, CELL, TYPE_SIZE = (120, 36), (10, 20), 16.6
RUN = RunOptions(os.environ.get("SEED", "1"), tier=3)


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
    return image.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


def drama(ui: RunUI) -> Iterator[tuple[int, Target]]:
    """For each target on the board: how much its first card could fire, and whether anybody is about."""
    company = any(each.system == ui.view.at and each.side == "staff" and not each.asleep for each in ui.view.opponents)
    for target in targets_inside(ui.view.here):
        ui.cursor.point_at(target)
        preview = ui.sight().preview
        wires = len({each.target for each in preview.branch(on_miss=True)}) if preview else 0
        yield (
            (min(wires, 4) + 3 * company) * 10
            + 5 * len(ui.hand.cards)
            + 2 * len(ui.view.here.areas)
            - 3 * abs(len(ui.view.here.ice) - 8),
            target,
        )


def choice_of_ways(ui: RunUI) -> Iterator[tuple[int, Target]]:
    """Early on, the target is in sight for the first time."""
    if any(system.name == ui.view.job.system for system in ui.view.systems):
        yield -len(ui.view.systems) - ui.view.clock_ms, Target("system", ui.view.job.system)


async def take(name: str, score: Callable[[RunUI], Iterator[tuple[int, Target]]]) -> None:
    """The moment of the `expert`'s run that scores best."""
    ui = RunUI(Game.unsaved(RUN), set())
    actions, moments = play_out(ui.game.run, BOTS["expert"](RUN.seed)).actions, []
    for step, action in enumerate(actions):
        moments += [(points, step, target) for points, target in score(ui)]
        ui.do(macros.sequence(action))
    points, steps, target = max(moments, key=lambda each: each[0])
    print(RUN.seed, name, points)
    app = NetrunnerApp(lambda app: app.play(Game.unsaved(RUN)))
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
        asyncio.run(take("board", drama))
        asyncio.run(take("map", choice_of_ways))
