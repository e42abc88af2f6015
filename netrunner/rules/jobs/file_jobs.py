"""The jobs that are about a file: Steal, Forge, Scrub and Divert."""

from collections.abc import Iterator

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.job import GoalView
from netrunner.rules.files import storage
from netrunner.rules.files.components import File, Haul
from netrunner.rules.jobs.components import Fencing, Job, Mirrored
from netrunner.rules.jobs.goals import JobRules, goal, prize_goal, prize_of
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.net.components import Down
from netrunner.rules.opponents import sides
from netrunner.rules.opponents.components import Contract
from netrunner.rules.turns.turn import DEADLINE, Turn


def _steal_goals(world: World, job: Job) -> Iterator[GoalView]:
    """A file is downloaded, and decrypted if need be."""
    if job.taken_by is None:
        yield prize_goal(world, job, "download", job.secured)
    else:
        yield goal(world, "rob", world.get(job.taken_by, Contract).drop, False, sides.name_of(world, job.taken_by))
    if prize_of(world, job).cipher:
        yield prize_goal(world, job, "decrypt", job.secured and job.prize not in world.get(job.player, Haul).cargo)


def _forge_goals(world: World, job: Job) -> Iterator[GoalView]:
    """A record is altered, with no evidence left on its system."""
    yield prize_goal(world, job, "alter", job.secured)
    is_clean = job.secured and not dossiers.dossier(world, job.player, job.target).evidence
    yield prize_goal(world, job, "clean", is_clean)


def _scrub_goals(world: World, job: Job) -> Iterator[GoalView]:
    """A file and its mirror on another system are gone for good. Either is soon restored from the other."""
    mirror = world.get(world.get(ROOT, Mirrored).copy, File)
    yield prize_goal(world, job, "wipe", job.secured)
    yield goal(world, "wipe", mirror.system, mirror.state == "wiped", mirror.name)


def _on_wiped(turn: Turn, file: Entity) -> None:
    twin = _twin(turn.world, file)
    if twin is not None and turn.world.get(twin, File).state == "wiped":
        turn.cancel(twin, "job")
    elif twin is not None:
        turn.schedule("job", file, content.rules().restore_ms, DEADLINE, name="restore")


def _restore(turn: Turn, file: Entity) -> None:
    world, job, twin = turn.world, turn.world.get(ROOT, Job), _twin(turn.world, file)
    assert twin is not None
    is_down = any(world.has(world.get(each, File).system, Down) for each in (file, twin))
    if is_down or world.get(twin, File).state == "deleted":
        turn.tell(job.player, "put-off" if is_down else "not-restored", file=world.get(file, File).label)
        _on_wiped(turn, file)
        return
    world.update(ROOT, Job, secured=False)
    storage.set_state(world, file, "intact")
    storage.put_back(world, file)
    turn.tell(job.player, "restored", file=world.get(file, File).label)
    sight.look_around(turn, job.player)


def _twin(world: World, file: Entity) -> Entity | None:
    prize, mirror = world.get(ROOT, Job).prize, world.get(ROOT, Mirrored).copy
    return mirror if file == prize else prize if file == mirror else None


def _divert_goals(world: World, job: Job) -> Iterator[GoalView]:
    """A commodity reaches the fence. Its owner recalls it soon, so the way there is best opened first."""
    yield prize_goal(world, job, "lift", job.secured)
    yield goal(world, "deliver", world.get(ROOT, Fencing).fence, job.achieved, prize_of(world, job).name)


def _on_lifted(turn: Turn, file: Entity) -> None:
    if file == turn.world.get(ROOT, Job).prize:
        turn.schedule("job", file, content.rules().recall_ms, DEADLINE, name="recall")


def _on_delivered(turn: Turn, file: Entity) -> None:
    if file == turn.world.get(ROOT, Job).prize:
        turn.world.update(ROOT, Job, achieved=True)


def _recall(turn: Turn, file: Entity) -> None:
    world, job = turn.world, turn.world.get(ROOT, Job)
    if world.has(world.get(file, File).system, Down):
        turn.tell(job.player, "put-off", file=job.label)
        _on_lifted(turn, file)
        return
    for carrier, haul in world.each(Haul):
        world.update(carrier, Haul, cargo=tuple(each for each in haul.cargo if each != file))
    world.update(ROOT, Job, secured=False)
    storage.put_back(world, file)
    turn.tell(job.player, "recalled", file=job.label)
    sight.look_around(turn, job.player)


KINDS = {
    "steal": JobRules(_steal_goals),
    "forge": JobRules(_forge_goals),
    "scrub": JobRules(_scrub_goals, {"wiped": _on_wiped}, {"restore": _restore}),
    "divert": JobRules(_divert_goals, {"lifted": _on_lifted, "delivered": _on_delivered}, {"recall": _recall}),
}
