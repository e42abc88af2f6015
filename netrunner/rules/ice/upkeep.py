"""An admin's verbs for running a system: switching, repairing and launching ice, rekeying, and locking out."""

from collections.abc import Iterator

from netrunner import content
from netrunner.core.ecs import Entity
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import ALL, STOPPED, WARY
from netrunner.rules import queries
from netrunner.rules.deck.launching import succeeds
from netrunner.rules.detection import alert, key_changes
from netrunner.rules.detection.components import Alert, Located
from netrunner.rules.ice import damage, wires
from netrunner.rules.ice.components import Ice, Launch, PlayerIce
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier, Sighting
from netrunner.rules.net import footholds
from netrunner.rules.net.components import Owner, Place, System
from netrunner.rules.opponents import contacts, exits, keepers, sides
from netrunner.rules.opponents.components import Baseline, Contact, Habits
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb, WireTrigger, fizzle
from netrunner.rules.turns.turn import Turn

_HOSTILE = ("trace", "sever", "snare", "confuse", "black_ice")


def _own_ice(context: ActionContext) -> list[Sighting]:
    is_admin = context.dossier.access == "admin"
    return [piece for piece in context.dossier.ice if is_admin and not context.world.has(piece.ice, PlayerIce)]


def _is_broken(piece: Sighting) -> bool:
    return piece.corroding or piece.worn > 0 or piece.state in ("dead", "silenced", "off")


def _repair_offers(context: ActionContext) -> Iterator[Offer]:
    for piece in filter(_is_broken, _own_ice(context)):
        time_ms = damage.repair_ms(context.world, piece.ice, context.phase_ms)
        blocked = context.unless_in(context.world.get(piece.ice, Ice).area)
        action, is_slow = Action("repair", target=piece.name), time_ms > context.phase_ms
        yield Offer(action, "ice", piece.ice, time_ms, blocked=blocked, slow=is_slow)


def _repair(turn: Turn, task: Task) -> None:
    piece = dossiers.sighting_of(turn.world, task.actor, task.subject)
    if piece and _is_broken(piece):
        damage.restore(turn, task.subject)
        dossiers.announce_of(turn, task.subject, "repaired", who=sides.name_of(turn.world, task.actor))
        damage.cue_rebuilt(turn, task.subject)
        keepers.find_tampering(turn, task.actor, task.system)
    else:
        fizzle(turn, task)


def _target(context: ActionContext) -> Contact | None:
    here = (each for each in context.in_sight if each.system == context.here)
    return next((each for each in here if sides.is_intruder(context.world, each.who)), None)


def _launch_offers(context: ActionContext) -> Iterator[Offer]:
    """With nobody in sight, ice goes for whoever the log suspects. Only a keeper may launch it then."""
    world, target = context.world, _target(context)
    for piece in _own_ice(context) if target or context.dossier.staff else ():
        effect = queries.program_of(world, piece.ice).effect
        if effect in _HOSTILE and piece.state == "running":
            is_done = effect == "trace" and target is not None and world.has(target.who, Located)
            blocked = (
                Note("under-way") if wires.is_busy(world, piece.ice) else Note("already-located") if is_done else None
            )
            notes = (Note("aimed-at", context.name_of_decker(target)),) if target else ()
            yield Offer(
                Action("launch", target=piece.name), "ice", piece.ice, context.phase_ms, notes=notes, blocked=blocked
            )


def _launch(turn: Turn, task: Task) -> None:
    context = ActionContext(turn.world, task.actor)
    target = _target(context)
    if not (
        (target or context.dossier.staff)
        and wires.launch(turn, task.subject, Launch(victim=target.who if target else None))
    ):
        fizzle(turn, task)


def _rekey_offers(context: ActionContext) -> Iterator[Offer]:
    if context.dossier.access == "admin":
        yield context.offer("rekey", context.here, notes=(Note("logs-others-out"),))


def _rekey(turn: Turn, task: Task) -> None:
    key_changes.change_keys(turn, turn.world.get(task.system, System).owner, by=task.actor)
    turn.tell(task.actor, "rekeyed", system=queries.name_of(turn.world, task.system))


