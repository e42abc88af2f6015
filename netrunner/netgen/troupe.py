"""From the plan of an opponent to a decker in the world."""

from attrs import evolve

from netrunner import content
from netrunner.ecs import Entity
from netrunner.engine import components as c
from netrunner.engine import sides
from netrunner.engine.systems import contracts, footholds, keepers
from netrunner.engine.turn import Turn
from netrunner.netgen.outfit import Outfit, outfit
from netrunner.netgen.plan import OpponentPlan
from netrunner.protocol.opponents import STRANGER
from netrunner.protocol.view import FLOOR

STAFF_RIG = "vr-jack"


def add_player(turn: Turn, gear: Outfit, home: Entity) -> Entity:
    player = _add_decker(turn, c.Persona(sides.PLAYER, STRANGER, "intruder", fate="present"), "player", gear)
    turn.world.put(player, c.Place(home, FLOOR), c.Line((home,)))
    turn.world.put(home, c.Home(player))
    return player


def add_keeper(turn: Turn, plan: OpponentPlan, tier: int, system: Entity) -> Entity:
    world, kind = turn.world, content.opponents().kinds[plan.kind]
    keeper = _add_opponent(turn, plan, _issue(plan, tier))
    area = plan.area or footholds.console_of(world.get(system, c.System))
    delay_ms = plan.delay_ms or content.tiers()[tier].keeper_delay_ms
    world.put(keeper, c.Keeper(system, area, delay_ms + kind.delay_ms))
    if kind.rewires:
        world.put(world.get(system, c.System).owner, c.Habits())
    if kind.resident:
        keepers.take_post(turn, keeper)
    if kind.restless:
        keepers.wake(turn, keeper)
    return keeper


def add_rival(turn: Turn, plan: OpponentPlan, tier: int, beside: Entity, drop: Entity, file: Entity | None) -> Entity:
    programs = content.opponents().kinds[plan.kind].programs
    rival = _add_opponent(turn, plan, outfit(plan.temper, tier, programs))
    turn.world.put(rival, c.Contract(_add_home(turn, plan, rival, beside), drop, file))
    contracts.expect(turn, rival, content.fights().rival_starts_ms)
    return rival


def _add_decker(turn: Turn, persona: c.Persona, tag: str, gear: Outfit) -> Entity:
    blank = c.Tries(), c.Haul(), c.Atlas(), c.Keyring(), c.Contacts()
    return turn.world.spawn(persona, c.Tag(tag), gear.decker, gear.deck, gear.loadout, *blank)


def _add_opponent(turn: Turn, plan: OpponentPlan, gear: Outfit) -> Entity:
    side = content.opponents().kinds[plan.kind].side
    tag = f"@{len(turn.world.each(c.Persona))}"
    opponent = _add_decker(turn, c.Persona(plan.kind, plan.name, side, plan.temper, plan.avatar), tag, gear)
    turn.world.put(opponent, c.Mind(), c.Fresh(gear.decker, gear.deck, gear.loadout))
    return opponent


def _issue(plan: OpponentPlan, number: int) -> Outfit:
    """The tier's deck, tuned to the tier's Phase for keepers."""
    book, tier, rows = content.opponents(), content.tiers()[number], content.programs()
    kind, model = book.kinds[plan.kind], content.gear().decks[tier.deck]
    names = (*kind.programs, *(book.tempers[plan.temper].programs if plan.temper else ()))
    skill = (plan.skill or tier.keeper_skill) + kind.skill_shift
    copies = tuple(c.Copy(name, skill) for name in names if not plan.temper or (rows[name].carried_from or 0) <= number)
    phase_ms = plan.phase_ms or tier.keeper_phase_ms
    base_ms = -(-phase_ms * model.speed_index * 100 // content.gear().rigs[STAFF_RIG].phase_percent)
    deck = c.Deck(tier.deck, STAFF_RIG, model.complexity, model.speed_index, model.slots, model.memory)
    decker = c.Decker(content.rules().body, skill, content.rules().deck_operation, skill, skill + book.rules.wits_shift)
    return Outfit(decker, evolve(deck, cores=kind.cores, base_ms=base_ms, improvises=False), c.Loadout(copies))


def _add_home(turn: Turn, plan: OpponentPlan, rival: Entity, beside: Entity) -> Entity:
    world, name = turn.world, f"{plan.name}-home"
    home, link = world.spawn(c.Tag(f"{world.get(rival, c.Tag).name}/home"), c.Home(rival)), world.spawn()
    owner = world.spawn(c.Owner(plan.name, (home,)), c.Alert())
    city = world.get(beside, c.System).city
    system = c.System(name, name, "home", "public", owner, city, 1, 1000, 0, 0, 0, (FLOOR,), listed=False)
    world.put(home, system, c.Contents(links=(link,)))
    world.put(link, c.Link((home, beside), hops=1))
    world.update(beside, c.Contents, links=(*world.get(beside, c.Contents).links, link))
    return home
