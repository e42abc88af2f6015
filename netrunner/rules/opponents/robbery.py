"""What one intruder does to another without a program: robbing him, and putting his name in a log."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Action, Note
from netrunner.rules.deck.launching import botch
from netrunner.rules.detection import evidence
from netrunner.rules.detection.components import Log, Tracing
from netrunner.rules.files import downloads
from netrunner.rules.files.components import File, Haul
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import Contents, Line
from netrunner.rules.opponents import duels, sides
from netrunner.rules.turns import tasks
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb, fizzle, roll
from netrunner.rules.turns.turn import Turn


def stealable_files(world: World, decker: Entity) -> list[Entity]:
    """The files in a decker's cargo that can be robbed: all but commodities."""
    return [each for each in world.get(decker, Haul).cargo if world.get(each, File).kind != "commodity"]


def _rob_offers(context: ActionContext) -> Iterator[Offer]:
    world, rules = context.world, content.fights()
    for other in context.nearby if sides.is_intruder(world, context.actor) else ():
        for file in stealable_files(world, other.who)[:1]:
            is_on_guard = context.is_seen_by(other) and not duels.is_held(world, other.who)
            attempt = context.attempt(context.decker.hacking, other.skill).plus(
                "on guard", rules.rob_penalty * is_on_guard
            )
            yield Offer(
                Action("rob", target=context.name_of_decker(other)),
                "decker",
                other.who,
                rules.rob_phases * context.phase_ms,
                attempt=context.retried(attempt, "rob", other.who, rules.retry),
                notes=(Note("takes-file", world.get(file, File).label), *duels.truce_notes(other)),
                slow=True,
            )


def _rob(turn: Turn, task: Task) -> None:
    world, victim = turn.world, task.subject
    if not duels.reaches(turn, task):
        return
    files, robber = stealable_files(world, victim), sides.name_of(world, task.actor)
    if not files:
        fizzle(turn, task)
    elif not roll(turn, task, "rob").success:
        turn.tell(victim, "nearly-robbed", who=robber)
    else:
        world.update(victim, Haul, cargo=tuple(each for each in world.get(victim, Haul).cargo if each != files[0]))
        tasks.abort(turn, victim, lambda other: other.action.verb == "deliver")
        turn.tell(victim, "robbed", who=robber, file=world.get(files[0], File).label)
        downloads.acquire_file(turn, task.actor, files[0])


def _frame_offers(context: ActionContext) -> Iterator[Offer]:
    world, log = context.world, context.world.find(context.here, Log)
    for other in context.in_sight if log and context.dossier.evidence else ():
        if log and other.system == context.here and sides.is_intruder(world, other.who):
            attempt = context.attempt(context.decker.hacking).plus("complexity", -context.system.complexity)
            attempt = context.edged(
                attempt.plus(context.dossier.access, content.rules().access[context.dossier.access])
            )
            yield Offer(
                Action("frame", target=context.name_of_decker(other)),
                "decker",
                other.who,
                context.phase_ms,
                attempt=context.retried(attempt, "frame", other.who, content.fights().retry),
                notes=(Note("shifts-blame"), *context.evidence("miss-evidence")),
                blocked=evidence.unless_cleanable(context, log),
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
    """Restarts a Trace that was after the framer, on the decker whom he has framed."""
    world, tracing, line = turn.world, turn.world.find(piece, Tracing), turn.world.find(task.subject, Line)
    if tracing and tracing.quarry == task.actor and line and task.system in line.systems:
        path = line.systems[line.systems.index(task.system) :: -1]
        world.put(piece, Tracing(task.subject, path, turn.now_ms))
        dossiers.tell_victim(turn, piece, task.subject, "trace-starts")


ROB = Verb(_rob_offers, _rob)
FRAME = Verb(_frame_offers, _frame)
