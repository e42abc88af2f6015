"""A commodity reaches the fence. Its owner recalls it soon, so the way there is best opened first."""

from collections.abc import Iterator

from netrunner import content
from netrunner.ecs import ROOT, Entity, World
from netrunner.engine.components import Down, Fencing, File, Haul, Job
from netrunner.engine.jobs.terms import Terms, prize_goal, prize_of
from netrunner.engine.steps import goal
from netrunner.engine.systems import records, sight
from netrunner.engine.turn import DEADLINE, Turn
from netrunner.protocol.job import GoalView


def goals(world: World, job: Job) -> Iterator[GoalView]:
    yield prize_goal(world, job, "lift", job.secured)
    yield goal(world, "deliver", world.get(ROOT, Fencing).fence, job.achieved, prize_of(world, job).name)


def lifted(turn: Turn, file: Entity) -> None:
    if file == turn.world.get(ROOT, Job).prize:
        turn.schedule("job", file, content.rules().recall_ms, DEADLINE, name="recall")


def delivered(turn: Turn, file: Entity) -> None:
    if file == turn.world.get(ROOT, Job).prize:
        turn.world.update(ROOT, Job, achieved=True)


def recall(turn: Turn, file: Entity) -> None:
    world, job = turn.world, turn.world.get(ROOT, Job)
    if world.has(world.get(file, File).system, Down):
        turn.tell(job.player, "put-off", file=job.label)
        lifted(turn, file)
        return
    for carrier, haul in world.each(Haul):
        world.update(carrier, Haul, cargo=tuple(each for each in haul.cargo if each != file))
    world.update(ROOT, Job, secured=False)
    records.put_back(world, file)
    turn.tell(job.player, "recalled", file=job.label)
    sight.look_around(turn, job.player)


TERMS = Terms(goals, {"lifted": lifted, "delivered": delivered}, {"recall": recall})
