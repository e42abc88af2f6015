"""Step 5: each system's grade and areas, and then its ice and keeper."""

from functools import cache

from netrunner import content
from netrunner.content.nets import Tier, WireRow
from netrunner.netgen.plan import HOME, LinkPlan, NetPlan, PiecePlan, SystemPlan
from netrunner.netgen.roller import Roller
from netrunner.protocol.view import FLOOR, LOGIN, VAULT

LIGHT_SHIFT = -3
"""Soft systems roll low on the pattern table: the thinking belongs on the few hard ones."""
MOST_REROLLS = 30
DEVICE_GUARD_ON = 8


def lay_out(roller: Roller, net: NetPlan, system: SystemPlan) -> None:
    if system.name == HOME:
        return
    tier, kind = content.tiers()[net.tier], content.system_tables().kinds[system.kind]
    is_target = system is net.target
    _grade(roller, tier, system, is_target)
    system.keeper = is_target or kind.keeper
    system.staff_offset_ms = 100 * roller.stream.below(tier.staff_login_ms // 100)
    system.hardened = bool(kind.hardened_on) and roller.at_most("hardened", kind.hardened_on)
    if kind.protocol_on and system.owner == system.label and roller.at_most("odd protocol", kind.protocol_on):
        system.protocol = roller.stream.pick(content.names().protocols)
    if system.security != "public":
        vault = (VAULT,) if system.security == "secure" and not kind.bare else ()
        system.areas = tier.target_areas if is_target else (LOGIN, FLOOR, *vault, *kind.inner)
        system.busy_percent = tier.busy_percent if kind.busy_percent is None else kind.busy_percent


def guard(roller: Roller, net: NetPlan, system: SystemPlan) -> None:
    if system.name == HOME:
        return
    kind = content.system_tables().kinds[system.kind]
    _hang_doors(roller, net, system)
    _lay_tripwires(roller, net, system)
    for role in kind.pieces:
        add_role(roller, system, role)
    for pattern in kind.patterns:
        if first_tier(pattern) <= net.tier:
            add_pattern(roller, system, pattern)
    if kind.rolls_patterns:
        _roll_patterns(roller, net, system)
    for link in net.links:
        if link.source == system.name and link.kind != "open":
            guard_line(system, link)
    if not system.trusts and any(wire.stranger for wire in system.wires):
        system.trusts = [
            roller.pick(
                "trusted peer", [name for name, link in net.lines_of(system.name) if link.kind != "camouflaged"]
            )
        ]


def add_pattern(roller: Roller, system: SystemPlan, name: str) -> None:
    pattern = content.pattern_book().patterns[name]
    system.patterns.append(name)
    for role in pattern.pieces:
        add_role(roller, system, role)
    for wire in pattern.wires:
        _add_wire(roller, system, wire)


def add_role(roller: Roller, system: SystemPlan, name: str) -> None:
    if name in system.ice:
        return
    role = content.pattern_book().roles[name]
    area = roller.pick(f"area of {name}", role.areas)
    # Rolled only where it is not a gate, so that a gate's odds can be read from the system's grade.
    skill = system.ice_skill + (0 if role.guards else roller.stream.pick((-1, 0, 0, 1)))
    integral = bool(role.integral_on) and system.keeper and roller.at_most(f"{name} is integral", role.integral_on)
    area = system.area_or_floor(area)
    system.ice[name] = PiecePlan(
        name, role.program, area, skill, role.guards, None, role.dormant, integral, role.guise, role.lies
    )


def _add_wire(roller: Roller, system: SystemPlan, wire: WireRow) -> None:
    for role in wire.roles:
        add_role(roller, system, role)
    if wire not in system.wires:
        system.wires.append(wire)


def _grade(roller: Roller, tier: Tier, system: SystemPlan, is_target: bool) -> None:
    kind = content.system_tables().kinds[system.kind]
    system.complexity, system.ice_skill, system.cores = tier.complexity, tier.ice_skill, kind.cores
    if not is_target:
        rolled = roller.three_dice()
        grade = next(grade for grade in content.system_tables().grades if rolled <= grade.to)
        system.complexity = max(1, tier.complexity + grade.complexity)
        system.ice_age_months, system.lines = grade.age_months, kind.lines or grade.lines
        roller.record("grade", f"3d6 = {rolled}", f"Complexity {system.complexity}, ice {grade.age_months} months old")
    system.tuning = roller.table("build", content.system_tables().tunings)
    speeds = [each.phase_ms for each in content.tiers().values() if each.complexity <= system.complexity]
    system.phase_ms = min(speeds, default=content.tiers()[1].phase_ms)
    if kind.cores > 1:
        system.complexity = tier.complexity


def _hang_doors(roller: Roller, net: NetPlan, system: SystemPlan) -> None:
    tier, tables = content.tiers()[net.tier], content.system_tables()
    if LOGIN in system.areas:
        system.ice_skill = tables.kinds[system.kind].password_skill or system.ice_skill
    for role in (role for area, role in ((LOGIN, "front-door"), (VAULT, "vault-door")) if area in system.areas):
        add_role(roller, system, role)
        if tier.odd_lines:
            lock = roller.table(f"key of the {role}", tables.locks[system.security], tier.pattern_shift)
            if content.rules().locks[lock].guessable or content.rules().verb_tiers["counterfeit"] <= net.tier:
                system.ice[role].lock = lock
            system.ice[role].rating = roller.table("its rating", tables.ratings)


def _lay_tripwires(roller: Roller, net: NetPlan, system: SystemPlan) -> None:
    book = content.pattern_book()
    if system is net.target:
        # A job with no file may never open the vault, so its tripwire is always the first: a touch.
        _lay_tripwire(roller, system, book.tripwires if net.prize else book.tripwires[:1])
        for role in (*content.tiers()[net.tier].target_pieces, *content.jobs()[net.job.kind].target_pieces):
            add_role(roller, system, role)
        for wire in content.tiers()[net.tier].target_wires:
            _add_wire(roller, system, wire)
    elif system.name == net.job.backup and VAULT in system.areas:
        _lay_tripwire(roller, system, book.tripwires)
    elif system.devices and roller.at_most("its devices are guarded", DEVICE_GUARD_ON):
        add_pattern(roller, system, book.device_guard)


def _lay_tripwire(roller: Roller, system: SystemPlan, tripwires: tuple[WireRow, ...]) -> None:
    for wire in (roller.pick("tripwire", tripwires, "when"), *content.pattern_book().core):
        _add_wire(roller, system, wire)


@cache
def first_tier(name: str) -> int:
    """A pattern appears once all of its ice has."""
    book = content.pattern_book()
    pattern = book.patterns[name]
    roles = [book.roles[role] for role in (*pattern.pieces, *(role for wire in pattern.wires for role in wire.roles))]
    return max(content.programs()[role.guise or role.program].tier for role in roles)


def ensure_harm(roller: Roller, net: NetPlan) -> None:
    """Once black ice has appeared, every net has some."""
    book, pieces = content.pattern_book(), (piece for system in net.systems.values() for piece in system.ice.values())
    if first_tier(book.last_word) <= net.tier and not any(content.programs()[piece.program].harms for piece in pieces):
        alarmed = [system for system in net.systems.values() if any(wire.launch == "alarm" for wire in system.wires)]
        add_pattern(
            roller,
            roller.pick(book.last_word, [each for each in alarmed if each.owner == net.target.owner], "name"),
            book.last_word,
        )


def _roll_patterns(roller: Roller, net: NetPlan, system: SystemPlan) -> None:
    tier, is_target = content.tiers()[net.tier], system is net.target
    book, hard = content.pattern_book(), is_target or system.security == "secure"
    least = 0 if system.security == "public" else 1
    count = tier.patterns if hard else least + roller.at_most("one more pattern", 7)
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
    while len(system.patterns) < count and (fitting := [name for name in suitable if name not in system.patterns]):
        rolls = (
            roller.table("pattern", book.table, tier.pattern_shift if hard else LIGHT_SHIFT)
            for _ in range(MOST_REROLLS)
        )
        add_pattern(roller, system, next((name for name in rolls if name in fitting), fitting[0]))


def guard_line(system: SystemPlan, link: LinkPlan) -> None:
    program, guards = ("password", "line") if link.kind == "passworded" else ("camouflage", None)
    role = f"line-{link.to}"
    system.ice[role] = PiecePlan(role, program, FLOOR, system.ice_skill, guards, link.to)
