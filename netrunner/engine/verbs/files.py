"""Reading, downloading and copying files."""

from collections.abc import Iterator

from netrunner import content
from netrunner.ecs import ROOT
from netrunner.engine.components import File, FileNote, Haul, Job, Task
from netrunner.engine.rule import Offer, Verb
from netrunner.engine.scene import Scene
from netrunner.engine.systems import contracts, keys, knowledge, prize, sight, spoils, tasks
from netrunner.engine.turn import Turn
from netrunner.engine.verbs import logs, things
from netrunner.protocol.actions import Note
from netrunner.protocol.view import LOG, FileKind
from netrunner.values import evolve

_DOWNLOADABLE: tuple[FileKind, ...] = ("data", "program", "exploit")


def _read_offers(scene: Scene) -> Iterator[Offer]:
    for note in scene.dossier.files:
        if not note.read and note.state == "intact" and scene.world.get(note.file, File).kind == "paper":
            yield things.offer(scene, "read", note.file, scene.phase_ms)
    yield from logs.read_offers(scene)


def _start_reading(turn: Turn, task: Task) -> None:
    if task.action.target != LOG:
        things.touch(turn, task)


def _read(turn: Turn, task: Task) -> None:
    if task.action.target == LOG:
        logs.read(turn, task)
        return
    world, file = turn.world, turn.world.get(task.subject, File)
    knowledge.amend_note(world, task.actor, task.subject, read=True)
    turn.tell(task.actor, "read", file=file.label, text=file.text)
    for key in file.clues:
        keys.learn_of(world, task.actor, key)
    for key in file.keys:
        keys.take(turn, task.actor, key)
    found = knowledge.chart_way(world, task.actor, task.system, *file.addresses)
    knowledge.tell_of(turn, task.actor, found)
    sight.look_around(turn, task.actor)


def _taking_offers(scene: Scene, verb: str) -> Iterator[tuple[FileNote, Offer]]:
    job = scene.world.get(ROOT, Job)
    for note in scene.dossier.files:
        file = scene.world.get(note.file, File)
        is_wanted = not job.secured if file.prize else verb == "download"
        if is_wanted and file.kind in _DOWNLOADABLE and note.state == "intact":
            offer = things.offer(scene, verb, note.file, file.download_ms)
            if contracts.is_bait(scene.world, note.file) and scene.actor == job.player:
                offer = evolve(offer, blocked=Note("bait"))
            sealed = [Note("one-time-pad" if file.pad else "encrypted", amount=file.cipher)] * bool(file.cipher)
            yield note, evolve(offer, background=True, notes=(*sealed, *scene.evidence("evidence")))


def _download_offers(scene: Scene) -> Iterator[Offer]:
    kept = scene.world.get(scene.actor, Haul).downloaded_ms
    for note, offer in _taking_offers(scene, "download"):
        yield evolve(offer, time_ms=max(1, offer.time_ms - kept.get(tasks.progress_key(scene.world, note.file), 0)))


def _copy_offers(scene: Scene) -> Iterator[Offer]:
    for note, offer in _taking_offers(scene, "copy"):
        if not note.copied:
            notes = (Note("backs-up"), *scene.evidence("evidence"))
            yield evolve(offer, time_ms=offer.time_ms // content.rules().copy_ratio, notes=notes)


def _start_download(turn: Turn, task: Task) -> None:
    turn.tell(task.actor, "downloading", file=turn.world.get(task.subject, File).label)
    things.tamper(turn, task)


def _download(turn: Turn, task: Task) -> None:
    spoils.receive(turn, task.actor, task.subject)


def _copy(turn: Turn, task: Task) -> None:
    prize.set_copied(turn, task.subject, copied=True)
    turn.tell(task.actor, "copied", file=turn.world.get(task.subject, File).label)


READ = Verb(_read_offers, _read, _start_reading)
DOWNLOAD = Verb(_download_offers, _download, _start_download)
COPY = Verb(_copy_offers, _copy, things.tamper)
