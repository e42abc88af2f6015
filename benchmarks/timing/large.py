"""The largest scenarios on the real screen: from launch until the player has gone in, and it is drawn."""

import tempfile
from pathlib import Path
from random import Random

import tomli_w

from benchmarks.timing import Beside
from benchmarks.timing.screen import opened

AREAS = ["login", "floor", "vault", "control"]
PROGRAMS = ("alarm", "trace", "sever", "snare", "confuse")


def star(count: int) -> dict[str, object]:
    """Home, a public hub, and all the other systems on that."""
    spokes = {f"spoke-{number}": {"links": ["hub"]} for number in range(count - 2)}
    hub = {"kind": "public-service", "security": "public", "links": ["home"]}
    return {"job": {"system": "spoke-0"}, "systems": {"hub": hub, **spokes}}


def crowd(count: int, seed: int) -> dict[str, object]:
    """A miss on the door fires one piece, and each piece fires two others."""
    luck, names = Random(seed), [f"piece-{number}" for number in range(count - 1)]
    ice = {name: {"program": luck.choice(PROGRAMS), "area": luck.choice(AREAS)} for name in names}
    wires = [{"on": name, "when": "sound", "launch": other} for name in names for other in luck.sample(names, 2)]
    system = {
        "security": "normal",
        "links": ["home"],
        "areas": AREAS,
        "ice": {"door": {"program": "password", "guards": "floor"}, **ice},
        "wires": [{"on": "door", "when": "miss", "launch": names[0]}, *wires],
    }
    return {"job": {"system": "lab"}, "systems": {"lab": system}}


def drawn_ms(scenario: dict[str, object], keys: str, sign: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "large.toml")).write_text(tomli_w.dumps({"tier": 3, **scenario}))
        with opened("-m", "netrunner", "play", f"--scenario={file}") as terminal:
            terminal.child.expect_exact("@")
            terminal.child.send(keys)
            return terminal.start_ms(sign)


def measure(seed: int) -> dict[str, Beside]:
    return {
        "star": Beside(*(drawn_ms(star(count), ":go hub\r", "to spoke-") for count in (2000, 20))),
        "crowd": Beside(*(drawn_ms(crowd(count, seed), "1", "bars the main floor") for count in (200, 10))),
    }
