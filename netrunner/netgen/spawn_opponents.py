"""Adds deckers to a world: the keepers and rivals of a plan, and the player."""

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import Entity
from netrunner.netgen.outfit import Outfit, new_deck, outfit
from netrunner.netgen.plan import OpponentPlan
from netrunner.protocol.opponents import STRANGER
from netrunner.protocol.view import FLOOR
from netrunner.rules.deck.components import Copy, Decker, Loadout
from netrunner.rules.detection.components import Alert
from netrunner.rules.files.components import Haul
from netrunner.rules.knowledge.components import Keyring, KnownMap
from netrunner.rules.mods.components import Mods
from netrunner.rules.net import footholds
from netrunner.rules.net.components import Contents, Line, Link, Owner, Place, System
from netrunner.rules.opponents import arrivals, keepers, rivals, sides
from netrunner.rules.opponents.components import Baseline, Contacts, Contract, Habits, Home, Keeper, Mind, Persona
from netrunner.rules.turns.components import RollKey, Tries
from netrunner.rules.turns.turn import Turn

STAFF_RIG = "vr-jack"


def add_player(turn: Turn, gear: Outfit, home: Entity) -> Entity:
    player = _add_decker(turn, Persona(sides.PLAYER, STRANGER, "intruder", fate="present"), "player", gear)
    turn.world.put(player, Place(home, FLOOR), Line((home,)))
    turn.world.put(home, Home(player))
    return player


def add_keeper(turn: Turn, plan: OpponentPlan, tier: int, system: Entity) -> Entity:
    world, kind = turn.world, content.opponents().kinds[plan.kind]
    keeper = _add_opponent(turn, plan, _keeper_outfit(plan, tier))
    area = plan.area or footholds.console_of(world.get(system, System))
    delay_ms = plan.delay_ms or content.tiers()[tier].keeper_delay_ms
    world.put(keeper, Keeper(system, area, delay_ms + kind.delay_ms))
    if kind.rewires:
        world.put(world.get(system, System).owner, Habits())
    if kind.resident:
        arrivals.take_post(turn, keeper)
    if kind.restless:
        keepers.wake(turn, keeper)
    return keeper


def add_rival(turn: Turn, plan: OpponentPlan, tier: int, beside: Entity, drop: Entity, file: Entity | None) -> Entity:
    programs = content.opponents().kinds[plan.kind].programs
    rival = _add_opponent(turn, plan, outfit(plan.temper, tier, programs))
    turn.world.put(rival, Contract(_add_home(turn, plan, rival, beside), drop, file))
    rivals.expect(turn, rival, content.fights().rival_starts_ms)
    return rival


def _add_decker(turn: Turn, persona: Persona, tag: str, gear: Outfit) -> Entity:
    blank = Tries(), Haul(), KnownMap(), Keyring(), Contacts()
    mods = Mods(gear.mods, max(len(gear.mods), content.rules().sockets))
    return turn.world.spawn(persona, RollKey(tag), gear.decker, gear.deck, gear.loadout, mods, *blank)


def _add_opponent(turn: Turn, plan: OpponentPlan, gear: Outfit) -> Entity:
    side = content.opponents().kinds[plan.kind].side
    tag, gear = f"@{len(turn.world.each(Persona))}", evolve(gear, mods=(plan.mod,) if plan.mod else ())
    opponent = _add_decker(turn, Persona(plan.kind, plan.name, side, plan.temper, plan.avatar), tag, gear)
    turn.world.put(opponent, Mind(), Baseline(gear.decker, gear.deck, gear.loadout))
    return opponent


def _keeper_outfit(plan: OpponentPlan, number: int) -> Outfit:
    """The tier's deck, tuned to the tier's Phase for keepers."""
    book, tier, rows = content.opponents(), content.tiers()[number], content.programs()
    kind = book.kinds[plan.kind]
    names = (*kind.programs, *(book.tempers[plan.temper].programs if plan.temper else ()))
    skill = (plan.skill or tier.keeper_skill) + kind.skill_shift
    copies = tuple(Copy(name, skill) for name in names if not plan.temper or (rows[name].carried_from or 0) <= number)
    deck = new_deck(tier.deck, STAFF_RIG, cores=kind.cores, improvises=False)
    phase_ms = plan.phase_ms or tier.keeper_phase_ms
    base_ms = -(-phase_ms * deck.speed_index * 100 // content.gear().rigs[STAFF_RIG].phase_percent)
    decker = Decker(content.rules().body, skill, content.rules().deck_operation, skill, skill + book.rules.wits_shift)
    return Outfit(decker, evolve(deck, base_ms=base_ms), Loadout(copies))


def _add_home(turn: Turn, plan: OpponentPlan, rival: Entity, beside: Entity) -> Entity:
    world, name = turn.world, f"{plan.name}-home"
    home, link = world.spawn(RollKey(f"{world.get(rival, RollKey).name}/home"), Home(rival)), world.spawn()
    owner = world.spawn(Owner(plan.name, (home,)), Alert())
    city = world.get(beside, System).city
    system = System(name, name, "home", "public", owner, city, 1, 1000, 0, 0, 0, (FLOOR,), listed=False)
    world.put(home, evolve(system, band=world.get(beside, System).band), Contents(links=(link,)))
    world.put(link, Link((home, beside), hops=1))
    world.update(beside, Contents, links=(*world.get(beside, Contents).links, link))
    return home
