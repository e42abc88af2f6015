"""Rolls each system's machine and areas, and then its ice."""

from collections.abc import Sequence
from functools import cache

from netrunner import content
from netrunner.content.nets import Tier, WireRow
from netrunner.netgen.plan import HOME, LinkPlan, NetPlan, PiecePlan, SystemPlan, copy_fields
from netrunner.netgen.rng import LoggedRng
from netrunner.protocol.view import FLOOR, LOGIN, VAULT

LIGHT_SHIFT = -3
"""Minor systems roll low on the pattern table, so that the hard puzzles are on the target and secure systems."""
MOST_REROLLS = 30
DEVICE_GUARD_ON = 8


def lay_out(rng: LoggedRng, net: NetPlan, system: SystemPlan) -> None:
    if system.name == HOME:
        return
    tier, kind = content.tiers()[net.tier], system.row
    is_target = system is net.target
    _roll_machine(rng, tier, system, is_target)
    system.keeper = is_target or kind.keeper
    system.staff_offset_ms = 100 * rng.stream.below(tier.staff_login_ms // 100)
    system.hardened = bool(kind.hardened_on) and rng.at_most("hardened", kind.hardened_on)
    if kind.protocol_on and system.owner == system.label and rng.at_most("odd protocol", kind.protocol_on):
        system.protocol = rng.stream.pick(content.names().protocols)
    if system.security != "public":
        vault = (VAULT,) if system.security == "secure" and not kind.bare else ()
        system.areas = tier.target_areas if is_target else (LOGIN, FLOOR, *vault, *kind.inner)
        system.busy_percent = tier.busy_percent if kind.busy_percent is None else kind.busy_percent


def add_ice(rng: LoggedRng, net: NetPlan, system: SystemPlan) -> None:
    if system.name == HOME:
        return
    kind = system.row
    _add_doors(rng, net, system)
    _lay_tripwires(rng, net, system)
    _add_pieces(rng, system, kind.pieces)
    for pattern in kind.patterns:
        if first_tier(pattern) <= net.tier:
            _add_pattern(rng, system, pattern)
    if kind.rolls_patterns:
        _roll_patterns(rng, net, system)
    for link in net.links:
        if link.source == system.name and link.kind != "open":
            guard_line(system, link)
    if not system.trusts and any(wire.stranger for wire in system.wires):
        neighbours = [name for name, link in net.lines_of(system.name) if link.kind != "camouflaged"]
        system.trusts = [rng.pick("trusted peer", neighbours)]


def _add_pattern(rng: LoggedRng, system: SystemPlan, name: str) -> None:
    pattern = content.pattern_book().patterns[name]
    system.patterns.append(name)
    _add_pieces(rng, system, pattern.pieces, pattern.wires)


def _add_role(rng: LoggedRng, system: SystemPlan, name: str) -> None:
    if name in system.ice:
        return
    role = content.pattern_book().roles[name]
    area = system.area_or_floor(rng.pick(f"area of {name}", role.areas))
    # Rolled only where it is not a gate, so that a gate's odds can be read from the system's grade.
    skill = system.ice_skill + (0 if role.guards else rng.stream.pick((-1, 0, 0, 1)))
    integral = bool(role.integral_on) and system.keeper and rng.at_most(f"{name} is integral", role.integral_on)
    system.ice[name] = copy_fields(PiecePlan, role, role=name, area=area, skill=skill, integral=integral)


def _add_pieces(rng: LoggedRng, system: SystemPlan, roles: Sequence[str], wires: Sequence[WireRow] = ()) -> None:
    """Adds the roles, then the wires and the roles that they name, unless the system has them already."""
    for role in (*roles, *(role for wire in wires for role in wire.roles)):
        _add_role(rng, system, role)
    system.wires += [wire for wire in dict.fromkeys(wires) if wire not in system.wires]


def _roll_machine(rng: LoggedRng, tier: Tier, system: SystemPlan, is_target: bool) -> None:
    kind = system.row
    system.complexity, system.ice_skill, system.cores = tier.complexity, tier.ice_skill, kind.cores
    if not is_target:
        rolled = rng.three_dice()
        grade = next(grade for grade in content.system_tables().grades if rolled <= grade.to)
        system.complexity = max(1, tier.complexity + grade.complexity)
        system.ice_age_months, system.lines = grade.age_months, kind.lines or grade.lines
        rng.record("grade", f"3d6 = {rolled}", f"Complexity {system.complexity}, ice {grade.age_months} months old")
    system.tuning = rng.table("build", content.system_tables().tunings)
    speeds = [each.phase_ms for each in content.tiers().values() if each.complexity <= system.complexity]
    system.phase_ms = min(speeds, default=content.tiers()[1].phase_ms)
    if kind.cores > 1:
        system.complexity = tier.complexity


def _add_doors(rng: LoggedRng, net: NetPlan, system: SystemPlan) -> None:
    tier, tables = content.tiers()[net.tier], content.system_tables()
    if LOGIN in system.areas:
        system.ice_skill = system.row.password_skill or system.ice_skill
    for role in (role for area, role in ((LOGIN, "front-door"), (VAULT, "vault-door")) if area in system.areas):
        _add_role(rng, system, role)
        if tier.odd_lines:
            lock = rng.table(f"key of the {role}", tables.locks[system.security], tier.pattern_shift)
            if content.rules().locks[lock].guessable or content.rules().verb_tiers["counterfeit"] <= net.tier:
                system.ice[role].lock = lock
            system.ice[role].rating = rng.table("its rating", tables.ratings)


def _lay_tripwires(rng: LoggedRng, net: NetPlan, system: SystemPlan) -> None:
    book, tier = content.pattern_book(), content.tiers()[net.tier]
    if system is net.target:
        # A job with no file may never open the vault, so its tripwire is always the first: a touch.
        _lay_tripwire(rng, system, book.tripwires if net.prize else book.tripwires[:1])
        _add_pieces(rng, system, tier.target_pieces + content.jobs()[net.job.kind].target_pieces, tier.target_wires)
    elif system.name == net.job.backup and VAULT in system.areas:
        _lay_tripwire(rng, system, book.tripwires)
    elif system.devices and rng.at_most("its devices are guarded", DEVICE_GUARD_ON):
        _add_pattern(rng, system, book.device_guard)


def _lay_tripwire(rng: LoggedRng, system: SystemPlan, tripwires: tuple[WireRow, ...]) -> None:
    _add_pieces(rng, system, (), (rng.pick("tripwire", tripwires, "when"), *content.pattern_book().core))


@cache
def first_tier(name: str) -> int:
    """The first tier that has all of a pattern's ice."""
    book = content.pattern_book()
    roles = [book.roles[role] for role in book.patterns[name].roles]
    return max(content.programs()[role.guise or role.program].tier for role in roles)


def ensure_harm(rng: LoggedRng, net: NetPlan) -> None:
    """Adds black ice to a net that has none, from the tier at which it appears."""
    book, pieces = content.pattern_book(), (piece for system in net.systems.values() for piece in system.ice.values())
    if first_tier(book.last_word) <= net.tier and not any(content.programs()[piece.program].harms for piece in pieces):
        alarmed = [system for system in net.systems.values() if any(wire.launch == "alarm" for wire in system.wires)]
        owned = [system for system in alarmed if system.owner == net.target.owner]
        _add_pattern(rng, rng.pick(book.last_word, owned, "name"), book.last_word)


def _roll_patterns(rng: LoggedRng, net: NetPlan, system: SystemPlan) -> None:
    tier, is_target = content.tiers()[net.tier], system is net.target
    book, hard = content.pattern_book(), is_target or system.security == "secure"
    least = 0 if system.security == "public" else 1
    count = tier.patterns if hard else least + rng.at_most("one more pattern", 7)
    prize = net.prize if is_target else None
    has = {
        "nothing": True,
        "login": LOGIN in system.areas,
        "vault": VAULT in system.areas,
        "device": False,
        "target": is_target,
        "prize": prize is not None,
        "download": prize is not None and prize.kind == "data",
    }
    suitable = [name for name, row in book.patterns.items() if has[row.needs] and first_tier(name) <= net.tier]
    shift = tier.pattern_shift if hard else LIGHT_SHIFT
    while len(system.patterns) < count and (fitting := [name for name in suitable if name not in system.patterns]):
        rolls = (rng.table("pattern", book.table, shift) for _ in range(MOST_REROLLS))
        _add_pattern(rng, system, next((name for name in rolls if name in fitting), fitting[0]))


def guard_line(system: SystemPlan, link: LinkPlan) -> None:
    role, guards = f"line-{link.to}", "line" if link.kind == "passworded" else None
    program = content.programs_that("asks-password" if guards else "hides-links")[0]
    system.ice[role] = PiecePlan(role, program, FLOOR, system.ice_skill, guards, link.to)
