"""Getting past whatever bars the way, by the cheapest of its answers."""

from attrs import evolve

from netrunner.ai.planner import climbing, deck, pricing
from netrunner.ai.planner.pricing import Bid
from netrunner.ai.planner.situation import WAIT, Situation, live, percent
from netrunner.protocol.options import Option
from netrunner.protocol.routes import barring, next_area
from netrunner.protocol.view import FLOOR, IceView

_STUDY_BELOW = percent(70)
_CHAIN_ABOVE = percent(70)
_CLIMB_ABOVE = percent(8)
_PICKS = {"datalock": ("skeleton-key-ii", "skeleton-key-i"), "codewall": ("crumble",)}
_DEAR_MS = 5000
_FRESH_TRY_MS = 12_000
"""The rough price of a hard gate once an audit has wiped the retries."""


def attempt(now: Situation, text: str) -> str | None:
    """The action, or else the next thing to do about the gate that blocks it."""
    gate = now.bar(text)
    if gate is None:
        return now.can(text)
    # A Codewall's gap is short, so every other gate on its door comes first.
    others = [piece for piece in barring(now.here, gate.guards or "") if piece.program != "codewall"]
    return _open(now, others[0] if others else gate)


def walk_to(now: Situation, area: str) -> str | None:
    """None on arrival."""
    return None if now.view.area == area else attempt(now, f"go {next_area(now.view.area, area)}") or WAIT


def log_in(now: Situation) -> str | None:
    """None once a user."""
    if now.inside:
        return None
    if gates := barring(now.here, FLOOR):
        return _open(now, gates[0])
    keyed = (f"unlock {piece.name}" for piece in now.here.ice if piece.guards == FLOOR)
    if unlock := next(filter(now.can, keyed), None):
        return unlock
    climb = None if now.busy_with() else climbing.best_climb(now)
    return (climbing.sharpen(now) or climb.text) if climb and climb.chance >= _CLIMB_ABOVE else WAIT


def chains_pay(now: Situation) -> bool:
    first, second, *_ = now.view.deck.chain_odds
    return first * second >= _CHAIN_ABOVE


def _open(now: Situation, gate: IceView) -> str:
    if now.busy_with(target=gate.name) or now.busy_with("hack") or gate.corroding:
        return WAIT
    if gate.area != now.view.area:
        return now.can(f"go {next_area(now.view.area, gate.area)}") or WAIT
    if unlock := now.can(f"unlock {gate.name}"):
        racing = pricing.is_hurried(now) and chains_pay(now) and gate.guards in now.here.areas
        return f"{unlock} + go {gate.guards}" if racing and len(barring(now.here, gate.guards or "")) == 1 else unlock
    if pick := next(filter(None, (deck.swap_in(now, program) for program in _PICKS.get(gate.program, ()))), None):
        return pick
    bids = [bid for option in now.aimed_at(gate) if _is_attack(now, option) and (bid := pricing.best_pace(now, option))]
    best = min([*bids, *_holes(now, gate), *_waits(now, gate)], key=lambda bid: bid.price_ms, default=None)
    if best and best.price_ms > _DEAR_MS and gate.guards == FLOOR and (edge := _open_up_the_holes(now)):
        return edge
    if best is None or best.text == WAIT:
        return WAIT
    if best.text.startswith("tailgate"):
        return _tailgate(now, gate, best)
    return _prepare(now, gate, best) or best.text


def _open_up_the_holes(now: Situation) -> str | None:
    """Loop and study can make a hole far cheaper than it first looks, and take less time than a wait."""
    if now.listed(f"hack {now.view.at}") is None or now.busy_with("tailgate"):
        return None
    return WAIT if now.busy_with("run") else climbing.sharpen(now) or climbing.study_the_login(now)


def _is_attack(now: Situation, option: Option) -> bool:
    wants_stealth = option.blocked is not None and option.blocked.kind == "needs-up"
    return (not option.blocked or wants_stealth) and option.action.program != "recon"


def _holes(now: Situation, gate: IceView) -> list[Bid]:
    """A hole goes round a login, but it is two rungs from there to a user."""
    hole = climbing.best_climb(now) if gate.guards == FLOOR else None
    return [evolve(hole, price_ms=2 * hole.price_ms)] if hole else []


def _waits(now: Situation, gate: IceView) -> list[Bid]:
    waits = []
    if (lapse_ms := now.ms_until("lapse", gate.name)) is not None:
        waits.append(Bid(WAIT, percent(100), lapse_ms, lapse_ms * (2 if pricing.is_hurried(now) else 1)))
    audit_ms = now.ms_until("audit")
    if gate.misses and audit_ms is not None and not pricing.is_hurried(now) and now.view.dice != "none":
        waits.append(Bid(WAIT, percent(100), audit_ms, 2 * audit_ms + _FRESH_TRY_MS))
    return waits


def _tailgate(now: Situation, gate: IceView, bid: Bid) -> str:
    return now.can(bid.text) or now.can("run stealth") or WAIT


def _prepare(now: Situation, gate: IceView, bid: Bid) -> str | None:
    """Before a doubtful try: Loop, answer what a miss would fire, study the gate, and pick the moment."""
    if now.busy_with("run"):
        return WAIT
    if (now.at_target or bid.chance < _STUDY_BELOW) and (edge := climbing.sharpen(now)):
        return edge
    if pricing.is_hurried(now):
        return None
    wired = [wire.launch for wire in gate.wires if wire.when == "miss" and (gate.misses or gate.guards != FLOOR)]
    if any(piece.name in wired for piece in live(now.here, "confuse")) and (fuse := deck.bring_up(now, "fuse")):
        return fuse
    for alarm in live(now.here, "alarm"):
        if alarm.name in wired and (
            silence := pricing.at_best_pace(now, f"run silence {alarm.name}", percent(40), times=2)
        ):
            return silence
    study = pricing.at_best_pace(now, f"run recon {gate.name}", percent(50)) if bid.chance < _STUDY_BELOW else None
    return study or (WAIT if bid.text.startswith("run corrode") and _is_about_to_be_inspected(now, gate) else None)


def _is_about_to_be_inspected(now: Situation, gate: IceView) -> bool:
    """A strike just behind a Regenerate has most of its cycle to work in."""
    option, cycle_ms = now.listed(f"run corrode {gate.name}"), (len(now.here.ice) - 1) * (now.here.phase_ms or 0)
    return option is not None and any(
        note.kind == "inspected" and 3 * note.amount < 2 * cycle_ms for note in option.notes
    )
