"""SIGKILL at random moments, each followed by `resume`."""

import json
import random
import time
from collections import Counter

from netrunner.netgen.options import RunOptions
from netrunner.session.game import Game
from netrunner.session.home import folders
from tests.cli.driving import Script, answer, as_bytes, start

LONGEST_TURN_S = 0.012


def killer(seed, count):
    """Each run ends with the very journal of one that was never killed."""
    luck, kills = random.Random(seed), Counter()
    while kills.total() < count:
        script = Script("expert", RunOptions(str(luck.random()), tier=luck.randint(1, 5)))
        with Game.start(script.options) as whole:
            for action in script.actions:
                whole.act(action)
        save, last = folders.new_save_path(), len(script.actions) - 1
        Game.start(script.options, save).close()
        while (done := _steps_in(save)) < last and kills.total() < count:
            answered = _killed(save, script.actions[done : min(last, done + luck.randint(1, 6))], luck)
            assert _steps_in(save) >= done + answered, "A turn that was shown is lost."
            kills["after the write" if _steps_in(save) > done + answered else "before the write"] += 1
        with Game.resume(save) as game:
            for action in script.actions[_steps_in(save) :]:
                game.act(action)
        assert save.read_bytes() == whole.path.read_bytes()
    return kills


def _killed(save, actions, luck):
    """In the middle of the last action. Gives the number that were answered."""
    with start("resume", str(save), "--json") as process:
        assert "clock_ms" in json.loads(process.stdout.readline())
        for action in actions[:-1]:
            assert "clock_ms" in json.loads(answer(process, action))
        process.stdin.write(as_bytes(actions[-1:]))
        process.stdin.flush()
        time.sleep(luck.random() * LONGEST_TURN_S)
        process.kill()
    return len(actions) - 1


def _steps_in(save):
    return sum(json.loads(line)["type"] == "step" for line in save.read_text().split("\n")[:-1])
