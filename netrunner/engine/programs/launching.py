"""What programs have in common: the time and pace of a launch, and a strike at one piece of ice."""

from netrunner import content
from netrunner.dice import Attempt, Throw
from netrunner.ecs import Entity, World
from netrunner.engine import queries, strain
from netrunner.engine.components import Alert, Contents, Copy, Ice, Loose, Sighting, System, Task
from netrunner.engine.rule import Offer, Spark, moot, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import access, damage, evidence, keepers, knowledge, line
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import NORMAL_PACE, Action, Note
from netrunner.protocol.options import TargetKind
from netrunner.protocol.view import STOPPED
from netrunner.values import evolve


def launch(
    scene: Scene,
    copy: Copy,
    about: TargetKind,
    subject: Entity,
    target: str | None = None,
    attempt: Attempt | None = None,
    *,
    odds_known: bool = True,
    notes: tuple[Note, ...] = (),
    sparks: tuple[Spark, ...] = (),
    blocked: Note | None = None,
) -> Offer:
    """Only a launch that ends in a roll takes a pace."""
    program = content.programs()[copy.program]
    name = scene.pace if attempt else NORMAL_PACE
    pace = content.rules().paces[name]
    if attempt and _is_rewired(scene.world, copy.program, subject if about == "system" else scene.here):
        attempt = attempt.plus("rewired", content.fights().rewired)
    if attempt:
        attempt = attempt.plus(name, pace.bonus)
        attempt = strain.strained(scene.world, scene.actor, attempt) if pace.strains else attempt
    return Offer(
        Action("run", copy.program, target, name),
        about,
        subject,
        time_ms=max(1, program.phases) * scene.phase_ms * pace.time_percent // 100,
        background=True,
        attempt=attempt,
        odds_known=odds_known,
        notes=notes,
        sparks=sparks,
        blocked=blocked,
        defensive=program.defensive,
    )


def targets(scene: Scene, copy: Copy) -> list[Sighting]:
    """The known ice here that a program works against; all of it, if its row names none."""
    kinds = content.programs()[copy.role or copy.program].targets
    return [each for program, each in scene.ice if (not kinds or program in kinds) and scene.wants(each.name)]


def strike_offer(scene: Scene, copy: Copy, piece: Sighting, *modifiers: tuple[str, int]) -> Offer:
    world = scene.world
    attempt = scene.contest(copy, piece.ice)
    for modifier in modifiers:
        attempt = attempt.plus(*modifier)
    attempt = scene.retried(attempt, copy.program, piece.ice, content.programs()[copy.role or copy.program].retry)
    blocked = (
        Note("stopped", piece.state) if piece.state in STOPPED else scene.unless_in(world.get(piece.ice, Ice).area)
    )
    notes = scene.miss_notes
    return launch(
        scene, copy, "ice", piece.ice, piece.name, attempt, odds_known=piece.measured, notes=notes, blocked=blocked
    )


def breaking(scene: Scene, offer: Offer, *, kills: bool, dies_in_ms: int = 0) -> Offer:
    """Adds what is known to follow from damaging the piece."""
    world, piece, notes, sparks = scene.world, offer.subject, offer.notes, offer.sparks
    lands_ms = queries.now_ms(world) + offer.time_ms
    sighting = scene.dossier.sighting(piece)
    if kills and sighting and sighting.mapped and queries.destroys_prize(world, piece):
        notes = (Note("integral"), *notes)
    if kills and sighting and not sighting.mapped and queries.program_of(world, piece).gate == "datakey":
        notes = (Note("maybe-integral"), *notes)
    if kills and access.is_login(world, piece) and scene.system.security == "secure" and not scene.can_route:
        notes = (Note("guest-only"), *notes)
    for nurse in scene.nurses:
        if nurse.ice != piece and not world.has(piece, Loose):
            cycle = [each for each in world.get(scene.here, Contents).ice if each != nurse.ice]
            grace_ms = damage.next_look_ms(lands_ms, cycle, piece, scene.system.phase_ms) - lands_ms
            rebuilt_ms = grace_ms + damage.mending_ms(world, piece, scene.system.phase_ms)
            notes = (Note("inspected", nurse.name, grace_ms), *notes)
            sparks = (*sparks, Spark("damage", scene.here, nurse.name, after_ms=rebuilt_ms))
    if sighting:
        sparks = (*sparks, Spark("no-answer", scene.here, sighting.name, after_ms=dies_in_ms))
    return evolve(offer, notes=notes, sparks=sparks)


def gate_offer(scene: Scene, copy: Copy, gate: Sighting, *modifiers: tuple[str, int]) -> Offer:
    return at_gate(scene, strike_offer(scene, copy, gate, *modifiers), gate)


def at_gate(scene: Scene, offer: Offer, gate: Sighting) -> Offer:
    blocked = Note("open") if access.is_passed(scene.world, scene.dossier, gate) else offer.blocked
    sparks = (Spark("miss", scene.here, gate.name, on_miss=True), Spark("open", scene.here, gate.name))
    return evolve(offer, sparks=sparks, blocked=blocked)


def strike(turn: Turn, task: Task, effect: str) -> Throw | None:
    """Rolls against a piece, with what any miss costs. None if the piece stopped, or proved fake, first."""
    if queries.is_stopped(turn.world, task.subject) or knowledge.is_unmasked(turn.world, task.subject):
        moot(turn, task)
        return None
    throw = roll(turn, task, effect)
    knowledge.sight(turn.world, task.actor, task.subject, measured=True)
    if not throw.success:
        botch(turn, task, throw)
    return throw


def botch(turn: Turn, task: Task, throw: Throw) -> None:
    evidence.leave(turn.world, task.actor, task.system)
    keepers.notice_miss(turn, task.actor, task.system)
    if throw.critical or _is_rewired(turn.world, task.action.program, task.system):
        line.trip_alarms(turn, task.system)


def try_gate(turn: Turn, task: Task, effect: str) -> None:
    known = knowledge.dossier(turn.world, task.actor, task.system)
    if (gate := known.sighting(task.subject)) and access.is_passed(turn.world, known, gate):
        moot(turn, task)
        return
    throw = strike(turn, task, effect)
    if throw and throw.success:
        access.open_gate(turn, task.actor, task.subject, as_admin=throw.critical)
    elif throw:
        access.wrong_try(turn, task.actor, task.subject)


def _is_rewired(world: World, program: str | None, system: Entity) -> bool:
    return program is not None and world.get(world.get(system, System).owner, Alert).rewired == program
