"""Getting access in this system: past each gate by the cheapest of its answers, and up to user or admin."""

from attrs import evolve

from netrunner import content
from netrunner.ai.planner import deck, pricing
from netrunner.ai.planner.context import DecisionContext, first, has_note, live_ice, percent
from netrunner.ai.planner.pricing import Bid
from netrunner.protocol.actions import WAIT, Action, Move
from netrunner.protocol.routes import barring, next_area
from netrunner.protocol.view import FLOOR, LOGIN, VAULT, DeviceView, FileView, IceView

_DOUBTFUL = percent(70)
_CHAIN_ABOVE = percent(70)
_PROMOTE_ABOVE = percent(8)
_DEAR_MS = 5000
_FRESH_TRY_MS = 12_000
"""The rough price of a hard gate once a beat has wiped the retries."""
_EXPLOIT_MS = 3000
_INSIST_ABOVE = percent(10)
"""Below this, it is better to wait for a beat to wipe the retries."""


def do_or_unblock(ctx: DecisionContext, action: Action) -> Move | None:
    """The action, or else the next thing to do about the gate that blocks it."""
    gate = ctx.gate_blocking(action)
    if gate is None:
        return ctx.can(action)
    # A Codewall's gap is short, so every other gate on its door comes first.
    others = (each for each in barring(ctx.here, gate.guards or "") if not content.does(each.program, "walls-off"))
    return _open(ctx, first(others) or gate)


def walk_to(ctx: DecisionContext, area: str) -> Move | None:
    """The next move towards an area; None on arrival."""
    if ctx.view.area == area:
        return None
    return do_or_unblock(ctx, Action("go", target=next_area(ctx.view.area, area))) or WAIT


def walk_to_the_vault(ctx: DecisionContext) -> Move | None:
    return walk_to(ctx, VAULT) if VAULT in ctx.here.areas else None


def log_in(ctx: DecisionContext) -> Move | None:
    """The next move towards being a user here; None once that is so."""
    if ctx.inside:
        return None
    if gates := barring(ctx.here, FLOOR):
        return _open(ctx, gates[0])
    if unlock := first(ctx.can_do("unlock", gate.name) for gate in ctx.login_gates):
        return unlock
    bid = None if ctx.busy_with() else best_promotion(ctx)
    return (boost(ctx) or bid.action) if bid and bid.chance >= _PROMOTE_ABOVE else WAIT


def reach(ctx: DecisionContext, action: Action) -> Move | None:
    """The next move before an action on a file or a device: find it, walk to it, unlock it, crack it. None if ready."""
    thing = find_thing(ctx, action.target or "")
    if thing is None:
        # What is not on the main floor is in the vault, and what is not listed there takes a search.
        return WAIT if ctx.busy_with("sift") else walk_to_the_vault(ctx) or ctx.can_do("sift", ctx.view.at) or WAIT
    if step := walk_to(ctx, thing.area):
        return step
    if ctx.gate_blocking(action):
        return do_or_unblock(ctx, action)
    return None if thing.cleared else persist(ctx, Action("crack", target=thing.name))


def find_thing(ctx: DecisionContext, name: str) -> FileView | DeviceView | None:
    """A file or a device of this system, if it has been seen."""
    things: tuple[FileView | DeviceView, ...] = (*ctx.here.files, *ctx.here.devices)
    return first(each for each in things if each.name == name)


def start_searching(ctx: DecisionContext) -> Action | None:
    """Where prizes go unlisted, the search runs while the ice is dealt with, and before any door is opened."""
    is_unlisted = content.rules().grades[content.tiers()[ctx.job.tier].prize_grade].unlisted
    return ctx.can_do("sift", ctx.view.at) if is_unlisted and ctx.job.prize and ctx.prize is None else None


def is_chain_likely(ctx: DecisionContext) -> bool:
    """Whether both links of a chain of two will probably pass their checks."""
    return ctx.view.deck.chain_odds[0] * ctx.view.deck.chain_odds[1] >= _CHAIN_ABOVE


