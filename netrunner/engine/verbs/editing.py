"""Searching a system's files; altering, deleting, wiping and recovering them."""

from collections.abc import Iterator

from netrunner import content
from netrunner.ecs import ROOT
from netrunner.engine import jobs, queries
from netrunner.engine.components import File, Job, Located, Task
from netrunner.engine.programs.launching import botch
from netrunner.engine.rule import Offer, Verb, moot, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import access, knowledge, prize, records, sight
from netrunner.engine.turn import Turn
from netrunner.engine.verbs import things
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import FileState
from netrunner.values import evolve


def _copies_ms(download_ms: int, copies: int) -> int:
    return download_ms * copies // content.rules().copy_ratio


def _sift_offers(scene: Scene) -> Iterator[Offer]:
    if scene.at_home or scene.dossier.sifted or not scene.dossier.visited:
        return
    # Timed by the tier's usual file, since the real ones would give themselves away.
    time_ms = _copies_ms(content.tiers()[scene.world.get(ROOT, Job).tier].download_ms, content.rules().search_ratio)
    blocked = scene.unless_idle("sift") or (None if scene.can_route else Note("needs-access", "user"))
    action = Action("sift", target=scene.system.name)
    yield Offer(action, "system", scene.here, time_ms, background=True, notes=(Note("finds-files"),), blocked=blocked)


def _sift(turn: Turn, task: Task) -> None:
    before = len(knowledge.dossier(turn.world, task.actor, task.system).files)
    knowledge.amend(turn.world, task.actor, task.system, sifted=True)
    sight.look_around(turn, task.actor)
    count = len(knowledge.dossier(turn.world, task.actor, task.system).files) - before
    turn.tell(task.actor, "sifted", system=queries.name_of(turn.world, task.system), count=count)


def _edits(scene: Scene, verb: str, copies: int, states: tuple[FileState, ...]) -> Iterator[Offer]:
    for note in scene.dossier.files:
        file = scene.world.get(note.file, File)
        if verb in file.edits and note.state in states:
            offer = things.offer(scene, verb, note.file, _copies_ms(file.download_ms, copies))
            yield evolve(offer, background=True, notes=scene.evidence("evidence"))


def _alter_offers(scene: Scene) -> Iterator[Offer]:
    return _edits(scene, "alter", content.rules().alter_ratio, ("intact",))


def _alter(turn: Turn, task: Task) -> None:
    file = turn.world.get(task.subject, File)
    records.set_state(turn.world, task.subject, "altered")
    prize.secure(turn, task.subject)
    turn.tell(task.actor, "altered", file=file.label)
    _reap(turn, task, file)


def _delete_offers(scene: Scene) -> Iterator[Offer]:
    for offer in _edits(scene, "delete", 1, ("intact",)):
        yield evolve(offer, notes=(Note("recoverable"), *offer.notes))


def _delete(turn: Turn, task: Task) -> None:
    file = turn.world.get(task.subject, File)
    records.set_state(turn.world, task.subject, "deleted", by=task.actor)
    turn.tell(task.actor, "deleted", file=file.label)
    _reap(turn, task, file)


def _wipe_offers(scene: Scene) -> Iterator[Offer]:
    return _edits(scene, "wipe", content.rules().wipe_ratio, ("intact", "deleted"))


def _wipe(turn: Turn, task: Task) -> None:
    file = turn.world.get(task.subject, File)
    records.set_state(turn.world, task.subject, "wiped")
    records.take_out(turn.world, task.subject)
    prize.secure(turn, task.subject)
    turn.tell(task.actor, "wiped", file=file.label)
    _reap(turn, task, file)
    jobs.notice(turn, "wiped", task.subject)


def _reap(turn: Turn, task: Task, before: File) -> None:
    """A record pays once, however often it is brought back. A raid that has set out needs no case file."""
    if before.state == "intact" and before.raid_ms and not turn.world.has(task.actor, Located):
        turn.tell(task.actor, "case-lost", in_ms=before.raid_ms)
    if before.value:
        turn.world.update(task.subject, File, value=0)
        records.pocket(turn, task.actor, before)


def _recover_offers(scene: Scene) -> Iterator[Offer]:
    for note in scene.dossier.files:
        if note.state == "deleted":
            login = scene.dossier.sighting(access.login_of(scene.world, scene.here))
            attempt = scene.edged(scene.against_system(scene.decker.hacking))
            yield evolve(
                things.offer(scene, "recover", note.file, scene.phase_ms),
                attempt=scene.retried(attempt, "recover", note.file, content.rules().crack_retry),
                odds_known=login is None or login.measured,
                notes=scene.evidence("miss-evidence"),
            )


def _recover(turn: Turn, task: Task) -> None:
    if turn.world.get(task.subject, File).state != "deleted":
        moot(turn, task)
        return
    throw = roll(turn, task, "recover")
    access.measure_login(turn.world, task.actor, task.system)
    if throw.success:
        records.set_state(turn.world, task.subject, "intact")
    else:
        botch(turn, task, throw)


SIFT = Verb(_sift_offers, _sift)
ALTER = Verb(_alter_offers, _alter, things.tamper)
DELETE = Verb(_delete_offers, _delete, things.tamper)
WIPE = Verb(_wipe_offers, _wipe, things.tamper)
RECOVER = Verb(_recover_offers, _recover, things.touch)
