"""One line at the first sight of anything."""

from collections.abc import Iterator
from functools import cache

from netrunner import content
from netrunner.protocol.routes import routes_onward
from netrunner.protocol.view import View


@cache
def _hints() -> dict[str, str]:
    return content.load("text/hints", dict[str, str])


def hints_in_sight(view: View, looking_at: str, piece_name: str = "") -> Iterator[tuple[str, str]]:
    """Topics and their lines, the most pressing first. The cursor is on system `looking_at`, perhaps on a piece."""
    here, system = view.here, view.system(looking_at)
    pressing = {
        "located": view.located,
        "getaway": view.job.done and view.alert(here.owner) >= 2,
        "done": view.job.done,
        "trace": bool(view.traces),
        "launch": any(moment.kind == "launch" for moment in view.timeline),
        "keeper": bool(view.opponents),
        "start": view.clock_ms == 0,
        "background": bool(view.tasks),
        "login": not routes_onward(here),
    }
    yield from ((topic, _hints()[topic]) for topic, applies in pressing.items() if applies)
    for piece in sorted(system.ice, key=lambda piece: piece.name != piece_name):
        program = content.programs()[piece.program]
        yield piece.program, f"{program.label}: {program.summary[0].lower()}{program.summary[1:]}"
    background = {
        "wires": any(piece.wires for piece in system.ice),
        "vault": here.name == view.job.system and not view.job.done,
        "files": any(file.text is None and not file.prize for file in here.files),
        "key": any(not key.held and key.kept_at == system.name for key in view.keys),
        "secure": system.security == "secure" and not system.scouted,
        "evidence": bool(here.log and here.log.evidence),
        "admin": here.access == "admin",
        "pace": any(piece.misses for piece in here.ice),
        "heading": all(known.name != view.job.system for known in view.systems),
        "travel": len(view.systems) > 5,
    }
    yield from ((topic, _hints()[topic]) for topic, applies in background.items() if applies)
