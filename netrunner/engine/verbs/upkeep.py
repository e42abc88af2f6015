"""Running a system: a keeper's daily work, which anyone who becomes admin can do too."""

from collections.abc import Iterator

from netrunner import content
from netrunner.engine import queries, sides
from netrunner.engine.components import (
    Alert,
    Contact,
    Fresh,
    Habits,
    Ice,
    Launch,
    Located,
    Loose,
    Owner,
    Place,
    Sighting,
    System,
    Task,
)
from netrunner.engine.programs.launching import botch
from netrunner.engine.rule import Offer, Verb, moot, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import damage, exits, footholds, keepers, keys, knowledge, wires
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note

_HOSTILE = ("trace", "sever", "snare", "confuse", "black_ice")


def _own_ice(scene: Scene) -> list[Sighting]:
    is_admin = scene.dossier.access == "admin"
    return [piece for piece in scene.dossier.ice if is_admin and not scene.world.has(piece.ice, Loose)]


def _is_broken(piece: Sighting) -> bool:
    return piece.corroding or piece.worn > 0 or piece.state in ("dead", "silenced", "off")


def _repair_offers(scene: Scene) -> Iterator[Offer]:
    for piece in filter(_is_broken, _own_ice(scene)):
        time_ms = damage.mending_ms(scene.world, piece.ice, scene.phase_ms)
        blocked = scene.unless_in(scene.world.get(piece.ice, Ice).area)
        action, is_slow = Action("repair", target=piece.name), time_ms > scene.phase_ms
        yield Offer(action, "ice", piece.ice, time_ms, blocked=blocked, slow=is_slow)


def _repair(turn: Turn, task: Task) -> None:
    piece = knowledge.sighting_of(turn.world, task.actor, task.subject)
    if piece and _is_broken(piece):
        damage.restore(turn, task.subject)
        knowledge.announce_of(turn, task.subject, "repaired", who=sides.name_of(turn.world, task.actor))
        keepers.find_tampering(turn, task.actor, task.system)
    else:
        moot(turn, task)


def _target(scene: Scene) -> Contact | None:
    here = (each for each in scene.in_sight if each.system == scene.here)
    return next((each for each in here if sides.is_intruder(scene.world, each.who)), None)


def _launch_offers(scene: Scene) -> Iterator[Offer]:
    """With nobody in sight it goes for whoever the log suspects, so only a keeper would launch it then."""
    world, target = scene.world, _target(scene)
    for piece in _own_ice(scene) if target or scene.dossier.staff else ():
        effect = queries.program_of(world, piece.ice).effect
        if effect in _HOSTILE and piece.state == "running":
            is_done = effect == "trace" and target is not None and world.has(target.who, Located)
            blocked = (
                Note("under-way") if wires.is_busy(world, piece.ice) else Note("already-located") if is_done else None
            )
            notes = (Note("aimed-at", scene.name_of_decker(target)),) if target else ()
            yield Offer(
                Action("launch", target=piece.name), "ice", piece.ice, scene.phase_ms, notes=notes, blocked=blocked
            )


def _launch(turn: Turn, task: Task) -> None:
    scene = Scene(turn.world, task.actor)
    target = _target(scene)
    if not (
        (target or scene.dossier.staff)
        and wires.launch(turn, task.subject, Launch(victim=target.who if target else None))
    ):
        moot(turn, task)


def _rekey_offers(scene: Scene) -> Iterator[Offer]:
    if scene.dossier.access == "admin":
        action = Action("rekey", target=scene.system.name)
        yield Offer(action, "system", scene.here, scene.phase_ms, notes=(Note("logs-others-out"),))


def _rekey(turn: Turn, task: Task) -> None:
    keys.change(turn, turn.world.get(task.system, System).owner, by=task.actor)
    turn.tell(task.actor, "rekeyed", system=queries.name_of(turn.world, task.system))


def _lockout_offers(scene: Scene) -> Iterator[Offer]:
    world, known = scene.world, scene.dossier
    if known.access != "admin" or known.staff or known.has_locked_out:
        return
    if sysops := [each for each in keepers.of(world, scene.here) if sides.is_sysop(world, each)]:
        skill = max(world.get(each, Fresh).decker.hacking for each in sysops)
        attempt = scene.edged(scene.attempt(scene.decker.hacking, skill))
        yield Offer(
            Action("lockout", target=scene.system.name),
            "system",
            scene.here,
            scene.phase_ms,
            attempt=scene.retried(attempt, "lockout", scene.here),
            notes=(Note("until-keys-change"), *scene.evidence("miss-evidence")),
            blocked=scene.unless_in(footholds.console_of(scene.system)),
        )


def _lock_out(turn: Turn, task: Task) -> None:
    world = turn.world
    if not (throw := roll(turn, task, "lockout")).success:
        botch(turn, task, throw)
        return
    footholds.gain(turn, task.actor, task.system, "lockout")
    knowledge.amend(world, task.actor, task.system, has_locked_out=True)
    for sysop in keepers.of(world, task.system):
        if sides.is_sysop(world, sysop) and world.has(sysop, Place):
            exits.withdraw(turn, sysop, "beaten")
            keepers.shut_out(turn, sysop)


def _rewire_offers(scene: Scene) -> Iterator[Offer]:
    world, owner = scene.world, scene.system.owner
    if sides.kind_of(world, scene.actor).rewires:
        for program in world.get(owner, Habits).launches:
            if program != world.get(owner, Alert).rewired:
                time_ms = content.rules().hole_phases * scene.phase_ms
                yield Offer(Action("rewire", program), "system", owner, time_ms, slow=True)


def _rewire(turn: Turn, task: Task) -> None:
    world, program = turn.world, task.action.program or ""
    world.update(task.subject, Alert, rewired=program)
    who, owner = sides.name_of(world, task.actor), world.get(task.subject, Owner).name
    for decker in sides.intruders(world):
        turn.tell(decker, "rewired", who=who, owner=owner, program=program)


REPAIR = Verb(_repair_offers, _repair, admin_only=True)
LAUNCH = Verb(_launch_offers, _launch, admin_only=True)
REKEY = Verb(_rekey_offers, _rekey, admin_only=True)
LOCKOUT = Verb(_lockout_offers, _lock_out, admin_only=True)
REWIRE = Verb(_rewire_offers, _rewire)
