"""What programs have in common: the time and pace of a launch, and a strike at one piece of ice."""

from attrs import evolve

from netrunner import content
from netrunner.content.gear import Program
from netrunner.core.dice import Attempt, Throw
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import NORMAL_PACE, Action, Note
from netrunner.protocol.options import TargetKind
from netrunner.protocol.view import STOPPED
from netrunner.rules import queries
from netrunner.rules.deck.components import Copy
from netrunner.rules.detection import evidence
from netrunner.rules.detection.components import Alert
from netrunner.rules.ice import damage, wires
from netrunner.rules.ice.components import Ice, PlayerIce
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Sighting
from netrunner.rules.net import access
from netrunner.rules.net.components import Contents, System
from netrunner.rules.opponents import keepers
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, WireTrigger, fizzle, roll
from netrunner.rules.turns.turn import Turn


def launch_ms(context: ActionContext, program: Program, pace: str) -> int:
    return max(1, program.phases) * context.phase_ms * content.rules().paces[pace].time_percent // 100


def launch(
    context: ActionContext,
    copy: Copy,
    about: TargetKind,
    subject: Entity,
    target: str | None = None,
    attempt: Attempt | None = None,
    *,
    odds_known: bool = True,
    notes: tuple[Note, ...] = (),
    triggers: tuple[WireTrigger, ...] = (),
    blocked: Note | None = None,
) -> Offer:
    """The offer to launch a program. A pace applies only if the launch ends in a roll."""
    program = content.programs()[copy.program]
    name = context.pace if attempt else NORMAL_PACE
    pace = content.rules().paces[name]
    if attempt and _is_rewired(context.world, copy.program, subject if about == "system" else context.here):
        attempt = attempt.plus("rewired", content.fights().rewired)
    if attempt:
        attempt = attempt.plus(name, pace.bonus)
    return Offer(
        Action("run", copy.program, target, name),
        about,
        subject,
        time_ms=launch_ms(context, program, name),
        background=True,
        attempt=attempt,
        odds_known=odds_known,
        notes=notes,
        triggers=triggers,
        blocked=blocked,
        defensive=program.defensive,
    )


def targets(context: ActionContext, copy: Copy) -> list[Sighting]:
    """The known ice here that a program works against; all of it, if its row names none."""
    kinds = content.programs()[copy.role or copy.program].targets
    return [each for program, each in context.ice if (not kinds or program in kinds) and context.wants(each.name)]


def strike_offer(context: ActionContext, copy: Copy, piece: Sighting, *modifiers: tuple[str, int]) -> Offer:
    world = context.world
    attempt = attempts.contest(world, context.actor, copy, piece.ice)
    for modifier in modifiers:
        attempt = attempt.plus(*modifier)
    attempt = context.retried(attempt, copy.program, piece.ice, content.programs()[copy.role or copy.program].retry)
    blocked = (
        Note("stopped", piece.state) if piece.state in STOPPED else context.unless_in(world.get(piece.ice, Ice).area)
    )
    notes = context.miss_notes
    return launch(
        context, copy, "ice", piece.ice, piece.name, attempt, odds_known=piece.measured, notes=notes, blocked=blocked
    )


def with_damage_warnings(context: ActionContext, offer: Offer, *, kills: bool, dies_in_ms: int = 0) -> Offer:
    """Adds what is known to follow from damaging the piece."""
    world, piece, notes, triggers = context.world, offer.subject, offer.notes, offer.triggers
    lands_ms = queries.now_ms(world) + offer.time_ms
    sighting = context.dossier.sighting(piece)
    if kills and sighting and sighting.mapped and queries.destroys_prize(world, piece):
        notes = (Note("integral"), *notes)
    if kills and sighting and not sighting.mapped and queries.program_of(world, piece).gate == "datakey":
        notes = (Note("maybe-integral"), *notes)
    if kills and access.is_login(world, piece) and context.system.security == "secure" and not context.can_route:
        notes = (Note("guest-only"), *notes)
    for regenerate in context.regenerates:
        if regenerate.ice != piece and not world.has(piece, PlayerIce):
            cycle = [each for each in world.get(context.here, Contents).ice if each != regenerate.ice]
            grace_ms = damage.next_look_ms(lands_ms, cycle, piece, context.system.phase_ms) - lands_ms
            rebuilt_ms = grace_ms + damage.repair_ms(world, piece, context.system.phase_ms)
            notes = (Note("inspected", regenerate.name, grace_ms), *notes)
            triggers = (*triggers, WireTrigger("damage", context.here, regenerate.name, after_ms=rebuilt_ms))
    if sighting:
        triggers = (*triggers, WireTrigger("no-answer", context.here, sighting.name, after_ms=dies_in_ms))
    return evolve(offer, notes=notes, triggers=triggers)


def gate_offer(context: ActionContext, copy: Copy, gate: Sighting, *modifiers: tuple[str, int]) -> Offer:
    return at_gate(context, strike_offer(context, copy, gate, *modifiers), gate)


def at_gate(context: ActionContext, offer: Offer, gate: Sighting) -> Offer:
    blocked = Note("open") if access.is_passed(context.world, context.dossier, gate) else offer.blocked
    triggers = (
        WireTrigger("miss", context.here, gate.name, on_miss=True),
        WireTrigger("open", context.here, gate.name),
    )
    return evolve(offer, triggers=triggers, blocked=blocked)


def strike(turn: Turn, task: Task, effect: str) -> Throw | None:
    """Rolls against a piece, with what any miss costs. None if the piece stopped, or proved fake, first."""
    if queries.is_stopped(turn.world, task.subject) or dossiers.is_unmasked(turn.world, task.subject):
        fizzle(turn, task)
        return None
    throw = roll(turn, task, effect)
    dossiers.sight(turn.world, task.actor, task.subject, measured=True)
    if not throw.success:
        botch(turn, task, throw)
    return throw


def botch(turn: Turn, task: Task, throw: Throw) -> None:
    evidence.leave(turn, task.actor, task.system)
    keepers.notice_miss(turn, task.actor, task.system)
    if throw.critical or _is_rewired(turn.world, task.action.program, task.system):
        wires.trip_alarms(turn, task.system)
    if turn.world.has(task.subject, Ice):
        turn.cue(task.actor, "misses", task.subject)


def succeeds(turn: Turn, task: Task, effect: str) -> bool:
    """Rolls the attempt that was shown. A miss leaves evidence, and may be noticed or trip the Alarms."""
    throw = roll(turn, task, effect)
    if not throw.success:
        botch(turn, task, throw)
    return throw.success


def try_gate(turn: Turn, task: Task, effect: str) -> None:
    known = dossiers.dossier(turn.world, task.actor, task.system)
    if (gate := known.sighting(task.subject)) and access.is_passed(turn.world, known, gate):
        fizzle(turn, task)
        return
    throw = strike(turn, task, effect)
    if throw and throw.success:
        access.open_gate(turn, task.actor, task.subject, as_admin=throw.critical)
    elif throw:
        access.wrong_try(turn, task.actor, task.subject)


def _is_rewired(world: World, program: str | None, system: Entity) -> bool:
    return program is not None and world.get(world.get(system, System).owner, Alert).rewired == program
