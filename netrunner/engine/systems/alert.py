"""An owner's Alert, and what each level brings."""

from netrunner import content
from netrunner.ecs import Entity
from netrunner.engine import queries, sides
from netrunner.engine.components import Alert, Condition, Contents, Owner, System, Tag
from netrunner.engine.queries import HUNTING, LOCKDOWN
from netrunner.engine.systems import footholds, groundwork, keepers, keys, knowledge, wires
from netrunner.engine.turn import Turn


def raise_once(turn: Turn, system: Entity, source: Entity) -> None:
    """An Alarm or a keeper raises the Alert, unless it has just done so."""
    owner = turn.world.get(system, System).owner
    raised_ms, name = turn.world.get(owner, Alert).raised_ms, turn.world.get(source, Tag).name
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
    groundwork.purge_trojans(turn, owner)
    for each in world.get(owner, Owner).systems:
        keepers.page(turn, each)
        _wake_ice(turn, each, level)
        wires.fire_all(turn, each, "alert")
        if level == HUNTING and knowledge.callers(world, each):
            wires.launch_each(turn, each, "trace")
        if level == LOCKDOWN:
            wires.give_order(turn, each, "move-prize")
    if level == HUNTING:
        footholds.hunt_for_accounts(turn, owner)
        keys.change(turn, owner)


def lower_alert(turn: Turn, owner: Entity) -> None:
    if (alert := turn.world.get(owner, Alert)).level > alert.least:
        _set_level(turn, owner, alert.level - 1, "alert-down")


def _set_level(turn: Turn, owner: Entity, level: int, kind: str) -> None:
    world = turn.world
    world.update(owner, Alert, level=level)
    for decker in sides.intruders(world):
        if any(knowledge.find_dossier(world, decker, system) for system in world.get(owner, Owner).systems):
            turn.tell(decker, kind, owner=world.get(owner, Owner).name, level=level)


def _wake_ice(turn: Turn, system: Entity, level: int) -> None:
    for piece in turn.world.get(system, Contents).ice:
        condition = turn.world.get(piece, Condition)
        if condition.state == "dormant" and level >= queries.program_of(turn.world, piece).wakes_at:
            knowledge.set_condition(turn.world, piece, Condition(corroding=condition.corroding))
            knowledge.announce_of(turn, piece, "woke")
