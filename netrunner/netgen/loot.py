"""What a net holds that the job does not need: side loot, and the richer file beside the prize."""

from netrunner import content
from netrunner.engine.components import Copy
from netrunner.netgen.plan import FilePlan, NetPlan, SystemPlan
from netrunner.netgen.roller import Roller
from netrunner.protocol.view import FLOOR, VAULT


def stock(roller: Roller, net: NetPlan, system: SystemPlan) -> None:
    tables, tier = content.system_tables(), content.tiers()[net.tier]
    if system.security == "public" or tables.kinds[system.kind].bare:
        return
    kind = "richer" if system is net.target else roller.table("side loot", tables.loot_table)
    if kind not in tables.loot:
        return
    row, area = tables.loot[kind], VAULT if VAULT in system.areas else FLOOR
    download_ms = tier.download_ms * row.download_percent // 100
    if row.program_edge is None:
        paper = roller.pick("loot", content.names().loot_papers[kind], "name")
        value = tier.pay * row.pay_percent // 100
        system.files.append(FilePlan(paper.name, paper.label, area, paper.text, download_ms, value=value))
    else:
        copy = _program(roller, net.tier, row.program_edge)
        label = f"{content.programs()[copy.program].label} {copy.skill}"
        text = "A prerelease build, newer than any ice." if copy.age_months else "A better copy than money buys."
        system.files.append(FilePlan("build", label, area, text, download_ms, program=copy))


def _program(roller: Roller, tier: int, edge: int) -> Copy:
    row = content.tiers()[tier]
    most = content.gear().decks[row.deck].complexity
    fitting = {
        name: program
        for name, program in content.programs().items()
        if program.side == "decker" and program.tier <= tier and program.complexity <= most and program.category
    }
    name = roller.pick("program", list(fitting))
    skill = row.program_skill + fitting[name].skill_shift + edge
    age_months = content.rules().prerelease_months if roller.at_most("prerelease", 9) else 0
    return Copy(name, min(skill, fitting[name].skill_cap or skill), age_months, found=True)
