"""Raising and lowering an owner's Alert. What each level sets off is listed in `turns.signals`."""

from netrunner import content
from netrunner.core.ecs import Entity
from netrunner.rules.detection.components import Alert
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import Owner, System
from netrunner.rules.opponents import sides
from netrunner.rules.queries import HUNTING, LOCKDOWN
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import RollKey
from netrunner.rules.turns.turn import Turn


def raise_once(turn: Turn, system: Entity, source: Entity) -> None:
    """Raises the Alert, unless the same Alarm or keeper has raised it within the cooldown."""
    owner = turn.world.get(system, System).owner
    raised_ms, name = turn.world.get(owner, Alert).raised_ms, turn.world.get(source, RollKey).name
    if name not in raised_ms or turn.now_ms - raised_ms[name] >= content.rules().alert_cooldown_ms:
        turn.world.update(owner, Alert, raised_ms={**raised_ms, name: turn.now_ms})
        raise_alert(turn, system)


def raise_alert(turn: Turn, system: Entity) -> None:
    world = turn.world
    owner = world.get(system, System).owner
    level = world.get(owner, Alert).level + 1
    if level > LOCKDOWN:
        return
    _set_level(turn, owner, level, "alert-up")
    attempts.purge_trojans(turn, owner)
    for each in world.get(owner, Owner).systems:
        turn.publish("alerted", each)
    if level == HUNTING:
        turn.publish("hunting", owner)


def lower_alert(turn: Turn, owner: Entity) -> None:
    if (alert := turn.world.get(owner, Alert)).level > alert.least:
        _set_level(turn, owner, alert.level - 1, "alert-down")


def _set_level(turn: Turn, owner: Entity, level: int, kind: str) -> None:
    world = turn.world
    world.update(owner, Alert, level=level)
    for decker in sides.intruders(world):
        if any(dossiers.find_dossier(world, decker, system) for system in world.get(owner, Owner).systems):
            turn.tell(decker, kind, owner=world.get(owner, Owner).name, level=level)
