"""How often the review's count of seconds flags a planted idle spell, and how often the expert's own decisions.

python -m benchmarks.time_losses [--runs N] [--first N]
"""

import random
from collections import Counter

import click

from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import WAIT
from netrunner.session.game import Game
from netrunner.session.review.timing import time_losses

SPELL_MS, SPELLS_A_RUN, MOVES_AFTER = 2000, 3, 4


def planted(own: Game, step: int) -> bool | None:
    """Whether a spell from that step on is flagged. None if the run ends before the spell does."""
    game = Game.unsaved(own.options)
    play = BOTS["expert"](own.options.seed)
    for frame in own.replay.main_line[1 : step + 1]:
        play(game.run.view, game.run.menu)
        game.act(frame.turn)
    until_ms = game.run.view.clock_ms + SPELL_MS
    while game.run.view.clock_ms < until_ms:
        if game.outcome:
            return None
        game.act(WAIT.text)
    for action in play_out(game.run, play, MOVES_AFTER, with_events=False).actions:
        game.act(action)
    place = next(place for place, steps in enumerate(game.replay.decisions) if step + 1 in steps)
    loss = time_losses(game.replay)[place]
    return loss.is_flagged and loss.cause == "idle"


@click.command()
@click.option("--runs", default=60)
@click.option("--first", default=0)
def main(runs: int, first: int) -> None:
    flagged, decisions, found = Counter[str](), 0, list[bool | None]()
    for number in range(first, first + runs):
        game = Game.unsaved(RunOptions(f"timing-{number}", 1 + number % 5))
        for action in play_out(game.run, BOTS["expert"](game.options.seed), with_events=False).actions:
            game.act(action)
        losses = time_losses(game.replay)
        decisions += len(losses)
        flagged.update(each.cause for each in losses if each.is_flagged)
        # A spell is planted where the expert acted with no task under way, whatever else was going on.
        frames = game.replay.main_line
        free = [
            step - 1
            for step in game.replay.turns
            if frames[step].turn != WAIT.text and not frames[step - 1].run_view.tasks
        ]
        found += [planted(game, step) for step in random.Random(number).sample(free, SPELLS_A_RUN)]
    spells = [each for each in found if each is not None]
    click.echo(f"Idle spells flagged: {sum(spells)} of {len(spells)}, {sum(spells) / len(spells):.1%}")
    click.echo(f"The expert's decisions flagged: {flagged.total()} of {decisions}, {flagged.total() / decisions:.1%}")
    click.echo(", ".join(f"{cause} {count}" for cause, count in flagged.most_common()))


if __name__ == "__main__":
    main()
