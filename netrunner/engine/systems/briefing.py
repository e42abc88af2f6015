"""Where the decker believes the job to be, and finding out that the briefing was false."""

from netrunner.ecs import ROOT, Entity, World
from netrunner.engine.components import Job, Misled, Place, System
from netrunner.engine.systems import keys, knowledge
from netrunner.engine.turn import Turn


def believed_target(world: World) -> Entity:
    misled = world.find(ROOT, Misled)
    return misled.system if misled else world.get(ROOT, Job).target


def see_through(turn: Turn, decker: Entity) -> None:
    """From inside the system that was named, or at the sight of the prize itself."""
    world, job, misled = turn.world, turn.world.get(ROOT, Job), turn.world.find(ROOT, Misled)
    if misled is None:
        return
    known = knowledge.dossier(world, decker, world.get(decker, Place).system)
    is_inside = known.system == misled.system and knowledge.routes(world, known)
    if is_inside or any(note.file == job.prize for note in known.files):
        world.remove(ROOT, Misled)
        for key in misled.heading:
            keys.learn_of(world, decker, key)
        target = world.get(job.target, System)
        turn.tell(decker, "false-briefing", file=job.label, system=target.name, city=target.city)
