"""What an admin can do to a system itself: a false account, a backdoor, and wrecking it."""

from collections.abc import Iterator

from netrunner import content
from netrunner.protocol.actions import Note
from netrunner.rules.deck.launching import succeeds
from netrunner.rules.detection import evidence
from netrunner.rules.ice import wires
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.net import footholds, outages
from netrunner.rules.net.components import System
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb, WireTrigger
from netrunner.rules.turns.turn import Turn


def _account_offers(context: ActionContext) -> Iterator[Offer]:
    if context.dossier.access == "admin" and not {"account", "backdoor"} & {*context.dossier.footholds}:
        yield context.offer("account", context.here, notes=(Note("outlives-keys"),))


def _account(turn: Turn, task: Task) -> None:
    footholds.gain(turn, task.actor, task.system, "account")


def _backdoor_offers(context: ActionContext) -> Iterator[Offer]:
    if context.dossier.access == "admin" and "backdoor" not in context.dossier.footholds:
        attempt = context.edged(context.attempt(context.decker.programming))
        yield context.offer(
            "backdoor",
            context.here,
            content.rules().backdoor_phases * context.phase_ms,
            background=True,
            attempt=context.retried(attempt, "backdoor", context.here),
            notes=(Note("unseen-return"), *context.evidence("evidence")),
            triggers=(WireTrigger("touch", context.here, at_start=True),),
            blocked=context.unless_idle("backdoor") or context.unless_in(footholds.console_of(context.system)),
        )


def _start_installing(turn: Turn, task: Task) -> None:
    evidence.leave(turn, task.actor, task.system)
    wires.fire_all(turn, task.system, "touch")


def _backdoor(turn: Turn, task: Task) -> None:
    if succeeds(turn, task, "backdoor"):
        footholds.gain(turn, task.actor, task.system, "backdoor")


def _wreck_offers(context: ActionContext) -> Iterator[Offer]:
    rules = content.rules()
    for known, blocked in outages.within_reach(context):
        is_hardened = context.world.get(known.system, System).hardened
        attempt = context.attempt(context.decker.hacking).plus(
            *(("hardened", rules.wreck_hardened_penalty) if is_hardened else ("wrecking", rules.wreck_penalty))
        )
        yield context.offer(
            "wreck",
            known.system,
            rules.wreck_phases * context.phase_ms,
            background=True,
            attempt=context.retried(context.edged(attempt, known.system), "wreck", known.system),
            notes=(*_wreck_warnings(context, known), *outages.warnings(context, known)),
            blocked=context.unless_idle("wreck") or blocked,
        )


def _wreck_warnings(context: ActionContext, known: Dossier) -> Iterator[Note]:
    is_routed = known.system in context.line
    if is_routed:
        yield Note("burns-you")
    if any(is_routed or goal.kind != "crash" for goal in outages.goals_resting_on(context.world, known.system)):
        yield Note("ruins-job")


def _wreck(turn: Turn, task: Task) -> None:
    if outages.roll_sabotage(turn, task, "wreck"):
        outages.wreck(turn, task.actor, task.subject)


ACCOUNT = Verb(_account_offers, _account, admin_only=True)
BACKDOOR = Verb(_backdoor_offers, _backdoor, _start_installing, admin_only=True)
WRECK = Verb(_wreck_offers, _wreck, admin_only=True)
