"""What a decker can do to a file: read, download, copy, alter, delete, wipe and recover it, or sift for more."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import ROOT, Entity
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import LOG, FileKind
from netrunner.rules import queries
from netrunner.rules.deck import slots
from netrunner.rules.deck.launching import botch
from netrunner.rules.detection import evidence
from netrunner.rules.detection.components import Located
from netrunner.rules.files import draws, handling, papers, storage
from netrunner.rules.files.components import File, Haul
from netrunner.rules.jobs import prize
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.knowledge.components import FileNote
from netrunner.rules.mods import sockets
from netrunner.rules.net import access
from netrunner.rules.opponents import rivals, sides
from netrunner.rules.opponents.components import Contract
from netrunner.rules.turns import tasks
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb, fizzle, roll
from netrunner.rules.turns.turn import Turn

_DOWNLOADABLE: tuple[FileKind, ...] = ("data", "program", "exploit", "mod")


def _read_offers(context: ActionContext) -> Iterator[Offer]:
    for note in context.dossier.files:
        is_unread = note.skimmed or not note.read
        if is_unread and note.state == "intact" and context.world.get(note.file, File).kind == "paper":
            yield handling.offer(context, "read", note.file, context.phase_ms)
    yield from evidence.read_offers(context)


def _start_reading(turn: Turn, task: Task) -> None:
    if task.action.target != LOG:
        handling.touch(turn, task)


def _read(turn: Turn, task: Task) -> None:
    if task.action.target == LOG:
        evidence.report(turn, task)
        return
    world, file = turn.world, turn.world.get(task.subject, File)
    dossiers.amend_note(world, task.actor, task.subject, read=True, skimmed=False)
    turn.tell(task.actor, "read", file=file.label, text=file.text)
    papers.learn_from(turn, task.actor, file)
    sight.look_around(turn, task.actor)


def _taking_offers(context: ActionContext, verb: str) -> Iterator[tuple[FileNote, Offer]]:
    job = context.world.get(ROOT, Job)
    for note in context.dossier.files:
        file = context.world.get(note.file, File)
        is_wanted = not job.secured if file.prize else verb == "download"
        if is_wanted and file.kind in _DOWNLOADABLE and note.state == "intact":
            offer = handling.offer(context, verb, note.file, file.download_ms)
            if rivals.is_bait(context.world, note.file) and context.actor == job.player:
                offer = evolve(offer, blocked=Note("bait"))
            if file.mod and not offer.blocked:
                offer = evolve(offer, blocked=sockets.unless_fits(context.world, context.actor, file.mod))
            sealed = [Note("one-time-pad" if file.pad else "encrypted", amount=file.cipher)] if file.cipher else []
            yield note, evolve(offer, background=True, notes=(*sealed, *context.evidence("evidence")))


def _download_offers(context: ActionContext) -> Iterator[Offer]:
    kept = context.world.get(context.actor, Haul).downloaded_ms
    for note, offer in _taking_offers(context, "download"):
        yield evolve(offer, time_ms=max(1, offer.time_ms - kept.get(tasks.progress_key(context.world, note.file), 0)))


def _copy_offers(context: ActionContext) -> Iterator[Offer]:
    for note, offer in _taking_offers(context, "copy"):
        if not note.copied:
            notes = (Note("backs-up"), *context.evidence("evidence"))
            yield evolve(offer, time_ms=offer.time_ms // content.rules().copy_ratio, notes=notes)


def _start_download(turn: Turn, task: Task) -> None:
    turn.tell(task.actor, "downloading", file=turn.world.get(task.subject, File).label)
    handling.tamper(turn, task)
    turn.cue(task.actor, "downloads", task.subject)


def _download(turn: Turn, task: Task) -> None:
    acquire_file(turn, task.actor, task.subject)


def _copy(turn: Turn, task: Task) -> None:
    prize.set_copied(turn, task.subject, copied=True)
    turn.tell(task.actor, "copied", file=turn.world.get(task.subject, File).label)


READ = Verb(_read_offers, _read, _start_reading)
DOWNLOAD = Verb(_download_offers, _download, _start_download)
COPY = Verb(_copy_offers, _copy, handling.tamper)


def acquire_file(turn: Turn, decker: Entity, entity: Entity) -> None:
    world, file, haul = turn.world, turn.world.get(entity, File), turn.world.get(decker, Haul)
    for other in sides.intruders(world):
        tasks.abort(turn, other, lambda task: task.subject == entity and task.actor != decker)
    if file.mod:
        _take_mod(turn, decker, entity, file.mod)
        return
    if world.has(decker, Contract):
        rivals.take(turn, decker, entity)
        return
    if file.prize:
        prize.secure(turn, entity)
    else:
        storage.take_out(world, entity)
    if file.cipher:
        world.update(decker, Haul, cargo=(*haul.cargo, entity))
        turn.tell(decker, "sealed", file=file.label)
    elif file.program:
        slots.add_find(turn, decker, file.program)
    elif file.exploit:
        world.update(decker, Haul, exploits=tuple(sorted((*haul.exploits, file.exploit), reverse=True)))
        turn.tell(decker, "exploit-found", edge=file.exploit)
    else:
        storage.cash_in(turn, decker, file)


def _take_mod(turn: Turn, decker: Entity, file: Entity, mod: str) -> None:
    """Of the mods that a draw offers, taking one loses the rest."""
    if sockets.unless_fits(turn.world, decker, mod):
        turn.tell(decker, "moot", action=Action("download", target=turn.world.get(file, File).name).text)
        return
    sockets.install(turn, decker, mod)
    if draws.is_drawn(turn.world, file):
        draws.remove_files(turn, turn.world.get(file, File).system)
    else:
        storage.take_out(turn.world, file)


def _copies_ms(download_ms: int, copies: int) -> int:
    return download_ms * copies // content.rules().copy_ratio


def _sift_offers(context: ActionContext) -> Iterator[Offer]:
    if context.at_home or context.dossier.sifted or not context.dossier.visited:
        return
    # Timed by the tier's usual file, since the real ones would give themselves away.
    time_ms = _copies_ms(content.tiers()[context.world.get(ROOT, Job).tier].download_ms, content.rules().search_ratio)
    blocked = context.unless_idle("sift") or (None if context.can_route else Note("needs-access", "user"))
    yield context.offer("sift", context.here, time_ms, background=True, notes=(Note("finds-files"),), blocked=blocked)


def _sift(turn: Turn, task: Task) -> None:
    before = len(dossiers.dossier(turn.world, task.actor, task.system).files)
    dossiers.amend(turn.world, task.actor, task.system, sifted=True)
    sight.look_around(turn, task.actor)
    count = len(dossiers.dossier(turn.world, task.actor, task.system).files) - before
    turn.tell(task.actor, "sifted", system=queries.name_of(turn.world, task.system), count=count)


def _edit_offers(verb: str, context: ActionContext) -> Iterator[Offer]:
    rules = content.rules()
    copies = {"alter": rules.alter_ratio, "delete": 1, "wipe": rules.wipe_ratio}[verb]
    states = ("intact", "deleted") if verb == "wipe" else ("intact",)
    warnings = (Note("recoverable"),) if verb == "delete" else ()
    for note in context.dossier.files:
        file = context.world.get(note.file, File)
        if verb in file.edits and note.state in states:
            offer = handling.offer(context, verb, note.file, _copies_ms(file.download_ms, copies))
            yield evolve(offer, background=True, notes=(*warnings, *context.evidence("evidence")))


def _alter(turn: Turn, task: Task) -> None:
    file = turn.world.get(task.subject, File)
    storage.set_state(turn.world, task.subject, "altered")
    prize.secure(turn, task.subject)
    turn.tell(task.actor, "altered", file=file.label)
    _pay_for_edit(turn, task, file)


def _delete(turn: Turn, task: Task) -> None:
    file = turn.world.get(task.subject, File)
    storage.set_state(turn.world, task.subject, "deleted", by=task.actor)
    turn.tell(task.actor, "deleted", file=file.label)
    _pay_for_edit(turn, task, file)


def _wipe(turn: Turn, task: Task) -> None:
    file = turn.world.get(task.subject, File)
    prize.wipe(turn, task.actor, task.subject)
    _pay_for_edit(turn, task, file)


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
ALTER = Verb(partial(_edit_offers, "alter"), _alter, handling.tamper)
DELETE = Verb(partial(_edit_offers, "delete"), _delete, handling.tamper)
WIPE = Verb(partial(_edit_offers, "wipe"), _wipe, handling.tamper)
RECOVER = Verb(_recover_offers, _recover, handling.touch)
