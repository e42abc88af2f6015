"""Reading, downloading and copying files."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.ecs import ROOT
from netrunner.engine.components import Contents, File, FileNote, Gate, Haul, Job, Loadout, Task
from netrunner.engine.rule import Offer, Spark, Verb
from netrunner.engine.scene import Scene
from netrunner.engine.systems import access, evidence, keys, knowledge, prize, sight, tasks, wires
from netrunner.engine.turn import Turn
from netrunner.engine.verbs import logs, slots
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import LOG, VAULT


def _offer(scene: Scene, verb: str, note: FileNote, time_ms: int) -> Offer:
    file = scene.world.get(note.file, File)
    lock = access.known_bar(scene.world, scene.dossier, Gate(file=note.file))
    blocked = (
        scene.unless_idle(verb)
        or (None if scene.can_route else Note("needs-access", "user"))
        or scene.unless_in(file.area)
        or (Note("barred", lock.name) if lock else None)
    )
    sparks = (Spark("touch", scene.here),) if file.area == VAULT else ()
    return Offer(Action(verb, target=file.name), "file", note.file, time_ms, sparks=sparks, blocked=blocked)


def _touch(turn: Turn, task: Task) -> None:
    if task.action.target != LOG and turn.world.get(task.subject, File).area == VAULT:
        wires.fire_all(turn, task.system, "touch")


def _read_offers(scene: Scene) -> Iterator[Offer]:
    for note in scene.dossier.files:
        if not note.read and not scene.world.get(note.file, File).download_ms:
            yield _offer(scene, "read", note, scene.phase_ms)
    yield from logs.read_offers(scene)


def _read(turn: Turn, task: Task) -> None:
    if task.action.target == LOG:
        logs.read(turn, task)
        return
    world, file = turn.world, turn.world.get(task.subject, File)
    notes = knowledge.dossier(world, task.actor, task.system).files
    files = tuple(evolve(note, read=True) if note.file == task.subject else note for note in notes)
    knowledge.amend(world, task.actor, task.system, files=files)
    turn.tell(task.actor, "read", file=file.label, text=file.text)
    for key in file.clues:
        keys.learn_of(world, task.actor, key)
    for key in file.keys:
        keys.take(turn, task.actor, key)
    sight.look_around(turn, task.actor)


def _taking_offers(scene: Scene, verb: str) -> Iterator[tuple[FileNote, Offer]]:
    job = scene.world.get(ROOT, Job)
    for note in scene.dossier.files:
        file = scene.world.get(note.file, File)
        is_loot = file.download_ms > 0 and not file.prize
        if (note.file == job.prize and not job.done) or (is_loot and verb == "download"):
            offer = _offer(scene, verb, note, file.download_ms)
            yield note, evolve(offer, background=True, notes=scene.evidence("evidence"))


def _download_offers(scene: Scene) -> Iterator[Offer]:
    kept = scene.world.get(scene.actor, Haul).downloaded_ms
    for note, offer in _taking_offers(scene, "download"):
        yield evolve(offer, time_ms=max(1, offer.time_ms - kept.get(tasks.progress_key(scene.world, note.file), 0)))


def _copy_offers(scene: Scene) -> Iterator[Offer]:
    for note, offer in _taking_offers(scene, "copy"):
        if not note.copied:
            yield evolve(
                offer, time_ms=offer.time_ms // content.rules().copy_ratio, notes=(Note("backs-up"), *offer.notes)
            )


def _start_taking(turn: Turn, task: Task) -> None:
    evidence.leave(turn.world, task.actor, task.system)
    _touch(turn, task)


def _start_download(turn: Turn, task: Task) -> None:
    turn.tell(task.actor, "downloading", file=turn.world.get(task.subject, File).label)
    _start_taking(turn, task)


def _download(turn: Turn, task: Task) -> None:
    if not turn.world.get(task.subject, File).prize:
        _take_loot(turn, task)
        return
    turn.world.update(ROOT, Job, done=True)
    prize.call_off_orders(turn, task.system)
    turn.tell(task.actor, "downloaded", file=turn.world.get(task.subject, File).label)


def _take_loot(turn: Turn, task: Task) -> None:
    world, file = turn.world, turn.world.get(task.subject, File)
    left = tuple(each for each in world.get(task.system, Contents).files if each != task.subject)
    haul = world.get(task.actor, Haul)
    world.update(task.system, Contents, files=left)
    progress = {name: ms for name, ms in haul.downloaded_ms.items() if name != tasks.progress_key(world, task.subject)}
    world.put(task.actor, Haul(progress, haul.loot + file.value))
    if file.program:
        others = (
            copy for copy in slots.carried(world.get(task.actor, Loadout)) if copy.program != file.program.program
        )
        world.update(task.actor, Loadout, spares=(file.program, *others))
        turn.tell(task.actor, "program-found", program=file.program.program)
    else:
        turn.tell(task.actor, "looted", file=file.label, value=file.value)
    sight.look_around(turn, task.actor)


def _copy(turn: Turn, task: Task) -> None:
    prize.set_copied(turn, task.subject, copied=True)
    turn.tell(task.actor, "copied", file=turn.world.get(task.subject, File).label)


READ = Verb(_read_offers, _read, _touch)
DOWNLOAD = Verb(_download_offers, _download, _start_download)
COPY = Verb(_copy_offers, _copy, _start_taking)
