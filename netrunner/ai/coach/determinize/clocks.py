"""The timeline of a view, as the timers of an imagined world."""

from netrunner import content
from netrunner.ai.coach.determinize.stage import Stage
from netrunner.core.ecs import ROOT, Entity
from netrunner.protocol.view import Moment, TaskView, TraceView
from netrunner.rules import queries
from netrunner.rules.detection.components import Tracing
from netrunner.rules.ice import damage
from netrunner.rules.ice.components import Condition, Dropped, Fake, Gate, Ice, Launch, Surging
from netrunner.rules.jobs.components import Job
from netrunner.rules.turns import actions
from netrunner.rules.turns.components import Task, Timer
from netrunner.rules.turns.context import ActionContext
from netrunner.rules.turns.turn import DEADLINE, speed_rank

_OF_THE_RUN = ("audit", "window")
_OF_THE_PLAYER = ("raid", "expire")
_OF_A_SYSTEM = ("order", "reboot")
_OF_ICE = ("launch", "renew", "surge", "corrode", "lapse", "rebuild")
_OF_THE_JOB = ("recall", "restore", "cue", "call-starts", "call-ends")


def wind(stage: Stage) -> None:
    for task in stage.view.tasks:
        _resume(stage, task)
    for moment in stage.view.timeline:
        _set(stage, moment)
    for trace in stage.view.traces:
        _trace(stage, trace)
    _set_what_is_out_of_sight(stage)


def _resume(stage: Stage, seen: TaskView) -> None:
    """Its odds are taken as they are now, which is near enough."""
    action, scene = seen.action, ActionContext(stage.world, stage.player, seen.action.pace)
    if offer := next(
        (each for each in actions.offers_of(scene, action.verb, action.program) if each.action == action), None
    ):
        task = Task(stage.player, action, scene.here, offer.subject, seen.started_ms, offer.attempt)
        rank = actions.rank_of(stage.world, stage.player)
        stage.world.put(stage.turn.schedule("task", stage.player, seen.due_ms - stage.view.clock_ms, rank), task)


def _set(stage: Stage, moment: Moment) -> None:
    kind, in_ms = moment.kind, moment.at_ms - stage.view.clock_ms
    subject: Entity | None = None
    if kind in (*_OF_THE_RUN, *_OF_THE_PLAYER):
        subject = ROOT if kind in _OF_THE_RUN else stage.player
    elif kind in _OF_A_SYSTEM:
        subject = stage.systems.get(moment.system)
    elif kind in ("arrive", "jack-in"):
        subject = stage.deckers.get(moment.who)
    elif kind == "dissolve":
        subject = next((entity for entity, left in stage.world.each(Dropped) if left.link), None)
    elif kind in _OF_THE_JOB:
        stage.turn.schedule("job", _thing_of(stage, moment), in_ms, DEADLINE, name=kind)
    elif kind in _OF_ICE:
        _set_ice(stage, moment)
    if subject is not None:
        stage.world.spawn(Timer(kind, subject, moment.at_ms, DEADLINE, name=moment.name))  # type: ignore[arg-type]


def _thing_of(stage: Stage, moment: Moment) -> Entity:
    if moment.kind == "recall":
        return stage.world.get(ROOT, Job).prize or ROOT
    return stage.things(moment.system)[moment.name] if moment.name else ROOT


def _set_ice(stage: Stage, moment: Moment) -> None:
    """Unknown ice that is launching is taken for an Alarm."""
    world, piece = stage.world, stage.piece(moment.system, "alarm" if moment.kind == "launch" else "", moment.name)
    if piece is None:
        return
    kind = "launch" if moment.kind == "renew" else moment.kind
    phase_ms = queries.system_of(world, piece).phase_ms
    rank = DEADLINE if kind == "surge" else speed_rank(phase_ms)
    nurse = stage.piece(moment.system, "regenerate") if kind == "rebuild" else None
    if kind == "rebuild" and nurse is None:
        return
    timer = world.spawn(Timer(kind, piece, moment.at_ms, rank, nurse))  # type: ignore[arg-type]
    if kind == "launch":
        world.put(timer, Launch())
    elif kind == "surge":
        world.put(piece, Surging(stage.player, begun=moment.at_ms - stage.view.clock_ms <= phase_ms))


def _trace(stage: Stage, seen: TraceView) -> None:
    world, ice = stage.world, stage.ice(seen.system).values()
    idle = (each for each in ice if world.get(each, Ice).program == "trace" and not world.has(each, Tracing))
    is_moving = seen.earliest_ms is not None

    def unlikeness(piece: Entity) -> tuple[bool, bool]:
        return world.has(piece, Fake), is_moving and world.get(piece, Condition).state != "running"

    piece = min(idle, key=unlikeness, default=None)
    if piece is None or not all(name in stage.systems for name in seen.path):
        return
    path = tuple(stage.systems[name] for name in seen.path)
    world.put(piece, Tracing(stage.player, path, stage.view.clock_ms, seen.step, seen.hop))
    if seen.earliest_ms is not None:
        hop_ms = queries.trace_hop_ms(world, piece)
        in_ms = (seen.earliest_ms - stage.view.clock_ms) % hop_ms or hop_ms
        stage.turn.schedule("trace", piece, in_ms, speed_rank(queries.system_of(world, piece).phase_ms))


def _set_what_is_out_of_sight(stage: Stage) -> None:
    world, turn = stage.world, stage.turn
    for piece, gate in world.each(Gate):
        is_wall = queries.program_of(world, piece).gate == "wall" and not queries.is_stopped(world, piece)
        if is_wall and gate.area and not (turn.is_pending("lapse", piece) or turn.is_pending("launch", piece)):
            turn.schedule("lapse", piece, content.rules().codewall_ms // 2, DEADLINE)
    for system in stage.view.systems:
        if any(piece.state in ("dead", "silenced") or piece.corroding for piece in system.ice):
            damage.schedule_inspections(turn, stage.systems[system.name])
