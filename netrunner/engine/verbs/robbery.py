"""What one intruder does to another without a program: robbing him, and putting his name in a log."""

from collections.abc import Iterator

from netrunner import content
from netrunner.ecs import Entity, World
from netrunner.engine import sides
from netrunner.engine.components import Contents, File, Haul, Line, Log, Task, Tracing
from netrunner.engine.programs import duelling
from netrunner.engine.programs.launching import botch
from netrunner.engine.rule import Offer, Verb, moot, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import evidence, knowledge, spoils, tasks
from netrunner.engine.turn import Turn
from netrunner.engine.verbs import logs
from netrunner.protocol.actions import Action, Note
from netrunner.values import evolve


def loose_files(world: World, decker: Entity) -> list[Entity]:
    """Commodities are in a name of their own, and cannot be taken."""
    return [each for each in world.get(decker, Haul).cargo if world.get(each, File).kind != "commodity"]


def _rob_offers(scene: Scene) -> Iterator[Offer]:
    world, rules = scene.world, content.fights()
    for other in scene.at_hand if sides.is_intruder(world, scene.actor) else ():
        for file in loose_files(world, other.who)[:1]:
            is_on_guard = scene.is_seen_by(other) and not duelling.is_held(world, other.who)
            attempt = scene.attempt(scene.decker.hacking, other.skill).plus("on guard", rules.rob_penalty * is_on_guard)
            yield Offer(
                Action("rob", target=scene.name_of_decker(other)),
                "decker",
                other.who,
                rules.rob_phases * scene.phase_ms,
                attempt=scene.retried(attempt, "rob", other.who, rules.retry),
                notes=(Note("takes-file", world.get(file, File).label), *[Note("ends-truce")] * other.truce),
                slow=True,
            )


def _rob(turn: Turn, task: Task) -> None:
    world, victim = turn.world, task.subject
    if not duelling.reaches(turn, task):
        return
    files, robber = loose_files(world, victim), sides.name_of(world, task.actor)
    if not files:
        moot(turn, task)
    elif not roll(turn, task, "rob").success:
        turn.tell(victim, "nearly-robbed", who=robber)
    else:
        world.update(victim, Haul, cargo=tuple(each for each in world.get(victim, Haul).cargo if each != files[0]))
        tasks.abort(turn, victim, lambda other: other.action.verb == "deliver")
        turn.tell(victim, "robbed", who=robber, file=world.get(files[0], File).label)
        spoils.receive(turn, task.actor, files[0])


def _frame_offers(scene: Scene) -> Iterator[Offer]:
    world, log = scene.world, scene.world.find(scene.here, Log)
    for other in scene.in_sight if log and scene.dossier.evidence else ():
        if log and other.system == scene.here and sides.is_intruder(world, other.who):
            attempt = scene.attempt(scene.decker.hacking).plus("complexity", -scene.system.complexity)
            attempt = scene.edged(attempt.plus(scene.dossier.access, content.rules().access[scene.dossier.access]))
            yield Offer(
                Action("frame", target=scene.name_of_decker(other)),
                "decker",
                other.who,
                scene.phase_ms,
                attempt=scene.retried(attempt, "frame", other.who, content.fights().retry),
                notes=(Note("shifts-blame"), *scene.evidence("miss-evidence")),
                blocked=logs.unless_cleanable(scene, log),
            )


def _frame(turn: Turn, task: Task) -> None:
    world, throw = turn.world, roll(turn, task, "frame")
    if not throw.success:
        botch(turn, task, throw)
        return
    entries = world.get(task.system, Log).entries
    entries = tuple(evolve(each, by=task.subject) if each.by == task.actor else each for each in entries)
    world.update(task.system, Log, entries=entries)
    evidence.read_log(world, task.actor, task.system)
    for piece in world.get(task.system, Contents).ice:
        _turn_trace(turn, task, piece)


def _turn_trace(turn: Turn, task: Task, piece: Entity) -> None:
    """A Trace that was on the framer starts afresh on his victim."""
    world, tracing, line = turn.world, turn.world.find(piece, Tracing), turn.world.find(task.subject, Line)
    if tracing and tracing.quarry == task.actor and line and task.system in line.systems:
        path = line.systems[line.systems.index(task.system) :: -1]
        world.put(piece, Tracing(task.subject, path, turn.now_ms))
        knowledge.tell_victim(turn, piece, task.subject, "trace-starts")


ROB = Verb(_rob_offers, _rob)
FRAME = Verb(_frame_offers, _frame)
