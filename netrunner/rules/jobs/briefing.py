"""Where the decker believes the job to be, and finding out that the briefing was false."""

from netrunner.core.ecs import ROOT, Entity, World
from netrunner.rules.ice.components import Gate
from netrunner.rules.jobs.components import Job, Misled
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net import keys
from netrunner.rules.net.components import Place, System
from netrunner.rules.turns.turn import Turn


def believed_target(world: World) -> Entity:
    misled = world.find(ROOT, Misled)
    return misled.system if misled else world.get(ROOT, Job).target


def correct(turn: Turn) -> None:
    """Corrects a false briefing once the player is inside the named system, or has seen the prize or its lock."""
    world, job, misled = turn.world, turn.world.get(ROOT, Job), turn.world.find(ROOT, Misled)
    if misled is None:
        return
    decker = job.player
    known = dossiers.dossier(world, decker, world.get(decker, Place).system)
    if (known.system == misled.system and dossiers.routes(world, known)) or _has_seen_prize(world, decker, job):
        world.remove(ROOT, Misled)
        for key in misled.heading:
            keys.learn_of(world, decker, key)
        target = world.get(job.target, System)
        turn.tell(decker, "false-briefing", file=job.label, system=target.name, city=target.city)


def _has_seen_prize(world: World, decker: Entity, job: Job) -> bool:
    known = dossiers.find_dossier(world, decker, job.target)
    if known is None:
        return False
    locked = (gate.file for each in known.ice if (gate := world.find(each.ice, Gate)))
    return job.prize in (*locked, *(note.file for note in known.files))
