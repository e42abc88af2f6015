"""What is known of a code before anyone races it: the author's route, and the times of a field of bots.

Both ship for the named challenges. For any other code they are worked out once, and kept in the records.
"""

from attrs import frozen

from netrunner import content
from netrunner.session.home import records
from netrunner.session.racing.codes import Code

NO_FINISH = 0
"""In a field, the time of a bot that did not win."""


@frozen
class Route:
    ranked_ms: int | None
    """None if the solver found no win."""
    actions: tuple[str, ...]


@frozen
class Shipped:
    code: str
    ranked_ms: int
    actions: tuple[str, ...]
    field: tuple[int, ...]


@frozen
class _KeptTime:
    code: str
    ranked_ms: int | None


@frozen
class _KeptRoute(_KeptTime):
    actions: tuple[str, ...]


@frozen
class _KeptField:
    code: str
    field: tuple[int, ...]


shipped = content.table("routes", dict[str, Shipped])
"""By the challenge's name."""


def known_times() -> dict[str, int | None]:
    """The author's time, by code."""
    kept = {each.code: each.ranked_ms for each in records.read("route", _KeptTime)}
    return kept | {each.code: each.ranked_ms for each in shipped().values()}


def route_of(code: Code) -> Route | None:
    """None until it has been worked out."""
    if own := _shipped_for(code):
        return Route(own.ranked_ms, own.actions)
    kept = records.read("route", _KeptRoute, about=code.text)
    return Route(kept[-1].ranked_ms, kept[-1].actions) if kept else None


def field_of(code: Code) -> tuple[int, ...] | None:
    if own := _shipped_for(code):
        return own.field
    kept = records.read("field", _KeptField, about=code.text)
    return kept[-1].field if kept else None


def keep_route(code: Code, route: Route) -> None:
    records.add("route", _KeptRoute(code.text, route.ranked_ms, route.actions))


def keep_field(code: Code, field: tuple[int, ...]) -> None:
    records.add("field", _KeptField(code.text, field))


def _shipped_for(code: Code) -> Shipped | None:
    text = code.text
    return next((each for each in shipped().values() if each.code == text), None)
