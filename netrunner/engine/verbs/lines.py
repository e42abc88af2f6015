"""An admin's power over the lines through a system: tapping, jamming, and posing as a peer."""

from collections.abc import Iterator

from netrunner import content
from netrunner.dice import Attempt
from netrunner.ecs import ROOT, Entity
from netrunner.engine import queries
from netrunner.engine.components import Call, Dropped, Job, Link, Place, System, Task
from netrunner.engine.programs.launching import botch
from netrunner.engine.rule import Offer, Spark, Verb, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import alert, calls, dropped, footholds, knowledge, wires
from netrunner.engine.turn import Turn, shown_odds
from netrunner.engine.verbs.exchange import subscribers
from netrunner.protocol.actions import Action, Note


def _tappable(scene: Scene) -> list[Entity]:
    """A dedicated line passes through no exchange, and there is nothing to hear on a public one."""
    beside = [known for link, known in scene.neighbours if scene.world.get(link, Link).kind != "dedicated"]
    untapped = dict.fromkeys(known.system for known in (*subscribers(scene), *beside) if "tap" not in known.footholds)
    return [system for system in untapped if scene.world.get(system, System).security != "public"]


def _tap_offers(scene: Scene) -> Iterator[Offer]:
    if scene.dossier.access != "admin":
        return
    rules = content.rules()
    noticed = Note("noticed", amount=round(100 * shown_odds(scene.world, Attempt(rules.tap_noticed))))
    for system in _tappable(scene):
        attempt = scene.edged(scene.attempt(scene.decker.hacking).plus("tapping", rules.tap_penalty))
        yield Offer(
            Action("tap", target=scene.name_of(system)),
            "system",
            system,
            scene.phase_ms,
            attempt=scene.retried(attempt, "tap", system, 0),
            notes=(Note("hears-key"), noticed, *scene.evidence("miss-evidence")),
            sparks=(Spark("touch", scene.here),),
            blocked=_unless_at_exchange(scene, system),
        )


def _unless_at_exchange(scene: Scene, tapped: Entity) -> Note | None:
    """The call that a job is after goes through that job's exchange, and nowhere else."""
    call, exchange = scene.world.find(ROOT, Call), scene.world.get(ROOT, Job).target
    is_astray = call is not None and call.subscriber == tapped and scene.here != exchange
    return Note("other-exchange", scene.name_of(exchange)) if is_astray else None


def _tap(turn: Turn, task: Task) -> None:
    wires.fire_all(turn, task.system, "touch")
    throw = roll(turn, task, "tap")
    if not throw.success:
        botch(turn, task, throw)
        return
    footholds.gain(turn, task.actor, task.subject, "tap")
    footholds.listen(turn, task.actor, task.subject, "tap")
    if turn.throw(task.system, "notice", task.subject, Attempt(content.rules().tap_noticed)).success:
        turn.tell(task.actor, "tap-noticed", system=queries.name_of(turn.world, task.system))
        alert.raise_alert(turn, task.system)


def _wall() -> str:
    return next(name for name, row in content.programs().items() if row.drops == "line")


def _jam_offers(scene: Scene) -> Iterator[Offer]:
    if scene.dossier.access == "admin" and scene.came_from is not None:
        link = queries.link_between(scene.world, scene.here, scene.came_from)
        replaces = dropped.replaced(scene.world, scene.actor, _wall())
        notes = (Note("holds-trace", amount=content.rules().codewall_ms), *replaces)
        yield Offer(Action("jam", target=scene.name_of(scene.came_from)), "system", link, scene.phase_ms, notes=notes)


def _jam(turn: Turn, task: Task) -> None:
    """The system's own wall, at the system's own skill."""
    world = turn.world
    skill, area = world.get(task.system, System).ice_skill, world.get(task.actor, Place).area
    dropped.leave(turn, Dropped(task.actor, _wall(), skill, task.system, area, task.subject))
    turn.tell(task.actor, "jammed", system=task.action.target or "")


def _pose_offers(scene: Scene) -> Iterator[Offer]:
    if scene.dossier.access != "admin":
        return
    beside = [known for _, known in scene.neighbours]
    for known in beside:
        peers = [each.system for each in beside if each.system in scene.world.get(known.system, System).trusts]
        if peers and known.trust_known and not calls.is_trusted(scene.world, known, scene.here):
            action, notes = Action("pose", target=scene.name_of(known.system)), (Note("as", scene.name_of(peers[0])),)
            yield Offer(action, "system", known.system, scene.phase_ms, notes=notes)


def _pose(turn: Turn, task: Task) -> None:
    poses = knowledge.dossier(turn.world, task.actor, task.subject).poses
    knowledge.amend(turn.world, task.actor, task.subject, poses=(*poses, task.system))
    turn.tell(task.actor, "posing", system=task.action.target or "", peer=queries.name_of(turn.world, task.system))


TAP = Verb(_tap_offers, _tap, admin_only=True)
JAM = Verb(_jam_offers, _jam, admin_only=True)
POSE = Verb(_pose_offers, _pose, admin_only=True)
