"""Which of a decker's mod rules apply now, and the totals of those that other rules ask for."""

from functools import cache

from netrunner import content
from netrunner.content.mods import Cue, ModRule, Passive
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.rules import queries
from netrunner.rules.deck.components import Decker, Loadout
from netrunner.rules.detection.components import Tracing
from netrunner.rules.ice.components import Gate
from netrunner.rules.mods.components import Mods
from netrunner.rules.net.components import Place, System
from netrunner.rules.turns.turn import Turn

_NO_MODS = Mods((), 0)


def mods_of(world: World, decker: Entity) -> Mods:
    return world.find(decker, Mods) or _NO_MODS


@cache
def _rules_on(held: tuple[str, ...], cue: Cue) -> tuple[tuple[str, ModRule], ...]:
    return tuple((name, rule) for name in held for rule in content.mods()[name].rules if rule.on == cue)


@cache
def cues_heeded(held: tuple[str, ...]) -> frozenset[Cue]:
    return frozenset(rule.on for name in held for rule in content.mods()[name].rules)


@cache
def passives_of(held: tuple[str, ...]) -> frozenset[str]:
    return frozenset(rule.does for _, rule in _rules_on(held, "always"))


def applying(world: World, decker: Entity, cue: Cue, subject: Entity = ROOT) -> list[tuple[str, ModRule]]:
    """The rules for a cue whose conditions hold and that are not spent, each with the name of its mod."""
    mods = world.find(decker, Mods)
    if mods is None or not (rules := _rules_on(mods.held, cue)):
        return []
    return [
        (name, rule)
        for name, rule in rules
        if _holds(world, decker, rule, subject)
        and not (rule.once and use_key(world, decker, name, rule, subject) in mods.used)
    ]


def use_key(world: World, decker: Entity, name: str, rule: ModRule, subject: Entity) -> str:
    """What a rule that works only once is spent on."""
    system = subject if world.has(subject, System) else world.get(decker, Place).system
    return f"{name} {rule.on} { {'system': system, 'subject': subject}.get(rule.once or '', ROOT) }"


def _holds(world: World, decker: Entity, rule: ModRule, subject: Entity) -> bool:
    match rule.when:
        case "gate":
            return world.has(subject, Gate)
        case "traced":
            return any(
                tracing.quarry == decker and queries.is_running(world, trace) for trace, tracing in world.each(Tracing)
            )
        case "hidden":
            return any(content.does(program, "hides") for program in world.get(decker, Loadout).up)
        case "healthy":
            return world.get(decker, Decker).body > 1
    return True


def _passive(world: World, decker: Entity, effect: Passive, of: str = "") -> list[tuple[str, ModRule]]:
    if effect not in passives_of(mods_of(world, decker).held):
        return []
    rules = applying(world, decker, "always")
    return [(name, rule) for name, rule in rules if rule.does == effect and (not rule.of or of in rule.of)]


def total(world: World, decker: Entity, effect: Passive) -> int:
    return sum(rule.amount for _, rule in _passive(world, decker, effect))


def percent(world: World, decker: Entity, effect: Passive, of: str = "") -> int:
    """The share that is left of something, once each mod has taken its own share of it."""
    share = 100
    for _, rule in _passive(world, decker, effect, of):
        share = share * rule.amount // 100
    return share


def flash(turn: Turn, decker: Entity, effect: Passive) -> None:
    for name, rule in _passive(turn.world, decker, effect):
        announce(turn, decker, name, rule)


def announce(turn: Turn, decker: Entity, name: str, rule: ModRule) -> None:
    turn.tell(decker, "mod-fired", mod=name, what=rule.brief)


def wire_delay_ms(world: World, decker: Entity, system: Entity) -> int:
    """How late the system's ice would be, if he set it off now."""
    is_first = queries.name_of(world, system) not in mods_of(world, decker).first_trips_ms
    return total(world, decker, "delays-wires") if is_first else 0


def delay_wire(turn: Turn, decker: Entity, system: Entity) -> int:
    """Spends that delay. It holds for everything that is set off on the same millisecond."""
    world, name = turn.world, queries.name_of(turn.world, system)
    delay_ms, trips = total(world, decker, "delays-wires"), mods_of(world, decker).first_trips_ms
    if delay_ms and name not in trips:
        world.update(decker, Mods, first_trips_ms={**trips, name: turn.now_ms})
        flash(turn, decker, "delays-wires")
    return delay_ms if trips.get(name, turn.now_ms) == turn.now_ms else 0
