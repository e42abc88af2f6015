"""Rolls ice: the target's, within what a board can show, and a small puzzle on each other guarded system."""

from collections.abc import Iterable, Sequence
from functools import cache

from netrunner import content
from netrunner.content.nets import Pattern, WireRow
from netrunner.core.fields import copy_fields
from netrunner.netgen import draws
from netrunner.netgen.plan import LinkPlan, MisfitError, NetPlan, PiecePlan, SystemPlan
from netrunner.netgen.rng import LoggedRng
from netrunner.protocol.view import CONTROL, FLOOR, LOGIN

MOST_WIRED, MOST_WIRES, MOST_CHIPS = 10, 8, 17
"""More than this, and a board no longer fits 80×24."""
FEWEST_PIECES, MOST_PIECES = 3, 5
MOST_USES = 2
MOST_IN_CONTROL = 5
"""The rows that the control room has on the smallest board."""
LIGHT_SHIFT = -3
"""Small systems roll low on the table of locks."""
FIRST_TRACED_BAND, LEAST_TRACED_DANGER = 2, 2
"""A Trace can end the run, and nearer home there is no Step on which to hold one."""


def guard_target(rng: LoggedRng, net: NetPlan) -> None:
    book, tier, target, prize = content.pattern_book(), content.tiers()[net.tier], net.target, net.prize
    for role in ("front-door", "vault-door"):
        _add_door(rng, net, target, role, tier.pattern_shift)
        if target.security != "secure":
            # Or a key would save next to nothing.
            target.ice[role].rating = "complex"
    # A job with no file may never open the vault, so its tripwire is always the first: a touch.
    tripwire = rng.pick("tripwire", book.tripwires if prize else book.tripwires[:1], "when")
    _add_pieces(rng, target, (), (tripwire, *book.core))
    _add_pieces(rng, target, tier.target_pieces + content.jobs()[net.job.kind].target_pieces, tier.target_wires)
    lacks = ["prize"] * (prize is None) + ["download"] * (prize is None or prize.kind != "data")
    rows = {name: row for name, row in book.patterns.items() if row.rolls and row.needs not in lacks}
    for _ in range(tier.patterns):
        unused = [name for name in rows if name not in target.patterns and first_tier(name) <= net.tier]
        if fitting := [name for name in unused if _fits_a_board(target, rows[name])]:
            _add_pattern(rng, target, rng.table_among("pattern", book.table, fitting, tier.pattern_shift))
    net.job.threat = rng.pick("threat", _threats(net))


def _fits_a_board(system: SystemPlan, pattern: Pattern) -> bool:
    wires = {*system.wires, *pattern.wires}
    if len({role for wire in wires for role in wire.roles}) > MOST_WIRED:
        return False
    roles, rows = {*system.ice, *pattern.roles}, content.pattern_book().roles
    chips = len(roles) + sum([len(rows[role].lies) for role in roles])
    return chips <= MOST_CHIPS and len([wire for wire in wires if len(set(wire.roles)) > 1]) <= MOST_WIRES


def _threats(net: NetPlan) -> list[str]:
    """The kinds of ice of which the target has one piece, and whose answers the tier has. The worst counts twice."""
    programs, holdings = [piece.program for piece in net.target.ice.values()], content.holdings()
    threats = content.pattern_book().threats.items()
    known = [name for name, row in threats if all(holdings[each].tier <= net.tier for each in row.holdings)]
    # Stopping a piece that another asks after would set that one off.
    asked = [net.target.ice[wire.asks].program for wire in net.target.wires if wire.asks]
    if single := [name for name in known if programs.count(name) == 1 and name not in asked]:
        return [*single, max(single, key=lambda name: content.programs()[name].danger)]
    return [name for name in known if programs.count(name) > 1][:1]


def guard_the_rest(rng: LoggedRng, net: NetPlan) -> None:
    """Raises MisfitError if the book runs out of patterns for some system."""
    for link in net.links:
        if link.kind != "open":
            guard_line(net.systems[link.source], link)
    guarded = [each for each in net.systems.values() if each.danger and each is not net.target]
    for system in guarded:
        _add_own_ice(rng.step(system.name), net, system)
    is_lone = content.tiers()[net.tier].lone_passwords
    puzzles = [each for each in guarded if not each.patterns and (each.owner == net.target.owner or not is_lone)]
    # The least dangerous have the fewest patterns to choose from.
    for system in sorted(puzzles, key=lambda each: each.grade):
        if not (leads := [name for name in _fitting(net, system) if content.pattern_book().patterns[name].leads]):
            raise MisfitError
        own = rng.step(system.name, "lead")
        _add_pattern(own, system, own.pick("pattern", leads))
    _ensure_harm(rng.step("harm"), net, puzzles)
    for system in puzzles:
        _round_off(rng.step(system.name, "rest"), net, system)
    for system in guarded:
        if not system.trusts and any(wire.stranger for wire in system.wires):
            callers = [link.source for link in net.links if link.to == system.name and link.kind != "camouflaged"]
            system.trusts = [rng.pick(f"trusted peer of {system.name}", callers)]


def _add_own_ice(rng: LoggedRng, net: NetPlan, system: SystemPlan) -> None:
    """The login, and whatever its kind always has."""
    _add_door(rng, net, system, "front-door", LIGHT_SHIFT)
    _add_pieces(rng, system, system.row.pieces)
    for name in system.row.patterns:
        if name in _spent(net, system):
            raise MisfitError
        _add_pattern(rng, system, name)


