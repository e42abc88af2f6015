"""How much of the search's attention each legal action deserves. It goes by goals and tags, and never by names."""

from netrunner import content
from netrunner.ai.solver.progress import is_shut
from netrunner.ai.solver.tree import Node, Tree
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.actions import JACK_OUT, WAIT, Action
from netrunner.protocol.job import GoalView
from netrunner.protocol.view import ALL
from netrunner.rules import queries
from netrunner.rules.detection.components import Tracing
from netrunner.rules.files import draws
from netrunner.rules.ice.components import Gate, Ice
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers
from netrunner.rules.turns import actions
from netrunner.rules.turns.offers import Offer

_LISTING_STEPS = 10
_BY_TARGET = {"mod": 2, "decker": 1.5, "self": 0.5}
_OTHER = 0.3


def weighted_actions(tree: Tree, node: Node) -> dict[Action, float]:
    """Edits of the kit and unplugging are left out, since the search makes those itself."""
    tree.steps += _LISTING_STEPS
    offers = (offer for offer in actions.offers(node.state.world, node.state.player) if not offer.blocked)
    weights = {
        offer.action: _weight(tree, node, offer) * _usefulness(offer.action)
        for offer in offers
        if offer.about != "slot" and offer.action != JACK_OUT
    }
    goal = node.reading.goal
    return weights | {WAIT: 40 if node.tasks or (goal and goal.by_ms) else 1.5}


def _weight(tree: Tree, node: Node, offer: Offer) -> float:
    world, action, reading = node.state.world, offer.action, node.reading
    here, heading = reading.system, reading.heading
    if reading.goal and (weight := _for_goal(world, reading.goal, action)):
        return weight
    if action.verb == "go":
        is_nearer = tree.survey.distance(offer.subject, heading) < tree.survey.distance(here, heading)
        return 10 if is_nearer or (offer.about == "area" and here == heading) else 4
    if action.target == ALL:
        return 8 if queries.running_ice(world, here) else _OTHER
    if world.has(offer.subject, Ice):
        return _for_ice(node, offer)
    if offer.about in ("file", "device"):
        return 5 if draws.is_drawn(world, offer.subject) else 1
    if offer.about in ("system", "log") and offer.subject == here:
        return (4 if here == heading else 1.5) * (1 if offer.attempt else 0.5)
    if action.verb == "struggle" or (action.verb == "run" and offer.about != "decker" and _guards(world, here, action)):
        return 3
    return _BY_TARGET.get(offer.about, _OTHER)


def _for_goal(world: World, goal: GoalView, action: Action) -> float:
    job = content.jobs()[world.get(ROOT, Job).kind]
    if action.verb == goal.kind:
        return 30
    if action.target in (goal.thing, goal.system) and (action.program in job.programs or action.verb in job.verbs):
        return 12
    return 4 if goal.thing and action.target == goal.thing else 0


def _for_ice(node: Node, offer: Offer) -> float:
    world, piece = node.state.world, offer.subject
    if world.has(piece, Gate) and is_shut(
        world, dossiers.dossier(world, node.state.player, node.reading.system), piece
    ):
        return 8 if offer.attempt else 30
    return 6 if world.has(piece, Tracing) or queries.timers(world, "launch", piece) else 0.5


def _guards(world: World, here: Entity, action: Action) -> bool:
    """Whether a program helps in any system, or answers some ice of this one."""
    targets = content.programs()[action.program or ""].targets
    return content.does(action.program, "slows-ice", "hides", "misdirects") or any(
        world.get(piece, Ice).program in targets for piece in queries.running_ice(world, here)
    )


def _usefulness(action: Action) -> float:
    """Scouting and slow work on ice seldom save time for one who knows the net."""
    return 0.2 if content.does(action.program, "scans", "splices", "wears-down") else 1
