"""A commodity reaches the fence. Its owner recalls it soon, so the way there is best opened first."""

from collections.abc import Iterator

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.job import GoalView
from netrunner.rules.files import storage
from netrunner.rules.files.components import File, Haul
from netrunner.rules.jobs.components import Fencing, Job
from netrunner.rules.jobs.goals import JobRules, goal, prize_goal, prize_of
from netrunner.rules.knowledge import sight
from netrunner.rules.net.components import Down
from netrunner.rules.turns.turn import DEADLINE, Turn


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
    storage.put_back(world, file)
    turn.tell(job.player, "recalled", file=job.label)
    sight.look_around(turn, job.player)


RULES = JobRules(goals, {"lifted": lifted, "delivered": delivered}, {"recall": recall})
