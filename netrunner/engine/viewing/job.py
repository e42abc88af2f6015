"""The job as the decker understands it, and what is in hand."""

from netrunner.ecs import ROOT, Entity, World
from netrunner.engine import jobs
from netrunner.engine.components import File, Haul, Job, Misled, Owner, System
from netrunner.engine.systems import briefing, tasks
from netrunner.protocol.job import JobView
from netrunner.protocol.view import CargoView


def job_view(world: World, decker: Entity) -> JobView:
    job, goals = world.get(ROOT, Job), jobs.goals(world)
    system = world.get(briefing.believed_target(world), System)
    prize = None if job.prize is None else world.get(job.prize, File)
    progress = "" if job.prize is None else tasks.progress_key(world, job.prize)
    return JobView(
        kind=job.kind,
        tier=job.tier,
        prize=prize.name if prize else "",
        prize_label=job.label,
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
        twist=None if world.has(ROOT, Misled) else job.twist,
    )


def cargo_views(world: World, haul: Haul) -> tuple[CargoView, ...]:
    files = (world.get(each, File) for each in haul.cargo)
    return tuple(CargoView(f.name, f.label, f.kind, f.value, f.prize, f.cipher, f.pad) for f in files)
