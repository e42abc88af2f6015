"""Works out a code's route and field, and keeps them. `background.py` runs this module as a process of its own."""

import gc
import os
import sys
from collections.abc import Callable

from netrunner.session.racing import authors, field, routes
from netrunner.session.racing.authors import Route
from netrunner.session.racing.codes import Code

_NICENESS, _YOUNG_OBJECTS = 10, 20_000


def authors_route(code: Code, on_progress: Callable[[float], None] = lambda _share: None) -> Route:
    if (route := authors.route_of(code)) is None:
        route = routes.find_route(code.options, routes.DEFAULT_EFFORT, on_progress)
        authors.keep_route(code, route)
    return route


def main(text: str) -> None:
    """Prints the share of the route that is done, now and then, and an empty line whenever it has kept something."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    gc.set_threshold(_YOUNG_OBJECTS)
    code = Code.parse(text)
    route = authors_route(code, lambda share: print(share, flush=True))
    print(flush=True)
    authors.keep_field(code, tuple(field.field_times(code.options, route.actions)))
    print(flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
