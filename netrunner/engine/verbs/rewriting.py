"""Getting root on an AI, and rewriting it."""

from collections.abc import Iterator

from netrunner import content
from netrunner.engine import jobs, sides
from netrunner.engine.components import Contact, Keeper, Place, Task
from netrunner.engine.programs.launching import botch
from netrunner.engine.rule import Offer, Verb, moot, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import contacts, exits
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note


def _ais_here(scene: Scene) -> Iterator[Contact]:
    """In any area."""
    return (each for each in scene.in_sight if each.system == scene.here and sides.kind_of(scene.world, each.who).will)


def _is_still_here(turn: Turn, task: Task) -> bool:
    place = turn.world.find(task.subject, Place)
    if place is None or place.system != task.system:
        moot(turn, task)
        return False
    return True


def _root_offers(scene: Scene) -> Iterator[Offer]:
    rules = content.rules()
    for ai in _ais_here(scene):
        if not ai.rooted:
            attempt = scene.attempt(scene.decker.hacking, ai.skill).plus(
                "rung", rules.access["admin"] - content.fights().root
            )
            yield Offer(
                Action("root", target=scene.name_of_decker(ai)),
                "decker",
                ai.who,
                rules.hole_phases * scene.phase_ms,
                background=True,
                attempt=scene.retried(scene.edged(attempt), "root", ai.who, content.fights().retry),
                notes=(Note("lets-you-rewrite"), *scene.evidence("miss-evidence")),
                blocked=scene.unless_idle("root") if scene.dossier.access == "admin" else Note("needs-access", "admin"),
            )


def _root(turn: Turn, task: Task) -> None:
    if not _is_still_here(turn, task):
        return
    throw = roll(turn, task, "root")
    if throw.success:
        contacts.amend(turn.world, task.actor, task.subject, rooted=True)
    else:
        botch(turn, task, throw)


def _rewrite_offers(scene: Scene) -> Iterator[Offer]:
    world, rules = scene.world, content.fights()
    for ai in _ais_here(scene):
        if ai.rooted:
            attempt = scene.edged(scene.attempt(scene.decker.programming, sides.kind_of(world, ai.who).will))
            core = world.get(ai.who, Keeper).system
            yield Offer(
                Action("rewrite", target=scene.name_of_decker(ai)),
                "decker",
                ai.who,
                rules.rewrite_phases * scene.phase_ms,
                background=True,
                attempt=scene.retried(attempt, "rewrite", ai.who, rules.retry),
                notes=(Note("must-stay"), *scene.evidence("miss-evidence")),
                blocked=scene.unless_idle("rewrite")
                if core == scene.here
                else Note("not-at-core", scene.name_of(core)),
            )


def _rewrite(turn: Turn, task: Task) -> None:
    if not _is_still_here(turn, task):
        return
    throw = roll(turn, task, "rewrite")
    if throw.success:
        exits.withdraw(turn, task.subject, "rewritten")
        jobs.notice(turn, "rewritten", task.subject)
    else:
        botch(turn, task, throw)


ROOT_AI = Verb(_root_offers, _root)
REWRITE = Verb(_rewrite_offers, _rewrite)
