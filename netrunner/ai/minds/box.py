"""The Sysop-in-a-Box: a fixed round of its areas, mending what it finds."""

from functools import partial

from netrunner.ai.minds import keeping
from netrunner.ai.minds.watch import Doctrines
from netrunner.protocol.minds import PostView

ROUNDS_WHEN_QUIET = 2


def doctrines(_post: PostView) -> Doctrines:
    return (
        ("struggle", keeping.struggle),
        ("lured", keeping.answer_the_alarm),
        ("mend", keeping.mend_this_area),
        ("leave", partial(keeping.knock_off, rounds=ROUNDS_WHEN_QUIET)),
        ("patrol", keeping.patrol),
    )
