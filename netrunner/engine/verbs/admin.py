"""What an admin can do to a system itself: a false account, a backdoor, and wrecking it."""

from collections.abc import Iterator

from netrunner import content
from netrunner.engine.components import Dossier, System, Task
from netrunner.engine.programs import sabotage
from netrunner.engine.programs.launching import botch
from netrunner.engine.rule import Offer, Spark, Verb, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import evidence, footholds, wires
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note


def _account_offers(scene: Scene) -> Iterator[Offer]:
    if scene.dossier.access == "admin" and not {"account", "backdoor"} & {*scene.dossier.footholds}:
        action = Action("account", target=scene.system.name)
        yield Offer(action, "system", scene.here, scene.phase_ms, notes=(Note("outlives-keys"),))


def _account(turn: Turn, task: Task) -> None:
    footholds.gain(turn, task.actor, task.system, "account")


def _backdoor_offers(scene: Scene) -> Iterator[Offer]:
    if scene.dossier.access == "admin" and "backdoor" not in scene.dossier.footholds:
        attempt = scene.edged(scene.attempt(scene.decker.programming))
        yield Offer(
            Action("backdoor", target=scene.system.name),
            "system",
            scene.here,
            content.rules().backdoor_phases * scene.phase_ms,
            background=True,
            attempt=scene.retried(attempt, "backdoor", scene.here),
            notes=(Note("unseen-return"), *scene.evidence("evidence")),
            sparks=(Spark("touch", scene.here),),
            blocked=scene.unless_idle("backdoor") or scene.unless_in(footholds.console_of(scene.system)),
        )


def _start_installing(turn: Turn, task: Task) -> None:
    evidence.leave(turn.world, task.actor, task.system)
    wires.fire_all(turn, task.system, "touch")


def _backdoor(turn: Turn, task: Task) -> None:
    throw = roll(turn, task, "backdoor")
    if throw.success:
        footholds.gain(turn, task.actor, task.system, "backdoor")
    else:
        botch(turn, task, throw)


def _wreck_offers(scene: Scene) -> Iterator[Offer]:
    rules = content.rules()
    for known, blocked in sabotage.within_reach(scene):
        is_hardened = scene.world.get(known.system, System).hardened
        attempt = scene.attempt(scene.decker.hacking).plus(
            *(("hardened", rules.wreck_hardened_penalty) if is_hardened else ("wrecking", rules.wreck_penalty))
        )
        yield Offer(
            Action("wreck", target=scene.name_of(known.system)),
            "system",
            known.system,
            rules.wreck_phases * scene.phase_ms,
            background=True,
            attempt=scene.retried(scene.edged(attempt, known.system), "wreck", known.system),
            notes=(*_wreck_warnings(scene, known), *sabotage.warnings(scene, known)),
            blocked=scene.unless_idle("wreck") or blocked,
        )


def _wreck_warnings(scene: Scene, known: Dossier) -> Iterator[Note]:
    is_routed = known.system in scene.line
    if is_routed:
        yield Note("burns-you")
    if any(is_routed or goal.kind != "crash" for goal in sabotage.goals_resting_on(scene.world, known.system)):
        yield Note("ruins-job")


def _wreck(turn: Turn, task: Task) -> None:
    if sabotage.attempt(turn, task, "wreck"):
        sabotage.wreck(turn, task.actor, task.subject)


ACCOUNT = Verb(_account_offers, _account, admin_only=True)
BACKDOOR = Verb(_backdoor_offers, _backdoor, _start_installing, admin_only=True)
WRECK = Verb(_wreck_offers, _wreck, admin_only=True)