def _lockout_offers(context: ActionContext) -> Iterator[Offer]:
    world, known = context.world, context.dossier
    if known.access != "admin" or known.staff or known.has_locked_out:
        return
    if sysops := [each for each in keepers.of(world, context.here) if sides.is_sysop(world, each)]:
        skill = max(world.get(each, Baseline).decker.hacking for each in sysops)
        attempt = context.edged(context.attempt(context.decker.hacking, skill))
        yield context.offer(
            "lockout",
            context.here,
            attempt=context.retried(attempt, "lockout", context.here),
            notes=(Note("until-keys-change"), *context.evidence("miss-evidence")),
            blocked=context.unless_in(footholds.console_of(context.system)),
        )


def _lock_out(turn: Turn, task: Task) -> None:
    world = turn.world
    if not succeeds(turn, task, "lockout"):
        return
    footholds.gain(turn, task.actor, task.system, "lockout")
    dossiers.amend(world, task.actor, task.system, has_locked_out=True)
    for sysop in keepers.of(world, task.system):
        if sides.is_sysop(world, sysop) and world.has(sysop, Place):
            exits.withdraw(turn, sysop, "beaten")
            keepers.shut_out(turn, sysop)


def _rewire_offers(context: ActionContext) -> Iterator[Offer]:
    world, owner = context.world, context.system.owner
    if sides.kind_of(world, context.actor).rewires:
        for program in world.get(owner, Habits).launches:
            if program != world.get(owner, Alert).rewired:
                time_ms = content.rules().hole_phases * context.phase_ms
                yield Offer(Action("rewire", program), "system", owner, time_ms, slow=True)


def _rewire(turn: Turn, task: Task) -> None:
    world, program = turn.world, task.program
    world.update(task.subject, Alert, rewired=program)
    who, owner = sides.name_of(world, task.actor), world.get(task.subject, Owner).name
    for decker in sides.intruders(world):
        turn.tell(decker, "rewired", who=who, owner=owner, program=program)


REPAIR = Verb(_repair_offers, _repair, admin_only=True)
LAUNCH = Verb(_launch_offers, _launch, admin_only=True)
REKEY = Verb(_rekey_offers, _rekey, admin_only=True)
LOCKOUT = Verb(_lockout_offers, _lock_out, admin_only=True)
REWIRE = Verb(_rewire_offers, _rewire)


def _switchable(known: Dossier, verb: str) -> list[Entity]:
    if verb == "enable":
        return [piece.ice for piece in known.ice if piece.state == "off"]
    return [piece.ice for piece in known.ice if piece.state not in STOPPED]


def _switch_offers(context: ActionContext, verb: str) -> Iterator[Offer]:
    if context.dossier.access != "admin":
        return
    world, pieces = context.world, _switchable(context.dossier, verb)
    noticed: tuple[Note, ...] = (Note("raises-alert"),) if queries.alert_level(world, context.here) >= WARY else ()
    if not noticed and verb == "disable" and keepers.of(world, context.here):
        noticed = (Note("pages"),)

    def notes(switched: list[Entity]) -> tuple[Note, ...]:
        erases = verb == "disable" and any(queries.destroys_prize(world, piece) for piece in switched)
        return (Note("integral"), *noticed) if erases else noticed

    for piece in context.dossier.ice:
        if piece.ice in pieces:
            triggers = (WireTrigger("no-answer", context.here, piece.name),) if verb == "disable" else ()
            action = Action(verb, target=piece.name)
            yield Offer(action, "ice", piece.ice, context.phase_ms, notes=notes([piece.ice]), triggers=triggers)
    if len(pieces) > 1:
        yield Offer(Action(verb, target=ALL), "system", context.here, context.phase_ms, notes=notes(pieces))


def _switch(turn: Turn, task: Task) -> None:
    verb = task.action.verb
    known = dossiers.dossier(turn.world, task.actor, task.system)
    pieces = [piece for piece in _switchable(known, verb) if task.subject in (piece, task.system)]
    if not pieces:
        fizzle(turn, task)
        return
    turn.tell(task.actor, "enabled" if verb == "enable" else "disabled", target=task.target)
    for piece in pieces:
        if verb == "enable":
            damage.restore(turn, piece)
        else:
            damage.stop(turn, piece, "off")
    if known.staff:
        contacts.announce(turn, task.actor, "switches-on")
        keepers.find_tampering(turn, task.actor, task.system)
    elif queries.alert_level(turn.world, task.system) >= WARY:
        alert.raise_alert(turn, task.system, "switched")
    elif verb == "disable":
        keepers.page(turn, task.system)


DISABLE = Verb(lambda context: _switch_offers(context, "disable"), _switch, admin_only=True)
ENABLE = Verb(lambda context: _switch_offers(context, "enable"), _switch, admin_only=True)
