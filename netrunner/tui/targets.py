"""What the cursor can rest on, and where it goes by itself."""

from typing import Literal, NamedTuple

from netrunner import content
from netrunner.protocol.routes import barring, routes_onward
from netrunner.protocol.view import FLOOR, LOG, VAULT, SystemView, View

DECK_COLUMNS = 2


class Target(NamedTuple):
    kind: Literal["system", "area", "ice", "file", "log", "deck"]
    system: str
    name: str = ""
    area: str = ""


def targets_inside(system: SystemView) -> list[Target]:
    """Area by area, with gates last, since they lead on to the next. An area with nothing known stands for itself."""
    targets: list[Target] = []
    for area in system.areas:
        ice = sorted((piece for piece in system.ice if piece.area == area), key=lambda piece: piece.guards is not None)
        found = [Target("ice", system.name, piece.name, area) for piece in ice]
        found += [Target("file", system.name, file.name, area) for file in system.files if file.area == area]
        if system.log and system.log.area == area and system.access != "denied":
            found.append(Target("log", system.name, LOG, area))
        targets += found or [Target("area", system.name, area, area)]
    return targets


def next_business(view: View) -> Target | None:
    """What most likely wants attention in the system where the decker is. None if it is time to move on."""
    here = view.here
    inside = targets_inside(here)

    def gate_to(door: str) -> Target | None:
        gates = sorted(barring(here, door), key=lambda gate: content.programs()[gate.program].gate == "wall")
        return next((target for target in inside if gates and target.name == gates[0].name), None)

    if not routes_onward(here):
        return next((each for each in inside if (piece := here.piece(each.name)) and piece.guards == FLOOR), None)
    if view.job.done:
        is_dirty = here.log is not None and here.log.evidence > 0 and not here.log.printed
        return next(target for target in inside if target.kind == "log") if is_dirty else None
    wanted = [file for file in here.files if file.prize] or [file for file in here.files if file.text is None]
    sought = here.name == view.job.system or any(key.kept_at == here.name and not key.held for key in view.keys)
    if wanted and sought:
        file = wanted[0]
        gate = gate_to(file.name) or (gate_to(file.area) if file.area not in (view.area, FLOOR) else None)
        return gate or Target("file", here.name, file.name, file.area)
    if sought and VAULT in here.areas and view.area != VAULT:
        return gate_to(VAULT) or next(target for target in inside if target.area == VAULT)
    return None


def deck_programs(view: View) -> list[str]:
    """The slots, the spares that came along, and what the rig can improvise."""
    names = [slot.program for slot in view.deck.programs if slot.carried]
    if content.gear().rigs[view.deck.rig].improvises:
        names += [slot.program for slot in view.deck.programs if content.programs()[slot.program].defaults]
    return list(dict.fromkeys(names))