def _open(ctx: DecisionContext, gate: IceView) -> Move:
    if ctx.busy_with(target=gate.name) or ctx.busy_with("hack") or gate.corroding:
        return WAIT
    if gate.area != ctx.view.area:
        return ctx.can_step_towards(gate.area) or WAIT
    if unlock := ctx.can_do("unlock", gate.name):
        is_racing = ctx.is_hurried and is_chain_likely(ctx) and gate.guards in ctx.here.areas
        is_last = len(barring(ctx.here, gate.guards or "")) == 1
        return (unlock, Action("go", target=gate.guards)) if is_racing and is_last else unlock
    if load := _load_a_tool(ctx, gate):
        return load
    best = pricing.cheapest([*_attacks(ctx, gate), *_holes(ctx, gate), *_waits(ctx, gate)])
    if best is None or best.price_ms > _DEAR_MS:
        spare = None if gate.integral or ctx.busy_with("run") else ctx.can_load("corrodes")
        if change := spare or (_make_hacking_easier(ctx) if best and gate.guards == FLOOR else None):
            return change
    if best is None or best.action == WAIT:
        return WAIT
    if best.action.verb == "tailgate":
        return ctx.can(best.action) or ctx.can_run("hides") or WAIT
    return _prepare(ctx, gate, best) or best.action


def _load_a_tool(ctx: DecisionContext, gate: IceView) -> Action | None:
    """Loads a spare that is made for this lock or wall, the most advanced first."""
    rows = content.programs()
    tools = sorted(content.programs_that("picks-locks", "breaks-walls"), key=lambda name: -rows[name].tier)
    return first(ctx.can(Action("load", name)) for name in tools if gate.program in rows[name].targets)


def _make_hacking_easier(ctx: DecisionContext) -> Action | None:
    """Loop and study can make a hole far cheaper than it first looks, and take less time than a wait."""
    if not ctx.option(Action("hack", target=ctx.view.at)) or ctx.busy_with("tailgate"):
        return None
    return WAIT if ctx.busy_with("run") else boost(ctx) or study_the_login(ctx)


def _attacks(ctx: DecisionContext, gate: IceView) -> list[Bid]:
    """Bids for the open ways past a gate, and for those that only need Stealth to be up."""
    usable = (each for each in ctx.ways_past(gate) if each.blocked is None or each.blocked.kind == "needs-up")
    return [bid for option in usable if (bid := pricing.best_bid(ctx, option))]


def _holes(ctx: DecisionContext, gate: IceView) -> list[Bid]:
    """A hole goes round a login, but it takes two promotions from there to be a user."""
    hole = best_promotion(ctx) if gate.guards == FLOOR else None
    return [evolve(hole, price_ms=2 * hole.price_ms)] if hole else []


def _waits(ctx: DecisionContext, gate: IceView) -> list[Bid]:
    waits = []
    if (lapse_ms := ctx.ms_until("lapse", gate.name)) is not None:
        waits.append(Bid(WAIT, percent(100), lapse_ms * (2 if ctx.is_hurried else 1)))
    beat_ms = ctx.ms_until_beat
    if gate.misses and beat_ms is not None and not ctx.is_hurried and ctx.view.dice != "none":
        waits.append(Bid(WAIT, percent(100), 2 * beat_ms + _FRESH_TRY_MS))
    return waits


def _prepare(ctx: DecisionContext, gate: IceView, bid: Bid) -> Action | None:
    """Before a doubtful try: get a bonus, answer what a miss would fire, study the gate, and pick the moment."""
    if ctx.busy_with("run"):
        return WAIT
    is_doubtful = bid.chance < _DOUBTFUL
    if (ctx.at_target or is_doubtful) and (bonus := boost(ctx)):
        return bonus
    if ctx.is_hurried:
        return None
    wired = [wire.launch for wire in gate.wires if wire.when == "miss" and (gate.misses or gate.guards != FLOOR)]
    would_stun = any(piece.name in wired for piece in live_ice(ctx.here, "stuns"))
    if would_stun and (fuse := deck.bring_up(ctx, "cuts-own-line")):
        return fuse
    for alarm in (each for each in live_ice(ctx.here, "raises-alert") if each.name in wired):
        if silence := pricing.try_at_best_pace(ctx, ctx.run_action("silences", alarm.name), least_percent=40, limit=2):
            return silence
    if is_doubtful and (study := pricing.try_at_best_pace(ctx, ctx.run_action("scans", gate.name), least_percent=50)):
        return study
    return WAIT if content.does(bid.action.program, "corrodes") and _is_about_to_be_inspected(ctx, bid.action) else None


