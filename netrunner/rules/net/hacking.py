"""The `hack` and `exploit` verbs, which attack a system without a program."""

from collections.abc import Iterator
from itertools import pairwise
from typing import cast

from netrunner import content
from netrunner.protocol.actions import Action, Note
from netrunner.protocol.view import Access
from netrunner.rules import queries
from netrunner.rules.detection import evidence
from netrunner.rules.files.components import Haul
from netrunner.rules.ice import wires
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net import access
from netrunner.rules.opponents import keepers
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.context import ActionContext
from netrunner.rules.turns.offers import Offer, Verb, WireTrigger, fizzle, roll
from netrunner.rules.turns.turn import Turn


def _next_rung(rung: Access) -> Access | None:
    return cast("Access | None", dict(pairwise(content.rules().access)).get(rung))


def _hack_offers(context: ActionContext) -> Iterator[Offer]:
    rules, rung = content.rules(), context.dossier.access
    wanted = _next_rung(rung)
    if wanted is None or context.at_home or not context.dossier.surveyed:
        return
    login = context.dossier.sighting(access.login_of(context.world, context.here))
    attempt = (
        context.against_system(context.decker.hacking)
        .plus("rung", rules.access[rung] - rules.access[wanted])
        .plus(context.system.tuning, -rules.tuning[context.system.tuning])
    )
    attempt = context.edged(attempt, studied=rules.hole_studied if login and login.studied else 0)
    yield Offer(
        Action("hack", target=context.system.name),
        "system",
        context.here,
        rules.hole_phases * context.phase_ms,
        background=True,
        attempt=context.retried(attempt, "hack", context.here, rules.hole_retry),
        # The system's skill is that of its login, where it has one.
        odds_known=login.measured if login else context.system.security == "public",
        notes=(
            Note("makes-you", wanted),
            Note("miss-by-trips", amount=rules.hole_alarm_margin),
            *context.evidence("miss-evidence"),
        ),
        triggers=(WireTrigger("sound", context.here, on_miss=True, launches=True),),
        blocked=context.unless_idle("hack"),
    )


def _hack(turn: Turn, task: Task) -> None:
    wanted = _next_rung(dossiers.dossier(turn.world, task.actor, task.system).access)
    if wanted is None:
        fizzle(turn, task)
        return
    throw = roll(turn, task, "hack")
    access.measure_login(turn.world, task.actor, task.system)
    if throw.success:
        access.grant(turn, task.actor, task.system, wanted)
        return
    evidence.leave(turn.world, task.actor, task.system)
    keepers.notice_miss(turn, task.actor, task.system)
    if throw.critical or -throw.margin >= content.rules().hole_alarm_margin:
        wires.trip_alarms(turn, task.system)


def _exploit_offers(context: ActionContext) -> Iterator[Offer]:
    for edge in context.world.get(context.actor, Haul).exploits[:1]:
        if not context.at_home and edge > context.dossier.exploit:
            action = Action("exploit", target=context.system.name)
            yield Offer(action, "system", context.here, context.phase_ms, notes=(Note("until-audit", amount=edge),))


def _exploit(turn: Turn, task: Task) -> None:
    edge, *rest = turn.world.get(task.actor, Haul).exploits
    turn.world.update(task.actor, Haul, exploits=tuple(rest))
    dossiers.amend(turn.world, task.actor, task.system, exploit=edge)
    turn.tell(task.actor, "exploited", system=queries.name_of(turn.world, task.system), edge=edge)


HACK = Verb(_hack_offers, _hack)
EXPLOIT = Verb(_exploit_offers, _exploit)
