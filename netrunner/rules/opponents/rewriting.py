"""Getting root on an AI, and rewriting it."""

from collections.abc import Iterator

from netrunner import content
from netrunner.protocol.actions import Action, Note
from netrunner.rules.deck.launching import succeeds
from netrunner.rules.opponents import contacts, duels, exits, sides
from netrunner.rules.opponents.components import Contact, Keeper
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb
from netrunner.rules.turns.turn import Turn


def _ais_here(context: ActionContext) -> Iterator[Contact]:
    """The AIs in sight, in any area of this system."""
    return (
        each for each in context.in_sight if each.system == context.here and sides.kind_of(context.world, each.who).will
    )


def _root_offers(context: ActionContext) -> Iterator[Offer]:
    rules = content.rules()
    for ai in _ais_here(context):
        if not ai.rooted:
            attempt = context.attempt(context.decker.hacking, ai.skill).plus(
                "rung", rules.access["admin"] - content.fights().root
            )
            yield Offer(
                Action("root", target=context.name_of_decker(ai)),
                "decker",
                ai.who,
                rules.hole_phases * context.phase_ms,
                background=True,
                attempt=context.retried(context.edged(attempt), "root", ai.who, content.fights().retry),
                notes=(Note("lets-you-rewrite"), *context.evidence("miss-evidence")),
                blocked=context.unless_idle("root")
                if context.dossier.access == "admin"
                else Note("needs-access", "admin"),
            )


def _root(turn: Turn, task: Task) -> None:
    if duels.is_still_here(turn, task) and succeeds(turn, task, "root"):
        contacts.amend(turn.world, task.actor, task.subject, rooted=True)


def _rewrite_offers(context: ActionContext) -> Iterator[Offer]:
    world, rules = context.world, content.fights()
    for ai in _ais_here(context):
        if ai.rooted:
            attempt = context.edged(context.attempt(context.decker.programming, sides.kind_of(world, ai.who).will))
            core = world.get(ai.who, Keeper).system
            yield Offer(
                Action("rewrite", target=context.name_of_decker(ai)),
                "decker",
                ai.who,
                rules.rewrite_phases * context.phase_ms,
                background=True,
                attempt=context.retried(attempt, "rewrite", ai.who, rules.retry),
                notes=(Note("must-stay"), *context.evidence("miss-evidence")),
                blocked=context.unless_idle("rewrite")
                if core == context.here
                else Note("not-at-core", context.name_of(core)),
            )


def _rewrite(turn: Turn, task: Task) -> None:
    if duels.is_still_here(turn, task) and succeeds(turn, task, "rewrite"):
        exits.withdraw(turn, task.subject, "rewritten")
        turn.publish("rewritten", task.subject)


ROOT_AI = Verb(_root_offers, _root)
REWRITE = Verb(_rewrite_offers, _rewrite)
