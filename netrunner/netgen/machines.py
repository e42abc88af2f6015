"""Rolls each system's machine and areas."""

from netrunner import content
from netrunner.content.nets import Tier
from netrunner.netgen.plan import NetPlan, SystemPlan
from netrunner.netgen.rng import LoggedRng
from netrunner.protocol.view import FLOOR, LOGIN


def lay_out(rng: LoggedRng, net: NetPlan, system: SystemPlan) -> None:
    tier, kind, is_target = content.tiers()[net.tier], system.row, system is net.target
    system.complexity, system.ice_skill, system.cores = tier.complexity, tier.ice_skill, kind.cores
    if not is_target:
        _roll_grade(rng, tier, system)
    system.tuning = rng.table("build", content.system_tables().tunings)
    speeds = [each.phase_ms for each in content.tiers().values() if each.complexity <= system.complexity]
    system.phase_ms = min(speeds, default=content.tiers()[1].phase_ms)
    if kind.cores > 1:
        system.complexity = tier.complexity
    system.keeper = is_target or kind.keeper
    system.staff_offset_ms = 100 * rng.stream.below(tier.login_every_ms // 100)
    system.hardened = bool(kind.hardened_on) and rng.at_most("hardened", kind.hardened_on)
    if system.security != "public":
        system.areas = tier.target_areas if is_target else (LOGIN, FLOOR)
        system.ice_skill = kind.password_skill or system.ice_skill
        system.busy_percent = tier.busy_percent if kind.busy_percent is None else kind.busy_percent


def _roll_grade(rng: LoggedRng, tier: Tier, system: SystemPlan) -> None:
    tables = content.system_tables()
    shift = tables.dangers[system.grade].machine_shift
    rolled = rng.three_dice() + shift
    grade = next((grade for grade in tables.grades if rolled <= grade.to), tables.grades[-1])
    system.complexity = max(1, tier.complexity + grade.complexity)
    system.ice_skill += tables.dangers[system.grade].ice_shift
    system.ice_age_months, system.lines = grade.age_months, system.row.lines or grade.lines
    result = f"Complexity {system.complexity}, ice {grade.age_months} months old"
    rng.record("grade", f"3d6{shift:+} = {rolled}", result)
