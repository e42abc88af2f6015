"""A sysop's mind, in four tempers."""

from functools import partial

from netrunner.ai.minds import keepers
from netrunner.ai.minds.context import Doctrines, OpponentContext
from netrunner.ai.planner import combat
from netrunner.ai.planner.context import first
from netrunner.content.gear import Capability
from netrunner.protocol.actions import JACK_OUT, WAIT, Action
from netrunner.protocol.view import ALL, FLOOR, VAULT

_HURT = 3
_TRAPPER_STAYS_MS = 10_000


def _flee_if_hurt(ctx: OpponentContext) -> Action | None:
    return JACK_OUT if ctx.view.body <= _HURT and ctx.upcoming("surge") else None


def _attack_once_with(tags: tuple[Capability, ...], ctx: OpponentContext) -> Action | None:
    """Each of a temper's rarer programs gets one try, so that he is not the same twice."""
    if ctx.foe is None or combat.is_attacking(ctx):
        return None
    return first(map(ctx.use_try, combat.attacks(ctx, ctx.foe, *tags)))


def _lay_traps(ctx: OpponentContext) -> Action | None:
    """He lays them in the areas that an intruder cannot avoid."""
    if ctx.foe or ctx.view.area not in (FLOOR, VAULT):
        return None
    return ctx.can_do("tripwire") or (ctx.use_try(ctx.run_action("guards-area")) if ctx.view.area == FLOOR else None)


def _lie_in_wait(ctx: OpponentContext) -> Action | None:
    if step := keepers.head_for(ctx, ctx.post.system, VAULT):
        return step
    if not ctx.memory.settled_ms:
        ctx.remember(settled_ms=ctx.view.clock_ms)
    is_bored = ctx.alert == 0 and ctx.view.clock_ms - ctx.memory.settled_ms > _TRAPPER_STAYS_MS
    return None if is_bored else WAIT


def _flee_on_sight(ctx: OpponentContext) -> Action | None:
    return JACK_OUT if ctx.foe or ctx.upcoming("attack") else None


def _lock_the_door(ctx: OpponentContext) -> Action | None:
    return ctx.use_try(ctx.run_action("asks-password"))


def _trace_on_suspicion(ctx: OpponentContext) -> Action | None:
    """He does not go to look. Any new line in his own log is enough."""
    lead = ctx.post.evidence
    if lead is None or lead.at_ms <= ctx.memory.checked_ms or lead.system != ctx.view.at:
        return None
    ctx.remember(checked_ms=lead.at_ms)
    return keepers.launch_a_trace(ctx)


def _rekey(ctx: OpponentContext) -> Action | None:
    return ctx.use_try(Action("rekey", target=ctx.view.at))


def _rekey_after_a_sighting(ctx: OpponentContext) -> Action | None:
    return _rekey(ctx) if ctx.view.opponents or ctx.view.last_seen else None


def _mend_from_here(ctx: OpponentContext) -> Action | None:
    return ctx.can_do("enable", ALL) or keepers.mend_this_area(ctx)


def _sit_tight(ctx: OpponentContext) -> Action | None:
    return WAIT if ctx.alert else None


_FIRST: Doctrines = (
    ("flee", _flee_if_hurt),
    ("guard", combat.guard),
    ("struggle", keepers.struggle),
    ("mend-trace", partial(keepers.mend, only="traces")),
    ("trace", keepers.trace_the_foe),
)
_HUNT: Doctrines = (
    ("rekey", _rekey_after_a_sighting),
    ("lured", keepers.answer_the_alarm),
    ("hunt", keepers.come_down_the_line),
    ("pursue", keepers.pursue),
    ("evidence", keepers.go_to_the_evidence),
)
_ROUNDS: Doctrines = (
    ("watch", keepers.stay_with_the_foe),
    ("leave", keepers.leave_after_rounds),
    ("patrol", keepers.patrol),
)

TEMPERS: dict[str, Doctrines] = {
    "by-the-book": (
        *_FIRST,
        ("attack", keepers.attack_with("severs", "wears-down")),
        *_HUNT,
        ("mend", keepers.mend),
        *_ROUNDS,
    ),
    "hunter": (
        *_FIRST,
        ("attack", partial(_attack_once_with, ("drains-speed", "surges", "drains-wits"))),
        ("attack", keepers.attack_with("drains-body", "severs")),
        ("track", keepers.track),
        ("guard", keepers.sprint),
        *_HUNT,
        *_ROUNDS,
    ),
    "trapper": (
        *_FIRST,
        ("attack", partial(_attack_once_with, ("snares", "stuns"))),
        ("attack", keepers.attack_with("severs", "snares")),
        ("trap", _lay_traps),
        *_HUNT,
        ("mend", keepers.mend),
        ("watch", keepers.stay_with_the_foe),
        ("ambush", _lie_in_wait),
        ("leave", keepers.leave),
    ),
    "coward": (
        ("trace", keepers.trace_the_foe),
        ("flee", _flee_on_sight),
        ("guard", combat.guard),
        ("mend", _mend_from_here),
        ("trace", _trace_on_suspicion),
        ("hide", _lock_the_door),
        ("rekey", _rekey),
        ("hide", _sit_tight),
        ("leave", keepers.leave),
    ),
}
