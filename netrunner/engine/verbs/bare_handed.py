"""What takes Hacking and no program: a hole in the system, an exploit, and getting out of a Snare."""

from collections.abc import Iterator
from itertools import pairwise
from typing import cast

from netrunner import content
from netrunner.engine import attempts, queries, sides
from netrunner.engine.components import Haul, Snared, Task
from netrunner.engine.rule import Offer, Spark, Verb, moot, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import access, contacts, evidence, keepers, knowledge, line, loose
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import Access


def _next_rung(rung: Access) -> Access | None:
    return cast("Access | None", dict(pairwise(content.rules().access)).get(rung))


def _hack_offers(scene: Scene) -> Iterator[Offer]:
    rules, rung = content.rules(), scene.dossier.access
    wanted = _next_rung(rung)
    if wanted is None or scene.at_home or not scene.dossier.surveyed:
        return
    login = scene.dossier.sighting(access.login_of(scene.world, scene.here))
    attempt = (
        scene.against_system(scene.decker.hacking)
        .plus("rung", rules.access[rung] - rules.access[wanted])
        .plus(scene.system.tuning, -rules.tuning[scene.system.tuning])
    )
    attempt = scene.edged(attempt, studied=rules.hole_studied if login and login.studied else 0)
    yield Offer(
        Action("hack", target=scene.system.name),
        "system",
        scene.here,
        rules.hole_phases * scene.phase_ms,
        background=True,
        attempt=scene.retried(attempt, "hack", scene.here, rules.hole_retry),
        # The system's skill is that of its login, where it has one.
        odds_known=login.measured if login else scene.system.security == "public",
        notes=(
            Note("makes-you", wanted),
            Note("miss-by-trips", amount=rules.hole_alarm_margin),
            *scene.evidence("miss-evidence"),
        ),
        sparks=(Spark("sound", scene.here, on_miss=True, launches=True),),
        blocked=scene.unless_idle("hack"),
    )


def _hack(turn: Turn, task: Task) -> None:
    wanted = _next_rung(knowledge.dossier(turn.world, task.actor, task.system).access)
    if wanted is None:
        moot(turn, task)
        return
    throw = roll(turn, task, "hack")
    access.measure_login(turn.world, task.actor, task.system)
    if throw.success:
        access.grant(turn, task.actor, task.system, wanted)
        return
    evidence.leave(turn.world, task.actor, task.system)
    keepers.notice_miss(turn, task.actor, task.system)
    if throw.critical or -throw.margin >= content.rules().hole_alarm_margin:
        line.trip_alarms(turn, task.system)


def _exploit_offers(scene: Scene) -> Iterator[Offer]:
    for edge in scene.world.get(scene.actor, Haul).exploits[:1]:
        if not scene.at_home and edge > scene.dossier.exploit:
            action = Action("exploit", target=scene.system.name)
            yield Offer(action, "system", scene.here, scene.phase_ms, notes=(Note("until-audit", amount=edge),))


def _exploit(turn: Turn, task: Task) -> None:
    edge, *rest = turn.world.get(task.actor, Haul).exploits
    turn.world.update(task.actor, Haul, exploits=tuple(rest))
    knowledge.amend(turn.world, task.actor, task.system, exploit=edge)
    turn.tell(task.actor, "exploited", system=queries.name_of(turn.world, task.system), edge=edge)


def _struggle_offers(scene: Scene) -> Iterator[Offer]:
    if snared := scene.world.find(scene.actor, Snared):
        phases = (queries.now_ms(scene.world) - snared.since_ms) // scene.phase_ms
        attempt = attempts.against_ice(scene.world, scene.actor, scene.decker.hacking, snared.by).plus("time", phases)
        yield Offer(Action("struggle"), "self", snared.by, scene.phase_ms, attempt=attempt)


def _struggle(turn: Turn, task: Task) -> None:
    if not turn.world.has(task.actor, Snared):
        moot(turn, task)
    elif (throw := roll(turn, task, "struggle")).success:
        turn.world.remove(task.actor, Snared)
        contacts.announce(turn, task.actor, "breaks-free")
        if (runner := loose.runner_of(turn.world, task.subject)) is not None:
            turn.count_miss(runner, "snare", task.actor)
    elif throw.critical and sides.is_intruder(turn.world, task.actor):
        line.trip_alarms(turn, task.system)


HACK = Verb(_hack_offers, _hack)
EXPLOIT = Verb(_exploit_offers, _exploit)
STRUGGLE = Verb(_struggle_offers, _struggle)
