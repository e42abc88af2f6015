"""Gathering clues, keys and hidden links on the way to the target."""

from netrunner.ai.planner import access, routes
from netrunner.ai.planner.context import DecisionContext, live_ice
from netrunner.protocol.actions import Action, Move
from netrunner.protocol.routes import barring, routes_onward
from netrunner.protocol.view import FLOOR, LOGIN, KeyView

# How far it is worth going for a key, in the hops of `routes`.
_HARD_LOGIN, _ADMIN, _HARD_VAULT, _DATAKEY, _SOFT_GATE, _ADDRESS = 75, 45, 32, 32, 3, 30
_CIPHER = 20
_UNSEEN_HOLDER = 10
_SEARCHES = 3
_DETOURS_ABOVE_PERCENT = 35


def read_papers(ctx: DecisionContext) -> Move | None:
    if not ctx.inside or ctx.at_target or ctx.view.located or ctx.is_on_the_clock or ctx.is_chasing:
        return None
    return _read_the_next(ctx)


def _read_the_next(ctx: DecisionContext) -> Move | None:
    unread = [file for file in ctx.here.files if file.kind == "paper" and file.text is None and file.state == "intact"]
    drawn = [each.target for each in ctx.here.reward.actions] if ctx.here.reward else []
    is_needed = (key := ctx.required_key) is not None and key.kept_at == ctx.view.at
    unread = [file for file in unread if is_needed or file.name not in drawn]
    if not unread or ctx.busy_with():
        return None
    read = Action("read", target=unread[0].name)
    return access.reach(ctx, read) or ctx.can(read)


def fetch_required_key(ctx: DecisionContext) -> Move | None:
    key = None if ctx.is_chasing else ctx.required_key
    if key is None:
        return None
    # A prize that has been moved may lie beside its own pad, and nothing else is read at the target.
    is_beside_it = ctx.at_target and ctx.inside and key.kept_at == ctx.view.at
    return (_read_the_next(ctx) if is_beside_it else None) or _fetch(ctx, key)


def fetch_useful_keys(ctx: DecisionContext) -> Move | None:
    """In a net of forks, keys are draws, and are weighed with the rest."""
    if ctx.here.lane is not None:
        return None
    board = ctx.blackboard
    worths = ((key, _worth(ctx, key) * board.style.key_detour_percent // 100) for key in ctx.view.keys if not key.held)
    wanted = [(key, worth) for key, worth in worths if worth]
    if not wanted or not _has_time_to_spare(ctx):
        return None
    costs = routes.Routes(ctx).costs
    gains = {
        (key, worth): worth - costs[lead] - (0 if lead == key.kept_at else _UNSEEN_HOLDER)
        for key, worth in wanted
        if (key, worth) not in board.abandoned_keys
        and (lead := routes.destination(ctx.view, costs, key.kept_at, key.kept_in_city))
    }
    # A key is fetched or given up for good, so that two never pull the bot to and fro.
    if board.wanted_key and gains.get(board.wanted_key, 0) <= 0:
        if board.wanted_key in gains:
            board.abandoned_keys.append(board.wanted_key)
        board.wanted_key = None
    if board.wanted_key is None:
        board.wanted_key = max((each for each in gains if gains[each] > 0), key=gains.__getitem__, default=None)
    return _fetch(ctx, board.wanted_key[0]) if board.wanted_key else None


def _fetch(ctx: DecisionContext, key: KeyView) -> Move | None:
    """A key that is not on its system's main floor is in the vault."""
    return routes.travel(ctx, key.kept_at, key.kept_in_city) or access.walk_to_the_vault(ctx)


def find_hidden_link(ctx: DecisionContext) -> Move | None:
    """A Camouflage in the target's city hides a way round its front."""
    if ctx.here.lane is not None or not (_front_is_hard(ctx) and _has_time_to_spare(ctx)):
        return None
    plan = routes.Routes(ctx)
    for system in (each for each in ctx.view.systems if live_ice(each, "hides-links")):
        search = Action("search", target=system.name)
        if ctx.has_tries(search, _SEARCHES, system.name) and plan.costs.get(system.name, _ADDRESS) < _ADDRESS:
            return plan.enter(system.name) or ctx.use_try(search, _SEARCHES)
    return None


def _has_time_to_spare(ctx: DecisionContext) -> bool:
    return ctx.has_left(_DETOURS_ABOVE_PERCENT) and not ctx.is_hurried and not (ctx.at_target and ctx.busy_with())


def _front_is_hard(ctx: DecisionContext) -> bool:
    """Whether every known system of the owner is secure, shut, and without a password in hand."""
    theirs = {system.name: system for system in ctx.view.systems if system.owner == ctx.job.owner}
    if not theirs or any(key.held and key.kind == "password" and key.system in theirs for key in ctx.view.keys):
        return False
    return all(each.security == "secure" and not routes_onward(each) for each in theirs.values())


def _worth(ctx: DecisionContext, key: KeyView) -> int:
    job, system = ctx.job, ctx.systems.get(key.system)
    if key.kind in ("profile", "driver", "notes", "cipher"):
        return _CIPHER if key.kind == "cipher" and not ctx.at_target else 0
    if key.system != job.system:
        is_theirs = key.kind == "address" or (system is not None and system.owner == job.owner)
        return _ADDRESS if is_theirs and _front_is_hard(ctx) else 0
    if system is None:
        return _SOFT_GATE
    if key.kind != "datakey" and (ctx.holds_admin_key or system.access == "admin"):
        return 0
    if key.door == LOGIN and routes_onward(system):
        return 0
    locks = barring(system, job.prize if key.kind == "datakey" else FLOOR if key.door == LOGIN else key.door)
    if any(lock.misses >= 2 and not lock.corroding for lock in locks):
        return _HARD_LOGIN
    if system.visited and routes_onward(system):
        return 0
    if key.kind == "datakey":
        return _DATAKEY
    if system.security != "secure":
        return _SOFT_GATE
    return _ADMIN if key.kind == "admin" else _HARD_LOGIN if key.door == LOGIN else _HARD_VAULT
