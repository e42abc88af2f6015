"""The minds of drones, an owner's and a decker's, and of a hired partner. Each has one job."""

from netrunner import content
from netrunner.ai.minds import keepers
from netrunner.ai.minds.context import Doctrines, OpponentContext
from netrunner.ai.planner import combat, routes
from netrunner.ai.planner.context import first
from netrunner.content.gear import Capability
from netrunner.protocol.actions import WAIT, Action
from netrunner.protocol.minds import PostView
from netrunner.protocol.view import FLOOR


def _raise_guards(ctx: OpponentContext) -> Action | None:
    return ctx.can_run("blocks-sever") or ctx.can_run("hides")


def _fight_back(ctx: OpponentContext) -> Action | None:
    """A partner starts no fight."""
    foes = (each for each in ctx.view.opponents if each.close and each.sees_you and each.side == "staff")
    return combat.attack(ctx, first(foes), "severs")


def _scan_ahead(ctx: OpponentContext) -> Action | None:
    if ctx.busy_with():
        return WAIT
    scans = (each for each in ctx.menu.of("run", ctx.program("scans")) if each.about == "system" and not each.blocked)
    return first(scan.action for scan in scans if not ctx.systems[scan.action.target or ""].scouted)


def _explore(ctx: OpponentContext) -> Action | None:
    costs = {name: cost for name, (cost, _) in keepers.open_ways(ctx.view).items()}
    lead = routes.best_to_explore(ctx.view, costs, ctx.job.system, ctx.job.city)
    return keepers.head_for(ctx, lead) if lead else None


def _ring(ctx: OpponentContext) -> Action:
    """Rings one Alarm. Its order names a system, or an area of the one that it was launched in."""
    order = ctx.post.order
    system, area = (order, FLOOR) if order in ctx.systems else (ctx.view.at, order)
    return keepers.head_for(ctx, system, area) or ctx.use_try(ctx.run_action("raises-alert")) or WAIT


def _carry(ctx: OpponentContext) -> Action | None:
    return keepers.head_for(ctx, ctx.post.order) or ctx.can_do("deliver", ctx.post.order)


_STAY_OR_LEAVE: Doctrines = (("watch", keepers.stay_with_the_foe), ("watch", keepers.leave))
_BY_KIND: dict[str, Doctrines] = {
    "patrol-drone": (("patrol", keepers.patrol),),
    "guard-drone": (("attack", keepers.attack_with("snares")), *_STAY_OR_LEAVE),
    "follow-drone": (("pursue", keepers.pursue), *_STAY_OR_LEAVE),
    "partner": (("guard", _raise_guards), ("attack", _fight_back)),
}
_BY_TAG: dict[Capability, Doctrines] = {
    "explores": (("explore", _scan_ahead), ("explore", _explore), ("leave", keepers.leave)),
    "lures": (("ring", _ring),),
    "carries-cargo": (("carry", _carry), ("leave", keepers.leave)),
    "guards-area": (("attack", keepers.attack_with("snares")),),
}


def doctrines(post: PostView) -> Doctrines:
    """The kind of a decker's drone is the program that launched it."""
    launched = first(each for tag, each in _BY_TAG.items() if content.does(post.kind, tag))
    return (("struggle", keepers.struggle), *(launched or _BY_KIND[post.kind]))
