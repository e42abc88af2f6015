"""What one decker can do to another without a program: hail, trade, ride, rob, frame, root and rewrite."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Note
from netrunner.rules.deck.launching import botch, succeeds
from netrunner.rules.detection import evidence, presence
from netrunner.rules.detection.components import Log, Tracing
from netrunner.rules.files import verbs
from netrunner.rules.files.components import File, Haul
from netrunner.rules.ice.components import Snared
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Keyring, KnownMap
from netrunner.rules.net import access
from netrunner.rules.net.components import Contents, Line, Place
from netrunner.rules.opponents import contacts, duels, exits, riding, sides
from netrunner.rules.opponents.components import Contact, Contacts, Keeper, Riding
from netrunner.rules.turns import tasks
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb, fizzle, roll
from netrunner.rules.turns.turn import Turn


def _hail_offers(context: ActionContext) -> Iterator[Offer]:
    """A hail can be answered from anywhere, and begun only in sight."""
    known = context.world.get(context.actor, Contacts).known if sides.is_intruder(context.world, context.actor) else ()
    for other in (each for each in known if each.in_sight or (each.hails and not each.gone)):
        if sides.is_intruder(context.world, other.who) and not other.hailed:
            yield context.offer("hail", other.who, notes=(Note("accepts-truce" if other.hails else "offers-truce"),))


def _hail(turn: Turn, task: Task) -> None:
    world, other = turn.world, task.subject
    if not world.has(other, Place):
        fizzle(turn, task)
        return
    if world.get(other, Place) == world.get(task.actor, Place):
        presence.spot(turn, other, task.actor)
    contacts.glimpse(world, other, task.actor, hails=True)
    contacts.amend(world, task.actor, other, hailed=True)
    known = contacts.of(world, task.actor, other)
    for decker, partner in ((task.actor, other), (other, task.actor)):
        who = sides.name_of(world, partner)
        if known and known.truce:
            turn.tell(decker, "truce", who=who)
        else:
            turn.tell(decker, "hailed" if decker == other else "hailing", who=who)


def _trade_offers(context: ActionContext) -> Iterator[Offer]:
    for other in context.in_sight:
        if sides.is_intruder(context.world, other.who) and sides.is_intruder(context.world, context.actor):
            offer = context.offer("trade", other.who, notes=(Note("swaps-keys"),))
            yield offer if other.truce else evolve(offer, blocked=Note("no-truce"))


def _trade(turn: Turn, task: Task) -> None:
    world, known = turn.world, contacts.of(turn.world, task.actor, task.subject)
    if known is None or not known.truce or not world.has(task.subject, Place):
        fizzle(turn, task)
        return
    for giver, taker in ((task.subject, task.actor), (task.actor, task.subject)):
        turn.tell(taker, "traded", who=sides.name_of(world, giver))
        found = [new for link in world.get(giver, KnownMap).links for new in dossiers.chart(world, taker, link)]
        dossiers.tell_of(turn, taker, found)
        for key in world.get(giver, Keyring).held:
            access.take_key(turn, taker, key)


def _ride_offers(context: ActionContext) -> Iterator[Offer]:
    world, rules = context.world, content.fights()
    is_free = sides.is_intruder(world, context.actor) and not world.has(context.actor, Riding)
    for other in context.nearby if is_free else ():
        if sides.kind_of(world, other.who).drone:
            continue
        offer = context.offer("ride", other.who, notes=(Note("through-gates"),))
        is_snared = world.has(other.who, Snared)
        if not other.truce:
            attempt = context.attempt(context.decker.hacking, other.skill).plus(
                *(("snared", rules.ride_snared) if is_snared else ("unaware", rules.ride_unaware))
            )
            offer = evolve(offer, attempt=context.retried(attempt, "ride", other.who, rules.retry))
        is_watching = context.is_seen_by(other) and not other.truce and not is_snared
        is_too_fast = other.phase_ms < context.phase_ms and not is_snared
        yield evolve(offer, blocked=Note("too-fast") if is_too_fast else Note("unwilling") if is_watching else None)


def _ride(turn: Turn, task: Task) -> None:
    world, horse = turn.world, task.subject
    # When two try for each other at once, the player wins the tie as ever.
    is_beaten_to_it = sides.is_player(world, horse) and world.find(horse, Riding) == Riding(task.actor)
    if is_beaten_to_it or world.find(horse, Place) != world.get(task.actor, Place):
        fizzle(turn, task)
    elif task.attempt and not roll(turn, task, "ride").success:
        duels.reveal_attacker(turn, task.actor, horse)
    else:
        # Whoever was riding the new rider, or the horse's own mount, would make a ring of it.
        riding.dismount(turn, horse)
        riding.throw_all(turn, task.actor)
        world.put(task.actor, Riding(horse))
        turn.tell(task.actor, "mounted", who=sides.name_of(world, horse))
        if contacts.is_close(world, horse, task.actor):
            turn.tell(horse, "ridden", who=sides.name_of(world, task.actor))


HAIL = Verb(_hail_offers, _hail)
TRADE = Verb(_trade_offers, _trade)
RIDE = Verb(_ride_offers, _ride)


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
            yield context.offer(
                "rob",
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
        verbs.acquire_file(turn, task.actor, files[0])


def _frame_offers(context: ActionContext) -> Iterator[Offer]:
    world, log = context.world, context.world.find(context.here, Log)
    for other in context.in_sight if log and context.dossier.evidence else ():
        if log and other.system == context.here and sides.is_intruder(world, other.who):
            attempt = context.attempt(context.decker.hacking).plus("complexity", -context.system.complexity)
            attempt = context.edged(
                attempt.plus(context.dossier.access, content.rules().access[context.dossier.access])
            )
            yield context.offer(
                "frame",
                other.who,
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


def _ais_here(context: ActionContext) -> Iterator[Contact]:
    """The AIs in sight, in any area of this system."""
    return (
        each for each in context.in_sight if each.system == context.here and sides.kind_of(context.world, each.who).will
    )


def _root_offers(context: ActionContext) -> Iterator[Offer]:
    rules = content.rules()
    for ai in _ais_here(context):
        if not ai.rooted:
            attempt = context.attempt(context.decker.hacking, ai.skill).plus(
                "rung", rules.access["admin"] - content.fights().root
            )
            yield context.offer(
                "root",
                ai.who,
                rules.hole_phases * context.phase_ms,
                background=True,
                attempt=context.retried(context.edged(attempt), "root", ai.who, content.fights().retry),
                notes=(Note("lets-you-rewrite"), *context.evidence("miss-evidence")),
                blocked=context.unless_idle("root")
                if context.dossier.access == "admin"
                else Note("needs-access", "admin"),
            )


def _root(turn: Turn, task: Task) -> None:
    if duels.is_still_here(turn, task) and succeeds(turn, task, "root"):
        contacts.amend(turn.world, task.actor, task.subject, rooted=True)


def _rewrite_offers(context: ActionContext) -> Iterator[Offer]:
    world, rules = context.world, content.fights()
    for ai in _ais_here(context):
        if ai.rooted:
            attempt = context.edged(context.attempt(context.decker.programming, sides.kind_of(world, ai.who).will))
            core = world.get(ai.who, Keeper).system
            yield context.offer(
                "rewrite",
                ai.who,
                rules.rewrite_phases * context.phase_ms,
                background=True,
                attempt=context.retried(attempt, "rewrite", ai.who, rules.retry),
                notes=(Note("must-stay"), *context.evidence("miss-evidence")),
                blocked=context.unless_idle("rewrite")
                if core == context.here
                else Note("not-at-core", context.name_of(core)),
            )


def _rewrite(turn: Turn, task: Task) -> None:
    if duels.is_still_here(turn, task) and succeeds(turn, task, "rewrite"):
        exits.withdraw(turn, task.subject, "rewritten")
        turn.publish("rewritten", task.subject)


ROOT_AI = Verb(_root_offers, _root)
REWRITE = Verb(_rewrite_offers, _rewrite)