def _is_about_to_be_inspected(ctx: DecisionContext, attack: Action) -> bool:
    """A strike just after a Regenerate's visit has most of its cycle to work in."""
    option, cycle_ms = ctx.option(attack), (len(ctx.here.ice) - 1) * (ctx.here.phase_ms or 0)
    notes = option.notes if option else ()
    return any(note.kind == "inspected" and 3 * note.amount < 2 * cycle_ms for note in notes)


def best_promotion(ctx: DecisionContext) -> pricing.Bid | None:
    """The cheaper way to one more level of access."""
    ways = ctx.run_action("promotes", ctx.view.at), Action("hack", target=ctx.view.at)
    return pricing.cheapest(pricing.bids(ctx, *ways))


def insist_on_promotion(ctx: DecisionContext) -> Action:
    """Keeps trying for more access, for a job that cannot be done without it."""
    if ctx.busy_with("run") or ctx.busy_with("hack"):
        return WAIT
    login = first(ctx.login_gates)
    unlock = admin_unlock(ctx, login) if login else None
    wants_study = login is not None and not login.studied and ctx.has_tries(ctx.run_action("scans", login.name), 2)
    if ctx.view.area != LOGIN and (unlock or wants_study):
        return ctx.can_step_towards(LOGIN) or WAIT
    if unlock:
        return ctx.can(unlock) or WAIT
    bid = best_promotion(ctx)
    attempt = bid.action if bid and (bid.chance >= _INSIST_ABOVE or ctx.is_hurried) else WAIT
    return boost(ctx) or study_the_login(ctx, 2) or attempt


def admin_unlock(ctx: DecisionContext, login: IceView) -> Action | None:
    """The unlock of a login, if it would use the admin key. It may be blocked."""
    option = ctx.option(Action("unlock", target=login.name)) if ctx.holds_admin_key else None
    return option.action if option and has_note(option, "as-admin") else None


def persist(ctx: DecisionContext, action: Action) -> Action | None:
    """An action that the job needs, after getting a bonus if its odds are doubtful."""
    option = ctx.open_option(action)
    is_doubtful = option is not None and pricing.chance(ctx, option) < _DOUBTFUL
    bonus = (WAIT if ctx.busy_with("run") else boost(ctx)) if is_doubtful else None
    return bonus or pricing.unless_hopeless(ctx, action)


def boost(ctx: DecisionContext) -> Action | None:
    """Gets a bonus against this system. An exploit is kept for the target, and not spent just before a beat."""
    lasts = (ctx.ms_until_beat or ctx.ms_left) > _EXPLOIT_MS
    return (ctx.can_do("exploit", ctx.view.at) if ctx.at_target and lasts else None) or _slow_the_ice(ctx)


def _slow_the_ice(ctx: DecisionContext) -> Action | None:
    slow = ctx.run_action("slows-ice")
    if live_ice(ctx.here, "stops-loops") or ctx.here.access == "admin" or not ctx.has_tries(slow, 2):
        return None
    return pricing.try_at_best_pace(ctx, slow, least_percent=50, limit=2) or ctx.can_load("slows-ice")


def study_the_login(ctx: DecisionContext, limit: int = 1) -> Action | None:
    """Studies the login's gate, which makes a hole easier to hack."""
    login = first(ctx.login_gates)
    if login is None or not ctx.option(Action("hack", target=ctx.view.at)):
        return None
    return pricing.try_at_best_pace(ctx, ctx.run_action("scans", login.name), least_percent=40, limit=limit)
