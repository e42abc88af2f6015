"""Which puzzle comes next."""

from collections.abc import Iterator
from contextlib import suppress
from math import inf

from netrunner.core.luck import keyed_number
from netrunner.protocol.actions import RefusedError
from netrunner.session.loading import SaveError
from netrunner.session.puzzles import catalogue, mistakes, progress
from netrunner.session.puzzles.catalogue import Setup
from netrunner.session.puzzles.progress import Progress

REST = 5
"""How many other tries come before a missed puzzle does again."""
REVISION_EVERY = 3
_NEAREST, _THEME_REST = 8, 4


def names() -> list[str]:
    return [*(each.name for each in catalogue.shipped()), *mistakes.kept()]


def setup_of(name: str) -> Setup:
    """Raises SaveError, if it no longer opens."""
    shipped = next((each for each in catalogue.shipped() if each.name == name), None)
    try:
        setup = shipped.setup() if shipped else mistakes.kept()[name].setup()
        setup.run.act(setup.puzzle.moves[0].action)
    except RefusedError:
        raise SaveError(f"The puzzle {name} does not play under this game's rules.") from None
    return setup


def deal() -> Setup:
    """The same one until it has been tried, passing over any that no longer opens. Raises SaveError if none does."""
    for name in _in_order(progress.read()):
        with suppress(SaveError):
            return setup_of(name)
    raise SaveError("There is no puzzle to deal.")


def _in_order(so_far: Progress) -> Iterator[str]:
    """Every third is a revision, if one is due. The others are new, near the player's rating, and of a fresh theme."""
    count, latest = len(so_far.tries), so_far.latest
    tried = sorted(latest.keys() & set(names()), key=latest.__getitem__)
    missed = [name for name in tried if not so_far.is_solved(name) and count - latest[name] > REST]
    own = [name for name in reversed(mistakes.kept()) if name not in latest]
    # The two kinds take turns, so that neither waits for the other to run out.
    due = [*own, *missed] if count // REVISION_EVERY % 2 == 0 else [*missed, *own]
    if count % REVISION_EVERY == REVISION_EVERY - 1:
        yield from due
    recent = {each.themes[0] for each in catalogue.shipped() if count - latest.get(each.name, -inf) <= _THEME_REST}
    untried = (each for each in catalogue.shipped() if each.name not in latest)
    new = sorted(untried, key=lambda each: (each.themes[0] in recent, abs(each.rating - so_far.points)))
    nearest = [each.name for each in new]
    yield from sorted(nearest[:_NEAREST], key=lambda name: keyed_number(count, name))
    yield from (*nearest[_NEAREST:], *due, *tried)
