"""How far each decker's job has got, and his view of it."""

from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.job import GoalView, JobView
from netrunner.protocol.view import CargoView
from netrunner.rules.files.components import File, Haul
from netrunner.rules.jobs import decker_jobs, file_jobs, system_jobs
from netrunner.rules.jobs.components import Job, Misled
from netrunner.rules.jobs.goals import JobRules, believed_target
from netrunner.rules.net.components import Owner, System
from netrunner.rules.opponents import rivals, sides
from netrunner.rules.opponents.components import Contract, Keeper
from netrunner.rules.turns import tasks
from netrunner.rules.turns.components import Timer
from netrunner.rules.turns.turn import Signal, Turn

KINDS = file_jobs.KINDS | system_jobs.KINDS | decker_jobs.KINDS
"""An entry for each row of `assets/jobs.toml`."""


def goals(world: World) -> tuple[GoalView, ...]:
    return tuple(_rules(world).goals(world, world.get(ROOT, Job)))


def goals_of(world: World, decker: Entity) -> tuple[GoalView, ...]:
    """Any decker's goals. A drone has those of its launcher, and a keeper has none."""
    head = sides.principal(world, decker)
    if world.has(head, Contract):
        return tuple(rivals.goals(world, head))
    return goals(world) if sides.is_player(world, head) else ()


def is_done(world: World) -> bool:
    return all(goal.done for goal in goals(world))


def on_signal(turn: Turn, signal: Signal, subject: Entity) -> None:
    if listener := _rules(turn.world).on_signal.get(signal):
        listener(turn, subject)


def on_timer(turn: Turn, timer: Timer) -> None:
    _rules(turn.world).on_timer[timer.name](turn, timer.subject)


def _rules(world: World) -> JobRules:
    return KINDS[world.get(ROOT, Job).kind]


def prize_of(world: World, decker: Entity) -> Entity | None:
    head = sides.principal(world, decker)
    if world.has(head, Contract):
        return rivals.wanted_by(world, head)
    return world.get(ROOT, Job).prize if sides.is_player(world, head) else None


def job_view(world: World, decker: Entity) -> JobView:
    """A rival's job is a Steal, and a keeper's is to keep his system. Neither knows the player's."""
    job, goals, head = world.get(ROOT, Job), goals_of(world, decker), sides.principal(world, decker)
    entity = prize_of(world, decker)
    prize = None if entity is None else world.get(entity, File)
    if sides.is_player(world, head):
        kind, label, target, twist = job.kind, job.label, believed_target(world), job.twist
    elif prize:
        kind, label, target, twist = "steal", prize.label, prize.system, None
    else:
        kind, label, target, twist = "", "", world.get(head, Keeper).system, None
    system, progress = world.get(target, System), "" if entity is None else tasks.progress_key(world, entity)
    return JobView(
        kind=kind,
        tier=job.tier,
        prize=prize.name if prize else "",
        prize_label=label,
        system=system.name,
        system_label=system.label,
        owner=world.get(system.owner, Owner).name,
        city=system.city,
        pay=job.pay,
        window_ms=job.window_ms,
        download_ms=prize.download_ms if prize else 0,
        downloaded_ms=world.get(decker, Haul).downloaded_ms.get(progress, 0),
        done=all(goal.done for goal in goals),
        goals=goals,
        twist=None if world.has(ROOT, Misled) else twist,
        threat=job.threat if sides.is_player(world, head) else None,
    )


def cargo_views(world: World, haul: Haul) -> tuple[CargoView, ...]:
    files = (world.get(each, File) for each in haul.cargo)
    return tuple(CargoView(f.name, f.label, f.kind, f.value, f.prize, f.cipher, f.pad) for f in files)
