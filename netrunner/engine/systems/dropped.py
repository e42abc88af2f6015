"""Ice that a decker has left behind."""

from netrunner import content
from netrunner.dice import Attempt
from netrunner.ecs import Entity, World
from netrunner.engine import attempts, queries
from netrunner.engine.components import Dropped, Tag, Timer
from netrunner.engine.turn import DEADLINE, Turn
from netrunner.protocol.actions import Note


def leave(turn: Turn, piece: Dropped) -> None:
    """A decker has one of each kind out at a time."""
    world = turn.world
    for entity, earlier in world.each(Dropped):
        if (earlier.by, earlier.program) == (piece.by, piece.program):
            remove(turn, entity)
    entity = world.spawn(piece, Tag(f"{queries.name_of(world, piece.system)}/dropped-{piece.program}"))
    if piece.link is not None:
        turn.schedule("dissolve", entity, content.rules().codewall_ms, DEADLINE)


def replaced(world: World, decker: Entity, program: str) -> tuple[Note, ...]:
    """A warning of the one that another would take away."""
    earlier = (piece for _, piece in world.each(Dropped) if (piece.by, piece.program) == (decker, program))
    return tuple(Note("replaces", queries.name_of(world, piece.system)) for piece in earlier)


def remove(turn: Turn, entity: Entity) -> None:
    turn.cancel(entity, "dissolve")
    turn.world.remove(entity, Dropped, Tag)


def dissolve(turn: Turn, timer: Timer) -> None:
    turn.tell(turn.world.get(timer.subject, Dropped).by, "dissolved")
    remove(turn, timer.subject)


def on_link(world: World, link: Entity) -> Entity | None:
    return next((entity for entity, piece in world.each(Dropped) if piece.link == link), None)


def in_system(world: World, system: Entity, where: str) -> tuple[Entity, Dropped] | None:
    for entity, piece in world.each(Dropped):
        if piece.system == system and content.programs()[piece.program].drops == where:
            return entity, piece
    return None


def battering(world: World, trace: Entity, wall: Entity, more_misses: int = 0) -> Attempt:
    """A Trace's next try at a wall across its way. Its retries cost nothing."""
    retry = queries.dice_model(world).retry_step(0) * (queries.misses(world, trace, "batter", wall) + more_misses)
    attempt = attempts.on_program(world, trace, world.get(wall, Dropped).skill, 0)
    return attempt.plus("improvised", content.rules().batter_penalty).plus("retry", retry)
