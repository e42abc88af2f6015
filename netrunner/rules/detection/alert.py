"""Raising and lowering an owner's Alert. What each level sets off is listed in `turns.signals`."""

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.view import HUNTING, LOCKDOWN, UNKNOWN
from netrunner.rules.detection.components import Alert
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import Owner, System
from netrunner.rules.opponents import sides
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import RollKey
from netrunner.rules.turns.turn import Turn


def raise_once(turn: Turn, system: Entity, source: Entity, cause: str) -> None:
    """Raises the Alert, unless the same Alarm or keeper has raised it within the cooldown."""
    owner = turn.world.get(system, System).owner
    raised_ms, name = turn.world.get(owner, Alert).raised_ms, turn.world.get(source, RollKey).name
    if name not in raised_ms or turn.now_ms - raised_ms[name] >= content.rules().alert_cooldown_ms:
        turn.world.update(owner, Alert, raised_ms={**raised_ms, name: turn.now_ms})
        raise_alert(turn, system, cause)


def raise_alert(turn: Turn, system: Entity, cause: str) -> None:
    """Raises it a level for something that an intruder has done."""
    owner = turn.world.get(system, System).owner
    turn.world.update(owner, Alert, caused=min(LOCKDOWN, turn.world.get(owner, Alert).caused + 1))
    _raise(turn, system, cause)


def set_floor(turn: Turn, system: Entity, level: int) -> None:
    """Sets the lowest Alert from now on, and raises it that far."""
    owner = turn.world.get(system, System).owner
    turn.world.update(owner, Alert, least=max(level, turn.world.get(owner, Alert).least))
    while turn.world.get(owner, Alert).level < level:
        _raise(turn, system, "schedule")


def _raise(turn: Turn, system: Entity, cause: str) -> None:
    world, owner = turn.world, turn.world.get(system, System).owner
    level = world.get(owner, Alert).level + 1
    if level > LOCKDOWN:
        return
    world.update(owner, Alert, level=level)
    for decker in _aware_of(world, owner):
        where = world.get(system, System).name if dossiers.find_dossier(world, decker, system) else UNKNOWN
        turn.tell(decker, "alert-up", owner=world.get(owner, Owner).name, level=level, cause=cause, system=where)
    attempts.purge_trojans(turn, owner)
    for each in world.get(owner, Owner).systems:
        turn.publish("alerted", each)
    if level == HUNTING:
        turn.publish("hunting", owner)


def calm(turn: Turn, owner: Entity, least: int = 0) -> None:
    """Lowers the Alert a level, as far as its floor and `least`."""
    alert = turn.world.get(owner, Alert)
    if alert.caused:
        turn.world.update(owner, Alert, caused=alert.caused - 1)
    if alert.level > max(alert.least, least):
        turn.world.update(owner, Alert, level=alert.level - 1)
        for decker in _aware_of(turn.world, owner):
            turn.tell(decker, "alert-down", owner=turn.world.get(owner, Owner).name, level=alert.level - 1)


def _aware_of(world: World, owner: Entity) -> list[Entity]:
    systems = world.get(owner, Owner).systems
    return [each for each in sides.intruders(world) if any(dossiers.find_dossier(world, each, one) for one in systems)]
