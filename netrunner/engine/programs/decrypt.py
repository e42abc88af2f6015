from collections.abc import Iterator

from netrunner import content
from netrunner.engine.components import Copy, Deck, Haul, Task
from netrunner.engine.programs.launching import launch
from netrunner.engine.rule import Effect, Offer, moot
from netrunner.engine.scene import Scene
from netrunner.engine.systems import cargo
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Note
from netrunner.protocol.ciphers import decrypt_ms
from netrunner.values import evolve


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    deck, base_ms = scene.world.get(scene.actor, Deck), content.rules().decrypt_ms
    for entity, file in cargo.sealed(scene.world, scene.actor):
        own_ms = decrypt_ms(base_ms, file.cipher, deck.complexity, deck.cores)
        lent_ms = decrypt_ms(base_ms, file.cipher, scene.system.complexity, scene.system.cores)
        borrows = scene.can_route and scene.dossier.surveyed and lent_ms < own_ms
        notes = (Note("borrows", scene.system.name) if borrows else Note("own-deck"),)
        offer = launch(scene, copy, "cargo", entity, file.name, notes=notes, blocked=Note("pad") if file.pad else None)
        yield evolve(offer, time_ms=max(scene.phase_ms, lent_ms if borrows else own_ms))


def land(turn: Turn, task: Task) -> None:
    if task.subject in turn.world.get(task.actor, Haul).cargo:
        cargo.unseal(turn, task.actor, task.subject)
    else:
        moot(turn, task)


EFFECT = Effect(offers, land)
