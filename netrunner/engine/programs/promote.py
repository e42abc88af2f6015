from collections.abc import Iterator

from netrunner import content
from netrunner.engine.components import Copy, Task
from netrunner.engine.programs.launching import botch, launch
from netrunner.engine.rule import Effect, Offer, Spark, moot, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import access, knowledge
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Note


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    rules, rung = content.rules(), scene.dossier.access
    if scene.at_home or rung == "admin" or not scene.dossier.surveyed:
        return
    attempt = (
        scene.attempt(copy.skill)
        .plus("complexity", -scene.system.complexity)
        .plus("guest", rules.access["guest"] if rung == "guest" else 0)
        .plus("secure", rules.secure_promote if scene.system.security == "secure" else 0)
    )
    login = scene.dossier.sighting(access.login_of(scene.world, scene.here))
    yield launch(
        scene,
        copy,
        "system",
        scene.here,
        scene.system.name,
        scene.retried(scene.edged(attempt), copy.program, scene.here),
        notes=scene.evidence("miss-evidence"),
        sparks=(Spark("miss", scene.here, login.name, on_miss=True),) if login else (),
        blocked=Note("needs-access", "guest") if rung == "denied" else None,
    )


def land(turn: Turn, task: Task) -> None:
    rung = knowledge.dossier(turn.world, task.actor, task.system).access
    if rung == "admin":
        moot(turn, task)
        return
    throw = roll(turn, task, "promote")
    if throw.success:
        access.grant(turn, task.actor, task.system, "user" if rung == "guest" else "admin")
        return
    botch(turn, task, throw)
    if (login := access.login_of(turn.world, task.system)) is not None:
        access.wrong_try(turn, task.actor, login)


EFFECT = Effect(offers, land)
