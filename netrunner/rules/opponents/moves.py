"""An opponent's next move, as another decker sees it coming."""

from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.actions import Action
from netrunner.protocol.view import UNKNOWN, Moment
from netrunner.rules import queries
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import Place
from netrunner.rules.opponents import contacts, rivals, sides
from netrunner.rules.opponents.components import Contract, Keeper, Persona
from netrunner.rules.turns.components import Chain, Task, Timer


def of_task(world: World, decker: Entity, task: Task, due_ms: int) -> Moment | None:
    """The moment of another decker's task. It uses only names that the observer knows, so that nothing leaks."""
    action, who, system = task.action, sides.name_of(world, task.actor), queries.name_of(world, task.system)
    if action.verb == "deliver" and _is_reported(world, decker, task.actor):
        return Moment(due_ms, "handover", "", system, danger=True, who=who)
    is_seen = contacts.is_in_sight(world, decker, task.actor)
    if task.subject == decker and action.verb in ("run", "rob"):
        return Moment(due_ms, "attack", _bare(action), system, danger=True, who=who if is_seen else UNKNOWN)
    if not is_seen:
        return None
    if action.verb == "go":
        return _move(world, decker, task, due_ms)
    if action.verb == "repair" and dossiers.sighting_of(world, decker, task.subject):
        return Moment(due_ms, "repair", dossiers.name_of(world, decker, task.subject), system, danger=True, who=who)
    return Moment(due_ms, "move", _bare(action), system, who=who)


def of_chain(world: World, decker: Entity, timer: Timer, chain: Chain) -> list[Moment]:
    if not contacts.is_in_sight(world, decker, timer.subject):
        return []
    who, system = sides.name_of(world, timer.subject), queries.name_of(world, world.get(timer.subject, Place).system)
    aimed = [action.target == sides.name_of(world, decker) for action in chain.actions]
    return [
        Moment(timer.due_ms, "attack" if is_aimed else "move", _bare(action), system, is_aimed, who)
        for action, is_aimed in zip(chain.actions, aimed, strict=True)
    ]


def of_turn(world: World, decker: Entity, timer: Timer) -> Moment | None:
    """The next turn of an opponent in sight who has no task under way."""
    other = timer.subject
    if not contacts.is_in_sight(world, decker, other) or queries.tasks_of(world, other):
        return None
    system = queries.name_of(world, world.get(other, Place).system)
    return Moment(timer.due_ms, "idle", "", system, who=sides.name_of(world, other))


def of_arrival(world: World, decker: Entity, timer: Timer) -> Moment | None:
    post = world.get(timer.subject, Keeper)
    if sides.is_staff(world, decker) or not dossiers.sees_keeper_of(world, decker, post.system):
        return None
    is_here = world.get(decker, Place) == Place(post.system, post.area)
    who = world.get(timer.subject, Persona).name
    return Moment(timer.due_ms, "arrive", post.area, queries.name_of(world, post.system), is_here, who)


def of_jacking_in(world: World, decker: Entity, timer: Timer) -> Moment | None:
    is_told = _is_reported(world, decker, timer.subject)
    return Moment(timer.due_ms, "jack-in", who=sides.name_of(world, timer.subject)) if is_told else None


def _is_reported(world: World, decker: Entity, other: Entity) -> bool:
    is_rival = world.has(other, Contract) and decker == world.get(ROOT, Job).player
    return is_rival and rivals.concerns_player(world, other)


def _bare(action: Action) -> str:
    return Action(action.verb, action.program).text


def _move(world: World, decker: Entity, task: Task, due_ms: int) -> Moment:
    who, system, here = sides.name_of(world, task.actor), queries.name_of(world, task.system), world.get(decker, Place)
    known, is_keeper = dossiers.find_dossier(world, decker, task.subject), sides.is_staff(world, task.actor)
    if task.subject != task.system:
        there = queries.name_of(world, task.subject) if known else UNKNOWN
        return Moment(due_ms, "call", there, system, danger=is_keeper and task.subject == here.system, who=who)
    area = task.target if known and known.surveyed else UNKNOWN
    return Moment(due_ms, "patrol", area, system, danger=is_keeper and here == Place(task.system, area), who=who)
