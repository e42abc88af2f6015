"""Lays out a net whose systems have lanes: a column for each band, with home at the left, and all of it in sight."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, product

from rich.cells import cell_len

from netrunner.core.caching import cache_by_identity
from netrunner.protocol.view import LinkView, SystemView, View
from netrunner.ui.tui.stage.grid import Point, Rect
from netrunner.ui.tui.stage.gutters import paths_between
from netrunner.ui.tui.stage.net_layout import MapLayout
from netrunner.ui.tui.stage.rooms import ROOMY
from netrunner.ui.tui.stage.wires import Ends, through

_WIDEST_BOX, _NAMED_HOME, _TALLEST_PITCH = 34, 8, 8
_GUTTERS = ((26, 9), (20, 7), (16, 5), (0, 3))
"""The gutter that goes with boxes of at least each width."""
_BOX_HEIGHTS = ((3, 2), (2, 2), (2, 0), (1, 2), (1, 0))
"""Each with the rows that it leaves for shortcuts, the roomiest first."""
_AROUND_A_NAME = 2
_MOST_BANDS, _MOST_LANES = 6, 4
"""Of a generated net, with home and the target."""


@cache_by_identity
def links_shown(view: View) -> tuple[LinkView, ...]:
    """The known links, and then the hidden lines that shortcut draws would open. Each starts where its draw is."""
    names, known = {system.name for system in view.systems}, {frozenset((each.source, each.to)) for each in view.links}
    offered = (
        LinkView(system.name, gift.name, hops=1, camouflaged=True)
        for system in view.systems
        if system.lane is not None and system.reward and not system.reward.gone
        for gift in system.reward.gives
        if gift.kind == "address" and gift.name in names - {system.name}
    )
    return *view.links, *(each for each in offered if frozenset((each.source, each.to)) not in known)


def _columns_of(systems: Sequence[SystemView]) -> list[dict[int, SystemView]]:
    """The systems of each band by lane; none if no system has a lane. One with no lane of its own goes last."""
    bands = defaultdict[int, dict[int, SystemView]](dict)
    if any(system.lane is not None for system in systems):
        for system in sorted(systems, key=lambda each: each.lane is None):
            band = bands[system.band]
            band[max(band, default=-1) + 1 if system.lane is None or system.lane in band else system.lane] = system
    return [bands[band] for band in sorted(bands)]


@cache_by_identity
def lanes_in(view: View) -> int:
    """How many lanes the fullest band has; 0 for a net that is not in bands."""
    lanes = max((max(column) + 1 for column in _columns_of(view.systems)), default=0)
    return max(lanes, _MOST_LANES) if lanes and _is_uncharted(view) else lanes


def _is_uncharted(view: View) -> bool:
    """Such a map keeps room for the largest net, so that its boxes stay where they are as it grows."""
    return view.job.twist == "no-map"


def band_layout(view: View, width: int, height: int) -> MapLayout | None:
    """None if the net is not in bands, or is too large to show whole."""
    if not (columns := _columns_of(view.systems)):
        return None
    lanes, is_uncharted, shown = lanes_in(view), _is_uncharted(view), links_shown(view)
    least = [max(cell_len(each.name) for each in column.values()) + _AROUND_A_NAME for column in columns]
    least += [0] * (_MOST_BANDS - len(columns)) * is_uncharted
    spans = _spans(least, width, has_lone_home=len(columns[0]) == 1 and len(least) > 1)[: len(columns)]
    box_height, edges = next((each for each in _BOX_HEIGHTS if lanes * (each[0] + 1) - 1 + each[1] <= height), (0, 0))
    if not (spans and box_height):
        return None
    boxes = dict(_boxes(view, columns, spans, box_height, height, edges))
    places = {system.name: place for place, column in enumerate(columns) for system in column.values()}
    links = dict(_steps(shown, boxes, places)) | dict(_rungs(shown, boxes))
    area = Rect(0, 0, width, height)
    links |= _shortcuts([each for each in shown if abs(places[each.source] - places[each.to]) > 1], boxes, links, area)
    cities = _cities(columns, spans, width) if height >= ROOMY else []
    return MapLayout(boxes, links, cities, width, height, is_whole=True)


def _boxes(
    view: View, columns: list[dict[int, SystemView]], spans: list[range], box_height: int, height: int, edges: int
) -> Iterator[tuple[str, Rect]]:
    """Each band is centred. Alone in theirs, home takes one row, and the target one more than the others."""
    lanes = lanes_in(view)
    pitch = max(box_height + 1, min(_TALLEST_PITCH, (height - edges) // lanes))
    for column, span in zip(columns, spans, strict=True):
        is_end = max(column) == 0 and (column is columns[0] or (column is columns[-1] and column[0].draw is None))
        last = lanes - 1 if _is_uncharted(view) and not is_end else max(column)
        for lane, system in column.items():
            box = Rect(span.start, (height - last * pitch - box_height) // 2 + lane * pitch, len(span), box_height)
            if is_end and column is columns[0]:
                box = box._replace(y=box.centre[1], height=1)
            elif is_end and box.bottom + 1 < height:
                box = box._replace(height=box_height + 1)
            yield system.name, box


def _spans(least: list[int], width: int, *, has_lone_home: bool) -> list[range]:
    """The cells of each column. The narrowest are widened first, and a lone home is only a sign where room is short."""
    for usual, gutter in _GUTTERS:
        widths = [max(usual, each) for each in least]
        widths[0] = (max(least[0] + 2, _NAMED_HOME) if usual else 1) if has_lone_home else widths[0]
        if (spare := width - sum(widths) - gutter * (len(least) - 1) - 2 * bool(usual)) >= 0:
            break
    else:
        return []
    while spare and widths[place := min(range(has_lone_home, len(widths)), key=widths.__getitem__)] < _WIDEST_BOX:
        widths[place], spare = widths[place] + 1, spare - 1
    lefts = accumulate((each + gutter for each in widths), initial=spare // 2 + bool(usual))
    return [range(left, left + each) for left, each in zip(lefts, widths, strict=False)]


def _cities(columns: list[dict[int, SystemView]], spans: list[range], width: int) -> list[tuple[str, range]]:
    """A band whose systems are in several cities has no name."""
    starts: list[tuple[str, int]] = []
    for place, column in enumerate(columns):
        cities = {system.city for system in column.values()}
        city = cities.pop() if len(cities) == 1 else ""
        if not starts or starts[-1][0] != city:
            starts.append((city, (spans[place - 1].stop + spans[place].start) // 2 + 1 if place else 0))
    stops = [start - 1 for _, start in starts[1:]] + [width]
    return [(city, range(start, stop)) for (city, start), stop in zip(starts, stops, strict=True)]


def _steps(
    links: Sequence[LinkView], boxes: dict[str, Rect], places: dict[str, int]
) -> Iterator[tuple[Ends, list[Point]]]:
    """Links between neighbouring bands. One that would cross another is left to be routed when it matters."""
    gutters = defaultdict[int, list[Ends]](list)
    for link in links:
        left, right = sorted((link.source, link.to), key=places.__getitem__)
        laid = gutters[places[left]]
        crosses = any((boxes[left].y - boxes[one].y) * (boxes[right].y - boxes[other].y) < 0 for one, other in laid)
        if places[right] == places[left] + 1 and not crosses:
            laid.append((left, right))
    for laid in gutters.values():
        laid.sort(key=lambda ends: (boxes[ends[0]].y, boxes[ends[1]].y))
        paths = paths_between(tuple((boxes[left], boxes[right]) for left, right in laid))
        yield from zip(laid, map(list, paths), strict=True)


def _rungs(links: Sequence[LinkView], boxes: dict[str, Rect]) -> Iterator[tuple[Ends, list[Point]]]:
    """Links between a box and the next one down."""
    for link in links:
        ends = min((link.source, link.to), (link.to, link.source), key=lambda each: boxes[each[0]].y)
        upper, lower = (boxes[name] for name in ends)
        if upper.x == lower.x and not any(each.x == upper.x and upper.y < each.y < lower.y for each in boxes.values()):
            yield ends, [(upper.right - 2, upper.bottom - 1), (upper.right - 2, lower.y)]


def _shortcuts(
    links: Sequence[LinkView], boxes: dict[str, Rect], laid: dict[Ends, list[Point]], area: Rect
) -> dict[Ends, list[Point]]:
    """Links that skip a band, each by the shortest clear way round the top or the bottom, if there is one."""
    taken = {point for corners in laid.values() for point in through(*corners)}
    taken.update(*(product(range(box.x, box.right), range(box.y, box.bottom)) for box in boxes.values()))
    found: dict[Ends, list[Point]] = {}
    for link in sorted(links, key=lambda each: abs(boxes[each.source].x - boxes[each.to].x)):
        ends = min((link.source, link.to), (link.to, link.source), key=lambda each: boxes[each[0]].x)
        ways = _ways_round(boxes[ends[0]], boxes[ends[1]], list(boxes.values()), area)
        if way := next((each for each in ways if taken.isdisjoint(through(*each)[1:-1])), None):
            found[ends] = way
            taken.update(through(*way))
    return found


def _ways_round(left: Rect, right: Rect, boxes: list[Rect], area: Rect) -> list[list[Point]]:
    """Out of the top of one box and into the top of the other, or likewise below; the shortest first."""
    passed = [box for box in boxes if left.x < box.x < right.x] + [left, right]
    above = [(y, left.y, right.y) for y in range(min(box.y for box in passed))]
    below = [(y, left.bottom - 1, right.bottom - 1) for y in range(max(box.bottom for box in passed), area.bottom)]
    columns = [(max(left.x, left.right - inset), min(right.right - 1, right.x + inset - 1)) for inset in (3, 5)]
    ways = [
        [(out, start), (out, y), (back, y), (back, end)] for y, start, end in above + below for out, back in columns
    ]
    return sorted(ways, key=lambda way: len(through(*way)))
