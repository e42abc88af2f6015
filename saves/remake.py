"""Has bots play the example recordings, for `python -m tools.regenerate`."""

from collections.abc import Callable, Iterator
from pathlib import Path

from attrs import evolve

from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import Playthrough, play_out
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.session.game import Game
from netrunner.session.racing import races
from netrunner.session.racing.codes import Code
from netrunner.session.verify import verify

SAVES = Path(__file__).parent
MOST_SEEDS, MOST_DECISIONS = 500, 90


def tells_of(played: Playthrough, *kinds: str) -> bool:
    return {event.kind for event in played.events} >= set(kinds)


def is_won(played: Playthrough) -> bool:
    return played.result == "won"


def is_traced(played: Playthrough) -> bool:
    return played.result == "arrested" and any(piece.program == "trace" for piece in played.run.view.here.ice)


def is_close_call(played: Playthrough) -> bool:
    return is_won(played) and tells_of(played, "alarm", "trace-starts") and not played.run.view.located


EXAMPLES = {
    "race-blind": ("novice", RunOptions("", kit="sprinter", format="sprint"), is_won),
    "tier-1-won": ("expert", RunOptions(""), is_won),
    "tier-2-traced": ("novice", RunOptions("", tier=2, kit="breaker", job="steal"), is_traced),
    "tier-3-won": ("expert", RunOptions("", tier=3, kit="duelist", job="steal"), is_close_call),
}
"""Each is the first of a bot's games that fits."""


def first_game(bot: str, like: RunOptions, fits: Callable[[Playthrough], bool]) -> tuple[RunOptions, tuple[str, ...]]:
    for number in range(1, MOST_SEEDS):
        options = evolve(like, seed=f"example-{number}")
        if fits(played := play_out(new_run(options), BOTS[bot](options.seed), MOST_DECISIONS)):
            return Code.of(options).options if options.format else options, played.actions
    raise LookupError(f"No game of the {bot}'s fits.")


def record(options: RunOptions, actions: tuple[str, ...], save: Path) -> None:
    save.unlink(missing_ok=True)
    with races.start(options, save) if options.format else Game.start(options, save) as game:
        for action in actions:
            game.act(action)


def replace_stale() -> Iterator[Path]:
    """Records each example that is missing or does not verify under today's rules, and yields its path."""
    for name, wanted in EXAMPLES.items():
        if not verify(path := SAVES / f"{name}.jsonl").valid:
            record(*first_game(*wanted), path)
            yield path
