"""Ice that a decker has left behind."""

from netrunner import content
from netrunner.core.dice import Attempt
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Note
from netrunner.rules import queries
from netrunner.rules.deck import hardware
from netrunner.rules.deck.components import Decker
from netrunner.rules.detection.components import Tracing
from netrunner.rules.ice.components import Dropped
from netrunner.rules.net.components import Place
from netrunner.rules.opponents import sides
from netrunner.rules.turns import attempts, tasks
from netrunner.rules.turns.components import RollKey, Timer
from netrunner.rules.turns.turn import DEADLINE, Turn


def leave(turn: Turn, piece: Dropped) -> None:
    """Drops a piece. It replaces any earlier one of the same program by the same decker."""
    world = turn.world
    for entity, earlier in world.each(Dropped):
        if (earlier.by, earlier.program) == (piece.by, piece.program):
            remove(turn, entity)
    entity = world.spawn(piece, RollKey(f"{world.get(piece.system, RollKey).name}/dropped-{piece.program}"))
    if piece.link is not None:
        turn.schedule("dissolve", entity, content.rules().codewall_ms, DEADLINE)


def replaced(world: World, decker: Entity, program: str) -> tuple[Note, ...]:
    """A note that dropping `program` would replace the decker's earlier piece, if there is one."""
    earlier = (piece for _, piece in world.each(Dropped) if (piece.by, piece.program) == (decker, program))
    return tuple(Note("replaces", queries.name_of(world, piece.system)) for piece in earlier)


def remove(turn: Turn, entity: Entity) -> None:
    turn.cancel(entity, "dissolve")
    turn.world.remove(entity, Dropped, RollKey)


def dissolve(turn: Turn, timer: Timer) -> None:
    turn.tell(turn.world.get(timer.subject, Dropped).by, "dissolved")
    remove(turn, timer.subject)


def on_link(world: World, link: Entity) -> Entity | None:
    return next((entity for entity, piece in world.each(Dropped) if piece.link == link), None)


def at(world: World, place: Place, where: str) -> Entity | None:
    for entity, piece in world.each(Dropped):
        if Place(piece.system, piece.area) == place and content.programs()[piece.program].drops == where:
            return entity
    return None


def holds_back(turn: Turn, entity: Entity | None, mover: Entity) -> bool:
    """Whether a dropped Password or wall stops the mover. He rolls Hacking against it, with no penalty for retries."""
    world = turn.world
    if entity is None or sides.are_allies(world, (piece := world.get(entity, Dropped)).by, mover):
        return False
    retry = queries.dice_model(world).retry_step(0) * queries.misses(world, mover, "force", entity)
    attempt = attempts.own(world, mover, world.get(mover, Decker).hacking, piece.skill).plus("retry", retry)
    throw = turn.throw(mover, "force", entity, attempt)
    who, dropper = sides.name_of(world, mover), sides.name_of(world, piece.by)
    turn.tell_roll(piece.by, attempt, throw, mine=False, shown=True, what="force", who=who, program=piece.program)
    turn.tell_roll(mover, attempt, throw, mine=True, shown=True, what="forcing", who=dropper, program=piece.program)
    if throw.success:
        remove(turn, entity)
    else:
        turn.count_miss(mover, "force", entity)
    return not throw.success


def lure(turn: Turn, keeper: Entity) -> None:
    """A keeper who has come to a ringing Alarm stops it, and loses some time over it."""
    world, place = turn.world, turn.world.get(keeper, Place)
    if sides.is_staff(world, keeper) and (alarm := at(world, place, "area")) is not None:
        dropper = sides.principal(world, world.get(alarm, Dropped).by)
        turn.tell(dropper, "lured", who=sides.name_of(world, keeper), area=place.area)
        remove(turn, alarm)
        phases = content.fights().lure_strides * sides.kind_of(world, keeper).stride
        tasks.shift_turn(turn, keeper, phases * hardware.phase_ms(world, keeper))


def battering(world: World, trace: Entity, wall: Entity) -> Attempt:
    """A Trace's next try at a wall across its way. Its retries cost nothing."""
    retry = queries.dice_model(world).retry_step(0) * queries.misses(world, trace, "batter", wall)
    attempt = attempts.on_program(world, trace, world.get(trace, Tracing).quarry, world.get(wall, Dropped).skill, 0)
    return attempt.plus("improvised", content.rules().batter_penalty).plus("retry", retry)
