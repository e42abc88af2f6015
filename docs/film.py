"""Films a recording, as the replay screen draws it, for the README. It needs Pillow and DejaVu Sans Mono.

python -m docs.film
"""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from netrunner.session.preferences import Preferences
from netrunner.session.replay import Replay
from netrunner.ui.tui import motion
from netrunner.ui.tui.appearance import Appearance, Terminal, appearance_of, using_appearance
from netrunner.ui.tui.motion import Animation
from netrunner.ui.tui.replay_view import ReplayView
from netrunner.ui.tui.rows import Block

ROOT = Path(__file__).parents[1]
RECORDING, FILM = ROOT / "saves/tier-3-won.jsonl", ROOT / "docs/run.gif"
SIZE, CELL, TYPE_SIZE = (118, 36), (8, 16), 13.3
TURN_MS, DANGER_MS, FRAME_MS, MODULE_MS = 220, 900, 80, 1500
MODULES = ("neon", "deep-space", "castle", "world-tour")


def picture(rows: Block, appearance: Appearance) -> Image.Image:
    fonts = {
        bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' if bold else ''}.ttf", TYPE_SIZE) for bold in (False, True)
    }
    image = Image.new("RGB", (SIZE[0] * CELL[0], SIZE[1] * CELL[1]), appearance.module.dark["page"])
    draw = ImageDraw.Draw(image)
    for y, row in enumerate(rows):
        cells = [(letter, appearance.palette.style(span.ink)) for span in row for letter in span.text]
        for x, (letter, style) in enumerate(cells):
            assert style.color is not None
            assert style.bgcolor is not None
            left, top = x * CELL[0], y * CELL[1]
            draw.rectangle((left, top, left + CELL[0] - 1, top + CELL[1] - 1), style.bgcolor.name)
            draw.text((left, top), letter, style.color.name, fonts[bool(style.bold)])
    return image


def drawn(viewer: ReplayView, module: str) -> tuple[Block, Appearance]:
    appearance = appearance_of(Preferences(module=module, background="dark", palette="module", ascii=False), Terminal())
    with using_appearance(appearance):
        return viewer.draw(*SIZE), appearance


def moving(rows: Block, effects: list[Animation]) -> Iterator[Block]:
    for at_ms in range(0, round(1000 * max((each.seconds for each in effects), default=0)), FRAME_MS):
        painted = rows
        for effect in (each for each in effects if at_ms < 1000 * each.seconds):
            painted = effect.frame(painted, at_ms / 1000 / effect.seconds)
        yield painted


def frames() -> Iterator[tuple[Image.Image, int]]:
    """Waits in which nothing happens are left out. At the first alarm, each module has a turn."""
    viewer = ReplayView(Replay.open(RECORDING))
    for place in range(viewer.last + 1):
        before, news = viewer.in_sight, viewer.replay.frames[place].line.events
        viewer.seek(place)
        if not news:
            continue
        rows, appearance = drawn(viewer, "marquee")
        effects = list(motion.for_turn(before, viewer.in_sight, news)) if place else motion.for_jacking_in()
        yield from ((picture(each, appearance), FRAME_MS) for each in moving(rows, effects))
        yield picture(rows, appearance), DANGER_MS if any(told.tone == "danger" for told in news) else TURN_MS
        if place == next(each for each in viewer.alarms if viewer.replay.frames[each].has_event("alarm")):
            yield from ((picture(*drawn(viewer, module)), MODULE_MS) for module in MODULES)


if __name__ == "__main__":
    images, durations = zip(*frames(), strict=True)
    # With one palette for all, a frame holds only what has changed.
    strip = Image.new("RGB", (images[0].width, images[0].height * len(images)))
    for place, image in enumerate(images):
        strip.paste(image, (0, place * image.height))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    first.save(FILM, save_all=True, append_images=rest, duration=[*durations[:-1], MODULE_MS], loop=0, optimize=True)
    print(f"{FILM.name}: {len(images)} frames, {sum(durations) / 1000:.0f} s, {FILM.stat().st_size:,} bytes")
