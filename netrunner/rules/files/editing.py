"""Searching a system's files; altering, deleting, wiping and recovering them."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import ROOT
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import FileState
from netrunner.rules import queries
from netrunner.rules.deck.launching import botch
from netrunner.rules.detection.components import Located
from netrunner.rules.files import handling, storage
from netrunner.rules.files.components import File
from netrunner.rules.jobs import prize
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.net import access
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb, fizzle, roll
from netrunner.rules.turns.turn import Turn


def _copies_ms(download_ms: int, copies: int) -> int:
    return download_ms * copies // content.rules().copy_ratio


def _sift_offers(context: ActionContext) -> Iterator[Offer]:
    if context.at_home or context.dossier.sifted or not context.dossier.visited:
        return
    # Timed by the tier's usual file, since the real ones would give themselves away.
    time_ms = _copies_ms(content.tiers()[context.world.get(ROOT, Job).tier].download_ms, content.rules().search_ratio)
    blocked = context.unless_idle("sift") or (None if context.can_route else Note("needs-access", "user"))
    action = Action("sift", target=context.system.name)
    yield Offer(action, "system", context.here, time_ms, background=True, notes=(Note("finds-files"),), blocked=blocked)


def _sift(turn: Turn, task: Task) -> None:
    before = len(dossiers.dossier(turn.world, task.actor, task.system).files)
    dossiers.amend(turn.world, task.actor, task.system, sifted=True)
    sight.look_around(turn, task.actor)
    count = len(dossiers.dossier(turn.world, task.actor, task.system).files) - before
    turn.tell(task.actor, "sifted", system=queries.name_of(turn.world, task.system), count=count)


def _edits(context: ActionContext, verb: str, copies: int, states: tuple[FileState, ...]) -> Iterator[Offer]:
    for note in context.dossier.files:
        file = context.world.get(note.file, File)
        if verb in file.edits and note.state in states:
            offer = handling.offer(context, verb, note.file, _copies_ms(file.download_ms, copies))
            yield evolve(offer, background=True, notes=context.evidence("evidence"))


def _alter_offers(context: ActionContext) -> Iterator[Offer]:
    return _edits(context, "alter", content.rules().alter_ratio, ("intact",))


def _alter(turn: Turn, task: Task) -> None:
    file = turn.world.get(task.subject, File)
    storage.set_state(turn.world, task.subject, "altered")
    prize.secure(turn, task.subject)
    turn.tell(task.actor, "altered", file=file.label)
    _pay_for_edit(turn, task, file)


def _delete_offers(context: ActionContext) -> Iterator[Offer]:
    for offer in _edits(context, "delete", 1, ("intact",)):
        yield evolve(offer, notes=(Note("recoverable"), *offer.notes))


def _delete(turn: Turn, task: Task) -> None:
    file = turn.world.get(task.subject, File)
    storage.set_state(turn.world, task.subject, "deleted", by=task.actor)
    turn.tell(task.actor, "deleted", file=file.label)
    _pay_for_edit(turn, task, file)


def _wipe_offers(context: ActionContext) -> Iterator[Offer]:
    return _edits(context, "wipe", content.rules().wipe_ratio, ("intact", "deleted"))


def _wipe(turn: Turn, task: Task) -> None:
    file = turn.world.get(task.subject, File)
    storage.set_state(turn.world, task.subject, "wiped")
    storage.take_out(turn.world, task.subject)
    prize.secure(turn, task.subject)
    turn.tell(task.actor, "wiped", file=file.label)
    _pay_for_edit(turn, task, file)
    turn.publish("wiped", task.subject)


def _pay_for_edit(turn: Turn, task: Task, before: File) -> None:
    """Pays for a record the first time that it is edited, and reports any delay to the raid."""
    if before.state == "intact" and before.raid_ms and not turn.world.has(task.actor, Located):
        turn.tell(task.actor, "case-lost", in_ms=before.raid_ms)
    if before.value:
        turn.world.update(task.subject, File, value=0)
        storage.cash_in(turn, task.actor, before)


def _recover_offers(context: ActionContext) -> Iterator[Offer]:
    for note in context.dossier.files:
        if note.state == "deleted":
            login = context.dossier.sighting(access.login_of(context.world, context.here))
            attempt = context.edged(context.against_system(context.decker.hacking))
            yield evolve(
                handling.offer(context, "recover", note.file, context.phase_ms),
                attempt=context.retried(attempt, "recover", note.file, content.rules().crack_retry),
                odds_known=login is None or login.measured,
                notes=context.evidence("miss-evidence"),
            )


def _recover(turn: Turn, task: Task) -> None:
    if turn.world.get(task.subject, File).state != "deleted":
        fizzle(turn, task)
        return
    throw = roll(turn, task, "recover")
    access.measure_login(turn.world, task.actor, task.system)
    if throw.success:
        storage.set_state(turn.world, task.subject, "intact")
    else:
        botch(turn, task, throw)


SIFT = Verb(_sift_offers, _sift)
ALTER = Verb(_alter_offers, _alter, handling.tamper)
DELETE = Verb(_delete_offers, _delete, handling.tamper)
WIPE = Verb(_wipe_offers, _wipe, handling.tamper)
RECOVER = Verb(_recover_offers, _recover, handling.touch)
