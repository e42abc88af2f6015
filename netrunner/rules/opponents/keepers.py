"""Paging and waking keepers, what they notice, and the keys that they give up."""

from netrunner import content
from netrunner.core.dice import Attempt
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.view import HUNTING, LOGIN, Foothold
from netrunner.rules import queries
from netrunner.rules.deck import hardware
from netrunner.rules.deck.components import Decker
from netrunner.rules.detection import alert
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net import access, footholds
from netrunner.rules.net.components import Key, Owner, Place, System
from netrunner.rules.opponents import contacts, sides
from netrunner.rules.opponents.components import Home, Keeper, Persona, Standby
from netrunner.rules.turns import attempts, tasks
from netrunner.rules.turns.turn import DEADLINE, Turn


def of(world: World, system: Entity) -> list[Entity]:
    return [entity for entity, keeper in world.each(Keeper) if keeper.system == system]


def page(turn: Turn, system: Entity) -> None:
    world = turn.world
    is_busy = has_foothold_on(world, system, "busied")
    if is_busy:
        dossiers.announce(turn, system, "pager-busy")
    for keeper in of(world, system):
        if sides.kind_of(world, keeper).resident:
            wake(turn, keeper)
        elif not is_busy and not world.has(keeper, Place) and not turn.is_pending("arrive", keeper):
            delay_ms = world.get(keeper, Keeper).delay_ms
            expect(turn, keeper, delay_ms)
            announce(turn, keeper, "paged", in_ms=delay_ms)


def log_on(turn: Turn, system: Entity) -> None:
    """The system's keepers come on shift at once, except one who is recovering from a beating."""
    world = turn.world
    if has_foothold_on(world, system, "busied"):
        dossiers.announce(turn, system, "pager-busy")
        return
    for keeper in of(world, system):
        is_recovering = world.get(keeper, Persona).fate in ("beaten", "destroyed", "rewritten")
        if not (sides.kind_of(world, keeper).resident or world.has(keeper, Place) or is_recovering):
            turn.cancel(keeper, "arrive")
            expect(turn, keeper, 0)


def quarry_of(world: World, keeper: Entity) -> Place | None:
    """Where the player is, if this keeper is to come down his line."""
    job, post = world.get(ROOT, Job), world.find(keeper, Keeper)
    if post is None or post.system != job.target or not sides.kind_of(world, keeper).hunts:
        return None
    place = world.get(job.player, Place)
    is_abroad = place.system != job.target and not world.has(place.system, Home)
    return place if is_abroad and queries.alert_level(world, job.target) >= HUNTING else None


def follow_the_line(world: World, keeper: Entity) -> None:
    """Puts the way to his quarry on a hunting keeper's map."""
    if quarry := quarry_of(world, keeper):
        dossiers.chart_way(world, keeper, world.get(keeper, Place).system, quarry.system)


def expect(turn: Turn, keeper: Entity, in_ms: int) -> None:
    turn.schedule("arrive", keeper, in_ms, DEADLINE)


def systems_kept(world: World, keeper: Entity) -> tuple[Entity, ...]:
    """The systems whose logs a keeper reads."""
    system = world.get(keeper, Keeper).system
    if sides.kind_of(world, keeper).roams == "system":
        return (system,)
    return world.get(world.get(system, System).owner, Owner).systems


def wake(turn: Turn, decker: Entity) -> None:
    if turn.world.has(decker, Standby):
        turn.world.remove(decker, Standby)
        # Nobody moves before the player has jacked in.
        tasks.give_turn(turn, decker, 0 if turn.now_ms else hardware.phase_ms(turn.world, decker))


def shut_out(turn: Turn, sysop: Entity) -> None:
    """A sysop who is locked out phones to have the keys changed."""
    system, in_ms = turn.world.get(sysop, Keeper).system, content.fights().beaten_ms
    if not any(timer.name == "change-keys" for _, timer in queries.timers(turn.world, "order", system)):
        turn.schedule("order", system, in_ms, DEADLINE, name="change-keys")
    announce(turn, sysop, "locked-out")


def find_tampering(turn: Turn, decker: Entity, system: Entity) -> None:
    """A sysop who repairs ice raises the Alert. A machine does not."""
    if sides.is_sysop(turn.world, decker):
        alert.raise_once(turn, system, decker, "tampering")


def noticing(world: World, ai: Entity, decker: Entity) -> Attempt:
    hacking = attempts.own(world, decker, world.get(decker, Decker).hacking).total
    return Attempt(world.get(ai, Decker).hacking, against=hacking)


def notice_miss(turn: Turn, decker: Entity, system: Entity) -> None:
    """Each AI in the system may notice the miss, and come to look."""
    world = turn.world
    here = [each for each, place in world.each(Place) if place.system == system]
    for ai in here:
        if sides.kind_of(world, ai).will and not contacts.is_close(world, ai, decker):
            attempt = noticing(world, ai, decker)
            throw = turn.throw(ai, "notice", decker, attempt)
            turn.tell_roll(decker, attempt, throw, mine=False, shown=True, what="notice", who=sides.name_of(world, ai))
            if throw.success:
                contacts.glimpse(world, ai, decker)
                wake(turn, ai)
                page(turn, system)


def give_up_key(turn: Turn, keeper: Entity, decker: Entity) -> None:
    world, system = turn.world, turn.world.get(keeper, Keeper).system
    login = access.login_of(world, system)
    held = None if login is None else access.key_for(world, decker, login)
    if login is not None and not sides.kind_of(world, keeper).machine and not (held and held.kind == "admin"):
        access.take_key(turn, decker, world.spawn(Key("admin", system, LOGIN, login, system)))


def has_foothold_on(world: World, system: Entity, foothold: Foothold) -> bool:
    return any(footholds.has(world, decker, system, foothold) for decker in sides.intruders(world))


def announce(turn: Turn, keeper: Entity, kind: str, /, **facts: str | int) -> None:
    world = turn.world
    who, label = sides.name_of(world, keeper), sides.kind_of(world, keeper).label
    dossiers.announce(turn, world.get(keeper, Keeper).system, kind, who=who, kind=label, **facts)
