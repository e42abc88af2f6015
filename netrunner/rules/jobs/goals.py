"""`JobRules`, which each kind of job defines, and its goals as the briefing gives them, true or false."""

from collections.abc import Callable, Iterable

from attrs import field, frozen

from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.job import GoalKind, GoalView
from netrunner.rules.files.components import File
from netrunner.rules.ice.components import Gate
from netrunner.rules.jobs.components import Job, Misled
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net import access
from netrunner.rules.net.components import Place, System
from netrunner.rules.turns.turn import Listener, Signal, Turn


@frozen
class JobRules:
    goals: Callable[[World, Job], Iterable[GoalView]]
    """The job's goals, as far as the decker knows."""
    on_signal: dict[Signal, Listener] = field(factory=dict)
    on_timer: dict[str, Listener] = field(factory=dict)


def prize_of(world: World, job: Job) -> File:
    assert job.prize is not None
    return world.get(job.prize, File)


def prize_goal(world: World, job: Job, kind: GoalKind, done: bool) -> GoalView:
    return goal(world, kind, believed_target(world), done, prize_of(world, job).name)


def admin_goal(world: World, job: Job, is_past: bool) -> GoalView:
    known = dossiers.find_dossier(world, job.player, job.target)
    return goal(world, "admin", job.target, is_past or (known is not None and known.access == "admin"))


def goal(world: World, kind: GoalKind, system: Entity, done: bool, thing: str = "") -> GoalView:
    front = world.get(system, System)
    return GoalView(kind, front.name, front.city, thing, done)


def believed_target(world: World) -> Entity:
    misled = world.find(ROOT, Misled)
    return misled.system if misled else world.get(ROOT, Job).target


def correct_briefing(turn: Turn) -> None:
    """Corrects a false briefing once the player is inside the named system, or has seen the prize or its lock."""
    world, job, misled = turn.world, turn.world.get(ROOT, Job), turn.world.find(ROOT, Misled)
    if misled is None:
        return
    decker = job.player
    known = dossiers.dossier(world, decker, world.get(decker, Place).system)
    if (known.system == misled.system and dossiers.routes(world, known)) or _has_seen_prize(world, decker, job):
        world.remove(ROOT, Misled)
        for key in misled.heading:
            access.learn_of_key(world, decker, key)
        target = world.get(job.target, System)
        turn.tell(decker, "false-briefing", file=job.label, system=target.name, city=target.city)


def _has_seen_prize(world: World, decker: Entity, job: Job) -> bool:
    known = dossiers.find_dossier(world, decker, job.target)
    if known is None:
        return False
    locked = (gate.file for each in known.ice if (gate := world.find(each.ice, Gate)))
    return job.prize in (*locked, *(note.file for note in known.files))
