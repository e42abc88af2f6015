"""Gathering: clues, keys, and unlisted lines."""

from netrunner.ai.planner import gates, pricing, routes, things
from netrunner.ai.planner.routes import Routes
from netrunner.ai.planner.situation import Situation, live
from netrunner.protocol.routes import barring, routes_onward
from netrunner.protocol.view import FLOOR, LOGIN, VAULT, KeyView

# How far it is worth going for a key, in the hops of `routes`.
_HARD_LOGIN, _ADMIN, _HARD_VAULT, _DATAKEY, _SOFT_GATE, _ADDRESS = 75, 45, 32, 32, 3, 30
_CIPHER = 20
_UNSEEN_HOLDER = 10
_SEARCHES = 3
_NO_ERRANDS_MS = 30_000


def read_papers(now: Situation) -> str | None:
    if not now.inside or now.at_target or now.view.located or now.is_on_the_clock or now.is_chasing:
        return None
    return _read_the_next(now)


def _read_the_next(now: Situation) -> str | None:
    unread = [file for file in now.here.files if file.kind == "paper" and file.text is None and file.state == "intact"]
    if not unread or now.busy_with():
        return None
    text = f"read {unread[0].name}"
    return things.reach(now, unread[0].name, text) or now.can(text)


def fetch_what_is_vital(now: Situation) -> str | None:
    key = None if now.is_chasing else now.vital_key
    if key is None:
        return None
    # A prize that has been moved may lie beside its own pad, and nothing else is read at the target.
    is_beside_it = now.at_target and now.inside and key.kept_at == now.view.at
    return (_read_the_next(now) if is_beside_it else None) or _fetch(now, key)


def fetch_keys(now: Situation) -> str | None:
    notebook = now.notebook
    worths = ((key, _worth(now, key) * notebook.style.errand_percent // 100) for key in now.view.keys if not key.held)
    wanted = [(key, worth) for key, worth in worths if worth]
    if not wanted or not _has_leisure(now):
        return None
    plan = Routes(now)
    leads = {key: plan.lead_to(key.kept_at, key.kept_in_city) for key, _ in wanted}
    gains = {
        (key, worth): worth - plan.costs[lead] - (0 if lead == key.kept_at else _UNSEEN_HOLDER)
        for key, worth in wanted
        if (lead := leads[key]) and (key, worth) not in notebook.dropped_errands
    }
    # An errand is seen through or given up for good, so that two never pull the bot to and fro.
    if notebook.errand and gains.get(notebook.errand, 0) <= 0:
        if notebook.errand in gains:
            notebook.dropped_errands.append(notebook.errand)
        notebook.errand = None
    if notebook.errand is None:
        notebook.errand = max((each for each in gains if gains[each] > 0), key=gains.__getitem__, default=None)
    return _fetch(now, notebook.errand[0]) if notebook.errand else None


def _fetch(now: Situation, key: KeyView) -> str | None:
    """What is not on a system's main floor is in its vault."""
    step = routes.travel(now, key.kept_at, key.kept_in_city)
    return step or (gates.walk_to(now, VAULT) if VAULT in now.here.areas else None)


def find_hidden_line(now: Situation) -> str | None:
    """A Camouflage in the target's city hides a way round its front."""
    if not (_front_is_hard(now) and _has_leisure(now)):
        return None
    plan = Routes(now)
    for system in now.view.systems:
        text = f"search {system.name}"
        worth_trying = live(system, "camouflage") and now.notebook.tried[system.name, text] < _SEARCHES
        if worth_trying and plan.costs.get(system.name, _ADDRESS) < _ADDRESS:
            return plan.enter(system.name) or now.ration(text, _SEARCHES)
    return None


def _has_leisure(now: Situation) -> bool:
    return now.ms_left > _NO_ERRANDS_MS and not pricing.is_hurried(now) and not (now.at_target and now.busy_with())


def _front_is_hard(now: Situation) -> bool:
    theirs = [system for system in now.view.systems if system.owner == now.view.job.owner]
    keyed = any(
        key.held and key.kind == "password" and key.system == each.name for key in now.view.keys for each in theirs
    )
    return bool(theirs) and not keyed and all(each.security == "secure" and not routes_onward(each) for each in theirs)


def _worth(now: Situation, key: KeyView) -> int:
    job, system = now.view.job, now.systems.get(key.system)
    if key.kind in ("profile", "driver", "notes", "cipher"):
        return _CIPHER if key.kind == "cipher" and not now.at_target else 0
    if key.system != job.system:
        is_theirs = key.kind == "address" or (system is not None and system.owner == job.owner)
        return _ADDRESS if is_theirs and _front_is_hard(now) else 0
    if system is None:
        return _SOFT_GATE
    holds_admin = any(each.held and each.kind == "admin" for each in now.view.keys)
    if key.kind != "datakey" and (holds_admin or system.access == "admin"):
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
