"""A keeper's side of the rules: arriving, patrolling, repairing and seeing. Its mind makes the choices."""

from netrunner import content
from netrunner.dice import Attempt
from netrunner.ecs import Entity, World
from netrunner.engine import arsenal, attempts, queries
from netrunner.engine.components import Condition, Contents, Decker, Ice, Keeper, Place, System, Tag, Timer
from netrunner.engine.systems import alert, damage, dropped, footholds, knowledge
from netrunner.engine.turn import TURN, Turn, speed_rank
from netrunner.protocol.actions import Action
from netrunner.protocol.view import PostView


def post_view(world: World, keeper: Entity) -> PostView:
    place = world.get(keeper, Place)
    broken = tuple(world.get(piece, Tag).name for piece in _broken_here(world, place))
    lure, areas = dropped.in_system(world, place.system, "area"), world.get(place.system, System).areas
    return PostView(place.area, areas, broken, queries.alert_level(world, place.system), lure[1].area if lure else None)


def act(turn: Turn, entity: Entity, action: Action) -> None:
    world, keeper = turn.world, turn.world.get(entity, Keeper)
    rank = speed_rank(keeper.phase_ms)
    if action.verb == "go":
        turn.schedule("patrol", entity, content.rules().patrol_phases * keeper.phase_ms, rank, name=action.target or "")
    elif action.verb == "repair":
        broken = _broken_here(world, world.get(entity, Place))
        piece = next(piece for piece in broken if world.get(piece, Tag).name == action.target)
        turn.schedule("repair", piece, damage.mending_ms(world, piece, keeper.phase_ms), rank, by=entity)
    else:
        world.remove(entity, Place)
        knowledge.announce(turn, keeper.system, "keeper-leaves", keeper=keeper.kind)


def arrive(turn: Turn, timer: Timer) -> None:
    keeper = turn.world.get(timer.subject, Keeper)
    area = footholds.console_of(turn.world.get(keeper.system, System))
    turn.world.update(timer.subject, Keeper, memory=0)
    knowledge.announce(turn, keeper.system, "keeper-arrives", keeper=keeper.kind, area=area)
    _enter(turn, timer.subject, area)


def patrol(turn: Turn, timer: Timer) -> None:
    world, entity = turn.world, timer.subject
    keeper = world.get(entity, Keeper)
    lock = dropped.in_system(world, keeper.system, "door")
    if lock and lock[1].area == timer.name != world.get(entity, Place).area:
        retry = queries.dice_model(world).retry_step(0) * queries.misses(world, entity, "force", lock[0])
        attempt = Attempt(keeper.skill, against=lock[1].skill).plus("retry", retry)
        throw = turn.throw(entity, "force", lock[0], attempt)
        turn.tell_roll(lock[1].by, attempt, throw, mine=False, shown=True, what="force", keeper=keeper.kind)
        if not throw.success:
            turn.count_miss(entity, "force", lock[0])
            act(turn, entity, Action("go", target=timer.name))
            return
        dropped.remove(turn, lock[0])
    _enter(turn, entity, timer.name)


def repair(turn: Turn, timer: Timer) -> None:
    assert timer.by is not None
    damage.restore(turn, timer.subject)
    knowledge.announce_of(turn, timer.subject, "repaired", keeper=turn.world.get(timer.by, Keeper).kind)
    _give_turn(turn, timer.by)


def meet(turn: Turn, decker: Entity) -> None:
    """Each keeper in the decker's area gets one chance to see it."""
    for entity, _ in turn.world.each(Keeper):
        if turn.world.find(entity, Place) == turn.world.get(decker, Place):
            _look_at(turn, entity, decker)


def _enter(turn: Turn, entity: Entity, area: str) -> None:
    place = Place(turn.world.get(entity, Keeper).system, area)
    turn.world.put(entity, place)
    for decker, _ in turn.world.each(Decker):
        if turn.world.get(decker, Place) == place:
            _look_at(turn, entity, decker)
    lure, keeper = dropped.in_system(turn.world, place.system, "area"), turn.world.get(entity, Keeper)
    if lure and lure[1].area == area:
        turn.tell(lure[1].by, "lured", keeper=keeper.kind, area=area)
        dropped.remove(turn, lure[0])
        turn.schedule(
            "patrol", entity, content.rules().lure_phases * keeper.phase_ms, speed_rank(keeper.phase_ms), name=area
        )
    else:
        _give_turn(turn, entity)


def _give_turn(turn: Turn, entity: Entity) -> None:
    # Ahead of the player's turn on the same millisecond, so that its next move is always on the timeline.
    turn.schedule("turn", entity, 0, TURN)


def _look_at(turn: Turn, entity: Entity, decker: Entity) -> None:
    world, keeper = turn.world, turn.world.get(entity, Keeper)
    if stealth := arsenal.raised(world, decker, "stealth"):
        attempt = attempts.own(world, decker, stealth.skill, keeper.skill - content.rules().stealth_edge)
        throw = turn.throw(decker, "stealth", entity, attempt)
        turn.tell_roll(decker, attempt, throw, mine=True, shown=True, what="stealth", keeper=keeper.kind)
        if throw.success:
            return
    turn.tell(decker, "seen", keeper=keeper.kind)
    alert.raise_once(turn, keeper.system, entity)


def _broken_here(world: World, place: Place) -> list[Entity]:
    return [
        piece
        for piece in world.get(place.system, Contents).ice
        if world.get(piece, Ice).area == place.area
        and (damage.shows_damage(condition := world.get(piece, Condition)) or condition.state == "off")
    ]
