"""Firing wires. Nothing here takes effect at once: every wire sets a timer of at least a Phase."""

from collections.abc import Callable

from netrunner import content
from netrunner.content.gear import Capability
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.view import HUNTING, LOCKDOWN, Order, Trigger
from netrunner.rules import queries
from netrunner.rules.detection.components import Log, Tracing
from netrunner.rules.ice.components import Condition, Gate, Ice, Launch, Spliced, Surging, Wire, Wiring
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers
from netrunner.rules.mods import passives
from netrunner.rules.net.components import Contents, System
from netrunner.rules.turns.turn import Turn, speed_rank

PRIZE_ORDERS: tuple[Order, ...] = ("erase-prize", "move-prize")


def launch_ms(program: str, phase_ms: int) -> int:
    return max(1, content.programs()[program].phases) * phase_ms


def order_ms(order: Order, phase_ms: int, move_prize_ms: int) -> int:
    rules = content.rules()
    slow = {
        "erase-prize": phase_ms + rules.erase_prize_ms,
        "move-prize": move_prize_ms,
        "shut-down": phase_ms * rules.shut_down_phases,
    }
    return slow.get(order, phase_ms)


def fire(
    turn: Turn, piece: Entity, when: Trigger, *, stranger: bool = False, nth: int = 1, asked: Entity | None = None
) -> None:
    world, launched = turn.world, 0
    # What a splice has turned sets off nothing more.
    if not queries.is_running(world, piece) or (when in ("sound", "fail") and world.has(piece, Spliced)):
        return
    for index, wire in enumerate(world.get(piece, Wiring).wires):
        if wire.when != when or wire.asks != asked or not _holds(world, piece, wire, stranger, nth):
            continue
        _show_firing(world, piece, index)
        if wire.order is not None:
            give_order(turn, world.get(piece, Ice).system, wire.order)
        elif wire.launch is not None:
            # A system chains without a check, and takes the penalty on the program's skill instead.
            launched += launch(turn, wire.launch, Launch(penalty=launched * content.rules().chain_penalty))


def fire_all(turn: Turn, system: Entity, when: Trigger) -> None:
    for piece in queries.running_ice(turn.world, system):
        fire(turn, piece, when)


def is_busy(world: World, piece: Entity) -> bool:
    return bool(queries.timers(world, "launch", piece)) or world.has(piece, Tracing) or world.has(piece, Surging)


def victim_of(world: World, piece: Entity, how: Launch, can_be: Callable[[Entity], bool] = bool) -> Entity | None:
    """The decker that a launch hits: its aimed victim or the log's suspect, if the system is on his line."""
    system = world.get(piece, Ice).system
    within_reach = dossiers.callers(world, system) if how.victim is None else dossiers.watchers(world, system)
    among = [each for each in within_reach if how.victim in (None, each) and can_be(each)]
    return _suspect(world, system, among)


def launch(turn: Turn, piece: Entity, how: Launch | None = None) -> bool:
    world, busy = turn.world, is_busy(turn.world, piece)
    if busy or world.get(piece, Condition).state not in ("running", "lapsed") or dossiers.is_unmasked(world, piece):
        return False
    ice, phase_ms = world.get(piece, Ice), queries.system_of(world, piece).phase_ms
    is_renewal = (gate := world.find(piece, Gate)) is not None and gate.area is not None
    in_ms = launch_ms(ice.program, phase_ms) + (0 if is_renewal else _delay_by_mods(turn, ice.system))
    timer = turn.schedule("launch", piece, in_ms, speed_rank(phase_ms))
    world.put(timer, how or Launch())
    return True


def launch_each(turn: Turn, system: Entity, tag: Capability) -> None:
    for piece in queries.running_ice(turn.world, system, tag):
        launch(turn, piece)


def give_order(turn: Turn, system: Entity, order: Order) -> None:
    world = turn.world
    pending = any(timer.name == order for _, timer in queries.timers(world, "order", system))
    if pending or (order in PRIZE_ORDERS and not queries.prize_at_stake(world, system)):
        return
    phase_ms = world.get(system, System).phase_ms
    delay_ms = order_ms(order, phase_ms, world.get(ROOT, Job).move_prize_ms)
    turn.schedule("order", system, delay_ms + _delay_by_mods(turn, system), speed_rank(phase_ms), name=order)
    if delay_ms > phase_ms:
        dossiers.announce(turn, system, "ordered", order=order, in_ms=delay_ms)


def _delay_by_mods(turn: Turn, system: Entity) -> int:
    return max((passives.delay_wire(turn, each, system) for each in dossiers.callers(turn.world, system)), default=0)


def _holds(world: World, piece: Entity, wire: Wire, stranger: bool, nth: int) -> bool:
    return (
        nth >= wire.nth
        and (stranger or not wire.stranger)
        and queries.alert_level(world, world.get(piece, Ice).system) >= wire.min_alert
        and (wire.alive is None or queries.is_running(world, wire.alive))
    )


def _show_firing(world: World, piece: Entity, index: int) -> None:
    for decker in dossiers.watchers(world, world.get(piece, Ice).system):
        sighting = dossiers.sighting_of(world, decker, piece)
        fired = sighting.fired if sighting else ()
        dossiers.sight(world, decker, piece, fired=fired if index in fired else (*fired, index))


def trip_alarms(turn: Turn, system: Entity) -> None:
    dossiers.announce(turn, system, "tripped")
    launch_each(turn, system, "raises-alert")


def answer_alert(turn: Turn, system: Entity) -> None:
    """What a system's ice does when its owner's Alert rises."""
    level = queries.alert_level(turn.world, system)
    _wake_ice(turn, system, level)
    fire_all(turn, system, "alert")
    if level == HUNTING and dossiers.callers(turn.world, system):
        launch_each(turn, system, "traces")
    if level == LOCKDOWN:
        give_order(turn, system, "move-prize")


def _wake_ice(turn: Turn, system: Entity, level: int) -> None:
    for piece in turn.world.get(system, Contents).ice:
        condition = turn.world.get(piece, Condition)
        if condition.state == "dormant" and level >= queries.program_of(turn.world, piece).wakes_at:
            dossiers.set_condition(turn.world, piece, Condition(corroding=condition.corroding))
            dossiers.announce_of(turn, piece, "woke")


def _suspect(world: World, system: Entity, among: list[Entity]) -> Entity | None:
    """Whom a system's ice goes for: the last of them to be written in its log."""
    log = world.find(system, Log)
    logged = [entry.by for entry in (log.entries if log else ()) if entry.by in among]
    return logged[-1] if logged else next(iter(among), None)
