"""A file and its mirror on another system are gone for good. Either is soon restored from the other."""

from collections.abc import Iterator

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.job import GoalView
from netrunner.rules.files import storage
from netrunner.rules.files.components import File
from netrunner.rules.jobs.components import Job, Mirrored
from netrunner.rules.jobs.goals import JobRules, goal, prize_goal
from netrunner.rules.knowledge import sight
from netrunner.rules.net.components import Down
from netrunner.rules.turns.turn import DEADLINE, Turn


def goals(world: World, job: Job) -> Iterator[GoalView]:
    mirror = world.get(world.get(ROOT, Mirrored).copy, File)
    yield prize_goal(world, job, "wipe", job.secured)
    yield goal(world, "wipe", mirror.system, mirror.state == "wiped", mirror.name)


def wiped(turn: Turn, file: Entity) -> None:
    twin = _twin(turn.world, file)
    if twin is not None and turn.world.get(twin, File).state == "wiped":
        turn.cancel(twin, "job")
    elif twin is not None:
        turn.schedule("job", file, content.rules().restore_ms, DEADLINE, name="restore")


def restore(turn: Turn, file: Entity) -> None:
    world, job, twin = turn.world, turn.world.get(ROOT, Job), _twin(turn.world, file)
    assert twin is not None
    is_down = any(world.has(world.get(each, File).system, Down) for each in (file, twin))
    if is_down or world.get(twin, File).state == "deleted":
        turn.tell(job.player, "put-off" if is_down else "not-restored", file=world.get(file, File).label)
        wiped(turn, file)
        return
    world.update(ROOT, Job, secured=False)
    storage.set_state(world, file, "intact")
    storage.put_back(world, file)
    turn.tell(job.player, "restored", file=world.get(file, File).label)
    sight.look_around(turn, job.player)


def _twin(world: World, file: Entity) -> Entity | None:
    prize, mirror = world.get(ROOT, Job).prize, world.get(ROOT, Mirrored).copy
    return mirror if file == prize else prize if file == mirror else None


RULES = JobRules(goals, {"wiped": wiped}, {"restore": restore})
