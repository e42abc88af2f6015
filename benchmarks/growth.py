"""How the cost of each command grows when a scenario is ten times as large in one dimension. In processor time.

python -m benchmarks.growth [SHAPE...]
"""

import argparse
import gc
import os
import tempfile
from collections.abc import Callable
from itertools import islice, product
from pathlib import Path
from time import process_time

from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.ai.run import new_run
from netrunner.cli import YOUNG_OBJECTS
from netrunner.netgen import options
from netrunner.netgen.options import RunOptions
from netrunner.session.game import Game
from netrunner.ui.tui.run_ui import RunUI
from tests.cli.driving import netrunner
from tests.ui.tui.seats import screen_of

JOB = 'tier = 3\n[job]\nsystem = "a"\n[systems.a]\nkind = "public-service"\nlinks = ["home"]\n'
TYPED, BOT_DECISIONS = ["go a", "run recon", "wait", "switch eye", "wait", "look", "map", "status", "wait"], 15


def each(count: int, line: Callable[[int], str]) -> str:
    return "".join(f"{line(number)}\n" for number in range(count))


def chain(count: int) -> str:
    return JOB + each(count, lambda n: f'[systems.s{n}]\nlinks = ["{f"s{n - 1}" if n else "a"}"]')


def star(count: int) -> str:
    return JOB + each(count, lambda n: f'[systems.s{n}]\nlinks = ["a"]')


def links(count: int) -> str:
    pairs = list(islice(((a, b) for a in range(300) for b in range(a - 1)), count))
    return chain(300) + each(count, lambda n: f'[[links]]\nfrom = "s{pairs[n][0]}"\nto = "s{pairs[n][1]}"')


def keys_on_a_chain(count: int) -> str:
    """Each system keeps the password of the one before it, and a second line gets round that one."""
    return JOB + each(
        count,
        lambda n: (
            f'[systems.s{n}]\nlinks = ["{f"s{n - 1}" if n else "a"}", "{f"s{n - 2}" if n > 1 else "home"}"]\n'
            f'files.note.keys = ["k{n}"]\n[keys.k{n}]\nsystem = "{f"s{n - 1}" if n else "a"}"\nkind = "driver"'
        ),
    )


def keys(count: int) -> str:
    files = each(count, lambda n: f'files.f{n}.keys = ["k{n}"]')
    return JOB + files + each(count, lambda n: f'[keys.k{n}]\nsystem = "a"\nkind = "cipher"')


def addresses(count: int) -> str:
    files = each(count, lambda n: f'[systems.a.files.f{n}]\nkeys = ["k{n}"]')
    return star(count) + files + each(count, lambda n: f'[keys.k{n}]\nsystem = "s{n}"\nkind = "address"\nopens = "a"')


def spellings(count: int) -> str:
    cases = [(letter, letter.upper()) for letter in "abcdefghijklmn"]
    names = ["".join(letters) for letters in islice(product(*cases), count)]
    return JOB + each(count, lambda n: f'[systems.{names[n]}]\nfiles.f{n}.text = "x"') + 'links = ["a"]\n'


def wires(count: int) -> str:
    ice = each(20, lambda n: f'ice.i{n}.program = "alarm"')
    wire = '[[systems.a.wires]]\non = "i{}"\nwhen = "touch"\nlaunch = "i{}"\nnth = {}'
    return JOB + ice + each(count, lambda n: wire.format(n % 20, n // 20 % 20, 1 + n // 400 % 20))


SHAPES: dict[str, tuple[Callable[[int], str], int]] = {
    "chain": (chain, 190),
    "star": (star, 190),
    "links": (links, 2000),
    "public-links": (
        lambda count: (
            links(count)
            .replace("links = ", 'security = "public"\nlinks = ')
            .replace('security = "public"\nlinks = ["home"]', 'links = ["home"]')
        ),
        1000,
    ),
    "hidden-lines": (
        lambda count: (
            star(count).replace('links = ["a"]', "")
            + each(count, lambda n: f'[[links]]\nfrom = "a"\nto = "s{n}"\nkind = "camouflaged"')
        ),
        19,
    ),
    "one-owner": (
        lambda count: (
            chain(count)
            .replace("links =", 'owner = "o"\nlinks =')
            .replace('["home"]', '["home"]\ndevices.eye.kind = "camera"')
        ),
        190,
    ),
    "files": (lambda count: JOB + each(count, lambda n: f"files.f{n}.value = 5"), 500),
    "devices": (lambda count: JOB + each(count, lambda n: f'devices.d{n}.kind = "door"'), 500),
    "keys": (keys, 500),
    "keys-on-a-chain": (keys_on_a_chain, 190),
    "addresses": (addresses, 190),
    "keepers": (
        lambda count: chain(count) + each(count, lambda n: f'[opponents.o{n}]\nkind = "sysop"\nsystem = "s{n}"'),
        190,
    ),
    "ais": (lambda count: JOB + each(count, lambda n: f'[opponents.o{n}]\nkind = "desktop-ai"'), 20),
    "rivals": (lambda count: JOB + each(count, lambda n: f'[opponents.o{n}]\nkind = "rival"\nbeside = "a"'), 20),
    "ice": (lambda count: JOB + each(count, lambda n: f'ice.i{n}.program = "watchdog"'), 19),
    "wires": (wires, 500),
    "patterns": (
        lambda count: JOB + "patterns = [" + '"sleeping-dragon",' * count + "]\n" + wires(count)[len(JOB) :],
        500,
    ),
    "spellings": (spellings, 500),
    "unknown-words": (lambda count: JOB + each(count, lambda n: f"word{n} = 1"), 10_000),
}
"""Each with its smaller size."""


def commands(file: Path) -> dict[str, Callable[[], object]]:
    def bot() -> None:
        if netrunner("check", file).status == 0:
            play_out(new_run(RunOptions.of_scenario(file.read_text())), BOTS["expert"]("1"), BOT_DECISIONS)

    def screen() -> None:
        if netrunner("check", file).status == 0:
            game = Game.unsaved(RunOptions.of_scenario(file.read_text()))
            game.act("go a")
            screen_of(RunUI(game, set()), 140, 45)

    return {
        "check": lambda: netrunner("check", file),
        "play": lambda: netrunner("play", "--scenario", file, "--plain", typed=TYPED),
        **{
            form: lambda form=form: netrunner("net", "--scenario", file, "--format", form)
            for form in ("text", "json", "dot", "toml")
        },
        "screen": screen,
        "bot": bot,
    }


def seconds(text: str, file: Path) -> dict[str, float]:
    file.write_text(text)
    took = {}
    for name, command in commands(file).items():
        options.read_scenario.cache_clear()
        began = process_time()
        command()
        took[name] = process_time() - began
    return took


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", help=", ".join(SHAPES))
    gc.set_threshold(YOUNG_OBJECTS)
    with tempfile.TemporaryDirectory() as home:
        os.environ["NETRUNNER_HOME"], file = home, Path(home, "net.toml")
        seconds(JOB, file)
        for name in parser.parse_args().shapes or SHAPES:
            make, size = SHAPES[name]
            small, large = seconds(make(size), file), seconds(make(10 * size), file)
            costs = (f"{command} {large[command]:.2f} s (x{large[command] / small[command]:.0f})" for command in large)
            print(f"{name}, {10 * size:,}: {', '.join(costs)}", flush=True)


if __name__ == "__main__":
    main()
