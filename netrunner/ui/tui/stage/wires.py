"""Routes a set of wires, and draws them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, repeat
from typing import NamedTuple, TypeAlias

from netrunner.ui.tui.stage.grid import Grid, Point, Rect

_SIDES = {(0, -1): 1, (1, 0): 2, (0, 1): 4, (-1, 0): 8}
LIGHT = " │─╰││╭├─╯─┴╮┤┬┼"
HEAVY = " ┃━┗┃┃┏┣━┛━┻┓┫┳╋"
DASHED = " ╎╌╰╎╎╭├╌╯╌┴╮┤┬┼"
DOTTED = " ┊┈╰┊┊╭├┈╯┈┴╮┤┬┼"
"""For each sum of `_SIDES`, the character that reaches those sides."""
_UPRIGHT = 5
_ARROWHEADS = {1: "▴", 2: "▸", 4: "▾", 8: "◂"}


Ends: TypeAlias = tuple[str, str]
"""The names of a wire's source and target."""
Paths: TypeAlias = dict[Ends, list[Point]]
_LEFT_OUT = 100
"""A wire that finds no way of its own counts as this many crossings."""


class Site(NamedTuple):
    """Where wires are to be laid."""

    area: Rect
    rects: Mapping[str, Rect]
    """What wires may join, by name."""
    solid: Sequence[Rect]
    spared: Sequence[Rect] = ()
    laid: Sequence[Sequence[Point]] = ()
    """Wires that are there already, each as its cells or only its corners."""


def route_all(site: Site, wanted: Sequence[Ends], most_crossings: int | None, orders: int = 3) -> Paths:
    """The best of a few orders. With a limit on crossings, a wire that finds no clean way is left out."""
    if not wanted:
        return {}
    # tcod takes longer to load than the rest of the screen, and the first picture of a run has no need of it.
    from netrunner.ui.tui.stage.router import Router

    rects = site.rects
    by_length = sorted(wanted, key=lambda ends: sum(max(0, gap) for gap in rects[ends[0]].gaps_to(rects[ends[1]])))
    tries: list[tuple[int, Paths]] = []
    for order in (by_length, by_length[::-1], wanted)[:orders]:
        router, paths, crossings, faults = Router(site.area, site.solid, site.spared), Paths(), 0, 0
        for path in site.laid:
            router.reserve(_corners(path))
        for source, target in order:
            route = router.find(rects[source], rects[target])
            is_left_out = most_crossings is not None and (
                route.is_forced or crossings + route.crossings > most_crossings
            )
            faults += _LEFT_OUT if is_left_out or route.is_forced else route.crossings
            if not is_left_out:
                router.lay(rects[source], route.points)
                paths[source, target], crossings = route.points, crossings + route.crossings
        tries.append((faults, paths))
        if not faults:
            break
    return min(tries, key=lambda each: each[0])[1]


def draw_wires(
    grid: Grid,
    paths: Iterable[tuple[Ends, Sequence[Point]]],
    style: str,
    ink: str,
    *,
    arrowheads: bool = True,
) -> None:
    """One source's paths join; those of two cross with a gap. A path's first and last cells are inside its ends."""
    reach: dict[tuple[str, Point], int] = defaultdict(int)
    heads: dict[Point, str] = {}
    for (trunk, _), path in paths:
        for (from_x, from_y), (x, y), (to_x, to_y) in zip(path, path[1:], path[2:], strict=False):
            reach[trunk, (x, y)] |= _SIDES[from_x - x, from_y - y] | _SIDES[to_x - x, to_y - y]
        if arrowheads:
            (x, y), (to_x, to_y) = path[-2:]
            heads[x, y] = _ARROWHEADS[_SIDES[to_x - x, to_y - y]]
    letters = {point: style[sides] for (_, point), sides in reach.items()}
    letters |= {point: style[sides] for (_, point), sides in reach.items() if sides == _UPRIGHT}
    grid.scatter(letters | heads, ink)


def through(*corners: Point) -> list[Point]:
    """Every cell of a path that runs straight from corner to corner."""
    return [corners[0], *(point for start, end in pairwise(corners) for point in _after(start, end))]


def _corners(path: Sequence[Point]) -> list[Point]:
    bends = zip(path, path[1:], path[2:], strict=False)
    return [
        path[0],
        *(point for before, point, after in bends if before[0] != after[0] and before[1] != after[1]),
        path[-1],
    ]


def _after(start: Point, end: Point) -> Iterator[Point]:
    (x, y), (to_x, to_y) = start, end
    step = 1 if end > start else -1
    if x == to_x:
        return zip(repeat(x), range(y + step, to_y + step, step))
    return zip(range(x + step, to_x + step, step), repeat(y))