def _spent(net: NetPlan, system: SystemPlan) -> set[str]:
    """The patterns that it or a neighbour has, or that the net has enough of."""
    near = [name for each in (system.name, *dict(net.lines_of(system.name))) for name in net.systems[each].patterns]
    used = [name for each in net.systems.values() for name in each.patterns]
    return {*near, *(name for name in used if used.count(name) >= MOST_USES)}


def _fitting(net: NetPlan, system: SystemPlan) -> list[str]:
    things, spent = draws.things_of(system), _spent(net, system)
    is_device = any(device.name in things for device in system.devices)
    is_vital = any(net.is_vital(key) for file in system.files for key in file.keys)
    lacks = ["device"] * (not is_device) + ["file"] * (is_device or is_vital)
    return [
        name
        for name, row in content.pattern_book().patterns.items()
        if row.danger and row.danger <= system.grade and row.needs not in lacks and name not in spent
        if _has_room(net, system, row.roles) and (row.leads or "alarm" in system.ice or "alarm" not in row.roles)
    ]


def _has_room(net: NetPlan, system: SystemPlan, roles: Sequence[str]) -> bool:
    book = content.pattern_book()
    is_traced = any(content.does(book.roles[role].program, "traces") for role in roles)
    is_unfair = is_traced and ((system.band or 0) < FIRST_TRACED_BAND or system.grade < LEAST_TRACED_DANGER)
    return len({*system.ice, *roles}) <= MOST_PIECES and _tier_of(roles) <= net.tier and not is_unfair


def _ensure_harm(rng: LoggedRng, net: NetPlan, puzzles: list[SystemPlan]) -> None:
    """Adds black ice to a net that has none, from the tier at which it appears."""
    name = content.pattern_book().last_word
    if first_tier(name) <= net.tier and not any(content.programs()[p.program].harms for p in net.target.ice.values()):
        if not (places := [system for system in puzzles if name in _fitting(net, system)]):
            raise MisfitError
        _add_pattern(rng, rng.pick(name, places, "name"), name)


def _round_off(rng: LoggedRng, net: NetPlan, system: SystemPlan) -> None:
    book, most = content.pattern_book(), content.system_tables().dangers[system.grade].patterns
    if len(system.patterns) < most and (fitting := _fitting(net, system)):
        _add_pattern(rng, system, rng.pick("pattern", fitting))
    if sum(piece.line_to is None for piece in system.ice.values()) < FEWEST_PIECES:
        reprisals = [wire for wire in book.reprisals if _has_room(net, system, wire.roles)]
        _add_pieces(rng, system, (), [rng.pick("reprisal", reprisals, "launch")])
    # Silence reaches only the area that you are in.
    if any((wire.when, wire.launch) == ("miss", "alarm") for wire in system.wires):
        system.ice["alarm"].area = LOGIN
    is_slow = any(file.download_ms for file in system.files if file.name in draws.things_of(system))
    # A draw that takes no time to speak of sets something off instead.
    if not is_slow and "alarm" in system.ice and all(wire.when != "touch" for wire in system.wires):
        system.wires.append(book.tripwires[0])


def _add_door(rng: LoggedRng, net: NetPlan, system: SystemPlan, role: str, shift: int) -> None:
    tables = content.system_tables()
    _add_role(rng, system, role)
    if content.tiers()[net.tier].odd_lines:
        lock = rng.table(f"key of the {role}", tables.locks[system.security], shift)
        can_be_hard = system is net.target and content.rules().verb_tiers["counterfeit"] <= net.tier
        if content.rules().locks[lock].guessable or can_be_hard:
            system.ice[role].lock = lock
        system.ice[role].rating = rng.table("its rating", tables.ratings)


def _add_pattern(rng: LoggedRng, system: SystemPlan, name: str) -> None:
    pattern = content.pattern_book().patterns[name]
    system.patterns.append(name)
    _add_pieces(rng, system, pattern.pieces, pattern.wires)


def _add_pieces(rng: LoggedRng, system: SystemPlan, roles: Sequence[str], wires: Sequence[WireRow] = ()) -> None:
    """Adds the roles, then the wires and the roles that they name, unless the system has them already."""
    for role in (*roles, *(role for wire in wires for role in wire.roles)):
        _add_role(rng, system, role)
    system.wires += [wire for wire in dict.fromkeys(wires) if wire not in system.wires]


def _add_role(rng: LoggedRng, system: SystemPlan, name: str) -> None:
    if name in system.ice:
        return
    role = content.pattern_book().roles[name]
    area = system.area_or_floor(rng.pick(f"area of {name}", role.areas))
    if area == CONTROL and sum(piece.area == CONTROL for piece in system.ice.values()) >= MOST_IN_CONTROL:
        area = FLOOR
    # Rolled only where it is not a gate, so that a gate's odds can be read from the system's grade.
    skill = system.ice_skill + (0 if role.guards else rng.stream.pick((-1, 0, 0, 1)))
    integral = bool(role.integral_on) and system.keeper and rng.at_most(f"{name} is integral", role.integral_on)
    system.ice[name] = copy_fields(PiecePlan, role, role=name, area=area, skill=skill, integral=integral)


@cache
def first_tier(name: str) -> int:
    """The first tier that has all of a pattern's ice."""
    return _tier_of(content.pattern_book().patterns[name].roles)


def _tier_of(roles: Iterable[str]) -> int:
    rows = (content.pattern_book().roles[role] for role in roles)
    return max(content.programs()[row.guise or row.program].tier for row in rows)


def guard_line(system: SystemPlan, link: LinkPlan) -> None:
    role, guards = f"line-{link.to}", "line" if link.kind == "passworded" else None
    program = content.programs_that("asks-password" if guards else "hides-links")[0]
    system.ice[role] = PiecePlan(role, program, FLOOR, system.ice_skill, guards, link.to)
