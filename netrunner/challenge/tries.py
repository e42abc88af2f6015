"""Which nets the player has seen. Another kit, job or handicap has the same map, so it counts as the same net."""

from netrunner.play import RunOptions
from netrunner.storage import records


def note(options: RunOptions) -> None:
    if options.scenario is None and not options.career and is_unseen(options):
        records.add("try", net=_net(options))


def is_unseen(options: RunOptions) -> bool:
    return not records.has("try", net=_net(options))


def _net(options: RunOptions) -> str:
    return f"{options.luck:x}/{options.tier}"
